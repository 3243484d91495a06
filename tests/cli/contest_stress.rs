//! `stress`, on the programs of tests/solutions/programs.rs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::support::{Run, capture, command, run};
use serde_json::Value;

const SOURCE: &str = include_str!("../solutions/programs.rs");
const FORMATS: &str = "poj1067 hdu1527 hdu5973 luogu-p2252 hdu6869 51nod1072 51nod1185 \
                       usaco-cowcheck uva11249 hdu2177 qoj13103";

static PROGRAMS: LazyLock<PathBuf> = LazyLock::new(|| {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs");
    let binary = binary.with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "-", "-o"]);
    capture(rustc.arg(&binary), SOURCE.as_bytes()).ok();
    binary
});

pub fn stress_command(flags: &str, name: &str) -> Command {
    let mut command = command();
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions"));
    command.env("RUST_BACKTRACE", "0").arg("stress");
    command.args(flags.split(' ')).arg("--");
    command.arg(&*PROGRAMS).arg(name);
    command
}

fn stress(flags: &str, name: &str) -> Run {
    capture(&mut stress_command(flags, name), b"")
}

fn check(name: &str, declaration: &str) {
    let (verdict, rest) = declaration.split_once(": ").unwrap();
    let mut parts = rest.split(" => ");
    let flags = parts.next().unwrap();
    let ran = stress(&format!("{flags} --json"), name);
    let context = format!("{name} {flags}: {ran:?}");
    let report: Value = serde_json::from_str(&ran.stdout).expect(&context);
    assert_eq!(report["verdict"], verdict, "{context}");
    assert_eq!(ran.status, Some((verdict != "pass").into()), "{context}");
    if let Some(input) = parts.next().map(|input| input.replace('/', "\n")) {
        assert_eq!(report["input"], input, "{context}");
        let format = flags.split(' ').nth(1).unwrap();
        let mut judge = command();
        judge.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions"));
        let right = capture(judge.args(["judge", "--format", format]), input.as_bytes()).ok();
        assert_eq!(report["expected"], right, "{context}");
    }
    if let Some(hint) = parts.next() {
        assert!(report["hint"].to_string().contains(hint), "{context}");
    }
}

#[test]
fn each_program_fares_as_it_declares() {
    let (mut waiting, mut checked) = (Vec::new(), 0);
    for line in SOURCE.lines().map(str::trim) {
        match line.strip_prefix("// expect ") {
            Some(declaration) => waiting.push(declaration),
            None => {
                for declaration in waiting.drain(..) {
                    check(line.split('"').nth(1).unwrap(), declaration);
                    checked += 1;
                }
            }
        }
    }
    assert_eq!(checked, SOURCE.matches("  // expect ").count());
    assert!(checked > 0);
}

#[test]
fn the_judge_passes_in_every_format_at_any_limit() {
    for format in FORMATS.split_whitespace() {
        let cases = if format == "luogu-p2252" { 20 } else { 1200 };
        for max in ["1", "2", "5000"] {
            let line = format!("stress --format {format} --max {max} --cases {cases} --json --");
            let mut stress = command();
            stress.args(line.split(' ')).arg(command().get_program());
            let report = capture(stress.args(["judge", "--format", format]), b"").ok();
            let wanted = format!("{{\"verdict\":\"pass\",\"cases\":\"{cases}\"}}\n");
            assert_eq!(report, wanted);
        }
    }
}

#[test]
fn a_fault_has_one_json_form() {
    let report = stress("--format poj1067 --json", "double").stdout;
    let (start, rest) = report.split_once(r#""hint":""#).unwrap();
    assert_eq!(
        start,
        concat!(
            r#"{"verdict":"wrong-answer","cases":"1111","input":"165580140 267914295\n","#,
            r#""expected":"0\n","actual":"1\n","#,
        )
    );
    assert!(rest.ends_with("\",\"confirmed\":true}\n"), "{rest}");
    assert!(rest.contains("'wythoff snippet'"), "{rest}");
}

#[test]
fn the_text_gives_a_replay_or_a_caveat() {
    let fault = stress("--format poj1067", "unsorted").stdout;
    let shown = "Input:\n    2 1\nRight answer:\n    0\nProgram's answer:\n    1\n";
    assert!(fault.contains(shown), "{fault}");
    assert!(fault.contains(r"Replay: printf '2 1\n' | "), "{fault}");
    assert_eq!(
        stress("--format poj1067 --cases 11", "untidy").ok(),
        "Passed 11 cases in 2 runs. This is no proof that the program is right.\n"
    );
    assert!(stress("--format poj1067", "floods").stdout.len() < 2000);
}

#[test]
fn bad_usage_is_refused() {
    for (flags, cause) in [
        ("-- ./no-such-program", "cannot run ./no-such-program"),
        ("--timeout 0 -- x", "number of seconds"),
        ("--timeout nan -- x", "number of seconds"),
        ("--timeout 1e30 -- x", "number of seconds"),
        ("--cases 0 -- x", "at least 1"),
        ("--misere -- x", "normal play"),
        ("", "PROGRAM"),
        ("./a.out", "put '--' before your program"),
    ] {
        run(&format!("stress --format poj1067 {flags}")).refused(cause);
    }
}

#[test]
fn a_program_that_cannot_start_gets_advice() {
    for (program, advice) in [
        ("programs.rs", "compile it first"),
        ("python3 main.py", "no quotation marks"),
    ] {
        let mut command = command();
        command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions"));
        command.args(["stress", "--format", "poj1067", "--", program]);
        capture(&mut command, b"").refused(advice);
    }
}

#[cfg(target_os = "linux")]
mod children {
    use std::os::unix::process::ExitStatusExt;

    use super::*;

    fn assert_gone(ids: &Path, count: usize) {
        let ids = std::fs::read_to_string(ids).unwrap();
        assert_eq!(ids.lines().count(), count);
        for id in ids.lines() {
            assert!(!Path::new("/proc").join(id).exists(), "{id} lives on");
        }
    }

    #[test]
    fn are_ended_after_each_run() {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let mut stress = stress_command("--format poj1067 --cases 11", "leaves-children");
        capture(stress.arg(ids.path()), b"").ok();
        assert_gone(ids.path(), 6);
    }

    #[test]
    fn are_ended_by_a_signal_of_which_we_then_die() {
        for number in [2, 3, 15] {
            ends_by_signal(number);
        }
    }

    #[test]
    fn start_with_default_signal_handling() {
        let check = "grep -Eq '^SigIgn:.*[08]0000000$' /proc/$$/status && echo 0";
        let line =
            "trap '' HUP USR1; exec \"$0\" stress --format poj1067 --cases 1 -- sh -c \"$1\"";
        let mut shell = Command::new("sh");
        capture(
            shell.args(["-c", line, env!("CARGO_BIN_EXE_wythoff"), check]),
            b"",
        )
        .ok();
    }

    fn ends_by_signal(number: i32) {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let mut stress = stress_command("--format poj1067 --timeout 100", "hangs-with-children");
        // SIGQUIT may leave a core file.
        let folder = tempfile::tempdir().unwrap();
        let mut stress = stress.arg(ids.path()).current_dir(&folder).spawn().unwrap();
        while ids.path().metadata().unwrap().len() == 0 {
            assert_eq!(stress.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        let interrupt = format!("kill -{number} {}", stress.id());
        capture(Command::new("sh").args(["-c", &interrupt]), b"").ok();
        assert_eq!(stress.wait().unwrap().signal(), Some(number));
        assert_gone(ids.path(), 3);
    }
}
