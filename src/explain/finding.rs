//! Shows how the winning moves of a position are found.
//!
//! A move keeps the first pile, keeps the second, or takes from both. Each kind can reach at most a
//! few losing positions, its *candidates*, so a reader can try them all by hand.

use super::language::{Language, say};
use super::notation::Notation;
use super::prose::{Block, paragraph};
use crate::game::{Family, Game, Move};
use crate::number::Natural;
use crate::position::Position;

/// The move from both piles that reaches `target`. A move that keeps a pile is listed under that pile.
fn move_from_both(game: &Game, from: &Position, target: &Position) -> Option<Move> {
    let keeps_a_pile = target.a() == from.a() || target.b() == from.b();
    game.move_to(from, target).filter(|_| !keeps_a_pile)
}

/// The losing positions whose difference is within d of that of `from`.
fn similar_pairs(game: &Game, from: &Position) -> impl Iterator<Item = Position> {
    let (smaller, larger) = from.sorted();
    let middle = (larger - smaller) / game.step();
    let below = (!middle.is_zero()).then(|| &middle - 1u8);
    let indexes = below.into_iter().chain([middle.clone(), middle + 1u8]);
    let pairs = indexes.map(|n| game.pair_at(&n));
    // Only the first pair of misère play is ever near enough with its piles the other way round.
    let turned = game.is_misere().then(|| (1, 0).into());
    let pairs = turned.into_iter().chain(pairs);
    pairs
        .map(|pair| pair.oriented_like(from))
        .filter(|to| (from.a() + to.b()).abs_diff(&(from.b() + to.a())) <= *game.max_diff())
}

pub fn finding(game: &Game, from: &Position, language: Language) -> Vec<Block> {
    let (a, b) = (from.a(), from.b());
    let tries = vec![
        say!(language, "Keep the first pile. ", "第一堆不动。") + &one_pile(game, a, b, language),
        say!(language, "Keep the second pile. ", "第二堆不动。") + &one_pile(game, b, a, language),
        both_piles(game, from, language),
    ];
    vec![method(game, language), Block::List(tries)]
}

fn method(game: &Game, language: Language) -> Block {
    let Notation { step, alpha, .. } = Notation::of(game);
    let (pair, index_if_smaller, index_if_larger) = match game.losing_family() {
        Family::ShiftedMisere => (
            "(⌊nα + 1/α⌋, ⌊nβ + 1/α + 1⌋)",
            "⌈(p − 1/α)/α⌉",
            "⌈(p − 1/α − 1)/β⌉",
        ),
        Family::Normal | Family::ClassicMisere => ("(⌊nα⌋, ⌊nβ⌋)", "⌈p/α⌉", "⌈p/β⌉"),
    };
    let exception = if game.losing_family() == Family::ClassicMisere {
        say!(
            language,
            " In misère play, $(0, 1)$ and $(2, 2)$ replace the first two.",
            "反常规则下，前两个换成 $(0, 1)$ 和 $(2, 2)$。"
        )
    } else {
        String::new()
    };
    paragraph!(
        language,
        "A move wins if it leaves the opponent a losing position. Losing pair number $n$ is \
         ${pair}$, where $α = {alpha}$ and $β = α + {step}$. A pile $p$ is in just one pair, whose \
         number is ${index_if_smaller}$ or ${index_if_larger}$.{exception} So there are three \
         things to try:",
        "只要把必败态留给对手就能获胜。第 $n$ 个奇异局势是 ${pair}$，其中 $α = {alpha}$，$β = α + {step}$。\
         每个数 $p$ 只属于一个奇异局势，序号是 ${index_if_smaller}$ 或 ${index_if_larger}$。{exception}\
         所以只需试三种取法："
    )
}

fn one_pile(game: &Game, kept: &Natural, other: &Natural, language: Language) -> String {
    let partner = &game.partner(kept);
    let n = game.index_of(&Position::new(kept.clone(), partner.clone()));
    let found = say!(
        language,
        "${kept}$ is in pair ${n}$, with ${partner}$",
        "${kept}$ 在第 ${n}$ 个奇异局势中，与 ${partner}$ 配对"
    );
    if partner < other {
        let taken = other.abs_diff(partner);
        say!(
            language,
            "{found}, so take ${other} − {partner} = {taken}$ from the other pile.",
            "{found}，所以从另一堆取 ${other} − {partner} = {taken}$ 个。"
        )
    } else {
        say!(
            language,
            "{found}, but the other pile has only ${other}$.",
            "{found}，可是另一堆只有 ${other}$ 个，走不到。"
        )
    }
}

fn both_piles(game: &Game, from: &Position, language: Language) -> String {
    let gap = from.a().abs_diff(from.b());
    let d = game.max_diff();
    let mut text = if d.is_zero() {
        say!(
            language,
            "Take from both, which keeps the difference ${gap}$.",
            "同时取两堆，差值 ${gap}$ 不变。"
        )
    } else {
        say!(
            language,
            "Take from both, which changes the difference ${gap}$ by at most ${d}$.",
            "同时取两堆，差值 ${gap}$ 至多改变 ${d}$。"
        )
    };
    for target in similar_pairs(game, from) {
        let index = game.index_of(&target);
        let gap = target.a().abs_diff(target.b());
        let result = match move_from_both(game, from, &target).as_ref().map(Move::take) {
            Some((x, y)) if x == y => {
                say!(language, "so take ${x}$ from each", "两堆各取 ${x}$ 个即可")
            }
            Some((x, y)) => say!(
                language,
                "so take ${x}$ and ${y}$",
                "两堆分别取 ${x}$ 个和 ${y}$ 个即可"
            ),
            None => say!(
                language,
                "but its piles are not both smaller",
                "但它的两堆并不都更少，这样走不到"
            ),
        };
        text += &say!(
            language,
            " Pair ${index}$ has difference ${gap}$. It is ${target}$, {result}.",
            "差值为 ${gap}$ 的是第 ${index}$ 个奇异局势 ${target}$，{result}。"
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_three_tries_find_every_winning_move_once() {
        let games = [0, 1, 2, 3, 7, 50].map(|d| Game::new(d.into()));
        for game in games
            .iter()
            .flat_map(|game| [game.clone(), game.clone().misere()])
        {
            for from in (0..40).flat_map(|a| (0..40).map(move |b| Position::from((a, b)))) {
                let similar = Vec::from_iter(similar_pairs(&game, &from));
                assert!(!similar.is_empty(), "{game:?} {from}");
                let reach = |target| move_from_both(&game, &from, target);
                let mut found = Vec::from_iter(similar.iter().filter_map(reach));
                let (a, b) = (from.a().clone(), from.b().clone());
                found.extend(game.move_to(&from, &Position::new(a, game.partner(from.a()))));
                found.extend(game.move_to(&from, &Position::new(game.partner(from.b()), b)));
                let winning = game.winning_moves(&from);
                assert_eq!(found.len(), winning.len(), "{game:?} {from}");
                assert_eq!(HashSet::<_>::from_iter(found), HashSet::from_iter(winning));
            }
        }
    }
}
