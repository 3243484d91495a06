//! The fast ways of reading against the plain ones, with numbers and characters across every edge.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wythoff::batch::Judge;
use wythoff::problem::{AnswerKey, Problem};
use wythoff::{Error, Game, WorkOptions};

use super::agreement::check;

const ODDITIES: [&str; 26] = [
    "\"",
    "  ",
    "|",
    ",\"a\n1,2,\n\"",
    "0",
    ")",
    ";",
    "\t",
    "\nTotal",
    " #REF!",
    "x",
    "-",
    ".0",
    "#",
    "，",
    "７",
    "\u{a0}",
    ",",
    ",000",
    " 5",
    "\r",
    "\n\n",
    "(",
    "\0",
    "\x1a",
    "99999999999999999999",
];

/// Rows of numbers of up to `bits` bits, half of them losing, perhaps after a count.
fn table() -> impl Strategy<Value = String> {
    let layout = (
        2..=3usize,
        select(&[
            " ", "\t", ",", "   ", ", ", "\",\"", "，", ".0 ", ";", " | ",
        ]),
        select(&[
            "\n", "\r\n", "\r", " ", " \n", " # 1 x\n", " # x\n", ")\n(", "\"\r\n\"",
        ]),
    );
    let rows = vec((any::<[u64; 3]>(), 0..64u32), 0..150);
    (layout, rows, select(&[3u32, 10, 30, 53, 64]), 0..6usize).prop_map(
        |((width, gap, end), rows, bits, count)| {
            let mut text = match count {
                0 => format!("{}{end}", rows.len()),
                1 => format!("1{end}3{gap}{}{end}", rows.len() / 2),
                2 => format!("{}\n", ["id", "b", "a"][3 - width..].join(gap)),
                _ => String::new(),
            };
            for (numbers, shift) in rows {
                let mut row = numbers.map(|number| number >> (64 - bits) >> (shift % bits));
                if shift % 2 == 0 {
                    let partner = Game::classic().partner(&row[0].into());
                    row = [row[0], partner.to_u64().unwrap_or(u64::MAX), 0];
                }
                text += &(row.map(|number| number.to_string())[..width].join(gap) + end);
            }
            text
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_route_gives_the_same_result(
        text in table(),
        oddities in vec((any::<Index>(), select(&ODDITIES)), 0..2),
        setting in any::<u8>(),
        read_size in 1..1500usize,
    ) {
        let mut input = text.into_bytes();
        for (at, oddity) in oddities {
            let at = at.index(input.len() + 1);
            input.splice(at..at, oddity.bytes());
        }
        check(setting, read_size, &input);
    }
}

/// The setting of a plain table of the classic game.
const CLASSIC: u8 = 11;

fn answers(problem: &Problem, input: &str) -> Result<String, Error> {
    let mut output = Vec::new();
    let options = WorkOptions::new().threads(2);
    Judge::for_problem(problem).write_answers(input.as_bytes(), &mut output, &options)?;
    Ok(String::from_utf8(output).unwrap())
}

#[test]
fn the_scan_lets_no_changed_byte_pass() {
    const BYTES: [u8; 16] = *b"\0\t\n\r #),./09:x\xb1\xff";
    for line in ["123456789012 34\n", "123,423\r\n", "(12, 345)\n"] {
        let clean = line.repeat(20).into_bytes();
        for (at, byte) in (0..line.len()).flat_map(|at| BYTES.map(move |byte| (at, byte))) {
            let mut input = clean.clone();
            input[10 * line.len() + at] = byte;
            check(CLASSIC, 1000, &input);
        }
    }
    let rows = "1 2\n".repeat(40);
    for pile in [
        "18446744073709551615",
        "18446744073709551616",
        "18440000000000000000",
    ] {
        check(
            CLASSIC,
            1000,
            format!("{rows}11400714819323198485 {pile}\n{rows}").as_bytes(),
        );
    }
    check(CLASSIC, 1000, (".0 1\n".repeat(40) + ".5 1\n").as_bytes());
}

/// The key gives the cursor one number at a time, and knows nothing of chunks or runs.
#[test]
fn long_inputs_get_the_answers_of_the_key() {
    let pairs = |count: u64| -> String {
        let pair = |at: u64| format!("{} {}\n", 1 + at % 997, 1 + at % 997 + at * 7 % 13 * 47);
        (0..count).map(pair).collect()
    };
    let groups: String = (0..200)
        .map(|at| format!("{} {at}\n{}", at % 3, pairs(at)))
        .collect();
    let until_zero = "input = 'T; T * (d; * (a b))'\nend = '0'";
    let until_word = "input = 'T; T * (d; * (a b))'\nend = 'END'\nblank_line = true";
    let closed = |end: &str| format!("40\n{}", format!("1\n{}{end}\n", pairs(600)).repeat(40));
    for (problem, input) in [
        (Problem::built_in("poj1067").unwrap(), pairs(25_000)),
        (
            Problem::built_in("hdu2177").unwrap(),
            pairs(25_000) + "0 0\n",
        ),
        (
            Problem::built_in("uva11249").unwrap(),
            format!("200\n{groups}"),
        ),
        (
            Problem::built_in("usaco-cowcheck").unwrap(),
            format!("9999 9999\n25000\n{}", pairs(25_000)),
        ),
        (Problem::from_toml(until_zero).unwrap(), closed("0")),
        (Problem::from_toml(until_word).unwrap(), closed("END")),
    ] {
        let right = AnswerKey::new(&problem, &WorkOptions::new())
            .output(&input)
            .unwrap();
        assert!(
            answers(&problem, &input).unwrap() == right,
            "{}",
            &input[..20]
        );
        if !input.starts_with("40\n") {
            for separator in [" ", ",", "\u{3000}"] {
                let one_line = input.replace(['\n', ' '], "/").replace('/', separator);
                assert!(
                    answers(&problem, &one_line).unwrap() == right,
                    "{}",
                    &input[..20]
                );
            }
        }
    }
}

#[test]
fn a_line_that_cannot_be_cut_is_read_up_to_its_limit() {
    let problem = Problem::built_in("poj1067").unwrap();
    let padded = format!("[1, 2],{}[8, 4]", " ".repeat(70 << 20));
    assert_eq!(answers(&problem, &padded).unwrap(), "0\n1\n");

    let judge = Judge::new(Game::classic());
    let endless = judge.write_answers(std::io::repeat(0), std::io::sink(), &WorkOptions::new());
    assert!(
        endless
            .unwrap_err()
            .to_string()
            .contains("longer than 1 GiB")
    );
}

#[test]
fn a_fault_in_a_very_long_line_has_its_column() {
    let input = "4 7 ".repeat(200_000) + "x " + &"4 7 ".repeat(100_000);
    let error = answers(&Problem::built_in("poj1067").unwrap(), &input).unwrap_err();
    assert_eq!(error.place().unwrap().to_string(), "1:800001");
}

#[test]
fn a_quoted_cell_may_run_from_one_chunk_into_the_next() {
    let table = "a,b,note\n".to_owned() + &"1,2,\"one\n3,4,\"\"two\"\"\r\n\"\n8,4,\n".repeat(9);
    let problem = Problem::built_in("poj1067").unwrap();
    assert_eq!(answers(&problem, &table).unwrap(), "0\n1\n".repeat(9));
    for read_size in 1..40 {
        check(CLASSIC + 224, read_size, table.as_bytes());
        check(
            CLASSIC,
            read_size,
            (table.clone() + "1,2,\"open\n3,5,\n").as_bytes(),
        );
    }
}

#[test]
fn a_row_of_several_lines_has_one_limit_however_it_arrives() {
    let problem = Problem::built_in("poj1067").unwrap();
    let table = |length: usize| {
        let note: String = "a note\n".chars().cycle().take(length - 6).collect();
        format!("a,b,note\n8,4,\n1,2,\"{note}\"\n3,5,\n")
    };
    assert_eq!(answers(&problem, &table(1 << 20)).unwrap(), "1\n0\n0\n");
    for length in [(1 << 20) + 1, 2 << 20] {
        let error = answers(&problem, &table(length)).unwrap_err();
        assert_eq!(error.place().unwrap().to_string(), "3:1");
        assert!(error.to_string().contains("within 1 MiB"), "{error}");
    }
    check(CLASSIC, 60_000, table((1 << 20) + 1000).as_bytes());
}
