//! Decides whether an automaton accepts exactly the losing cells. It trusts nothing about it.
//!
//! The rules say that a cell loses when it has fewer losing options than its *allowance*.
//!
//! - In normal play the allowance is 1, or K + 1 if the opponent may forbid K options.
//! - In misère play it is also at most the number of options, so a cell with no move wins.
//! - For the cells of a Grundy value, it is 0 on the cells of lower values.
//!
//! Every move takes stones, so by induction exactly one set satisfies that rule. [`apply_rule`]
//! supposes that a candidate is the set, and builds the automaton of the cells that then lose. The
//! candidate is right exactly if it comes back unchanged. No move adds a digit, so this holds for
//! the words of each length by themselves, and leading zeros need no care.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::game::Moves;
use crate::automaton::{
    Budget, Dfa, Stop, difference, intersect_last_pair, minimize, product, project_last_pair, sum,
};
use crate::work::threads::on_threads;

/// Whether `candidate` accepts exactly the losing cells of the domain, once the cells of the
/// `lower_values` are struck out.
pub fn is_solution(
    candidate: &Dfa,
    moves: &Moves,
    lower_values: &[Dfa],
    budget: Budget,
) -> Result<bool, Stop> {
    Ok(apply_rule(candidate, moves, lower_values, budget)? == minimize(candidate))
}

/// The cells that lose if the options that lose are those in `candidate`.
pub fn apply_rule(
    candidate: &Dfa,
    moves: &Moves,
    lower_values: &[Dfa],
    budget: Budget,
) -> Result<Dfa, Stop> {
    let allowance = allowance(moves, lower_values, budget)?;
    // A shortfall of zero stops the product, since that piece alone then makes the cell a win.
    let threads = budget.meter.options().threads;
    let shortfalls = map_on_threads(&moves.pieces, threads, |piece| {
        let losing_options = count_options(piece, candidate, moves, budget)?;
        shortfall(&losing_options, moves, budget)
    })?;
    let factors: Vec<&Dfa> = [&allowance].into_iter().chain(&shortfalls).collect();
    product(&factors, &[], budget, |outputs| {
        let losing_options = outputs[1..]
            .iter()
            .map(|&short| u32::from(moves.cap - short));
        (losing_options.sum::<u32>() < outputs[0].into()).into()
    })
}

/// Gives each cell of the domain its allowance.
pub fn allowance(moves: &Moves, lower_values: &[Dfa], budget: Budget) -> Result<Dfa, Stop> {
    let mut allowance = Dfa::empty();
    if moves.is_misere {
        for piece in &moves.pieces {
            let options = count_options(piece, &moves.domain, moves, budget)?;
            allowance = sum(&allowance, &options, moves.cap, budget)?;
        }
    } else {
        allowance = shortfall(&allowance, moves, budget)?;
    }
    for lower in lower_values {
        allowance = difference(&allowance, lower, budget)?;
    }
    Ok(allowance)
}

/// How far a count falls short of the cap, on the cells of the domain.
fn shortfall(count: &Dfa, moves: &Moves, budget: Budget) -> Result<Dfa, Stop> {
    product(&[&moves.domain], &[count], budget, |outputs| {
        moves.cap.saturating_sub(outputs[1])
    })
}

/// Gives each cell the number of its moves in one piece that end among the `targets`, up to the cap.
fn count_options(piece: &Dfa, targets: &Dfa, moves: &Moves, budget: Budget) -> Result<Dfa, Stop> {
    // This product cannot grow exponentially, and most of it is soon dropped.
    let roomy = budget.meter.budget(8 * budget.max_states);
    let moves_to_targets = intersect_last_pair(piece, targets, &moves.numeration, roomy)?;
    project_last_pair(&moves_to_targets, &moves.numeration, moves.cap, budget)
}

/// Maps the pieces in order. After a failure no further piece is begun.
fn map_on_threads(
    pieces: &[Dfa],
    threads: usize,
    map: impl Fn(&Dfa) -> Result<Dfa, Stop> + Sync,
) -> Result<Vec<Dfa>, Stop> {
    let next_index = AtomicUsize::new(0);
    let results: Vec<OnceLock<_>> = pieces.iter().map(|_| OnceLock::new()).collect();
    on_threads(threads.min(pieces.len()), || {
        let indexes = std::iter::repeat_with(|| next_index.fetch_add(1, Relaxed));
        for index in indexes.take_while(|&index| index < pieces.len()) {
            if results[index].get_or_init(|| map(&pieces[index])).is_err() {
                next_index.store(pieces.len(), Relaxed);
            }
        }
    });
    let result_of = |slot: OnceLock<_>| slot.into_inner().unwrap_or(Err(Stop::OverBudget));
    results.into_iter().map(result_of).collect()
}
