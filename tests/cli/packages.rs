//! `snippet`, `format` and `gen --dir`. `.ci/snippets` and `.ci/packages` run the programs that they write.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::Path;

use crate::oracle;
use crate::support::{Folder, run};

const SUBTASKS: &str = include_str!("../problems/subtasks.toml");
const AWKWARD: &str = include_str!("../problems/awkward.toml");
const SCORED: &str = include_str!("../problems/scored.toml");
const ECHO: &str = include_str!("../problems/echo.toml");
const SMALL: &str = "--dir p --files 1 --cases 20";
const STATEMENT: &str = "p/problem_statement/problem.en.tex";

/// Every file under `p`, hidden ones included.
fn files(folder: &Folder) -> Vec<String> {
    fn walk(path: &Path, prefix: &str, found: &mut Vec<String>) {
        for entry in fs::read_dir(path).unwrap().map(Result::unwrap) {
            let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
            if entry.path().is_dir() && !name.starts_with('.') {
                walk(&entry.path(), &(name + "/"), found);
            } else {
                found.push(name);
            }
        }
    }
    let mut found = Vec::new();
    walk(&folder.0.path().join("p"), "", &mut found);
    found.sort();
    found
}

fn warnings(folder: &Folder, flags: &str) -> String {
    let ran = folder.run(&format!("gen {flags} {SMALL}"));
    assert_eq!(ran.status, Some(0), "{ran:?}");
    ran.stderr
}

fn write(folder: &Folder, name: &str, text: &str) {
    let path = folder.0.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn edit(folder: &Folder, name: &str, old: &str, new: &str) {
    let text = folder.read(name);
    assert!(text.contains(old), "{text}");
    write(folder, name, &text.replace(old, new));
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "wanted {part:?} in:\n{text}");
    }
}

fn archive(folder: &Folder) -> zip::ZipArchive<fs::File> {
    zip::ZipArchive::new(fs::File::open(folder.0.path().join("p/p.zip")).unwrap()).unwrap()
}

#[test]
fn a_snippet_is_short_and_states_its_input_and_range() {
    for (language, mark) in [
        ("cpp", "int main"),
        ("python", "It needs Python 3"),
        ("java", "class Main"),
        ("rust", "fn main"),
    ] {
        for (flags, layout) in [
            ("", "* (a b)"),
            ("--format hdu6869", "T; T * (a b d)"),
            ("--format uva11249", "T; T * (d q; q * (a b))"),
        ] {
            let source = run(&format!("snippet {language} {flags}")).ok();
            let wanted = [mark, &format!("Input: {layout}\n"), "Safe range: "];
            assert!(wanted.iter().all(|part| source.contains(part)), "{source}");
            assert!(source.lines().count() <= 65, "{source}");
        }
        let usual = run(&format!("snippet {language}")).ok();
        assert_eq!(
            run(&format!("snippet {language} --format HDU1527")).ok(),
            usual
        );
    }
}

#[test]
fn a_snippets_numbers_are_as_wide_as_its_limits() {
    for (flags, present, absent) in [
        ("--max 4e9", "typedef unsigned long long", "#error"),
        ("--max 4e9+1", "#error", "typedef unsigned long long"),
        ("--format hdu2177 --max 3e9+1", "#error", "LIMBS"),
        ("--max 1e19", "up to 10^19.", "LIMBS"),
        ("--max 1e19+1", "up to 10^20.", "__int128"),
        ("-d 1e30", "up to 10^30.", "__int128"),
        ("--format hdu5973", "up to 10^100.", "__int128"),
    ] {
        let source = run(&format!("snippet c++ {flags}")).ok();
        assert!(
            source.contains(present) && !source.contains(absent),
            "{flags}"
        );
    }
}

#[test]
fn words_stay_text() {
    for (language, literal) in [
        ("cpp", r#""\"\\u\?\?/$win\303\251\360\235\224\232""#),
        ("python", r#""\"\\u??/$win\U000000e9\U0001d51a""#),
        ("java", r#""\"\\u??/$win\u00e9\ud835\udd1a""#),
        ("rust", r#""\"\\u??/$win\u{e9}\u{1d51a}""#),
    ] {
        let source = run(&format!(r#"snippet {language} --win "\u??/$winé𝔚"#)).ok();
        assert!(source.contains(literal), "{source}");
    }
}

#[test]
fn a_refusal_says_why() {
    let folder = Folder::with(&[("rules.toml", "input = 'a b'\nrules = 'maharaja'")]);
    for (line, cause) in [
        ("snippet cpp --format qoj13103", "a verdict or a move"),
        ("snippet cpp --format rules.toml", "under other rules"),
        (
            "snippet cpp --rules maharaja",
            "unexpected argument '--rules'",
        ),
        ("snippet cpp --format poj1067 --misere", "normal play"),
        ("snippet cpp --json", "--json"),
        ("gen --format poj1067 --kattis", "--dir"),
        (
            "gen --format poj1067 --kattis --dir rules.toml",
            "cannot make",
        ),
    ] {
        assert_eq!(folder.run(line).refused(cause), "");
    }
}

#[test]
fn a_snippet_refuses_a_template_that_it_cannot_print() {
    for (output, cause) in [
        ("{remoteness}", "needs remoteness"),
        ("{losing(0, 0, a, b)}", "needs losing"),
        ("{a - b}", "arithmetic other than"),
        ("{a + 10^9}", "below 10^9"),
        ("{T}", "the count T"),
    ] {
        let description = format!("input = 'T; T * (a b)'\noutput = '{output}'");
        let folder = Folder::with(&[("own.toml", &description)]);
        folder.run("snippet cpp --format own.toml").refused(cause);
    }
}

#[test]
fn format_says_what_each_problem_is() {
    let listing = run("format").ok();
    let line = listing.lines().find(|line| line.starts_with("hdu2177 "));
    assert_holds(line.unwrap(), &["HDU 2177", "every winning move"]);
    let names = Vec::from_iter(listing.lines().filter_map(|line| line.split(' ').next()));
    assert_eq!(names, wythoff::problem::Problem::built_in_names());
}

#[test]
fn a_plain_folder_has_a_checker_only_if_it_needs_one() {
    let folder = Folder::with(&[("own.toml", SCORED)]);
    assert_eq!(
        folder.run(&format!("gen --format poj1067 {SMALL}")).ok(),
        ""
    );
    assert_eq!(files(&folder), ["01.in", "01.out"]);
    let advice = folder
        .run(&format!("gen --format own.toml {SMALL} --force"))
        .ok();
    assert_holds(
        &advice,
        &["-o p/checker p/checker.cpp", "--judge-command p/checker"],
    );
    assert!(folder.read("p/checker.cpp").is_ascii());

    let folder = Folder::with(&[("own.toml", SCORED)]);
    warnings(&folder, "--format own.toml --subtask small");
    warnings(&folder, "--format own.toml --subtask middle");
    assert_eq!(files(&folder).len(), 5);
}

#[test]
fn old_tests_never_stay_among_new_ones() {
    let folder = Folder::with(&[("own.toml", SUBTASKS)]);
    let generate = |flags: &str| folder.run(&format!("gen --dir p --cases 20 --format {flags}"));
    generate("poj1067 --files 4").ok();
    write(&folder, "p/tricky.in", "1 2\n");
    generate("poj1067 --files 2").refused("--force replaces it");
    generate("poj1067 --files 2 --force").ok();
    assert_eq!(
        files(&folder),
        ["01.in", "01.out", "02.in", "02.out", "tricky.in"]
    );

    generate("own.toml --files 2 --force").ok();
    generate("own.toml --files 1 --force --subtask small").ok();
    let before = files(&folder);
    assert!(before.contains(&"02.in".into()) && !before.contains(&"small-02.in".into()));
    generate("poj1067 --files 1 --force").refused("small-01.in is named like a generated test");
    assert_eq!(files(&folder), before);
}

#[test]
fn a_package_written_again_is_the_same_as_a_fresh_one() {
    for judge in ["--kattis", "--hydro", "--luogu"] {
        let [fresh, used] = [(), ()].map(|()| Folder::with(&[("own.toml", SCORED)]));
        let first = format!("gen --format own.toml --dir p --files 2 --cases 20 {judge}");
        used.run(&first).ok();
        assert_eq!(
            warnings(&used, &format!("--format poj1067 {judge} --force")),
            ""
        );
        warnings(&fresh, &format!("--format poj1067 {judge}"));
        assert_eq!(files(&used), files(&fresh));
        // It keeps the earlier title and memory limit, which could be the setter's.
        let compared = files(&fresh).into_iter();
        for name in compared.filter(|name| name != "problem.yaml" && name != "p.zip") {
            let name = format!("p/{name}");
            assert_eq!(used.read(&name), fresh.read(&name));
        }
    }
}

#[test]
fn each_subtask_has_a_group_and_limits_of_its_own() {
    let folder = Folder::with(&[("own.toml", SUBTASKS)]);
    assert_eq!(warnings(&folder, "--format own.toml --kattis"), "");
    let wanted = ".timelimit data/sample/1.ans data/sample/1.in \
        data/secret/1-small/01.ans data/secret/1-small/01.in data/secret/1-small/testdata.yaml \
        data/secret/2/01.ans data/secret/2/01.in data/secret/2/testdata.yaml \
        data/secret/3-full/01.ans data/secret/3-full/01.in data/secret/3-full/testdata.yaml \
        data/testdata.yaml input_validators/validator.cpp p.zip problem.html problem.yaml \
        problem_statement/fonts.tex problem_statement/problem.en.tex \
        submissions/accepted/exact.cpp submissions/accepted/exact.py";
    assert_eq!(files(&folder).join(" "), wanted);
    let zipped = Vec::from_iter(
        archive(&folder)
            .file_names()
            .map(|name| name.unwrap().into_owned()),
    );
    assert_eq!(zipped.join(" "), wanted.replace(" p.zip", ""));
    let test = "p/data/secret/1-small/01";
    let audit = format!("audit --strict --json --format own.toml --subtask small {test}.in");
    assert!(folder.run(&audit).stdout.contains(r#""valid":true"#));
    folder
        .run(&format!("check --format own.toml {test}.in {test}.ans"))
        .ok();
    assert_holds(
        &folder.read("p/problem.yaml"),
        &["case_sensitive", "pass-fail"],
    );
}

#[test]
fn the_title_limits_and_scores_reach_every_package() {
    let statement = [
        "1.5 s",
        "512 MB",
        "Subtask 1 (30 points)",
        "Subtask 3 (45 points)",
    ];
    let title = "'取石子 & 100% <b>''x''</b> $_#'";
    let markdown_title = r"# 取石子 \& 100\% \<b\>\'x\'\<\/b\> \$\_\#";
    let expected: [(&str, &str, &[&str]); 13] = [
        (
            "--kattis",
            "p/problem.yaml",
            &[title, "memory: 512", "type: scoring"],
        ),
        ("--kattis", "p/.timelimit", &["1.5\n"]),
        (
            "--kattis",
            "p/data/secret/2-middle/testdata.yaml",
            &["accept_score: 25", "--group 2"],
        ),
        ("--kattis", STATEMENT, &statement),
        (
            "--kattis",
            STATEMENT,
            &[r"\problemname{取石子 \& 100\% <b>'x'</b> \$\_\#}"],
        ),
        (
            "--kattis",
            "p/problem.html",
            &["<h1>取石子 &amp; 100% &lt;b&gt;", "10<sup>18</sup>"],
        ),
        ("--hydro", "p/problem.yaml", &[title]),
        (
            "--hydro",
            "p/testdata/config.yaml",
            &["time: 1500ms", "memory: 512m", "score: 25"],
        ),
        ("--hydro", "p/problem.md", &statement),
        (
            "--hydro --lang zh",
            "p/problem.md",
            &["## 输入格式", "子任务 1（30 分）"],
        ),
        (
            "--luogu",
            "p/data/config.yml",
            &["201.in:\n  timeLimit: 1500\n  memoryLimit: 524288\n  score: 25"],
        ),
        ("--luogu", "p/problem.md", &[markdown_title]),
        (
            "--kattis --lang zh-CN",
            "p/problem_statement/problem.zh.tex",
            &["时间限制为 1.5 秒"],
        ),
    ];
    for (judge, name, parts) in expected {
        let folder = Folder::with(&[("own.toml", SCORED)]);
        assert_eq!(warnings(&folder, &format!("--format own.toml {judge}")), "");
        assert_holds(&folder.read(name), parts);
    }
}

#[test]
fn limits_and_words_reach_the_statement() {
    let folder = Folder::with(&[("own.toml", AWKWARD)]);
    assert!(warnings(&folder, "--format own.toml --kattis").contains("ignores input_file"));
    assert!(
        !folder
            .read("p/submissions/accepted/exact.py")
            .contains(".txt")
    );
    let parts = [
        r"2^{\mathit{for} - 1})",
        r"\le 10^{18}$",
        r"\texttt{\textbackslash{}u0022 | \$win NAME é7 \textasciitilde{}\textasciicircum{}\#\&\_ */ \textbackslash{}}",
    ];
    assert_holds(&folder.read(STATEMENT), &parts);

    let folder = Folder::with(&[("own.toml", ECHO)]);
    warnings(&folder, "--format own.toml --hydro");
    assert_holds(
        &folder.read("p/problem.md"),
        &["````\n{id}|{case}: ``` \\end{quote}\n````"],
    );
}

#[test]
fn a_limit_with_one_value_is_an_equation() {
    let folder = Folder::with(&[]);
    warnings(&folder, "--format hdu6869 --limit d=0..0 --luogu");
    assert_holds(&folder.read("p/problem.md"), &["$d = 0$"]);
}

#[test]
fn only_hydro_is_given_a_problems_files() {
    let description = "input = 'a b'\ninput_file = 'game.in'\noutput_file = 'game.out'";
    let folder = Folder::with(&[("own.toml", description)]);
    folder.run("gen --format own.toml --dir p --hydro").ok();
    assert_holds(
        &folder.read("p/testdata/config.yaml"),
        &["filename: 'game'"],
    );
    assert_holds(&folder.read("p/problem.md"), &["`game.in`", "`game.out`"]);
    assert_holds(&folder.read("p/std/exact.py"), &["game.in", "game.out"]);
}

#[test]
fn the_setters_story_and_author_outlast_a_change_of_the_problem() {
    let folder = Folder::with(&[("own.toml", SCORED)]);
    let again = || warnings(&folder, "--format own.toml --kattis --force");
    again();
    edit(
        &folder,
        STATEMENT,
        "Two players take turns.",
        "Ann and Ben take turns.",
    );
    edit(
        &folder,
        STATEMENT,
        r"\section*{Output}",
        "They are on a beach.\n\n\\section*{Output}",
    );
    // As an editor on Windows saves it.
    write(
        &folder,
        STATEMENT,
        &(folder.read(STATEMENT) + "The end.").replace('\n', "\r\n"),
    );
    edit(
        &folder,
        "p/problem.yaml",
        "limits:\n",
        "author: Ann\nlimits:\n  code: 64\n",
    );
    write(&folder, "p/submissions/wrong_answer/double.py", "print(1)");
    edit(&folder, "own.toml", "512", "128");
    assert_eq!(again(), "");

    let mut statement = String::new();
    let mut archive = archive(&folder);
    archive
        .by_name(&STATEMENT[2..])
        .unwrap()
        .read_to_string(&mut statement)
        .unwrap();
    assert_eq!(statement, folder.read(STATEMENT));
    assert_holds(
        &statement,
        &["Ann and Ben", "on a beach", "The end.", "128 MB"],
    );
    assert!(!statement.contains("512") && !statement.contains("Two players"));
    assert!(
        archive
            .by_name("submissions/wrong_answer/double.py")
            .is_ok()
    );
    let settings = folder.read("p/problem.yaml");
    assert!(
        settings.ends_with("author: Ann\nlimits:\n  code: 64\n  output: 8\n  memory: 128\n"),
        "{settings}"
    );

    edit(
        &folder,
        "own.toml",
        "time_limit",
        "misere = true\ntime_limit",
    );
    assert_holds(
        &again(),
        &["a part that you edited was kept", "cannot move wins"],
    );
    assert_holds(&folder.read(STATEMENT), &["Ann and Ben"]);
    assert_eq!(again(), "");
}

#[test]
fn the_setters_limits_are_kept_however_they_are_written() {
    for (written, kept) in [
        (
            "limits: {code: 64, output: 1}\n",
            "  code: 64\n  output: 8\n",
        ),
        (
            "limits: # mine\n    code: 64\n",
            "    code: 64\n    output: 8\n",
        ),
        (
            "limits:\n\n  code: 64\n# why\n  output: 1\n",
            "\n  code: 64\n# why\n  output: 8\n",
        ),
    ] {
        let folder = Folder::with(&[]);
        write(&folder, "p/problem.yaml", written);
        warnings(&folder, "--format poj1067 --kattis --force");
        let settings = folder.read("p/problem.yaml");
        assert_holds(&settings, &[&format!("limits:\n{kept}name: ")]);
    }
}

#[test]
fn edited_files_are_read_however_they_were_saved() {
    for line_end in ["\n", "\r\n", "\r"] {
        let folder = Folder::with(&[("own.toml", "input = '* (a b)'")]);
        warnings(&folder, "--format own.toml --hydro --max 77");
        let statement = format!(
            "\u{feff}{} The end.",
            folder.read("p/problem.md").trim_end()
        );
        write(&folder, "p/problem.md", &statement.replace('\n', line_end));
        write(&folder, "p/problem.yaml", "---\ntitle: Mine\n");
        assert_eq!(
            warnings(&folder, "--format own.toml --hydro --max 88 --force"),
            ""
        );
        assert_holds(
            &folder.read("p/problem.md"),
            &["a \\le 88$", ") The end.\n"],
        );
        assert_eq!(folder.read("p/problem.yaml"), "---\ntitle: Mine\n");
    }
}

#[test]
fn the_usual_title_follows_the_language() {
    let folder = Folder::with(&[("own.toml", "input = '* (a b)'")]);
    warnings(&folder, "--format own.toml --hydro");
    warnings(&folder, "--format own.toml --hydro --force --lang zh");
    assert_eq!(folder.read("p/problem.yaml"), "title: '取石子游戏'\n");
    assert!(!folder.read("p/problem.md").contains("Input"));
}

#[test]
fn a_statement_stays_in_its_language() {
    for (judge, statement) in [("hydro", "md"), ("luogu", "md"), ("kattis", "html")] {
        let folder = Folder::with(&[]);
        warnings(&folder, &format!("--format poj1067 --{judge} --lang zh"));
        let chinese = folder.read(&format!("p/problem.{statement}"));
        warnings(&folder, &format!("--format poj1067 --{judge} --force"));
        assert_eq!(folder.read(&format!("p/problem.{statement}")), chinese);
    }
}

#[test]
fn the_setters_own_tests_are_listed_in_the_settings() {
    for (judge, tests, settings, entry) in [
        ("hydro", "testdata", "config.yaml", "- input: 'it''s #1.in'"),
        ("luogu", "data", "config.yml", "\n'it''s #1.in':\n"),
    ] {
        let folder = Folder::with(&[]);
        let name = "it's #1";
        write(&folder, &format!("p/{tests}/{name}.in"), "1 2\n");
        write(&folder, &format!("p/{tests}/{name}.out"), "0\n");
        assert_eq!(
            warnings(&folder, &format!("--format poj1067 --{judge}")),
            ""
        );
        assert_holds(&folder.read(&format!("p/{tests}/{settings}")), &[entry]);
    }
}

#[test]
fn audit_holds_a_packages_tests_to_the_limits_of_their_subtask() {
    for (judge, of_subtask, of_whole) in [
        ("kattis", "data/secret/1-small/01", "data/secret/3-full/01"),
        ("hydro", "testdata/101", "testdata/301"),
        ("luogu", "data/101", "data/301"),
    ] {
        let folder = Folder::with(&[("own.toml", SUBTASKS)]);
        warnings(&folder, &format!("--format own.toml --{judge}"));
        let is_valid =
            |test| folder.audit(&format!("own.toml p/{test}.in"))["files"][0]["valid"] == true;
        assert!(is_valid(of_subtask) && is_valid(of_whole));
        let large = folder.read(&format!("p/{of_whole}.in"));
        write(&folder, &format!("p/{of_subtask}.in"), &large);
        assert!(!is_valid(of_subtask), "{judge}");
    }
}

#[test]
fn a_package_of_the_first_release_is_brought_up_to_date() {
    let folder = Folder::with(&[("own.toml", "input = '* (a b)'\nanswer = 'move'")]);
    write(
        &folder,
        "p/problem.yaml",
        "name: Stones\nauthor: Ann\nvalidation: default\n",
    );
    write(&folder, STATEMENT, "My story.");
    write(&folder, "p/input_validators/validate.py", "");
    write(&folder, "p/output_validators/check/check.py", "");
    assert_holds(
        &warnings(&folder, "--format own.toml --kattis --force"),
        &["kept as it is"],
    );
    assert_eq!(folder.read(STATEMENT), "My story.");
    let settings = folder.read("p/problem.yaml");
    assert!(
        settings.starts_with("name: Stones\nauthor: Ann\nvalidation: custom\n"),
        "{settings}"
    );
    assert!(
        files(&folder)
            .iter()
            .all(|name| !name.contains("validators") || name.ends_with(".cpp"))
    );
    assert!(!folder.0.path().join("p/output_validators/check").exists());
}

#[test]
fn under_other_rules_the_checker_lists_every_winning_move() {
    let description = "input = '* (a b)'\nanswer = 'move'\nrules = 'x=0 or y=2*x'\nmisere = true";
    let folder = Folder::with(&[("own.toml", description)]);
    warnings(&folder, "--format own.toml --max 15");
    let options = |cell| oracle::options_under(cell, |x, y, _, _| x == 0 || y == 2 * x);
    let board = oracle::verdicts_of(16, options, true);
    let loses = |&(a, b): &(u64, u64)| board[a as usize][b as usize].losing;

    let source = folder.read("p/checker.cpp");
    let (_, table) = source.split_once("TESTS[] = {").unwrap();
    let literals = table
        .split_once("};")
        .unwrap()
        .0
        .split('"')
        .skip(1)
        .step_by(2);
    let listed: String = literals.collect();
    let input = folder.read("p/01.in");
    assert_eq!(listed.split(r"\n").count(), input.lines().count());
    for (case, answers) in input.lines().zip(listed.split(r"\n")) {
        let (a, b) = case.split_once(' ').unwrap();
        let case = (a.parse().unwrap(), b.parse().unwrap());
        let winning = options(case).into_iter().filter(loses);
        let mut right: BTreeSet<_> = winning.map(|(a, b)| format!("1 {a} {b}")).collect();
        right.extend(loses(&case).then(|| "0".into()));
        assert_eq!(
            BTreeSet::from_iter(answers.split(r"\t").map(String::from)),
            right
        );
    }
}

#[test]
fn a_missing_checker_is_told_and_not_replaced_by_the_default() {
    let description = "input = '* (a b)'\nanswer = 'move'\nrules = '(x+y)%2=1'";
    let folder = Folder::with(&[("own.toml", description)]);
    let said = warnings(&folder, "--format own.toml --max 100 --kattis");
    assert_holds(&said, &["no checker", "no standalone solution"]);
    assert!(folder.read("p/problem.yaml").contains("validation: custom"));
    assert!(!folder.0.path().join("p/output_validators").exists());

    let checker = "output_validators/checker/checker.cpp";
    write(&folder, &format!("p/{checker}"), "// My own.");
    warnings(&folder, "--format own.toml --max 100 --kattis --force");
    assert_eq!(folder.read(&format!("p/{checker}")), "// My own.");
    assert!(archive(&folder).by_name(checker).is_ok());
}

#[test]
fn a_clash_leaves_the_folder_as_it_was() {
    let folder = Folder::with(&[]);
    // It is among the last files to be written.
    write(&folder, "p/problem.yaml", "mine");
    let line = format!("gen --format hdu2177 --kattis {SMALL}");
    folder.run(&line).refused("--force replaces it");
    write(&folder, "p/data", "");
    folder
        .run(&format!("{line} --force"))
        .refused("not a directory");
    assert_eq!(files(&folder), ["data", "problem.yaml"]);
    assert_eq!(folder.read("p/problem.yaml"), "mine");
}

#[test]
fn data_that_is_too_large_for_luogu_is_refused_and_leaves_nothing() {
    let description = format!("input = '* (a b)'\noutput = '{}'", "x".repeat(2000));
    let folder = Folder::with(&[("own.toml", &description)]);
    let line = "gen --format own.toml --cases 10000 --files 999 --dir p --luogu";
    folder.run(line).refused("too large for this judge");
    assert!(!folder.0.path().join("p").exists());
}
