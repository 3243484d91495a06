//! The prover, and the answers that rest on it. The ignored tests are slow, and `.ci/release` runs
//! them.

use std::ops::ControlFlow;

use wythoff::{Agreement, Cause, ErrorKind, Game, Limit, Natural, Outcome, Position};
use wythoff::{Solver, WorkOptions};

use super::proved_games::{OTHERS, ProvedGame, QUICK};
use super::{cells, check_solver, solver, variant, within};
use crate::oracle::{self, Cell};
use crate::support::number;

fn proved(rules: &str, misere: bool) -> Solver {
    let mut solver = Solver::new(variant(rules, misere), &WorkOptions::new().threads(2));
    let proof = solver.prove().unwrap();
    assert!(proof.is_proved(), "{rules}: {proof}");
    solver
}

fn check_game(&(rules, misere, states, partners): &ProvedGame) {
    // A name with a closed form would answer without its automaton.
    let named = variant(rules, misere);
    let typed = named.condition().filter(|_| named.blocked_options() == 0);
    let mut solver = proved(typed.unwrap_or(rules), misere);
    assert_eq!(solver.prove().unwrap().states(), Some(states), "{rules}");
    let mut search = Solver::new(named, &WorkOptions::new());
    assert_eq!(
        within(&mut solver, 300),
        within(&mut search, 300),
        "{rules}"
    );

    let far = number("10^30");
    let found = match solver.pairs_holding(&far, None) {
        Err(error) if error.cause() == Some(Cause::EndlessRow) => "endless".into(),
        Ok(pairs) if pairs.remaining() > 100 => "many".into(),
        pairs => {
            let other = |it: Position| if *it.a() == far { it.b() } else { it.a() }.to_string();
            Vec::from_iter(pairs.unwrap().map(other)).join(" ")
        }
    };
    assert_eq!(found, partners, "{rules}");
}

#[test]
fn known_games_are_proved() {
    QUICK.iter().for_each(check_game);
}

#[test]
#[ignore = "slow"]
fn all_known_games_are_proved() {
    OTHERS.iter().for_each(check_game);
    for (rules, states, partner) in [
        (
            "x=0 or y=0 and x%2=0 or x=y",
            15,
            "1366025403784438646763723170753",
        ),
        (
            "x=0 or y=0 or x<=y<=x+1",
            23,
            "2154700538379251529018297561004",
        ),
        (
            "x=0 or y=0 or x=y or x=1 and y=2",
            269,
            "1618033988749894848204586834365",
        ),
    ] {
        let mut solver = proved(&format!("as-written: {rules}"), false);
        assert_eq!(solver.prove().unwrap().states(), Some(states));
        assert_eq!(
            solver.partners(&number("10^30"), None),
            Ok(vec![number(partner)])
        );
    }
}

/// Asks a theorem every question about a small board. Returns false if none is found.
fn agrees_with_the_oracle(rules: &str, misere: bool, options: &WorkOptions) -> bool {
    const SIZE: u64 = 14;
    let variant = variant(rules, misere);
    let mut solver = Solver::new(variant.clone(), options);
    if !solver.prove().unwrap().is_proved() {
        return false;
    }
    let options = |from: Cell| {
        let is_legal =
            |x: u64, y: u64, _, _| variant.play(&from.into(), &x.into(), &y.into()).is_ok();
        oracle::options_as_written(from, is_legal)
    };
    let losing = match variant.blocked_options() {
        0 => Vec::from_iter(
            oracle::verdicts_of(SIZE, options, misere)
                .iter()
                .map(|row| row.iter().map(|it| it.losing).collect()),
        ),
        blocked => oracle::losing_under_blocking(SIZE, blocked as usize, misere),
    };
    check_solver(&mut solver, &losing, &options);
    true
}

#[test]
fn theorems_answer_as_the_oracle_does() {
    for (rules, misere) in [
        ("a+b>3 and (x=0 or x=y)", false),
        ("blocking:2", true),
        ("x=1 and y=2", true),
        ("as-written: x=0 and y%2=1 or y=0 and not x>2", false),
        ("x=0 and y/-2>=-1 or max(x,y)=1 and abs(a-b)%-3!=-1", false),
    ] {
        assert!(
            agrees_with_the_oracle(rules, misere, &WorkOptions::new()),
            "{rules}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn random_conditions_are_proved_only_if_true() {
    let atoms = [
        "x=y",
        "x=0",
        "y=0",
        "x<#",
        "y<=#",
        "x+y=#",
        "y%#=1",
        "a<=b",
        "a+b>#",
        "y=x+#",
        "y=2*x",
        "abs(x-y)<#",
        "min(a,b)>x",
        "not x/2=#",
        "max(x,y)!=#",
        "(a+b)%#=0",
    ];
    let mut seed = 7_u64;
    let mut draw = |size: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % size
    };
    let options = WorkOptions::new().max_work(300_000_000);
    let mut proved_count = 0;
    for _ in 0..150 {
        let mut rules =
            ["mirrored: x=0", "mirrored: x=y", "as-written: x=0 or y=0"][draw(3)].to_owned();
        for _ in 0..1 + draw(3) {
            let atom = atoms[draw(atoms.len())].replace('#', &(2 + draw(3)).to_string());
            rules += &format!(" {} {atom}", ["or", "and"][draw(2)]);
        }
        proved_count += usize::from(agrees_with_the_oracle(&rules, draw(3) == 0, &options));
    }
    assert!(proved_count > 50, "{proved_count}");
}

#[test]
fn a_typed_game_answers_as_its_closed_form_at_any_size() {
    let mut typed = solver("x=0 or x=y");
    let game = Game::classic();
    for size in ["2^32", "2^64-1", "2^64", "2^101", "2^128", "10^300"] {
        let size = number(size);
        let pairs = Vec::from_iter(typed.losing_pairs(&size, 3).unwrap());
        assert_eq!(pairs, Vec::from_iter(game.losing_pairs(&size).take(3)));
        assert_eq!(typed.outcome(&pairs[0]), Ok(Outcome::Lose));
        let from = Position::new(pairs[2].b().clone(), pairs[0].b().clone());
        assert_eq!(
            typed.solve(&from).unwrap().winning_moves(),
            game.winning_moves(&from)
        );
        assert_eq!(
            typed.count_losing(&pairs[0], &from),
            Ok(game.count_losing(&pairs[0], &from))
        );
        let bounded = typed.losing_pairs_within(&size, pairs[2].b()).unwrap();
        assert_eq!(Vec::from_iter(bounded), pairs);
    }
    let too_long = Position::new(number("10^20000"), 1.into());
    assert_eq!(
        typed.outcome(&too_long).unwrap_err().limit(),
        Some(Limit::Digits)
    );
}

#[test]
fn a_long_list_runs_on_across_batches() {
    let from = number("10^100");
    let listed = solver("x=0 or x=y").losing_pairs(&from, 6000).unwrap();
    assert!(listed.eq(Game::classic().losing_pairs(&from).take(6000)));
}

#[test]
fn a_crowded_list_leaves_far_positions_within_reach() {
    // Every move changes the parity of a + b, so the positions with an even sum lose.
    const MAX: u64 = 10_000;
    let mut solver = solver("(x+y)%2=1");
    let listed = solver.losing_pairs_within(&Natural::ZERO, &MAX.into());
    let even = (0..=MAX).flat_map(|a| (a..=MAX).step_by(2).map(move |b| (a, b)));
    let listed = listed.unwrap();
    assert_eq!(listed.remaining(), even.clone().count() as u64);
    assert!(
        listed
            .take(20_000)
            .eq(even.take(20_000).map(Position::from))
    );
    let far = Position::new(number("10^40"), number("10^40+2"));
    assert_eq!(solver.outcome(&far), Ok(Outcome::Lose));
}

#[test]
fn a_typed_definition_lists_as_its_name_does() {
    let list = |rules| cells(solver(rules).losing_pairs(&Natural::ZERO, 40).unwrap());
    assert_eq!(list("a+b>3 and (x=0 or x=y)"), list("terminal:3"));
}

#[test]
fn the_shortest_of_endless_winning_moves_come_first() {
    let from = Position::new(number("10^40"), number("10^40+1"));
    let solution = solver("(x+y)%2=1").solve(&from).unwrap();
    let taken = |at: usize| {
        let (x, y) = solution.winning_moves()[at].take();
        (x.to_u64().unwrap(), y.to_u64().unwrap())
    };
    assert!(solution.has_more_moves());
    assert_eq!([0, 1, 2].map(taken), [(1, 2), (2, 1), (1, 4)]);
}

#[test]
fn formulas_are_stated_only_when_proved() {
    let formula = |rules, misere| proved(rules, misere).prove().unwrap().formula();
    let classic = "a = ⌊nα⌋ and b = a + n for n ≥ 1, where α = (1 + √5)/2";
    assert_eq!(
        formula("x=0 or x=y", true),
        Some(format!("{classic}; (0, 1), (2, 2); but not (1, 2)"))
    );
    let lines = "(n, 2n + 1) for n ≥ 0; (n, 2n + 2) for n ≥ 0; (0, 0)";
    assert_eq!(formula("blocking:2", false), Some(lines.into()));
    // A formula fits these cells, but has infinitely many rare exceptions.
    assert_eq!(formula("terminal:2", false), None);
}

#[test]
#[ignore = "slow"]
fn the_cells_of_a_grundy_value_agree_with_the_far_cells() {
    let mut typed = solver("x=0 or x=y");
    let mut classic = Solver::new(Game::classic().into(), &WorkOptions::new());
    for (value, states) in [(1, 415), (2, 13_880)] {
        assert_eq!(typed.prove_grundy(value).unwrap().states(), Some(states));
        for from in [number("0"), number("7^100")] {
            let list = |solver: &mut Solver| {
                Vec::from_iter(solver.grundy_cells(value, &from, 50).unwrap())
            };
            assert_eq!(list(&mut typed), list(&mut classic));
        }
    }
}

#[test]
fn comparisons() {
    let compare = |first, second| solver(first).compare(&mut solver(second)).unwrap();
    let classic = "x=0 or x=y";
    assert_eq!(
        compare(classic, "maharaja"),
        Agreement::DiffersAt((1, 2).into())
    );
    assert_eq!(
        compare("as-written: x=0 or y=0 or x=y", classic),
        Agreement::Same
    );
    assert_eq!(
        compare(classic, "x=0 or x=y or a<=b and y<x"),
        Agreement::Same
    );
    // This difference lies past the first board, so it takes the proof to find it.
    let far_leap = "x=0 or x=y or x=42 and y=68";
    let expected = within(&mut solver(far_leap), 200);
    let missing = within(&mut solver(classic), 200)
        .into_iter()
        .find(|it| !expected.contains(it));
    assert_eq!(
        compare(far_leap, classic),
        Agreement::DiffersAt(missing.unwrap().into())
    );

    let options = WorkOptions::new().max_work(50_000_000);
    let limited = |rules| Solver::new(variant(rules, false), &options);
    let unproved = limited("x=0 or x*x=y*y").compare(&mut limited(classic));
    assert!(
        matches!(unproved, Ok(Agreement::SameUpTo(_))),
        "{unproved:?}"
    );
}

#[test]
fn giving_up_says_why_and_a_proof_can_be_cancelled() {
    let prove = |rules, options: WorkOptions| Solver::new(variant(rules, false), &options).prove();
    let reason = |rules, options| prove(rules, options).unwrap().reason().unwrap().to_owned();
    let little_work = || WorkOptions::new().max_work(10_000_000);
    assert!(reason("x=0 or y=x*x", little_work()).contains("not linear"));
    assert!(reason("maharaja", little_work()).contains("work limit"));
    assert!(reason("maharaja", little_work().max_memory(20_000)).contains("memory limit"));
    let cancelling = WorkOptions::new().on_progress(|_, _| ControlFlow::Break(()));
    assert_eq!(
        prove("maharaja", cancelling).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}
