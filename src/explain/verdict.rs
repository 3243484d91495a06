//! Puts the verdict on a position and its winning moves into plain words, under any rules.

use super::language::{Language, say};
use super::prose::{Block, Prose};
use crate::game::{Game, Move, Outcome};
use crate::number::Natural;
use crate::position::Position;
use crate::rules::{Solution, Variant};

/// The listed moves hold about a million digits in all, if that leaves this many of them.
const MAX_LISTED_BITS: u64 = 1_700_000;
const ALWAYS_LISTED: usize = 4;

impl Variant {
    /// Says in plain words which piles the x and y of a typed condition come from. It is `None` for
    /// a name and for a [`Game`], whose text has no x or y.
    ///
    /// ```
    /// let variant: wythoff::Variant = "x=0 or y=2*x".parse()?;
    /// let reading = variant.reading(wythoff::Language::English);
    /// assert_eq!(reading.unwrap(), "taking x from one pile and y from the other");
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn reading(&self, language: Language) -> Option<String> {
        let is_typed = self.rules()?.ends_with(self.condition()?);
        is_typed.then(|| {
            if self.is_symmetric() {
                say!(
                    language,
                    "taking x from one pile and y from the other",
                    "从任意一堆取 x 个、从另一堆取 y 个"
                )
            } else {
                say!(
                    language,
                    "taking x from the first pile and y from the second",
                    "从第一堆取 x 个、从第二堆取 y 个"
                )
            }
        })
    }
}

impl Move {
    /// The move in plain words, with no capital or full stop. The wording may
    /// change between releases. The cost is that of printing the numbers.
    ///
    /// ```
    /// use wythoff::{Game, Language};
    ///
    /// let moves = Game::classic().winning_moves(&(10, 15).into());
    /// assert_eq!(moves[0].describe(Language::English), "take 2 from both piles, leaving 8 and 13");
    /// ```
    pub fn describe(&self, language: Language) -> String {
        let (x, y) = self.take();
        let (a, b) = (self.to().a(), self.to().b());
        let taken = if y.0.is_zero() {
            say!(
                language,
                "take {x} from the first pile",
                "从第一堆取 {x} 个"
            )
        } else if x.0.is_zero() {
            say!(
                language,
                "take {y} from the second pile",
                "从第二堆取 {y} 个"
            )
        } else if x == y {
            say!(language, "take {x} from both piles", "从两堆各取 {x} 个")
        } else {
            say!(
                language,
                "take {x} from the first pile and {y} from the second",
                "从第一堆取 {x} 个、第二堆取 {y} 个"
            )
        };
        say!(
            language,
            "{taken}, leaving {a} and {b}",
            "{taken}，剩下 {a} 和 {b}"
        )
    }
}

impl Prose {
    /// The verdict on a position, its winning moves and its remoteness. The cost
    /// is that of [`Game::winning_moves`] and of printing the numbers.
    pub fn solution(game: &Game, position: &Position, language: Language) -> Self {
        let moves = game.winning_moves(position);
        let outcome = game.outcome(position);
        let mut blocks = verdict(&game.clone().into(), position, outcome, &moves, language);
        if !game.is_misere() {
            blocks.extend(length(&game.normal_remoteness(position, &moves), language));
        }
        Self::new(blocks)
    }

    /// The same for any rules, from what a [`Solver`](crate::Solver) found under them. A long
    /// list of huge moves is cut short, and says so.
    ///
    /// ```
    /// use wythoff::{Language, Prose, Solver};
    ///
    /// let mut solver = Solver::new("maharaja".parse()?, &Default::default());
    /// let solution = solver.solve(&(1, 2).into())?;
    /// let text = Prose::solved(solver.variant(), &solution, Language::English).to_text();
    /// assert!(text.contains("leaving 0 and 0"));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn solved(variant: &Variant, solution: &Solution, language: Language) -> Self {
        let position = solution.position();
        let moves = solution.winning_moves();
        let room = MAX_LISTED_BITS / (position.a().bits() + position.b().bits() + 1);
        let listed = moves.len().min((room as usize).max(ALWAYS_LISTED));
        let outcome = solution.outcome();
        let mut blocks = verdict(variant, position, outcome, &moves[..listed], language);
        if listed < moves.len() || solution.has_more_moves() {
            blocks.push(Block::Statement(say!(
                language,
                "These are the first {listed} winning moves. There are more.",
                "以上是前 {listed} 种必胜的取法，其余从略。"
            )));
        }
        blocks.extend(
            solution
                .remoteness()
                .and_then(|moves| length(moves, language)),
        );
        Self::new(blocks)
    }
}

fn length(moves: &Natural, language: Language) -> Option<Block> {
    let unit = if moves.0.is_one() { "move" } else { "moves" };
    (!moves.is_zero()).then(|| {
        Block::Statement(say!(
            language,
            "If the winner hurries and the loser stalls, the game lasts {moves} {unit}.",
            "若胜方力求速胜、负方尽量拖延，对局还有 {moves} 步。"
        ))
    })
}

/// Who wins, and by which moves.
pub fn verdict(
    variant: &Variant,
    position: &Position,
    outcome: Outcome,
    moves: &[Move],
    language: Language,
) -> Vec<Block> {
    let rules = describe_rules(variant, language).map_or_else(String::new, |rules| {
        say!(language, " ({rules})", "（{rules}）")
    });
    let who = match outcome {
        Outcome::Win => say!(language, "a win for the player to move", "必胜态，先手必胜"),
        Outcome::Lose => say!(
            language,
            "a loss for the player to move",
            "必败态，即奇异局势"
        ),
    };
    let why = reason(variant, position, !moves.is_empty(), language);
    let statement = say!(
        language,
        "${position}$ is {who}{rules}{why}",
        "${position}$ 是{who}{rules}{why}"
    );
    let mut blocks = vec![Block::Statement(statement)];
    if !moves.is_empty() {
        let described = moves.iter().map(|winning| winning.describe(language));
        blocks.push(Block::Moves(described.collect()));
    }
    blocks
}

/// The end of the verdict's sentence.
fn reason(variant: &Variant, position: &Position, has_wins: bool, language: Language) -> String {
    let blocked = variant.blocked_options();
    if has_wins && blocked > 0 {
        say!(
            language,
            ". The opponent may forbid only {blocked} of the moves. To win:",
            "。对手至多只能禁止 {blocked} 种取法。必胜的取法："
        )
    } else if has_wins {
        say!(language, ". To win:", "。必胜的取法：")
    } else if *position == (0, 0).into() {
        say!(
            language,
            ": the opponent took the last stone.",
            "：对手已经取走了最后一个石子。"
        )
    } else if blocked > 0 {
        say!(
            language,
            ": the opponent may forbid {blocked} of the moves, and no other move wins.",
            "：对手可以禁止 {blocked} 种取法，其余取法都不能获胜。"
        )
    } else if variant.has_move(position) == Ok(false) {
        say!(
            language,
            ": there is no legal move, so the game is over.",
            "：已经无法再取，对局结束。"
        )
    } else {
        say!(
            language,
            ": every move lets the opponent win.",
            "：先手无论怎样取，后手都能获胜。"
        )
    }
}

/// How the rules differ from the classic ones, if they do.
pub fn describe_rules(variant: &Variant, language: Language) -> Option<String> {
    let d = variant.max_diff().filter(|d| !d.is_zero());
    let parts = [
        d.map(|d| format!("$d = {d}$")),
        variant
            .rules()
            .map(|rules| say!(language, "rules `{rules}`", "规则 `{rules}`")),
        variant.reading(language),
        variant
            .is_misere()
            .then(|| say!(language, "misère play", "反常规则")),
    ];
    let joined = |first, second| say!(language, "{first}, {second}", "{first}，{second}");
    parts.into_iter().flatten().reduce(joined)
}
