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

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::game::Moves;
use crate::automaton::{
    Budget, Dfa, Stop, difference, intersect_tracks, minimize, product, product_of_all, project,
    sum,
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
    let cap = moves.cap;
    // How far a count falls short of the cap, on the cells of the domain.
    let shortfall = |count: &Dfa| {
        product(&moves.domain, count, budget, |inside, count| {
            inside.min(1) * cap.saturating_sub(count)
        })
    };
    let mut allowance = Dfa::empty();
    if moves.is_misere {
        for piece in &moves.pieces {
            let options = count_options(piece, &moves.domain, moves, budget)?;
            allowance = sum(&allowance, &options, cap, budget)?;
        }
    } else {
        allowance = shortfall(&allowance)?;
    }
    for lower in lower_values {
        allowance = difference(&allowance, lower, budget)?;
    }

    // A shortfall of zero stops the product, since that piece alone then makes the cell a win.
    let shortfall_of = |piece: &Dfa| shortfall(&count_options(piece, candidate, moves, budget)?);
    let mut factors = vec![allowance];
    factors.extend(map_on_threads(
        &moves.pieces,
        budget.meter.options().threads,
        shortfall_of,
    )?);
    product_of_all(&factors, budget, |outputs| {
        let losing_options = outputs[1..].iter().map(|&short| u32::from(cap - short));
        (losing_options.sum::<u32>() < outputs[0].into()).into()
    })
}

/// Gives each cell the number of its moves in one piece that end among the `targets`, up to the cap.
fn count_options(piece: &Dfa, targets: &Dfa, moves: &Moves, budget: Budget) -> Result<Dfa, Stop> {
    let letters = |tracks| moves.numeration.letters(tracks);
    // This product cannot grow exponentially, and most of it is soon dropped.
    let roomy = budget.meter.budget(8 * budget.max_states);
    let moves_to_targets = intersect_tracks(piece, targets, letters(2), roomy)?;
    // Erasing one track at a time keeps the sets of states far smaller than erasing both.
    let without_b = project(&moves_to_targets, letters(3), moves.cap, budget)?;
    project(&without_b, letters(2), moves.cap, budget)
}

/// Maps the pieces in order. After a failure no further piece is begun.
fn map_on_threads(
    pieces: &[Dfa],
    threads: usize,
    map: impl Fn(&Dfa) -> Result<Dfa, Stop> + Sync,
) -> Result<Vec<Dfa>, Stop> {
    let next_index = AtomicUsize::new(0);
    let results = Mutex::new(Vec::new());
    let work = || {
        loop {
            let index = next_index.fetch_add(1, Relaxed);
            let Some(piece) = pieces.get(index) else {
                break;
            };
            let result = map(piece);
            if result.is_err() {
                next_index.store(pieces.len(), Relaxed);
            }
            if let Ok(mut results) = results.lock() {
                results.push((index, result));
            }
        }
    };
    on_threads(threads.min(pieces.len()), work);
    let mut results = results.into_inner().map_err(|_| Stop::OverBudget)?;
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
