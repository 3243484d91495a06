//! `wythoff play`, over a pipe.

use crate::oracle;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::oracle::Cell;
use crate::support::{command, run, run_with};

/// Plays perfectly by the oracle, answering each prompt as it comes. Returns the
/// last line and the number of moves that both sides made.
fn perfect_game(start: Cell, d: u64, misere: bool, second: bool) -> (String, u64) {
    let board = oracle::verdicts(start.0.max(start.1) + 1, d, misere);
    let mut game = command();
    game.args(format!("play {} {} -d {d}", start.0, start.1).split(' '));
    game.args(misere.then_some("--misere"))
        .args(second.then_some("--second"));
    let mut child = game
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let (mut at, mut moves, mut last) = (start, 0, String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        last = line.unwrap();
        let options = oracle::options(at, d);
        if let Some((_, left)) = last.split_once("leaving ") {
            let (a, b) = left.trim_end_matches('.').split_once(" and ").unwrap();
            (at, moves) = ((a.parse().unwrap(), b.parse().unwrap()), moves + 1);
            assert!(options.contains(&at), "{last}");
        } else if last.starts_with("Your move") {
            let merit = |&(a, b): &Cell| {
                let verdict = board[a as usize][b as usize];
                let length = verdict.remoteness as i64;
                (
                    verdict.losing,
                    if verdict.losing { -length } else { length },
                )
            };
            let to = options.into_iter().max_by_key(merit).unwrap();
            writeln!(stdin, "{} {}", at.0 - to.0, at.1 - to.1).unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
    (last, moves)
}

#[test]
fn the_engine_hurries_when_winning_and_stalls_when_lost() {
    for (d, misere) in [
        (0, false),
        (0, true),
        (1, false),
        (1, true),
        (3, false),
        (3, true),
    ] {
        for start in [(0, 0), (1, 0), (2, 2), (13, 8), (10, 15), (4, 10), (30, 41)] {
            let verdict = oracle::verdicts(42, d, misere)[start.0 as usize][start.1 as usize];
            for second in [false, true] {
                let (last, moves) = perfect_game(start, d, misere, second);
                let ending = if verdict.losing == second {
                    "You win!"
                } else {
                    "I win."
                };
                assert!(
                    last.ends_with(ending),
                    "{start:?} {d} {misere} {second}: {last}"
                );
                assert_eq!(moves, verdict.remoteness, "{start:?} {d} {misere} {second}");
            }
        }
    }
}

#[test]
fn a_small_position_is_a_board_and_a_large_one_is_numbers() {
    let board = "
  2  *  *  *  Q
  1  .  .  *  *
  0  .  *  .  *
     0  1  2  3
";
    assert!(run("play 3 2").ok().contains(board));
    let text = run_with("play 10^100 10^100+5", "10^100-1 10^100-1\n").ok();
    assert!(text.contains(&format!("hold 1{} and", "0".repeat(100))));
    assert!(text.contains("I take 4 from the second pile, leaving 1 and 2."));
}

#[test]
fn an_illegal_move_is_explained_and_asked_for_again() {
    let text = run_with("play 4 4", "0 0\n5 0\n1 2\n-1 0\n1\n1 1 1\n\n4 4\n").ok();
    for reason in [
        "at least one stone",
        "not enough stones",
        "Illegal move. A move from both piles must take the same number",
        "'-1' is not a number of stones: it is negative",
        "'1' is not a move",
        "'1 1 1' is not a move",
    ] {
        assert!(text.contains(reason), "{reason}: {text}");
    }
    assert!(text.ends_with("You win!\n"));
}

#[test]
fn a_typed_target_is_answered_with_the_amounts() {
    for typed in ["8 13", "13 8"] {
        let text = run_with("play", typed).ok();
        assert!(text.contains("To leave 8 and 13, type the amounts to take: 2 2\n"));
        assert!(!text.contains("You take"));
    }
    assert!(!run_with("play", "1 2").ok().contains("To leave"));
}

#[test]
fn other_rules_are_played_to_their_own_end() {
    let text = run_with("play 1 2 --rules maharaja", "hint\nwhy\n1 2\n").ok();
    assert!(text.contains("(rules maharaja)") && text.ends_with("You win!\n"));
    let text = run_with("play 5 2 --rules x=2&&y=1", "1 0\n2 1\n").ok();
    assert!(text.contains("Illegal move. Taking x") && text.contains("leaving 1 and 0"));
    assert!(text.ends_with("No move is left. I win.\n"));
    let misere = run_with("play 5 2 --rules x=2&&y=1 --misere", "2 1\n").ok();
    assert!(misere.ends_with("No move is left. You win!\n"));
    let uneven = run_with("play 1 1 --rules as-written:y=0", "0 1\n1 0\n").ok();
    assert!(uneven.contains("Illegal move. Taking x from the first pile"));
    assert!(uneven.ends_with("No move is left. You win!\n"));
    let huge = run("play 10^30 10^40 --rules st:2,2 --second").ok();
    assert!(huge.contains("and 3561552812808830274910704927988."));
}

#[test]
fn hint_why_undo_and_quit() {
    let text = run_with("play", "undo\nHINT\n0 1\nhint\nwhy\nundo\n2 2\nquit\n1 1\n").ok();
    let mut rest = text.as_str();
    for wanted in [
        "no move to undo",
        "Hint: take 9 from the second pile",
        "leaving 10 and 14",
        "No move wins",
        "² = ",
        "The piles hold 10 and 15",
        "leaving 8 and 13",
    ] {
        rest = rest.split_once(wanted).expect(wanted).1;
    }
    assert!(!rest.contains("You take"));
}

#[test]
fn chinese_is_spoken_and_understood() {
    let text = run_with("play 4 4 --lang zh", "\u{FEFF}提示\r\n（４，４）").ok();
    assert!(text.contains("提示：从两堆各取 4 个") && text.ends_with("你赢了！\n"));
    let text = run_with("play 3 0 --lang zh", "1,000\n3、0").ok();
    assert!(text.contains("不要加逗号") && text.ends_with("你赢了！\n"));
}

#[test]
fn binary_and_overlong_lines_are_survived() {
    let mut input = b"\xff\xfe\0\x1b[2J\n".to_vec();
    input.extend(std::iter::repeat_n(b'7', 21_000_000));
    input.extend(b" 1\n9^9^9^9 0\n4 4\n");
    let text = run_with("play 4 4", input).ok();
    assert!(text.contains("too long") && text.ends_with("You win!\n"));
    assert_eq!(text.matches("Your move").count(), 4);
    assert!(text.len() < 2000 && !text.contains(['\0', '\x1b']));
}

#[test]
fn bad_requests_are_refused() {
    run("play 5").refused("<B>");
    run("play --rules blocking:1").refused("forbid");
    assert_eq!(
        run("play 10^15 10^15 --rules gdwn:1,2").refused("below 2^31"),
        ""
    );
}
