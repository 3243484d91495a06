//! Writes the solution of a whole game, and proves it from the rules.
//!
//! This file has the outline and the rules. [`pairs`] builds the losing pairs and proves that they are
//! the losing positions. [`closed_form`] finds their formula, and the integer test. The last two parts,
//! [`digits`] and [`sums`], are worked examples, so they are left out when d is a letter.

mod closed_form;
mod digits;
mod pairs;
mod sums;

use super::check_size;
use super::language::{Language, say};
use super::notation::{Notation, with_value};
use super::prose::{Block, Prose, heading, paragraph};
use super::verdict::describe_rules;
use crate::error::Error;
use crate::game::{Family, Game};

/// The d of the examples when d is a letter.
const EXAMPLE_D: u64 = 2;

/// Writes the sections of a derivation.
struct Writer {
    language: Language,
    notation: Notation,
    /// The game whose numbers fill the tables and the examples.
    game: Game,
}

impl Prose {
    /// The solution of a game, proved from its rules with its own numbers: the
    /// mex construction, the strategy, the closed form and the integer test. For
    /// normal play it goes on to Fibonacci digits, Grundy values and sums.
    /// The cost is a few multiplications of numbers the size of *d*.
    ///
    /// ```
    /// use wythoff::{Game, Language, Prose};
    ///
    /// let prose = Prose::derivation(&Game::new(1.into()), Language::English)?;
    /// assert!(prose.to_markdown().contains(r"\alpha = \sqrt{2}"));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Limit`](crate::ErrorKind::Limit) if *d* has more than 100,000 digits.
    pub fn derivation(game: &Game, language: Language) -> Result<Self, Error> {
        check_size(game.max_diff())?;
        // Classic misère play is solved as normal play, which a last section then corrects.
        let is_classic_misere = game.losing_family() == Family::ClassicMisere;
        let writer = Writer {
            language,
            notation: Notation::of(game),
            game: if is_classic_misere {
                Game::classic()
            } else {
                game.clone()
            },
        };
        let details = describe_rules(&game.clone().into(), language);
        let mut blocks = writer.proof(details, game.is_misere());
        if writer.notation.is_shifted {
            blocks.push(paragraph!(
                language,
                "Fibonacci digits and Grundy values belong to normal play, and its derivation \
                 covers them.",
                "斐波那契表示和 SG 函数适用于正常规则，请看正常规则下的推导。"
            ));
        } else {
            blocks.extend(writer.digits());
            blocks.extend(writer.sums()?);
        }
        if is_classic_misere {
            blocks.extend(writer.classic_misere());
        }
        Ok(Self::new(blocks))
    }

    /// The [`derivation`](Self::derivation) of the extended game with *d* as a letter, as far as the
    /// integer test. In `misere` play it covers every *d* ≥ 1.
    ///
    /// ```
    /// use wythoff::{Language, Prose};
    ///
    /// let text = Prose::general_derivation(false, Language::English).to_text();
    /// assert!(text.contains("α = (1 − d + √(d² + 2d + 5))/2"));
    /// ```
    pub fn general_derivation(misere: bool, language: Language) -> Self {
        let example = Game::new(EXAMPLE_D.into());
        let writer = Writer {
            language,
            notation: Notation::general(misere),
            game: if misere { example.misere() } else { example },
        };
        let details = misere.then(|| say!(language, "$d ≥ 1$, misère play", "$d ≥ 1$，反常规则"));
        Self::new(writer.proof(details, misere))
    }
}

impl Writer {
    /// The sections that every derivation has. The title ends with the `details` of the rules.
    fn proof(&self, details: Option<String>, misere: bool) -> Vec<Block> {
        let language = self.language;
        let mut title = if self.notation.is_classic {
            say!(language, "Wythoff's game", "威佐夫博弈")
        } else {
            say!(language, "The extended Wythoff game", "扩展威佐夫博弈")
        };
        if let Some(details) = details {
            title += &say!(language, " ({details})", "（{details}）");
        }
        let sections = [
            vec![Block::Title(title)],
            rules(&self.notation, misere, language),
            self.construction(),
            self.differences(),
            self.no_move_joins_pairs(),
            self.every_position_reaches_a_pair(),
            self.quadratic(),
            self.beatty(),
            self.closed_form(),
            self.integer_test(),
        ];
        sections.into_iter().flatten().collect()
    }

    /// The sentence that comes before an example, if d is a letter.
    fn example_follows(&self) -> Option<Block> {
        self.notation.is_general().then(|| {
            paragraph!(
                self.language,
                "Take $d = {EXAMPLE_D}$ as an example.",
                "以 $d = {EXAMPLE_D}$ 为例。"
            )
        })
    }
}

fn queen(notation: &Notation, language: Language) -> Block {
    let slant = if notation.is_classic {
        say!(language, "diagonally towards the corner", "沿对角线向左下")
    } else {
        say!(
            language,
            "both at once, by distances that differ by at most $d$",
            "同时向左向下（两个方向的格数至多相差 $d$）"
        )
    };
    paragraph!(
        language,
        "The same game can be played with a chess queen, whose column and row are the two piles. \
         The players take turns to move it left, down, or {slant}. To take the last stone is to \
         reach the corner $(0, 0)$.",
        "这个游戏也可以在棋盘上玩：把两堆石子的个数看作国际象棋中皇后的横、纵坐标，\
         两人轮流把皇后向左、向下或{slant}移动。取走最后一个石子，就是把皇后走到左下角 $(0, 0)$。"
    )
}

fn rules(notation: &Notation, misere: bool, language: Language) -> Vec<Block> {
    let d = with_value("d", &notation.d);
    let both = if notation.is_classic {
        say!(
            language,
            "the same positive number from both",
            "从两堆中取走同样多的石子"
        )
    } else {
        say!(
            language,
            "a positive number from each, where the two amounts differ by at most ${d}$",
            "从两堆中各取至少一个，且两边所取的数量至多相差 ${d}$"
        )
    };
    let (ending, empty) = if misere {
        (
            say!(language, "loses", "输"),
            say!(
                language,
                "Here $(0, 0)$ is winning, since the opponent has just taken the last stone.",
                "$(0, 0)$ 是必胜态，因为对手刚刚取走了最后一个石子。"
            ),
        )
    } else {
        (
            say!(language, "wins", "获胜"),
            say!(
                language,
                "Here $(0, 0)$ is losing, since the opponent has just taken the last stone.",
                "$(0, 0)$ 是必败态，因为对手刚刚取走了最后一个石子。"
            ),
        )
    };
    let mut blocks = vec![
        heading!(language, "The rules", "规则"),
        paragraph!(
            language,
            "There are two piles of stones, and two players who move in turn. A move takes any \
             positive number from one pile, or {both}. Whoever takes the last stone {ending}.",
            "有两堆石子，两人轮流取。每次可以从一堆中取走任意多个（至少一个），也可以{both}。\
             取走最后一个石子的人{ending}。"
        ),
        queen(notation, language),
        paragraph!(
            language,
            "A position is losing (a P-position) or winning (an N-position) for the player to \
             move. {empty} Any other position is winning if some move leaves a losing one, and \
             losing if every move leaves a winning one. The order of the piles does not matter, so \
             we write $(a, b)$ with $a ≤ b$, and call $b − a$ the difference.",
            "对轮到行动的一方而言，局面要么是必败态（P 态，又称奇异局势），要么是必胜态（N 态）。\
             {empty}其余局面中，能一步走到必败态的是必胜态，无论怎样走都到达必胜态的是必败态。\
             两堆的顺序无关紧要，下面把局面写成 $(a, b)$，其中 $a ≤ b$，并称 $b − a$ 为差值。"
        ),
    ];
    if !notation.is_classic {
        blocks.push(paragraph!(
            language,
            "With $d = 0$ this is Wythoff's own game, and with any other $d$ it is known as the \
             extended game (扩展威佐夫博弈). Contest write-ups often call our $d$ by the letter $k$.",
            "$d = 0$ 时就是经典的威佐夫博弈，其余情形称为扩展威佐夫博弈。许多题解把这里的 $d$ 记作 $k$。"
        ));
    }
    if misere {
        blocks.push(if notation.is_classic {
            paragraph!(
                language,
                "The solution of misère play is Fraenkel's. It differs from that of normal play in \
                 only two pairs. So up to the last section we solve normal play, in which taking \
                 the last stone wins and $(0, 0)$ is losing.",
                "反常规则下的结论出自 Fraenkel，它与正常规则的结论只差两个数对。因此在最后一节之前，\
                 我们先解决正常规则：取走最后一个石子的人获胜，$(0, 0)$ 是必败态。"
            )
        } else {
            paragraph!(
                language,
                "The solution of misère play is Fraenkel's. We derive it here from the rules.",
                "反常规则下的结论出自 Fraenkel，下面从规则出发把它推导出来。"
            )
        });
    }
    blocks
}
