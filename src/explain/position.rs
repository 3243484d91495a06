//! Explains why one position is won or lost.
//!
//! Both arguments rest on one losing pair: the position itself, or what the fastest win leaves. The
//! integer test shows that this pair is losing. For a win, we also show how the moves are found. For a
//! loss, we show the reply to each kind of move.

use super::check_size;
use super::finding::finding;
use super::integer_test::{direct_reason, statement, worked};
use super::language::{Language, say};
use super::notation::Notation;
use super::prose::{Block, Prose, paragraph};
use super::verdict::verdict;
use crate::error::Error;
use crate::game::{Family, Game, Move, Outcome};
use crate::number::Natural;
use crate::position::Position;

/// The facts that show why a position is won or lost, from [`Game::explain`].
///
/// [`Prose::explanation`](crate::Prose::explanation) puts them into words.
///
/// ```
/// use wythoff::{Game, Outcome};
///
/// let why = Game::classic().explain(&(8, 13).into())?;
/// assert_eq!((why.outcome(), why.index()), (Outcome::Lose, Some(&5.into())));
/// let (tried, reply) = &why.replies()[0];
/// assert_eq!((tried.to(), reply.to()), (&(7, 13).into(), &(7, 4).into()));
/// # Ok::<(), wythoff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explanation {
    game: Game,
    position: Position,
    outcome: Outcome,
    moves: Vec<Move>,
    /// The losing position that the argument rests on, and its index.
    losing: Option<(Position, Natural)>,
    replies: Vec<(Move, Move)>,
}

impl Game {
    /// Gathers the reasons for the outcome of a position, at the cost of a few
    /// calls of [`winning_moves`](Game::winning_moves).
    ///
    /// # Errors
    /// [`Limit`](crate::ErrorKind::Limit) if a pile or *d* has more than 100,000 digits.
    pub fn explain(&self, position: &Position) -> Result<Explanation, Error> {
        for number in [position.a(), position.b(), self.max_diff()] {
            check_size(number)?;
        }
        let outcome = self.outcome(position);
        let moves = self.winning_moves(position);
        let (losing, replies) = match outcome {
            Outcome::Win => (self.fastest(&moves).map(Move::to), Vec::new()),
            Outcome::Lose => (Some(position), self.sample_replies(position)),
        };
        let losing = losing.map(|losing| (losing.clone(), Natural(self.index_of(losing))));
        Ok(Explanation {
            game: self.clone(),
            position: position.clone(),
            outcome,
            moves,
            losing,
            replies,
        })
    }

    fn sample_replies(&self, losing: &Position) -> Vec<(Move, Move)> {
        let takes = if self.losing_family() == Family::ClassicMisere && losing.a() == losing.b() {
            // Up to symmetry, these are all the moves from (2, 2) that leave a stone.
            [(1, 0), (2, 0), (1, 1)]
        } else if losing.a() < losing.b() {
            [(1, 0), (0, 1), (1, 1)]
        } else {
            [(0, 1), (1, 0), (1, 1)]
        };
        let exchange = |(x, y): (u64, u64)| {
            let tried = self.play(losing, &x.into(), &y.into()).ok()?;
            let reply = self.reply_by_rule(tried.to())?;
            Some((tried, reply))
        };
        takes.into_iter().filter_map(exchange).collect()
    }

    /// The winning move that the proof prescribes: cut the larger pile to the
    /// partner of the smaller, or else take from both, to the earliest pair.
    fn reply_by_rule(&self, from: &Position) -> Option<Move> {
        let smaller = from.a().min(from.b());
        let cut = Position::new(smaller.clone(), self.partner(smaller));
        self.move_to(from, &cut.oriented_like(from)).or_else(|| {
            let mut moves = self.winning_moves(from);
            moves.retain(|both| both.to().a() < from.a() && both.to().b() < from.b());
            self.fastest(&moves).cloned()
        })
    }
}

impl Explanation {
    /// The result for the player to move.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Every winning move, in the order of [`Game::winning_moves`].
    pub fn winning_moves(&self) -> &[Move] {
        &self.moves
    }

    /// The index of the losing pair that the argument rests on: the position
    /// itself, or what [`Game::best_move`] leaves. It is `None` only for (0, 0)
    /// in misère play.
    pub fn index(&self) -> Option<&Natural> {
        self.losing.as_ref().map(|(_, index)| index)
    }

    /// For a losing position, sample moves of each kind, each with a reply that
    /// wins. A move that loses by taking the last stone needs no reply and is
    /// left out. It is empty for a winning position.
    pub fn replies(&self) -> &[(Move, Move)] {
        &self.replies
    }
}

impl Prose {
    /// A short argument that a reader can check by hand. For a win it shows how
    /// the moves are found, and why one's target loses; for a loss, the integer test
    /// and the answer to each kind of move. The cost is about that of [`Game::explain`].
    ///
    /// ```
    /// use wythoff::{Game, Language, Prose};
    ///
    /// let why = Game::classic().explain(&(8, 13).into())?;
    /// let text = Prose::explanation(&why, Language::English).to_text();
    /// assert!(text.contains("3 × 8 = 24  ≤  5² = 25  <  4 × 9 = 36"));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn explanation(facts: &Explanation, language: Language) -> Self {
        let game = &facts.game;
        let mut blocks = verdict(
            &game.clone().into(),
            &facts.position,
            facts.outcome(),
            facts.winning_moves(),
            language,
        );
        let Some((losing, n)) = &facts.losing else {
            return Self::new(blocks);
        };
        if facts.outcome == Outcome::Win {
            blocks.extend(finding(game, &facts.position, language));
            blocks.push(paragraph!(
                language,
                "Here is a check that ${losing}$ is losing.",
                "下面验证 ${losing}$ 确实是必败态。"
            ));
        }
        match direct_reason(game, &n.0, language) {
            Some(reason) => blocks.push(reason),
            None => blocks.extend(tested(game, losing, language)),
        }
        if !facts.replies().is_empty() {
            blocks.extend(answers(facts, n, language));
        }
        Self::new(blocks)
    }
}

/// Shows by the integer test that a position is losing.
fn tested(game: &Game, losing: &Position, language: Language) -> Vec<Block> {
    let mut blocks = Vec::new();
    if game.losing_family() == Family::ClassicMisere {
        blocks.push(paragraph!(
            language,
            "Once a pile exceeds $2$, misère play has the same losing positions as normal play, \
             so the test of normal play applies.",
            "只要有一堆多于 $2$ 个，反常规则与正常规则的必败态就相同，可以使用正常规则的判定。"
        ));
    }
    blocks.extend(statement(&Notation::of(game), language));
    blocks.extend(worked(game, losing, language));
    blocks
}

/// How the opponent answers the moves from the position, which is losing pair `n`.
fn answers(facts: &Explanation, n: &Natural, language: Language) -> Vec<Block> {
    let examples = facts
        .replies()
        .iter()
        .map(|exchange| example(exchange, language));
    // This is (2, 2) in classic misère play, whose examples are all of its moves.
    if facts.position.a() == facts.position.b() {
        return vec![Block::List(examples.collect())];
    }
    let kinds = answer_rules(&facts.game, &facts.position, language)
        .into_iter()
        .zip(examples);
    let item = |(rule, example)| {
        say!(
            language,
            "{rule} For example, {example}",
            "{rule}例如，{example}"
        )
    };
    vec![
        paragraph!(
            language,
            "So this is losing pair number ${n}$, counting from $0$. Every pile size is in exactly \
             one losing pair, whose other pile is its partner. The opponent answers each move by \
             going to an earlier pair:",
            "所以这是第 ${n}$ 个奇异局势（从 $0$ 数起）。每个数恰好属于一个奇异局势，\
             其中的另一项称为它的配对数。无论先手怎样取，后手都能走到更靠前的奇异局势："
        ),
        Block::List(kinds.map(item).collect()),
    ]
}

/// The answer to a move from the smaller pile, from the larger, and from both.
fn answer_rules(game: &Game, losing: &Position, language: Language) -> [String; 3] {
    let (a, b) = losing.sorted();
    let d = game.max_diff();
    let k = game.step();
    let target = match game.losing_family() {
        _ if d.0.is_zero() => say!(
            language,
            "the pair with the same difference",
            "差值相同的奇异局势"
        ),
        Family::Normal | Family::ClassicMisere => say!(
            language,
            "pair number $⌊g/{k}⌋$, where $g$ is the new difference",
            "第 $⌊g/{k}⌋$ 个奇异局势，其中 $g$ 是新的差值"
        ),
        Family::ShiftedMisere => say!(
            language,
            "pair number $⌊(g − 1)/{k}⌋$, where $g$ is the new difference, or to $(0, 1)$ if $g = 0$",
            "第 $⌊(g − 1)/{k}⌋$ 个奇异局势，其中 $g$ 是新的差值；若 $g = 0$，则走到 $(0, 1)$"
        ),
    };
    let least = b - a - &d.0;
    [
        say!(
            language,
            "A move from the smaller pile leaves a number below ${a}$. That is in an earlier pair, \
             so its partner is below ${b}$: cut the larger pile to it.",
            "取较小的一堆：剩下的数小于 ${a}$，属于更靠前的奇异局势，其配对数小于 ${b}$，\
             把较大的一堆减少到这个配对数即可。"
        ),
        say!(
            language,
            "After a move from the larger pile, cut the pile that is now larger to the partner of \
             the other. If it is too small for that, take from both piles to reach {target}.",
            "取较大的一堆：把此时较大的一堆减少到另一堆的配对数；若它比配对数还少，就同时取两堆，走到{target}。"
        ),
        say!(
            language,
            "A move from both piles leaves the smaller in an earlier pair, and a difference of at \
             least ${least}$, which is more than any earlier pair has: cut the larger pile to the \
             partner of the smaller.",
            "同时取两堆：较小的一堆落入更靠前的奇异局势，而差值至少是 ${least}$，\
             比此前任何奇异局势的都大，把较大的一堆减少到较小一堆的配对数即可。"
        ),
    ]
}

fn example((tried, reply): &(Move, Move), language: Language) -> String {
    let tried = tried.to();
    let reply = reply.to();
    say!(
        language,
        "${tried}$ is answered by ${reply}$.",
        "先手走到 ${tried}$，后手就走到 ${reply}$。"
    )
}
