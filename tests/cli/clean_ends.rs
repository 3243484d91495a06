//! Oversized input, full disks, closed pipes and signals all end cleanly.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{Run, capture, command};

/// Runs a shell line, in which `$0` is the binary, under a 1 GB memory cap.
fn shell(folder: &Path, line: &str, input: &[u8]) -> Run {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("ulimit -v 1000000; {line}"),
        env!("CARGO_BIN_EXE_wythoff"),
    ]);
    capture(shell.current_dir(folder), input)
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn what_is_past_a_limit_is_refused_briefly() {
    let folder = tempfile::tempdir().unwrap();
    let brackets = format!("solve '{}1{}' 1", "(".repeat(50_000), ")".repeat(50_000));
    let (digits, word) = ("7".repeat(30_000_000), "x".repeat(5_000_000));
    for (arguments, input, cause) in [
        ("solve 9^9^9 1", "", "10000000 digits"),
        ("solve 1e999999999999 1", "", "10000000 digits"),
        (&*brackets, "", "an expression may"),
        ("judge", &*digits, "10000000 digits"),
        ("judge", &*word, "is not a number"),
        (
            "judge --format hdu6869",
            "1000000000000000000\n1 2 0\n",
            "the count of cases",
        ),
        ("judge \"$0\"", "", "these bytes are not text"),
        ("judge .", "", "cannot read ."),
        ("judge absent", "", "cannot read absent"),
        ("losing -o .", "", "cannot write to ."),
        ("losing -o absent/file", "", "cannot write to absent/file"),
        ("grundy table 10^9 -o table", "", "limit"),
        ("grundy cells 10^15", "", "limit"),
        ("plot grundy 10^9 -o heat.png", "", "limit"),
    ] {
        let run = shell(
            folder.path(),
            &format!("exec \"$0\" {arguments}"),
            input.as_bytes(),
        );
        assert!(run.stderr.len() < 400, "{}", run.stderr);
        run.refused(cause);
    }
    assert!(names(folder.path()).is_empty());
}

#[test]
fn a_full_disk_is_an_error_and_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [
        "solve 1 2",
        "judge",
        "losing",
        "explain",
        "grundy table 9",
        "gen --format poj1067",
        "completions bash",
        "man",
        "--help",
    ] {
        shell(
            folder.path(),
            &format!("\"$0\" {arguments} > /dev/full"),
            b"1 2\n",
        )
        .refused("No space left");
    }
    fs::write(folder.path().join("old"), "old").unwrap();
    shell(
        folder.path(),
        "ulimit -f 8; \"$0\" losing --count 1e5 -o old",
        b"",
    )
    .refused("cannot write to old");
    assert_eq!(names(folder.path()), ["old"]);
    assert_eq!(
        fs::read_to_string(folder.path().join("old")).unwrap(),
        "old"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in [
        "losing --count 1e18",
        "beatty phi --count 1e18",
        "grundy table 2000",
    ] {
        let mut child = command()
            .args(line.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{line}"
        );
    }
}

#[test]
fn an_interrupt_leaves_no_file() {
    for signal in [2, 15] {
        let folder = tempfile::tempdir().unwrap();
        let mut judge = command()
            .args(["judge", "-o", "new"])
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = judge.stdin.take().unwrap();
        // More than a pipe holds, so the judge is under way when this returns.
        input.write_all("1 2\n".repeat(100_000).as_bytes()).unwrap();
        assert_eq!(names(folder.path()).len(), 1);
        shell(
            folder.path(),
            &format!("kill -{signal} {}", judge.id()),
            b"",
        )
        .ok();
        assert_eq!(judge.wait().unwrap().signal(), Some(signal));
        assert!(names(folder.path()).is_empty());
    }
}

#[test]
fn output_respects_links_modes_and_devices() {
    let folder = tempfile::tempdir().unwrap();
    let line = "mkdir sub && echo old > sub/real && chmod 640 sub/real && ln -s sub/real link \
                && \"$0\" count 5 5 -o link && test -L link && cat sub/real \
                && echo first > log && \"$0\" count 2 2 -o /dev/stdout >> log && cat log";
    assert_eq!(shell(folder.path(), line, b"").ok(), "5\nfirst\n3\n");
    let mode = fs::metadata(folder.path().join("sub/real"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o640);
}
