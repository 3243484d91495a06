//! Headers, ignored columns, and `--columns`.

use crate::support::run_with;

fn file(slashed: &str) -> String {
    slashed.replace(" / ", "\n") + "\n"
}

#[test]
fn the_advice_for_numbered_rows_settles_them() {
    for table in [
        "1) 1 2 / 2) 8 4",
        "[1] 1 2 / [2] 8 4",
        "0,(1, 2) / 1,(8, 4)",
    ] {
        run_with("judge", file(table)).refused("add --columns 2,3");
        assert_eq!(run_with("judge --columns 2,3", file(table)).ok(), "0\n1\n");
    }
}

#[test]
fn the_advice_keeps_a_column_for_d() {
    for (table, columns) in [
        (",ann,bob,d / 0,1,3,1", "2,3,4"),
        ("d,ann,bob,answer / 1,1,3,0", "2,3,1"),
    ] {
        run_with("judge", file(table)).refused(&format!("--columns {columns}\n"));
        assert_eq!(
            run_with(&format!("judge --columns {columns}"), file(table)).ok(),
            "0\n"
        );
    }
}

#[test]
fn marks_around_one_and_two_do_not_make_them_a_header() {
    for row in ["<1> <2>", "=1,=2", "¥1 ¥2", "@1 @2", "_1_ _2_"] {
        for table in [row.into(), format!("{row} / 8 4"), format!("a b / {row}")] {
            let ran = run_with("judge", file(&table));
            assert_eq!(ran.status, Some(2), "{table}: {ran:?}");
        }
    }
}

#[test]
fn a_header_that_shows_the_piles_is_obeyed() {
    for table in [
        ",pile1,pile2 / 0,1,2 / 1,8,4",
        ",a,b / 0,1,2 / 1,8,4",
        "```csv / a,b / 1,2 / 8,4 / ```",
        r##"note,a,b / "# one",1,2 / "two",8,4"##,
        r#"a,b,note / 1,2,"two / 3,5,lines" / 8,4,"#,
        "id,a,b / 1,1,2 / # 2,3,5 / 3,8,4",
        "2024 contest results / 1 2 / 8 4",
        "Round 2 / 1,2 / 8,4",
        "id,d / 1,2 / 8,4",
        "name\ta\tb / Smith, J\t1\t2 / Lee, K\t8\t4",
        "# id a b / 1 1 2 / 2 8 4",
        "#,a,b / 1,1,2 / 2,8,4",
        "Game #,A,B / 1,1,2 / 2,8,4",
        r#""","a","b" / "1",1,2 / "2",8,4"#,
        "a,b,answer / 1,2,1 / 8,4,0",
        "Results / ID;Pile A;Pile B;Note / 7;1;2;\"x; \"\"y\"\"\" / ;;; / # 3 / 8;8;4;",
        "name,city,x,y,note / Ann,Oslo,1,2,hi / #N/A,Rome,8,4,#REF! # checked, twice",
        "Index left right / 0 1 2 / 1 8 4 # won",
        "编号\t第一堆\t第二堆\t备注 / 甲\t１\t２\t先手，必败 / 乙\t8\t4\t",
        "| a | b | / |---|--:| / | 1 | 2 | / | 8 | 4 |",
        "|    |   **a** |   b | / |---:|----:|----:| / |  0 |   1 |   2 | / |  1 |   8 |   4 |",
    ] {
        for mode in ["judge", "judge --format poj1067"] {
            assert_eq!(
                run_with(mode, file(table)).ok(),
                "0\n1\n",
                "{mode}: {table}"
            );
        }
    }
    let with_d = file("2 / id,d,b,a / 1,1,3,1 / 2,0,3,1");
    for mode in ["judge", "judge --format hdu6869"] {
        assert_eq!(run_with(mode, &with_d).ok(), "0\n1\n");
    }
    assert_eq!(
        run_with("judge -d 1", file("a,b,answer / 1,3,0")).ok(),
        "0\n"
    );
}

#[test]
fn a_line_that_might_be_a_row_is_never_skipped() {
    for (table, place) in [
        ("NA,NA / 3,5", "1:1"),
        ("missing,missing / 3,5", "1:1"),
        ("-,- / 3,5", "1:1"),
        ("nan 5.0 / 1 2", "1:1"),
        ("TBD 5 / 1 2", "1:1"),
        ("x,y / TBD,5 / 1,2", "2:1"),
        ("a,b / one,two / 1,2", "2:1"),
        ("note,a,b / # one,1,2 / two,8,4", "2:1"),
        ("1:2 / 8 4", "1:1"),
        ("1,2,a note of some words / 8,4", "1:1"),
        ("a,b,note / 1,2,\"open / 3,5,x / 8,4,\"y\"", "2:5"),
        ("id,a,b / x,y,z / 1,1,2", "2:1"),
        ("a,b / 1,2 / #ERROR!,5 / 8,4", "3:1"),
        ("a,b / ,2 / 8,4 / 3,5", "2:3"),
        ("a,b / 2, / 8,4 / 3,5", "2:2"),
        (",2 / 8,4 / 3,5", "1:3"),
        (",a,b / 0,1, / 1,3,5", "2:5"),
        (",a,b / 0,1,2 / 3,5", "3:4"),
        (",a,b / 0,1,2 / 1,1,234,5", "3:9"),
        ("id,a,b / #1,1,2 / #2,3,5", "2:1"),
        ("a,b,note / #Error,2,some text / 1,2,x", "2:1"),
        ("id,a,b / 1,1,2 / Total,1,2", "3:1"),
        ("id,a,b / 1,(1),2", "2:4"),
        ("a,b,note / 1,2,\"two / 3,5,lines", "2:5"),
    ] {
        run_with("judge", file(table)).refused(&format!("stdin:{place}: "));
    }
}

#[test]
fn doubt_about_columns_points_to_the_flag() {
    for (table, columns) in [
        ("id,p,q / 1,1,2 / 2,8,4", "P,q"),
        ("Game alice bob / 1 1 2 / 2 8 4", "alice,3"),
        ("\"a\" \"b\" / \"1\" 1 2 / \"2\" 8 4", "2,3"),
        ("   p  q / 0  1  2 / 1  8  4", "2,3"),
        ("Index Pile A Pile B / 0 1 2 / 1 8 4", "2,3"),
        ("# id,p,q / 1,1,2 / 2,8,4", "p,q"),
        ("a,b,k / 1,2,0 / 1,2,1", "a,b,k"),
        ("a,b,参数d / 1,3,1 / 1,3,0", "1,2,3"),
        (",p,q / 0,1,2 / 1,8,4", "2,3"),
        ("Alice Bob / 1 3 5 / 2 8 4", "2,3"),
        ("# n p q / 1 1 2 / 2 8 4", "p,q"),
        ("Round  Red stones  Blue stones / 1 1 2 / 2 8 4", "2,3"),
        ("Extended Wythoff positions / 1 3 1 / 1 3 0", "1,2,3"),
        ("ann,1,2 / bob,8,4", "2,3"),
        ("9,9,1,2 / 9,9,8,4", "3,4"),
    ] {
        assert_eq!(
            run_with("judge", file(table)).refused("--columns"),
            "",
            "{table}"
        );
        assert_eq!(
            run_with(&format!("judge --columns {columns}"), file(table)).ok(),
            "0\n1\n",
            "{table}"
        );
    }
}

#[test]
fn chosen_columns_must_be_there() {
    for (columns, table, cause) in [
        ("a", "1 2", "two columns, or three"),
        ("0,1", "1 2", "a number from 1"),
        ("a,A", "1 2", "given twice"),
        ("a,1", "a,b / 1,2", "chosen twice"),
        ("1,3", "1 2", "stdin:1:1: there is no column 3"),
        (
            "a,c",
            "a,b / 1,2",
            "stdin:1:1: no header names a column 'c'",
        ),
        (
            "2,3",
            "ann,TBD,2 / bob,1,2",
            "stdin:1:1: 'ann' is not a number",
        ),
        ("2,3", ",0,1 / 0,1,2", "pandas"),
        ("1,2,3 -d 1", "1 2 3", "contradicts --max-diff"),
        (
            "1,2,3 --format poj1067",
            "1 2 3",
            "a case of this format is 'a b'",
        ),
    ] {
        assert_eq!(
            run_with(&format!("judge --columns {columns}"), file(table)).refused(cause),
            ""
        );
    }
}

#[test]
fn an_unknown_column_is_ignored_only_if_it_cannot_be_d() {
    let table = file("a,b,k / 1,2, / 8,4,1");
    run_with("judge", &table).refused("stdin:3:5: the column 'k' holds numbers, and might be d");
    for flags in [
        "-d 0",
        "--format poj1067",
        "--columns a,b",
        "--rules x=0||x=y",
    ] {
        assert_eq!(run_with(&format!("judge {flags}"), &table).ok(), "0\n1\n");
    }
    let with_d = file("a,b,k,d / 1,3,0,1");
    assert_eq!(run_with("judge", with_d).ok(), "0\n");
    let by_layout = file("Results / 1 / a b k / 1 3 1");
    assert_eq!(run_with("judge --format hdu6869", by_layout).ok(), "0\n");
    run_with("judge --format hdu6869", file("1 / id a b / 1 3 1")).refused("--columns");
    run_with("judge --format poj1067", file("Alice Bob / 1 3 5 / 2 8 4")).refused("--columns");
}
