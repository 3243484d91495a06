//! Descriptions: what they mean, and how a mistake in one is told.

use std::fs;
use std::path::Path;

use wythoff::problem::{Answer, AnswerKey, Case, Problem};
use wythoff::{Error, ErrorKind, Game, Natural, WorkOptions};

pub fn key(problem: &Problem) -> AnswerKey {
    AnswerKey::new(problem, &WorkOptions::new())
}

pub fn faults(problem: &Problem, input: &str) -> Vec<String> {
    let mut faults = Vec::new();
    problem.validate(input, |found| {
        faults.extend(found.err().map(|it| located(&it)))
    });
    faults
}

pub fn located(error: &Error) -> String {
    let place = error.place().map(|place| format!("{place}: "));
    format!("{}{error}", place.unwrap_or_default())
}

#[test]
fn stored_problem_files_open_and_mean_the_same() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/problems/1");
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths
        .filter(|path| path.extension().unwrap() == "toml")
        .collect();
    assert!(paths.len() >= 7);
    for path in paths {
        let read = |extension| fs::read_to_string(path.with_extension(extension)).unwrap();
        let problem = Problem::from_toml(&read("toml")).unwrap();
        assert_eq!(faults(&problem, &read("in")), [""; 0], "{path:?}");
        assert_eq!(
            key(&problem).output(&read("in")),
            Ok(read("out")),
            "{path:?}"
        );
        let as_on_windows = format!(
            "\u{feff}{}",
            read("toml").replace("\r\n", "\n").replace('\n', "\r\n")
        );
        assert_eq!(Problem::from_toml(&as_on_windows), Ok(problem));
    }
}

#[test]
fn every_built_in_problem_is_a_description() {
    assert_eq!(Problem::built_in_names().len(), 11);
    for name in Problem::built_in_names() {
        let described = Problem::from_toml(Problem::built_in_toml(name).unwrap()).unwrap();
        assert_eq!(Problem::built_in(&name.to_uppercase()), Some(described));
    }
    assert_eq!(Problem::built_in("poj1068"), None);
}

#[test]
fn a_description_tells_its_keys_and_limits() {
    let problem = Problem::from_toml(include_str!("../problems/1/queen.toml")).unwrap();
    assert!(problem.reads("M") && !problem.reads("d"));
    assert_eq!((problem.answer(), problem.origin()), (Answer::Move, 1));
    assert_eq!(problem.words(), ("先手", "后手"));
    assert_eq!(problem.files(), (Some("queen.in"), Some("queen.out")));
    assert_eq!(
        problem.range("N", &[("M", &7.into())]),
        Some(1.into()..=14.into())
    );
    assert_eq!(problem.case_counts(), 1..=1000);
    assert_eq!(problem.subtasks(), ["small"]);
    let small = problem.subtask("small").unwrap();
    assert_eq!(small.range("b", &[]), Some(1.into()..=200.into()));
    assert_eq!(
        small.range("M", &[("b", &51.into())]),
        Some(26.into()..=100.into())
    );
    assert_eq!(small.range("M", &[("b", &201.into())]), None);
    let case = |a: u64, b: u64| Case::new((a, b).into(), Natural::ZERO);
    assert!(small.allows(&case(99, 199)) && !small.allows(&case(100, 0)));
}

#[test]
fn a_mistake_is_refused_at_its_place() {
    let counted = "input = \"T; T * (a b)\"\n";
    let limits = format!("{counted}[limits]\n");
    for (start, rest, refusal) in [
        ("", "win = \"A\"", "1:1: the key 'input' is missing"),
        ("", "input = T", "1:9: this is not TOML"),
        (
            "",
            "max_diff = 10^18",
            "1:12: this is not TOML: string values must be quoted, and so must an expression",
        ),
        ("", "input = true", "1:9: invalid type: boolean"),
        (
            "",
            "input = 'T; T * (a b k)'",
            "1:22: input: nothing uses k: if it is how far the amounts of a move may differ, name it d",
        ),
        (
            "",
            "input = \"T;\\tT\\u0020* (a b k)\"",
            "1:28: input: nothing uses k",
        ),
        (
            "",
            "input = \"\"\"\nT; \\\n  N * (a b)\"\"\"",
            "3:3: input: the count 'N'",
        ),
        (
            "",
            "input = \"T; N * (a b)\"",
            "1:13: input: the count 'N' has not been read",
        ),
        (
            "",
            "input = \"T; T * (a b\"",
            "1:21: input: expected ')' at the end",
        ),
        ("", "input = \"a b a\"", "1:14: input: 'a' is read twice"),
        (
            "",
            "input = \"* (a c)\"",
            "1:10: input: the layout never reads b",
        ),
        (
            "",
            "input = \"* (a b); x\"",
            "1:19: input: nothing may follow",
        ),
        ("", "input = \"0 * (a b)\"", "1:10: input: a count must be"),
        (
            "",
            "input = \"T; T * (* (a b))\"",
            "1:18: input: a repeat inside another needs",
        ),
        (
            "",
            "input = \"n n * (a; b)\"",
            "1:20: input: this repeat starts in the middle",
        ),
        (
            "",
            "input = \"a b; 3 * (x)\"",
            "1:10: input: the innermost repeat must read",
        ),
        (
            "",
            "input = \"2*(2*(2*(2*(2*(a b)))))\"",
            "1:22: input: repeats may nest at most 4",
        ),
        (
            "",
            "input = \"a b\"\nanswer = \"sum\"",
            "1:10: input: the innermost repeat must hold",
        ),
        (
            "",
            "input = \"a b d\"\nmax_diff = 1",
            "2:12: the input gives d",
        ),
        (counted, "rules = \"x=0 or z=1\"", "2:17: rules: "),
        (
            counted,
            "rules = \"maharaja\"\nmax_diff = 1",
            "3:12: 'rules' replaces the moves",
        ),
        (
            counted,
            "answer = \"move\"\nrules = \"blocking:1\"",
            "3:9: blocking has only verdicts",
        ),
        (
            counted,
            "version = 2\nnew = 1",
            "2:11: version: this release reads only version 1",
        ),
        (counted, "wins = \"A\"", "2:1: unknown key 'wins'"),
        (
            counted,
            "answer = \"moves\"",
            "2:10: answer: it must be one of verdict, move",
        ),
        (
            counted,
            "win = \"0\"",
            "2:7: the words for a win and for a loss must differ",
        ),
        (counted, "win = \"A\\nB\"", "2:7: win: it must be one line"),
        (counted, "end = \"0 0\"", "2:7: only a repeat with no count"),
        (counted, "origin = 2", "2:10: origin: it must be 0 or 1"),
        (counted, "max_diff = -1", "2:12: max_diff: "),
        (
            counted,
            "answer = \"remoteness\"\nmisere = true",
            "3:10: remoteness is computed only",
        ),
        (
            counted,
            "output_file = \"../x\"",
            "2:15: output_file: it must be the name of a file",
        ),
        (
            counted,
            "unconfirmed = [\"c\"]",
            "2:16: unconfirmed: 'c' is not a name",
        ),
        (
            counted,
            "origin = 1\nlimits.a = [0, 5]",
            "3:12: with origin = 1, a cannot be 0",
        ),
        (
            &limits,
            "c = [1, 2]",
            "3:1: 'c' is not a name of the layout: T, a, b",
        ),
        (&limits, "win = \"A\"", "3:1: this key must stand above"),
        (&limits, "a = 5", "3:5: a limit is [least, greatest]"),
        (&limits, "a = [5, 4]", "3:5: the range of a is empty"),
        (
            &limits,
            "a = [0, \"1+b\"]",
            "3:12: 'b' is not a name that is read earlier",
        ),
        (&limits, "a = [0, 1.5]", "3:9: "),
        (
            &limits,
            "a = [0, \"10^1000+1\"]",
            "3:5: the limit on a must be at most 10^1000",
        ),
        (
            &limits,
            "b = [0, \"100/a\"]",
            "3:5: the limit on b may divide by zero",
        ),
        (
            &limits,
            "b = [0, \"2^a\"]",
            "3:5: the limit on b may divide by zero, or reach",
        ),
        (
            &limits,
            "T = [1, \"2^64\"]",
            "3:5: the limit on T must be at most 2^64 - 1",
        ),
        (
            &limits,
            "[subtasks.\"../x\"]",
            "3:11: a subtask needs a name",
        ),
        (
            &limits,
            "a = [0, 5]\n[subtasks.big]\na = [0, 6]",
            "4:11: this subtask's limit on a",
        ),
    ] {
        let found = located(&Problem::from_toml(&format!("{start}{rest}")).unwrap_err());
        assert!(found.starts_with(refusal), "{rest}: {found}");
    }
    let long = Problem::from_toml(&"#".repeat(70_000)).unwrap_err();
    assert_eq!(long.kind(), ErrorKind::Limit);
}

#[test]
fn an_unused_name_is_refused_where_it_might_be_d() {
    for layout in [
        "a b k",
        "n a b",
        "K; * (a b)",
        "D T; T * (a b)",
        "T; T * (n; a b)",
        "T; T * (m q; q * (a b))",
        "* (a b d x)",
    ] {
        let refusal = Problem::from_layout(layout).unwrap_err().to_string();
        assert!(refusal.starts_with("nothing uses"), "{layout}: {refusal}");
    }
    for layout in ["M N; T; T * (a b)", "n; a b", "* (a b _k)", "k; k * (a b)"] {
        assert!(Problem::from_layout(layout).is_ok(), "{layout}");
    }
    let skipping = Problem::from_layout("* (a b _k)").unwrap();
    assert_eq!(key(&skipping).output("1 2 5\n"), Ok("0\n".into()));
    for keys in ["limits.a = [0, 'n']", "subtasks.small.a = [0, 'n']"] {
        assert!(Problem::from_toml(&format!("input = 'n a b'\n{keys}")).is_ok());
    }
    assert!(Problem::from_toml("input = 'n a b'\nlimits.n = [0, 5]").is_err());
    assert!(Problem::from_layout_with_limits("n a b", &[("a", "0", "n")]).is_ok());
}

#[test]
fn a_limit_is_exact_at_any_size_and_division_rounds_down() {
    let long = "9".repeat(60);
    for (written, value) in [
        ("1e18", "10^18"),
        ("1e400", "10^400"),
        (&long, "10^60 - 1"),
        ("'10^5 / 3'", "33333"),
        ("'5/2 * 10^5'", "250000"),
        ("'MIN(7/2*4, 100)'", "12"),
        ("'a/2*4'", "12"),
        ("'-a % 5 + abs(-a) ** 2 + gcd(a, 21)'", "59"),
        ("'100 + a / -2'", "96"),
    ] {
        let text = format!("input = 'a b'\nlimits = {{ a = [7, 7], b = [0, {written}] }}");
        let range = Problem::from_toml(&text).unwrap().range("b", &[]).unwrap();
        assert_eq!(
            *range.end(),
            Natural::from_expression(value).unwrap(),
            "{written}"
        );
    }
}

#[test]
fn changed_limits_keep_a_position_on_its_board() {
    let cows = Problem::built_in("usaco-cowcheck").unwrap();
    let changed = cows
        .with_limits(Some(&50.into()), &[("a", "3", "1e2")])
        .unwrap();
    assert_eq!(changed.range("a", &[]), Some(3.into()..=49.into()));
    assert_eq!(changed.range("T", &[]), Some(1.into()..=1000.into()));
    assert_eq!(faults(&changed, "5 5\n1\n5 0\n").len(), 1);
    assert!(changed.with_limits(None, &[("N", "2", "1")]).is_err());
}

#[test]
fn a_layout_alone_is_completed_by_changes() {
    let problem = Problem::from_layout("2 * (b; a)").unwrap();
    let problem = problem.with_words("yes", "no").unwrap();
    let problem = problem.with_variant(Game::new(1.into()).into()).unwrap();
    let problem = problem.with_files(Some("in.txt"), None).unwrap();
    assert_eq!(problem.files(), (Some("in.txt"), None));
    assert_eq!(key(&problem).output("1\n3\n1\n2\n"), Ok("no\nyes\n".into()));
}
