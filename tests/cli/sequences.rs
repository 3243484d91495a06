//! The output of `losing`, `count` and `beatty`, which scripts depend on.

use std::fs;

use crate::support::{run, run_to};

#[test]
fn output_is_pinned() {
    for (line, output) in [
        ("losing --count 3", "0 0\n1 2\n3 5\n"),
        ("losing --from 2 --max 10", "3 5\n4 7\n6 10\n"),
        ("losing --count 0", ""),
        ("losing --pile 13", "8 13\n"),
        ("losing --misere --count 3", "0 1\n2 2\n3 5\n"),
        (
            "losing --from 10^20 --count 1",
            "161803398874989484820 261803398874989484820\n",
        ),
        ("count 5 5", "5\n"),
        ("count 5 5 --from 1 2", "3\n"),
        ("beatty sqrt(2) --count 3", "1\n2\n4\n"),
        ("beatty sqrt(2) --complement --from 2 --count 2", "6\n10\n"),
        ("beatty phi --index-of 8", "5\n"),
        ("beatty phi --index-of 7", "none\n"),
        ("beatty phi --index-of 7 --complement", "3\n"),
    ] {
        assert_eq!(run(line).ok(), output, "{line}");
    }
    assert_eq!(run("losing").ok().lines().count(), 20);
}

#[test]
fn json_is_pinned() {
    for (line, object) in [
        (
            "losing -d 1 --count 2",
            r#"{"max_diff":"1","misere":false,"pairs":[["0","0"],["1","3"]]}"#,
        ),
        (
            "losing --misere --max 0",
            r#"{"max_diff":"0","misere":true,"pairs":[]}"#,
        ),
        (
            "count 5 5",
            r#"{"max_diff":"0","misere":false,"count":"5"}"#,
        ),
        (
            "beatty phi --count 2",
            r#"{"number":"(1+sqrt(5))/2","complement":"(3+sqrt(5))/2","terms":["1","3"]}"#,
        ),
        (
            "beatty 7/3 --index-of 7",
            r#"{"number":"7/3","complement":null,"index":"3"}"#,
        ),
        (
            "beatty 7/3 --index-of 8",
            r#"{"number":"7/3","complement":null,"index":null}"#,
        ),
    ] {
        assert_eq!(run(&format!("{line} --json")).ok(), format!("{object}\n"));
    }
}

#[test]
fn bad_usage_is_refused() {
    for (line, cause) in [
        ("losing --count 3 --max 5", "cannot be used with"),
        ("losing --pile 3 --from 5", "cannot be used with"),
        ("losing --from -1", "negative"),
        ("count 5 5 --from 6 0", "lower corner"),
        ("beatty sqrt(4) --complement", "rational"),
        ("beatty phi --misere", "--misere"),
        (
            "beatty phi --index-of 3 --format csv",
            "csv and npy are for lists",
        ),
        ("losing --json --format csv", "--format does not apply"),
    ] {
        assert_eq!(run(line).refused(cause), "");
    }
}

#[test]
fn csv_has_commas_and_no_header() {
    for (line, output) in [
        ("losing --count 3", "0,0\n1,2\n3,5\n"),
        ("losing --pile 13", "8,13\n"),
        (
            "beatty 10^30 --count 1",
            "1000000000000000000000000000000\n",
        ),
        ("grundy cells 1 --count 2", "0,1\n2,2\n"),
    ] {
        assert_eq!(run(&format!("{line} --format csv")).ok(), output, "{line}");
    }
}

#[test]
fn max_lists_the_pairs_that_fit() {
    for game in ["", "-d 1", "--misere", "-d 2 --misere"] {
        let all = run(&format!("losing {game} --from 1")).ok();
        for max in 0..12 {
            let fits = |line: &&str| {
                line.split(' ')
                    .all(|pile| pile.parse::<u64>().unwrap() <= max)
            };
            let wanted: Vec<_> = all.lines().filter(fits).collect();
            let listed = run(&format!("losing {game} --from 1 --max {max}")).ok();
            assert_eq!(listed.lines().collect::<Vec<_>>(), wanted, "{game} {max}");
        }
    }
}

#[test]
fn npy_holds_the_numbers_of_the_text() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("list.npy");
    for (line, shape) in [
        ("losing --count 20000", "(20000, 2)"),
        ("losing --count 0 --from 10^30", "(0, 2)"),
        ("losing --max 10 --misere", "(5, 2)"),
        ("losing --pile 2^64-1", "(1, 2)"),
        (
            "losing --rules blocking:1 --from 6036775370843787840 --count 2",
            "(2, 2)",
        ),
        ("beatty 2^64-1 --count 1", "(1,)"),
        ("beatty 2^63-1 --count 1", "(1,)"),
        ("beatty 2^62 --count 2", "(2,)"),
        ("beatty phi --offset -5", "(20,)"),
        ("beatty 1 --offset -2^62 --count 2", "(2,)"),
        ("array 1 91", "(1, 91)"),
        ("array 1 92", "(1, 92)"),
        ("grundy cells 0", "(20, 2)"),
        (
            "grundy cells 0 --rules gurvich:3,2 --from 2e18 --count 2",
            "(2, 2)",
        ),
        ("grundy cells 3 -d 2^62 --count 4", "(4, 2)"),
    ] {
        run_to(&format!("{line} --format npy"), &path).ok();
        let text = run(line).ok();
        let numbers = text
            .split_whitespace()
            .map(|it| it.parse::<i128>().unwrap());
        let is_signed = numbers.clone().all(|number| number < 1 << 63);
        let kind = if is_signed { 'i' } else { 'u' };
        let fields = format!("{{'descr': '<{kind}8', 'fortran_order': False, 'shape': {shape}, }}");
        let mut wanted = b"\x93NUMPY\x01\x00\x76\x00".to_vec();
        wanted.extend(format!("{fields:117}\n").bytes());
        wanted.extend(numbers.flat_map(|number| (number as u64).to_le_bytes()));
        assert!(fs::read(&path).unwrap() == wanted, "{line}");
    }
}

#[test]
fn npy_refuses_a_number_past_64_bits_before_any_output() {
    let directory = tempfile::tempdir().unwrap();
    for line in [
        "losing --count 2^63",
        "losing --max 10^30",
        "losing --pile 2^64",
        "beatty 2^44 --count 2^20",
        "beatty 2^63 --offset -2^63-1 --count 3",
        "grundy cells 0 --from 10^20",
        "grundy cells 1 -d 2^48 --count 70000",
    ] {
        let line = format!("{line} --format npy");
        assert_eq!(run(&line).refused("npy holds no number"), "", "{line}");
        run_to(&line, &directory.path().join("list.npy")).refused("npy holds no number");
        assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 0);
    }
}

#[test]
fn long_lists_are_right_across_every_width() {
    let number = |text: &str| wythoff::Natural::from_expression(text).unwrap();
    let phi: wythoff::Beatty = "phi".parse().unwrap();
    for edge in ["2000", "10^8", "10^9", "2^32", "2^64"] {
        for (game, flags) in [
            (wythoff::Game::classic(), ""),
            (wythoff::Game::new(2.into()).misere(), "-d 2 --misere"),
        ] {
            let square = wythoff::Position::new(number(edge), number(edge));
            let last = game.count_losing(&(0, 0).into(), &square) >> 1;
            let from = last.checked_sub(&1000.into()).unwrap_or_default();
            let pairs = (0..2000).map(|n| game.losing_pair(&(&from + n)));
            let expected: String = pairs.map(|it| format!("{} {}\n", it.a(), it.b())).collect();
            assert_eq!(
                run(&format!("losing {flags} --from {from} --count 2000")).ok(),
                expected
            );
        }
        let from = phi.term(&number(edge)).abs_diff(&(number(edge) + 1000));
        let expected: String = (0..2000)
            .map(|n| format!("{}\n", phi.term(&(&from + n))))
            .collect();
        assert_eq!(
            run(&format!("beatty phi --from {from} --count 2000")).ok(),
            expected
        );
    }
}
