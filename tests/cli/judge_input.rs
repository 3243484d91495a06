//! Files as people save them, and files that must be refused.

use crate::support::run_with;

const MODES: [&str; 2] = ["judge", "judge --format poj1067"];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn saved_forms_give_the_clean_answers() {
    let texts = [
        "\u{feff}1 2\n8 4\n",
        "1 2\r8 4",
        "1 2\r\n8 4\r\n\x1a",
        "1 2\r\n8 4\x1a\r\n",
        "\t1\t2\n8;4;\n",
        "1\u{a0}2\n8,\u{a0}4\n",
        "(1, 2)\n[8,4]\n",
        "\"1\",\"2\"\n'8' '4'\n",
        "（１，２）\n８\u{3000}４\n",
        "\n,,\n1,2\n ; \n\n8,4\n",
        "# a b d\n1 2 # losing, 3 4\n＃\n8 4#\n",
        "1.0 2e0\n+8.00 0.4e1\n",
        "001 002\n1e9 1.5e9\n",
        "#1,2\n#TODO! check these\n#####\n1 2 #A\n8 4\n",
        "POJ 1067\n========\na b\n1 2\n9007199254740993.0 1.5e18\n",
        "377,610\n1,234\n",
        "1.000000000000000000e+00 2\n1e+09 1_000\n",
        "Round 2, all positions\n\nB,A\n2,1\n4,8\n",
        "Piles a and b\n1 2\n8 4\n",
        "\u{feff}\"left pile\";\"right pile\"\n1;2\n8;4\n",
        "威佐夫博弈\n第一堆 第二堆\n1 2\n8 4\n",
    ];
    let mut files: Vec<Vec<u8>> = texts.map(Vec::from).into();
    let chinese = "\u{feff}测试\r\n１，２\r\n8 4";
    files.extend([
        utf16(chinese, u16::to_le_bytes),
        utf16(chinese, u16::to_be_bytes),
    ]);
    for file in files {
        for mode in MODES {
            assert_eq!(
                run_with(mode, &file).ok(),
                "0\n1\n",
                "{mode} {:?}",
                String::from_utf8_lossy(&file)
            );
        }
    }
}

#[test]
fn an_encoding_is_never_guessed() {
    let files: [(&str, &str, &[u8]); 8] = [
        // A title, then full-width digits and a full-width comma.
        (
            "gbk",
            "1:1",
            b"\xb2\xe2\xca\xd4\r\n\xa3\xb1\xa3\xac\xa3\xb2\r\n8\xa1\xa14 # \xca\xa4\r\n",
        ),
        (
            "big5",
            "1:1",
            b"\xb4\xfa\xb8\xd5\n\xa2\xb0\xa1\x41\xa2\xb1\n8 4\n",
        ),
        ("shift_jis", "1:1", b"\x82\x50 \x82\x51\n8 4\n"),
        ("latin1", "1:5", b"Donn\xe9es\n1\xa02\n8 4\n"),
        ("latin1", "2:10", b"1 2\n8 4 # caf\xe9\n"),
        ("utf-16le", "1:1", &utf16("1 2\n8 4", u16::to_le_bytes)),
        ("utf-16be", "1:1", &utf16("1 2\n8 4", u16::to_be_bytes)),
        ("utf-16be", "1:1", &utf16("a,b\n1,2\n8,4", u16::to_be_bytes)),
    ];
    for (encoding, place, file) in files {
        for mode in MODES {
            let unnamed = run_with(mode, file);
            assert!(unnamed.stderr.contains("--encoding"), "{unnamed:?}");
            unnamed.refused(&format!("stdin:{place}: "));
            let named = run_with(&format!("{mode} --encoding {encoding}"), file);
            assert_eq!(named.ok(), "0\n1\n", "{encoding}");
        }
    }
    assert_eq!(
        run_with("judge --encoding gbk", "\u{feff}１ ２").ok(),
        "0\n"
    );
    run_with("judge --encoding shift_jis", b"\xff\xff\xff\n1 2").refused("stdin:1:1: ");
    run_with("judge --encoding klingon", "").refused("--encoding: 'klingon'");
}

#[test]
fn headers_are_obeyed_in_any_order() {
    for (above, row) in [
        ("a,b,d", "1,3,1"),
        ("D A B", "1 1 3"),
        ("Title\n\"b\";\"d\";\"a\"", "3;1;1"),
        ("ｄ，ａ，ｂ", "1,1,3"),
        ("d,x,y", "1,1,3"),
        ("# d a b", "1 1 3"),
        ("a,b,max diff", "1,3,1"),
        ("Max-Diff;Pile 1;Pile 2", "1;1;3"),
    ] {
        assert_eq!(
            run_with("judge", format!("{above}\n{row}\n")).ok(),
            "0\n",
            "{above}"
        );
        assert_eq!(
            run_with("judge --format hdu6869", format!("{above}\n1\n{row}\n")).ok(),
            "0\n",
            "{above}"
        );
    }
    assert_eq!(run_with("judge", "1\nd a b\n1 1 3\n").ok(), "0\n");
    assert_eq!(run_with("judge", "a,b\n").ok(), "");
}

#[test]
fn bad_numbers_are_refused_with_their_place() {
    for (line, place, cause) in [
        ("3 -5", 3, "'-5' is negative"),
        ("−3 5", 1, "'-3' is negative"),
        ("(3),5", 3, "this bracket sets some of the numbers apart"),
        ("(3),(5)", 2, "a number alone in brackets"),
        ("3 5.5", 3, "'5.5' is not a whole number"),
        (".5 3", 1, "'.5' is not a whole number"),
        ("3 1e-1", 3, "'1e-1' is not a whole number"),
        ("３ five", 3, "'five' is not a number"),
        ("1. 3 5", 1, "'1.' is not a number"),
        ("3 1e", 3, "'1e' is not a number"),
        ("3 2^3", 3, "'2^3' is not a number"),
        ("1,000 2,000", 2, "this separator is ambiguous"),
        ("1,234 2,345", 6, "this separator is ambiguous"),
        ("5 1,234", 4, "this separator is ambiguous"),
        ("1,000", 2, "this separator is ambiguous"),
        ("8,0;4,0", 4, "this separator is ambiguous"),
        ("\"1,234\",\"2,345\"", 2, "'1,234' is not a number"),
        ("1\u{a0}234;2\u{a0}345", 6, "this separator is ambiguous"),
        ("1'234 5", 1, "'1'234' is not a number"),
        ("1.000 5", 1, "'1.000' is ambiguous"),
        ("3 1.23457E+17", 3, "'1.23457E+17' looks rounded"),
        ("3 1.2E+17", 3, "'1.2E+17' looks rounded"),
        (
            "3 1.618033988749894720e+17",
            3,
            "'1.618033988749894720e+17' looks rounded",
        ),
        (
            "3 161803398874989472.0",
            3,
            "'161803398874989472.0' looks rounded",
        ),
        ("#ERROR!,5", 1, "'#ERROR!' is a spreadsheet error"),
        ("#SPILL! 5", 1, "'#SPILL!' is a spreadsheet error"),
        ("#NV;5", 1, "'#NV' is a spreadsheet error"),
        ("#####,5", 1, "'#####' is a spreadsheet error"),
        (
            "3,5,#GETTING_DATA",
            5,
            "'#GETTING_DATA' is a spreadsheet error",
        ),
        ("3,,5", 2, "a number is missing"),
        ("3,#N/A", 3, "'#N/A' is a spreadsheet error"),
        ("3 1e999999999999", 3, "'1e999999999999' is too long"),
        ("3 \x1b[2J", 3, "'\\u{1b}' is not a number"),
        ("987;1 597", 6, "this separator is ambiguous"),
        ("987\t1 597", 6, "this separator is ambiguous"),
        ("1) 1 2", 2, "this bracket sets some of the numbers apart"),
        ("[1] 1 2", 3, "this bracket sets some of the numbers apart"),
    ] {
        for mode in MODES {
            let answers = run_with(mode, format!("1 2\r\n{line}\r\n8 4\r\n"))
                .refused(&format!("stdin:2:{place}: {cause}"));
            assert_eq!(answers, "0\n", "{mode} {line}");
        }
    }
}

#[test]
fn bad_structure_is_refused_with_its_place() {
    for (flags, input, answers, message) in [
        ("", "2 l\n", "", "1:1: 'l' is not a number"),
        ("", "l 2\n3 5\n", "", "1:1: 'l' is not a number"),
        ("", "about 1,2\n3,5\n", "", "1:1: 'about' is not a number"),
        ("", "a,b\nx1,2\n3,5\n", "", "2:1: 'x1' is not a number"),
        ("", "-1 2\n", "", "1:1: '-1' is negative"),
        ("", "hello\n", "", "1:1: 'hello' is not a number"),
        ("", "1 2\ntotal 2\n", "0\n", "2:1: 'total' is not a number"),
        ("", "1 2\n3\n4 7\n", "0\n", "2:2: a number is missing"),
        ("", "1 2 0\n3 5\n", "0\n", "2:4: a number is missing"),
        ("", "1 2\n3 5 0\n", "0\n", "2:5: an extra number"),
        ("", "1 2 3 4\n", "", "1:1: there are more than two columns"),
        (
            "",
            "3\n1 2\n",
            "0\n",
            "1:1: the count of cases is 3, but the input ends after 1",
        ),
        (
            "",
            "1e18\n1 2\n",
            "0\n",
            "1:1: the count of cases is 1000000000000000000",
        ),
        (
            "",
            "1\n1 2\n3 5\n",
            "0\n",
            "3:1: an extra number: the count on line 1 is 1",
        ),
        (
            "",
            "x y\n1 2 0\n",
            "",
            "1:1: there are more than two columns",
        ),
        (
            "",
            "a b\n1 2 0\n",
            "",
            "1:1: there are more than two columns",
        ),
        (
            "--format poj1067",
            "a,b,d\n1,2,0\n",
            "",
            "1:1: the header names a column d",
        ),
        (
            "--format poj1067",
            "1 2\n3\n",
            "0\n",
            "2:2: a number is missing",
        ),
        (
            "--format luogu-p2252",
            "1 2\n3 5\n",
            "0\n",
            "2:1: an extra number",
        ),
        ("--format luogu-p2252", "", "", "1:1: a number is missing"),
        ("--format hdu6869", "", "", "1:1: the count is missing"),
        (
            "--format uva11249",
            "2\n0 1\n1 2\n",
            "LOSING\n\n",
            "1:1: the count of groups is 2",
        ),
        (
            "--format hdu2177",
            "1 2\n0 0\n3 5\n",
            "0\n",
            "3:1: an extra number",
        ),
    ] {
        assert_eq!(
            run_with(&format!("judge {flags}"), input).refused(&format!("stdin:{message}")),
            answers
        );
    }
}
