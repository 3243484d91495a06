//! States the test for a losing position that needs no square root, and puts numbers into it.
//!
//! The test bounds a square between two products. In normal play the square is n², for the pair's index
//! n. In misère play with d ≥ 1 it is g², for the *gap* g between the piles.

use super::language::{Language, say};
use super::notation::Notation;
use super::prose::{Block, equation, paragraph};
use crate::game::{Family, Game};
use crate::number::UBig;
use crate::position::Position;

/// The test in symbols.
pub fn statement(notation: &Notation, language: Language) -> [Block; 2] {
    let k = &notation.factor;
    let k_n = notation.step_times('n');
    if notation.is_shifted {
        return [
            paragraph!(
                language,
                "Apart from $(0, 1)$, piles $a ≤ b$ are losing exactly when their difference is \
                 $g = {k_n} + 1$ for an integer $n < a$, and $x = {k}(a − n) + 1$ satisfies",
                "除 $(0, 1)$ 外，两堆 $a ≤ b$ 是必败态，当且仅当存在整数 $n < a$ 使差值 $g = {k_n} + 1$，\
                 且 $x = {k}(a − n) + 1$ 满足"
            ),
            equation!("(x − {k})(x − {k} + {k}g) ≤ g² < x(x + {k}g)"),
        ];
    }
    [
        paragraph!(
            language,
            "Piles $a ≤ b$ are losing exactly when $b − a = {k_n}$ for an integer $n ≤ a$, and",
            "两堆 $a ≤ b$ 是必败态，当且仅当存在整数 $n ≤ a$ 使 $b − a = {k_n}$，且"
        ),
        equation!("(a − n)(b − n) ≤ n² < (a − n + 1)(b − n + 1)"),
    ]
}

/// Why pair `n` is losing, if it is too small to need the test.
pub fn direct_reason(game: &Game, n: &UBig, language: Language) -> Option<Block> {
    match game.losing_family() {
        Family::Normal if n.is_zero() => Some(paragraph!(
            language,
            "At $(0, 0)$ there is no move, and a player who cannot move has lost.",
            "在 $(0, 0)$ 无子可取，轮到的一方就输了。"
        )),
        _ if n.is_zero() => Some(paragraph!(
            language,
            "With one stone left, the only move takes the last stone, and that loses.",
            "只剩一个石子时，轮到的一方只能取走这最后一个石子，于是输了。"
        )),
        Family::ClassicMisere if n.is_one() => Some(paragraph!(
            language,
            "A move from $(2, 2)$ either takes the last stone, or leaves $(1, 2)$, $(0, 2)$ or \
             $(1, 1)$ in some order. From each of those the other player leaves a single stone, \
             and whoever must take it loses.",
            "从 $(2, 2)$ 出发，要么取走最后一个石子，要么留下 $(1, 2)$、$(0, 2)$ 或 $(1, 1)$（顺序不限）。\
             对方总能取到只剩一个石子，被迫取走它的一方就输了。"
        )),
        _ => None,
    }
}

/// The test with the numbers put in, for a losing position that has no [`direct_reason`].
pub fn worked(game: &Game, losing: &Position, language: Language) -> [Block; 2] {
    let (a, b) = losing.sorted();
    let n = game.index_of(losing);
    let k = game.step();
    // Both tests bound the square of `root` by t(t + k·root), at a `low` t and at a `high` one.
    let (found, root, low, high) = if game.losing_family() == Family::ShiftedMisere {
        let gap = b - a;
        let x = &k * (a - &n) + 1u8;
        let found = say!(
            language,
            "$g = {gap} = {k} × {n} + 1$, so $n = {n}$ and $x = {x}$",
            "$g = {gap} = {k} × {n} + 1$，所以 $n = {n}$，$x = {x}$"
        );
        // From n = 1 on, Eₙ > n, so x − k is positive.
        (found, gap, &x - &k, x)
    } else {
        let found = if k.is_one() {
            format!("$n = {b} − {a} = {n}$")
        } else {
            say!(
                language,
                "${b} − {a} = {k} × {n}$, so $n = {n}$",
                "${b} − {a} = {k} × {n}$，所以 $n = {n}$"
            )
        };
        (found, n.clone(), a - &n, a - &n + 1u8)
    };
    let product = |t: UBig| {
        let other = &t + &k * &root;
        format!("{t} × {other} = {}", &t * &other)
    };
    let below = product(low);
    let above = product(high);
    let square = root.sqr();
    [
        paragraph!(
            language,
            "For $({a}, {b})$ we have {found}, and the test holds:",
            "对 $({a}, {b})$，有 {found}，代入后不等式成立："
        ),
        equation!("{below}  ≤  {root}² = {square}  <  {above}"),
    ]
}
