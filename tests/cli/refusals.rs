//! Refusals that every command shares.

use crate::support::run;

#[test]
fn a_flag_is_advised_only_if_it_would_help() {
    run("grundy table 10^6").refused("--max-work raises it");
    run("grundy table 3000 --max-memory 1000").refused("--max-memory raises it");
    let hopeless = run("grundy row 10^30 --max-work 1e15");
    assert!(!hopeless.stderr.contains("raises"), "{hopeless:?}");
    hopeless.refused("out of reach");
}

#[test]
fn a_common_slip_is_told_how_to_mend_it() {
    for (line, advice) in [
        ("solve 10 15 -k 1", "called -d"),
        ("explain --rules maharaja", "'wythoff solve' does"),
        ("solve 10,15", "a space between two numbers"),
        ("compare wythoff maharaja", "'x=0 or x=y'"),
        ("explain -o proof.tex", "writes only text, markdown or json"),
        ("solve 2^31 1 --rules y=x*x", "needs piles below 2^31"),
    ] {
        run(line).refused(advice);
    }
    assert!(!run("solve 10 15 --nonsense").stderr.contains("-- --"));
}

#[test]
fn a_bad_output_is_found_before_anything_else() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("no/such/file");
    // Each would fail later for another cause, had it begun its work.
    for line in [
        "grundy value 1e9 1e9",
        "grundy row 1e9",
        "sum 1e9 1e9",
        "audit --format poj1067 no-such.in",
        "solve 1 2",
    ] {
        run(&format!("{line} -o {}", missing.display())).refused("cannot write to");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_ends_with_a_message_and_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    let script = r#"ulimit -d 12000 && exec "$0" solve 2^33000000 2^33000001 -o answer"#;
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_wythoff")])
        .current_dir(&folder);
    crate::support::capture(&mut shell, b"").refused("out of memory");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
