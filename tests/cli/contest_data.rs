//! `gen` and `audit`.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use crate::oracle;
use crate::support::{Folder, run};

/// Each format, with the cases in one of its files.
const FORMATS: [(&str, u64); 11] = [
    ("poj1067", 10_000),
    ("hdu1527", 10_000),
    ("hdu5973", 10_000),
    ("luogu-p2252", 1),
    ("hdu6869", 10_000),
    ("51nod1072", 10_000),
    ("51nod1185", 10_000),
    ("usaco-cowcheck", 1000),
    ("uva11249", 10_000),
    ("hdu2177", 10_000),
    ("qoj13103", 1000),
];

fn number(value: &Value) -> u64 {
    value.as_str().unwrap().parse().unwrap()
}

#[test]
fn a_default_file_is_valid_half_losing_and_leaves_no_survivor() {
    for (format, cases) in FORMATS {
        let (folder, files) = (Folder::with(&[]), if cases == 1 { 10 } else { 1 });
        let line = format!("gen --format {format} --dir . --files {files}");
        folder.run(&line).ok();
        let names: Vec<_> = (1..=files).map(|file| format!("{file:02}.in")).collect();
        let line = format!("audit --json --format {format} {}", names.join(" "));
        let report: Value = serde_json::from_str(&folder.run(&line).ok()).unwrap();
        assert_eq!(number(&report["cases"]), cases * files, "{format}");
        assert_eq!(report["files"][0]["wrong_answers"], "0", "{format}");
        if format != "qoj13103" {
            assert_eq!(number(&report["losing"]), cases * files / 2, "{format}");
        }
        let distinct: HashSet<_> = names.iter().map(|name| folder.read(name)).collect();
        assert_eq!(distinct.len(), names.len());
    }
}

#[test]
fn any_limit_and_size_gives_valid_files() {
    for (format, most) in FORMATS {
        for (max, cases) in [("1", 150), ("2", 1), ("7", 3), ("3000", 150)] {
            let (folder, cases) = (Folder::with(&[]), most.min(cases));
            let limits = format!("{format} --max {max}");
            let line = format!("gen --format {limits} --cases {cases} --dir . --files 2");
            let ran = folder.run(&line);
            let report = folder.audit(&format!("{limits} ."));
            // These limits allow only one input.
            let has_one_cell = format.starts_with("51nod") || format == "usaco-cowcheck";
            let files = 2 - u64::from(has_one_cell && max == "1");
            assert_eq!(ran.status, Some(0), "{ran:?}");
            assert_eq!(ran.stderr.contains("only 1 of 2"), files == 1, "{ran:?}");
            assert_eq!(number(&report["cases"]), files * cases, "{line}");
            for file in report["files"].as_array().unwrap() {
                assert_eq!(file["problems"], json!([]), "{line}");
            }
        }
    }
}

#[test]
fn generated_answers_follow_the_rules() {
    let folder = Folder::with(&[]);
    let line = "gen --format hdu6869 --max 25 --cases 2000 --dir . --files 1";
    folder.run(line).ok();
    let boards: Vec<_> = (0..=25).map(|d| oracle::verdicts(26, d, false)).collect();
    let answer = |line: &str| {
        let case: Vec<usize> = line.split(' ').map(|it| it.parse().unwrap()).collect();
        ["1\n", "0\n"][usize::from(boards[case[2]][case[0]][case[1]].losing)]
    };
    let answers: String = folder.read("01.in").lines().skip(1).map(answer).collect();
    assert_eq!(folder.read("01.out"), answers);
}

#[test]
fn most_wins_are_near_misses() {
    let (mut wins, mut near) = (0, 0);
    for line in run("gen --format poj1067").ok().lines() {
        let piles: Vec<u64> = line.split(' ').map(|it| it.parse().unwrap()).collect();
        let around = |pile: u64| pile.saturating_sub(1)..=pile + 1;
        let beside = |a| around(piles[1]).any(|b| wythoff::is_losing(a, b, 0));
        if !wythoff::is_losing(piles[0], piles[1], 0) {
            wins += 1;
            near += u32::from(around(piles[0]).any(beside));
        }
    }
    assert!(near * 4 > wins * 3, "{near} of {wins}");
}

#[test]
fn a_seed_fixes_the_bytes() {
    let generate = |seed| run(&format!("gen --format hdu6869 --cases 12 --seed {seed}")).ok();
    assert_eq!(
        generate(7).replace('\n', "/"),
        "12/0 1 1/0 0 0/4 19483287 2/20 33 0/73 177 1/2 1 0/97562718 10494 9295/997 993013 995/\
         1526 5695032 3730/89 55 0/9369318 22619538 1/14510838 89419818 5/"
    );
    assert_ne!(generate(7), generate(8));
}

#[test]
fn files_are_replaced_only_when_asked() {
    let folder = Folder::with(&[("02.out", "mine")]);
    let line = "gen --format poj1067 --cases 5 --dir . --files 2";
    folder.run(line).refused("02.out exists already");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    assert_eq!(folder.read("02.out"), "mine");
    folder.run(&format!("{line} --force")).ok();
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
    assert_eq!(folder.read("02.out").lines().count(), 5);
}

#[test]
fn bad_usage_is_refused() {
    let folder = Folder::with(&[("file", "")]);
    for (line, cause) in [
        ("gen --format poj1067 --cases 10^18", "at most 1000000"),
        ("gen --format poj1067 --cases 0", "at least 1"),
        ("gen --format hdu5973 --cases 10^6", "numbers this long"),
        ("gen --format luogu-p2252 --cases 2", "at most 1 for"),
        ("gen --format 51nod1185 --cases 10001", "at most 10000"),
        ("gen --format poj1067 --max 10^1000+1", "at most 10^1000"),
        ("gen --format qoj13103 --max 10^9", "at most 6400000"),
        ("gen --format hdu2177 --max 0", "allow no case"),
        ("gen --format usaco-cowcheck --max 0", "at least 1"),
        ("gen --format poj1067 --dir d --files 1000", "1 to 999"),
        ("gen --format poj1067 --dir file", "cannot make"),
        ("gen --format poj1067 --dir d -o x", "--output"),
        ("gen --format poj1067 --files 2", "--dir"),
        ("gen --format poj1067 -d 1", "--max-diff"),
        ("gen --format poj1067 --json", "--json"),
        ("audit --format poj1067 missing.in", "cannot read missing"),
        ("audit --format poj1067 .", "cannot read ."),
    ] {
        assert_eq!(folder.run(line).refused(cause), "");
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn a_case_of_too_many_pieces_is_refused() {
    let description = "input = 'n; n * (a b)'\nanswer = 'sum'\nlimits.n = [100001, 200000]";
    let folder = Folder::with(&[("own.toml", description)]);
    let ran = folder.run("gen --format own.toml");
    ran.refused("at most 100000 pieces");
}

#[test]
fn an_audit_has_one_json_form() {
    let folder = Folder::with(&[("1.in", "2 1\n8 4\n0 0\n"), ("1.ans", "0 \r\n0\r\n0")]);
    let ran = folder.run("audit --format poj1067 --max 1000 --json 1.in");
    assert_eq!(ran.status, Some(1));
    assert_eq!(
        ran.stdout,
        concat!(
            r#"{"cases":"3","losing":"2","wrong_answers":"1","survivors":[{"name":"phi-1.618","#,
            r#""position":["377","610"],"max_diff":"0"}],"files":[{"name":"1.in","valid":true,"#,
            r#""cases":"3","losing":"2","wrong_answers":"1","#,
            r#""problems":["1.ans:2: the answer to 8 4 is '0', but should be '1'"]}]}"#,
            "\n"
        )
    );
}

#[test]
fn json_holds_the_real_name() {
    let folder = Folder::with(&[("a\u{3000}b.in", "1\n")]);
    let file = &folder.audit("poj1067 .")["files"][0];
    assert!(file["name"].as_str().unwrap().ends_with("a\u{3000}b.in"));
    assert!(
        file["problems"][0]
            .as_str()
            .unwrap()
            .contains("a\u{3000}b.in:1:2: ")
    );
}

#[test]
fn a_solution_survives_from_the_limit_at_which_it_first_fails() {
    for (name, format, a, b) in [
        ("phi-1.618", "poj1067", 377u64, 610u64),
        ("phi-1.618033", "poj1067", 2584, 4181),
        ("float", "poj1067", 4180, 6764),
        ("double", "poj1067", 165580140, 267914295),
        ("long-double", "poj1067", 7778742048, 12586269024),
        (
            "phi-27-decimals",
            "poj1067",
            72723460248141,
            117669030460994,
        ),
        ("double-both-piles", "hdu6869", 8209, 67395890),
    ] {
        let input = if format == "hdu6869" {
            "1\n0 1 0\n"
        } else {
            "0 1\n"
        };
        let folder = Folder::with(&[("1.in", input)]);
        let position = |max: u64| {
            let report = folder.audit(&format!("{format} --max {max} 1.in"));
            let mut survivors = report["survivors"].as_array().unwrap().iter();
            let survivor = survivors.find(|survivor| survivor["name"] == name);
            survivor.map(|it| (number(&it["position"][0]), number(&it["position"][1])))
        };
        assert_eq!(position(b), Some((a, b)), "{name}");
        // At b − 1, some take the pair's neighbour for it.
        assert_eq!(position(b - 2), None, "{name}");
    }
}

#[test]
fn each_suggested_position_catches_its_survivor() {
    let folder = Folder::with(&[("1.in", "4 4\n")]);
    let report = folder.audit("hdu5973 1.in");
    let survivors = report["survivors"].as_array().unwrap();
    assert_eq!(survivors.len(), 14);
    for survivor in survivors {
        let [a, b] = [0, 1].map(|pile| survivor["position"][pile].as_str().unwrap());
        let after = Folder::with(&[("1.in", &format!("{a} {b}\n"))]).audit("hdu5973 1.in");
        assert!(!after["survivors"].as_array().unwrap().contains(survivor));
    }
}

#[test]
fn an_invalid_input_is_named_with_its_place() {
    let too_many = format!("1001\n{}", "0 0\n".repeat(1001));
    for (format, input, problem) in [
        ("poj1067", "\u{feff}1 2\n", "1:1: a byte-order mark"),
        ("poj1067", "1 2\n3,5\n", "2:2: ','"),
        ("poj1067", "a b\n1 2\n", "1:1: 'a'"),
        ("poj1067", "1e3 2\n", "1:2: 'e'"),
        ("poj1067", "1 2\n1 1000000001\n", "2:3: b is above"),
        ("poj1067", "1 2\n3\n", "a number is missing"),
        ("51nod1185", "2\n1 2 3\n5\n", "2:5: a must start a new line"),
        ("51nod1185", "1\n1\n2\n", "2:2: the line ends before b"),
        ("51nod1185", "1\n\n1 2\n", "2:1: a blank line"),
        ("51nod1072", "1\n0 2\n", "a is below its limit of 1"),
        (
            "uva11249",
            "1\n21 1\n1 2\n",
            "d is above its unconfirmed limit of 20",
        ),
        ("poj1067", "", "no case"),
        ("luogu-p2252", "1 2\n3 4\n", "one case"),
        ("51nod1185", "1000000000000000000\n1 2\n", "ends after 1"),
        ("hdu6869", "1\n1 2 100000001\n", "d is above"),
        (
            "usaco-cowcheck",
            "3 5\n1\n3 1\n",
            "a is above its limit of M - 1 = 2",
        ),
        ("usaco-cowcheck", "3 1000001\n1\n1 1\n", "N is above"),
        ("usaco-cowcheck", &format!("1 1\n{too_many}"), "T is above"),
        ("hdu2177", "2 1\n0 0\n", "b is below its limit of a = 2"),
        ("hdu2177", "1 2\n", "closing '0 0'"),
        ("qoj13103", "11 1\n0 0\n", "g is above"),
        ("qoj13103", "1 0\n0 0\n", "k is below"),
    ] {
        let ran = Folder::with(&[("1.in", input)]).run(&format!("audit --format {format} 1.in"));
        assert_eq!(ran.status, Some(1), "{ran:?}");
        assert!(ran.stdout.starts_with("1.in: INVALID"), "{ran:?}");
        assert!(ran.stdout.contains(problem), "{problem}: {ran:?}");
    }
}

#[test]
fn answers_are_marked_as_a_judge_would() {
    let groups = "2\n0 1\n1 2\n1 1\n1 2\n";
    for (format, input, output, wrong) in [
        ("poj1067", "1 2\n3 4\n", "0\n1\n\n\n", 0),
        ("poj1067", "1 2\n3 4\n", "", 2),
        ("poj1067", "1 2\n3 4\n", "0\n1\n1\n", 1),
        ("poj1067", "1 2\n3 4\n", "0\n\n1\n", 0),
        ("poj1067", "1 2\n3 4\n", "0 1", 0),
        ("uva11249", groups, "LOSING\r\n\r\nWINNING", 0),
        ("uva11249", groups, "LOSING\nWINNING\n", 0),
        ("hdu2177", "10 15\n0 0\n", "1\n8 13\n6 10\n9 15\n6 10\n", 0),
        ("hdu2177", "10 15\n0 0\n", "1\n9 15\n8 13\n6 10\n", 1),
        ("hdu2177", "10 15\n0 0\n", "1\n8 13\n9 15\n", 1),
        ("hdu2177", "10 15\n0 0\n", "1\n8 13\n9 15\n6 10\n1 2\n", 1),
        ("hdu2177", "2 3\n1 2\n0 0\n", "1\n1 2\n0\n", 0),
        ("qoj13103", "1 4\n2 4\n0 0\n", "3 6\n4 3\n", 1),
    ] {
        let folder = Folder::with(&[("1.in", input), ("1.out", output)]);
        let report = folder.audit(&format!("{format} 1.in"));
        assert_eq!(number(&report["wrong_answers"]), wrong, "{output:?}");
    }
}
