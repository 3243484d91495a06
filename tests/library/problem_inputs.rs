//! Writing, validating and marking, against the oracle.

use proptest::prelude::*;
use wythoff::problem::{Case, Problem};
use wythoff::{Natural, Outcome, Position};

use crate::oracle;
use crate::problem::{faults, key, located};

const LAYOUTS: [&str; 9] = [
    "input = 'a b'",
    "input = '* (b a d)'\nend = '0 0 0'",
    "input = 'd; T; T * (a; b)'",
    "input = 'M N; T; T * (a b)'\nlimits = { a = [0, 'M-1'], b = [0, 'N-1'] }",
    "input = 'T; T * (L R a b)'\nlimits = { R = ['L', 99], a = ['L', 'R'], b = ['L', 'R'] }",
    "input = 'T; T * (d q; q * (a b))'\nlimits = { T = [1, 40], q = [1, '400/T'] }",
    "input = '* (n; n * (a b))'\nend = '0'\norigin = 1",
    "input = 'T; T * (d; * (a b))'\nend = 'END'",
    "input = 'T; T * (N n n * (a b))'\nlimits = { n = [1, 3], a = [0, 'N'], b = [0, '2*N'] }",
];

pub fn marks(problem: &Problem, input: &str, output: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let marked = key(problem).mark(input, output, |mark| {
        faults.extend(
            mark.fault()
                .map(|fault| format!("{}: {fault}", mark.line())),
        );
    });
    marked.map(|()| faults).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_is_valid_and_reads_back(
        layout in prop::sample::select(&LAYOUTS[..]),
        numbers in prop::collection::vec((1..30u64, 0..30u64, 0..2u64), 1..30),
        choice in 0..3usize,
    ) {
        let problem = Problem::from_toml(layout).unwrap();
        let reads_d = u64::from(problem.reads("d"));
        let cases = numbers.iter().map(|&(a, b, d)| Case::new((a, b).into(), (d * reads_d).into()));
        let cases: Vec<_> = cases.collect();
        let (input, taken) = problem.write(&cases, |least, greatest| {
            [least.clone(), (least + greatest) >> 1, greatest.clone()][choice].clone()
        }).unwrap();
        let mut read = Vec::new();
        problem.validate_strictly(&input, |case| {
            let case = case.unwrap();
            read.push(Case::of_pieces(case.pieces().into(), case.max_diff().clone()));
        });
        prop_assert_eq!(&read[..], &cases[..taken]);
        let holds_all = !layout.starts_with("input = 'a b'") && !layout.starts_with("input = 'd;");
        prop_assert!(taken == cases.len() || !holds_all, "{}", input);
    }
}

#[test]
fn a_fixed_count_is_reached_by_repeating() {
    let problem = Problem::from_layout("3 * (a b)").unwrap();
    let cases = [Case::new((1, 2).into(), Natural::ZERO)];
    let written = problem.write(&cases, |least, _| least.clone());
    assert_eq!(written, Some(("1 2\n1 2\n1 2\n".into(), 1)));
}

#[test]
fn a_move_is_right_exactly_when_it_is_legal_and_leaves_a_loss() {
    for (d, misere, origin) in [(0, false, 0), (1, false, 1), (0, true, 1), (2, true, 0)] {
        let keys = format!("max_diff = {d}\nmisere = {misere}\norigin = {origin}");
        let problem =
            Problem::from_toml(&format!("input = 'a b'\nanswer = 'move'\n{keys}")).unwrap();
        let board = oracle::verdicts(9, d, misere);
        let cells = || (0..9u64).flat_map(|a| (0..9u64).map(move |b| (a, b)));
        let line = |(a, b)| format!("{} {}\n", a + origin, b + origin);
        let loses = |(a, b): (u64, u64)| board[a as usize][b as usize].losing;
        for from in cells() {
            let is_right = |output: &str| marks(&problem, &line(from), output).is_empty();
            assert!(is_right(&key(&problem).output(&line(from)).unwrap()));
            assert_eq!(is_right("0\n"), loses(from));
            assert_eq!(is_right("1\n"), misere && from == (0, 0));
            for to in cells() {
                let wins = oracle::options(from, d).contains(&to) && loses(to);
                assert_eq!(
                    is_right(&format!("1\n{}", line(to))),
                    wins,
                    "{keys} {from:?} {to:?}"
                );
            }
        }
    }
}

#[test]
fn a_sum_loses_when_its_values_cancel() {
    let problem = Problem::from_toml("input = 'd n; n * (a b)'\nanswer = 'sum'").unwrap();
    let mut key = key(&problem);
    for d in 0..3 {
        let values = oracle::grundy(12, 12, d);
        for seed in 0..2000u64 {
            let cells = [1, 7, 53].map(|step| (seed * step % 12, seed * step / 12 % 12));
            let total = cells
                .iter()
                .fold(0, |total, &(a, b)| total ^ values[a as usize][b as usize]);
            let case = Case::of_pieces(cells.map(Position::from).into(), d.into());
            assert_eq!(key.outcome(&case) == Ok(Outcome::Lose), total == 0);
        }
    }
}

#[test]
fn a_mark_says_where_and_why() {
    let problem = Problem::from_toml("input = '* (a b)'\nanswer = 'move'").unwrap();
    for (output, fault) in [
        (
            "0\n1\n9 14\n",
            "2: the answer to 10 15 is '1\\n9 14', but that move leaves the opponent a win",
        ),
        (
            "0\n1\n6 10\n",
            "2: the answer to 10 15 is '1\\n6 10', but the amounts taken",
        ),
        (
            "0\n1\n11 18\n",
            "2: the answer to 10 15 is '1\\n11 18', but a move cannot add",
        ),
        (
            "0\n1\n",
            "2: the answer to 10 15 is '1', but the piles that a winning move leaves",
        ),
        ("0\n", "2: the answer to 10 15 is missing"),
        ("0\n1\n10 6\n0\n", "4: it goes on after the last answer"),
    ] {
        let found = marks(&problem, "1 2\n10 15\n", output);
        assert!(found.len() == 1 && found[0].starts_with(fault), "{found:?}");
    }
}

#[test]
fn a_strict_validator_wants_exact_spaces_zeros_and_line_ends() {
    let problem = Problem::built_in("51nod1185").unwrap();
    for (input, fault) in [
        ("1\n010 2\n", "2:1: a leading zero"),
        ("1\n1 2 \n", "2:4: a space at the end of a line"),
        ("1\n 1 2\n", "2:1: a space at the start of a line"),
        ("1\n1  2\n", "2:2: two spaces in a row"),
        ("1\n1\t2\n", "2:2: a tab"),
        ("1\r1 2\r", "1:2: a CR: a line ends with LF alone"),
        ("1\r\n1 2\r\n", "1:2: a CR: a line ends with LF alone"),
        ("1\n1 2", "2:4: the last line has no line end"),
        ("1\n1 2\n\n", "3:1: a blank line"),
    ] {
        assert_eq!(faults(&problem, input), [""; 0]);
        let mut found = Vec::new();
        problem.validate_strictly(input, |read| {
            found.extend(read.err().map(|it| located(&it)))
        });
        assert_eq!(found, [fault]);
    }
}

#[test]
fn only_the_closing_line_may_have_the_leading_zeros_that_the_problem_gives_it() {
    for (layout, end, input, places) in [
        ("* (a b)", "00 2", "5 8\n00 2\n", &[][..]),
        ("* (a b)", "00 2", "05 8\n00 2\n", &["1:1"]),
        ("* (a b)", "0 2", "5 8\n00 2\n", &["2:1"]),
        ("* (a; b)", "00", "5\n8\n00\n", &[]),
        ("* (a; b)", "00", "5\n00\n00\n", &["2:1"]),
        ("* (n; n * (a b))", "00", "1\n5 8\n00\n", &[]),
        ("T; T * (d; * (a b))", "00 00", "1\n0\n5 8\n00 00\n", &[]),
    ] {
        let problem = Problem::from_toml(&format!("input = '{layout}'\nend = '{end}'")).unwrap();
        let mut faults = Vec::new();
        problem.validate_strictly(input, |found| {
            faults.extend(found.err().map(|it| located(&it)))
        });
        let expected = places.iter().map(|it| format!("{it}: a leading zero"));
        assert_eq!(faults, Vec::from_iter(expected), "{input}");
    }
}

#[test]
fn the_end_is_the_end_however_it_is_parted_into_lines() {
    for (layout, end, inputs) in [
        ("* (a; b)", "0 0", &["0\n5\n0 0\n", "0\n5\n0\n0\n"][..]),
        (
            "* (a b; d)",
            "0 0 0",
            &["0 5\n0\n0 0 0\n", "0 5\n0\n0 0\n0\n"],
        ),
        ("* (a b)", "0 0", &["0 5\n0 0\n", "0 5 0\n0\n"]),
        ("* (a b)", "-1 -1", &["0 5\n-1 -1\n", "0 5\n-1\n-1\n"]),
        ("* (a b d)", "0 0", &["0 5 0\n0 0\n", "0 5 0\n0\n0\n"]),
    ] {
        let problem = Problem::from_toml(&format!("input = '{layout}'\nend = '{end}'")).unwrap();
        assert_eq!(faults(&problem, inputs[0]), [""; 0], "{layout}");
        for input in inputs {
            assert_eq!(key(&problem).output(input), Ok("1\n".into()), "{input}");
        }
    }
    let keys = "input = '* (a; b)'\nend = '0 0'";
    let problem = Problem::from_toml(keys).unwrap();
    assert!(!problem.allows(&Case::new((0, 0).into(), Natural::ZERO)));
    assert!(key(&problem).output("1\n2\n0\n0\n3\n4\n").is_err());
    let problem = Problem::from_toml(&format!("{keys}\nlimits.a = [1, 9]")).unwrap();
    assert_eq!(faults(&problem, "1\n2\n0\n0\n"), [""; 0]);
    assert_eq!(
        faults(&problem, "0 2\n0 0\n"),
        [
            "1:1: a is below its limit of 1",
            "1:3: b must start a new line"
        ]
    );
}

#[test]
fn a_count_that_reads_nothing_cannot_spin() {
    let problem = Problem::from_toml("input = 'T n; T * (n * (a b))'\nanswer = 'sum'").unwrap();
    let error = key(&problem)
        .output("18446744073709551615 0\n")
        .unwrap_err();
    assert_eq!(located(&error), "1:22: this count must be at least 1");
}

#[test]
fn a_case_knows_the_board_that_it_was_read_on() {
    let mut boards = Vec::new();
    let cows = Problem::built_in("usaco-cowcheck").unwrap();
    cows.validate("3 2\n1\n2 1\n", |case| {
        boards.push(case.unwrap().board().cloned())
    });
    assert_eq!(boards, [Some((2, 1).into())]);
}
