//! `wythoff play` plays a game against the user, as a dialogue of lines.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use wythoff::{
    Cause, Error, ErrorKind, Expected, Language, Limit, Natural, Outcome, Position, Prose, Solver,
    Variant, fold_full_width, split_pair,
};

use crate::failure::{Failure, Result};
use crate::flags::{LanguageFlag, Piles, VariantFlags, refuse};
use crate::quote::quote;
use crate::terminal::format::{FormatFlags, TextOnly};
use crate::terminal::output::Output;
use crate::terminal::progress;
use crate::wording::say;
use crate::work::Limits;

/// This is a win for the player to move, whatever d is.
const DEFAULT_START: (u64, u64) = (10, 15);
/// How many turns undo reaches back. This many of the largest positions take under 500 MB.
const MAX_UNDO: usize = 50;
/// This is room for two numbers of the greatest length.
const MAX_LINE_BYTES: usize = 2 * Natural::MAX_DIGITS + 1024;
/// The largest pile for which the board fits 80 columns.
const MAX_BOARD_PILE: u64 = 24;

/// Play against the engine, from piles 10 and 15 unless others are given
#[derive(clap::Args)]
#[command(after_help = "A move is the two amounts to take, such as `3 0`. \
    Type hint, why, undo, help or quit instead of a move.\n\n\
    Examples:\n  wythoff play\n  wythoff play 12 20 -d 1 --second\n  wythoff play --rules maharaja")]
pub struct Args {
    #[command(flatten)]
    piles: Piles,
    /// Let the engine move first
    #[arg(long)]
    second: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    game: VariantFlags,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: FormatFlags<TextOnly>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open(&["-".as_ref()])?;
        let is_typed = io::stdin().is_terminal();
        let is_unseen = is_typed && self.output.path.output.is_some() && !output.is_terminal();
        refuse(is_unseen, "--output", "you would not see the game")?;
        let variant = self.game.variant()?;
        let reason = "a game has no turn in which to forbid moves; solve gives the verdicts";
        refuse(variant.blocked_options() > 0, "--rules blocking", reason)?;
        let position = self.piles.position().unwrap_or(DEFAULT_START.into());
        let mut solver = Solver::new(variant, &self.limits.options("solving"));
        // The whole game is solved before it starts, so that no turn is slow.
        solver.prepare(&position)?;
        progress::end();
        let mut session = Session {
            solver,
            language: self.language.language(),
            position,
            earlier_turns: Vec::new(),
            is_echoed: is_typed && output.is_terminal(),
            output,
        };
        session.play(self.second)?;
        session.output.finish()
    }
}

struct Session {
    solver: Solver,
    language: Language,
    position: Position,
    /// The positions from which the player has moved, for undo.
    earlier_turns: Vec<Position>,
    /// Whether the terminal shows the player's line, and so ends the prompt's.
    is_echoed: bool,
    output: Output,
}

enum Turn {
    Moved,
    TakenBack,
    Quit,
}

impl Session {
    fn play(&mut self, mut engine_to_move: bool) -> Result<()> {
        let language = self.language;
        self.print(self.help())?;
        if engine_to_move {
            self.print(format!("\n{}", self.piles()))?;
        }
        while self.solver.variant().has_move(&self.position)? {
            if engine_to_move && let Some(best) = self.solver.best_move(&self.position)? {
                let words = best.describe(language);
                self.print(say!(language, "I {words}.", "我{words}。"))?;
                self.position = best.to().clone();
            } else {
                self.show()?;
                match self.players_turn()? {
                    Turn::Moved => {}
                    Turn::TakenBack => continue,
                    Turn::Quit => return Ok(()),
                }
            }
            engine_to_move = !engine_to_move;
        }
        let why = if self.position == (0, 0).into() {
            say!(language, "No stones are left.", "石子取完了")
        } else {
            say!(language, "No move is left.", "已经无法再取")
        };
        // Whoever cannot move loses, unless the play is misère.
        if engine_to_move != self.solver.variant().is_misere() {
            self.print(say!(language, "{why} You win!", "{why}，你赢了！"))
        } else {
            self.print(say!(language, "{why} I win.", "{why}，我赢了。"))
        }
    }

    /// Answers the player's lines until one changes the position.
    fn players_turn(&mut self) -> Result<Turn> {
        let language = self.language;
        loop {
            let Some(line) = self.ask()? else {
                self.print(say!(
                    language,
                    "That line is too long to be a move.",
                    "这一行太长了，无法读取。"
                ))?;
                continue;
            };
            let answer = match line.to_ascii_lowercase().as_str() {
                "" => continue,
                "hint" | "h" | "提示" => self.hint()?,
                "why" | "w" | "为什么" => self.why()?,
                "help" | "?" | "帮助" => self.help(),
                "undo" | "u" | "悔棋" | "撤销" => match self.earlier_turns.pop() {
                    Some(before) => {
                        self.position = before;
                        self.print(say!(
                            language,
                            "Your last move and my reply are taken back.",
                            "已撤销你的上一步和我的应对。"
                        ))?;
                        return Ok(Turn::TakenBack);
                    }
                    None => say!(
                        language,
                        "You have no move to undo.",
                        "还没有可以撤销的一步。"
                    ),
                },
                "quit" | "q" | "exit" | "退出" => {
                    if self.is_echoed {
                        self.print("")?;
                    }
                    return Ok(Turn::Quit);
                }
                _ => match self.take(&line) {
                    Ok(words) => {
                        self.print(say!(language, "You {words}.", "你{words}。"))?;
                        return Ok(Turn::Moved);
                    }
                    Err(refusal) => refusal,
                },
            };
            self.print(answer)?;
        }
    }

    /// Prompts for a line, which is `None` if it is too long. The end of the input reads as `quit`.
    fn ask(&mut self) -> Result<Option<String>> {
        let prompt = say!(self.language, "Your move: ", "轮到你：");
        // A program at the other end of a pipe waits for a whole line.
        let end = if self.is_echoed { "" } else { "\n" };
        write!(self.output, "{prompt}{end}")?;
        self.output.flush()?;
        let unreadable = |error| Failure::unreadable("stdin", error);
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        let mut bounded = input.by_ref().take(MAX_LINE_BYTES as u64);
        if bounded.read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
            return Ok(Some("quit".into()));
        }
        if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line);
        Ok(Some(fold_full_width(&line).trim().into()))
    }

    /// Makes the move that `line` gives. It returns the move in words, or else why it is refused.
    fn take(&mut self, line: &str) -> std::result::Result<String, String> {
        let [x, y] = amounts(line, self.language)?;
        let played = self.solver.variant().play(&self.position, &x, &y);
        let played = played.map_err(|refusal| self.illegal(&refusal, &x, &y))?;
        if self.earlier_turns.len() == MAX_UNDO {
            self.earlier_turns.remove(0);
        }
        let before = std::mem::replace(&mut self.position, played.to().clone());
        self.earlier_turns.push(before);
        Ok(played.describe(self.language))
    }

    fn illegal(&self, refusal: &Error, x: &Natural, y: &Natural) -> String {
        let language = self.language;
        let reason = match refusal.kind() {
            ErrorKind::UnevenMove | ErrorKind::IllegalMove => self.rule(),
            ErrorKind::EmptyMove => say!(
                language,
                "A move must take at least one stone.",
                "每次至少要取一个石子。"
            ),
            ErrorKind::NotEnoughStones => {
                say!(language, "There are not enough stones. ", "石子不够，") + &self.piles()
            }
            _ => refusal.to_string(),
        };
        let answer = say!(language, "Illegal move. {reason}", "不能这样取。{reason}");
        // Someone who types what the piles should become is told the amounts that they meant.
        let from = &self.position;
        let leaving = |a: &Natural, b: &Natural| {
            let (x, y) = (from.a().checked_sub(a)?, from.b().checked_sub(b)?);
            self.solver.variant().play(from, &x, &y).ok()
        };
        let Some(meant) = leaving(x, y).or_else(|| leaving(y, x)) else {
            return answer;
        };
        let (x, y) = meant.take();
        let (a, b) = (meant.to().a(), meant.to().b());
        say!(
            language,
            "{answer}\nTo leave {a} and {b}, type the amounts to take: {x} {y}",
            "{answer}\n如果想剩下 {a} 和 {b}，请输入要取走的个数：{x} {y}"
        )
    }

    fn hint(&mut self) -> Result<String> {
        let language = self.language;
        let best = self.solver.best_move(&self.position)?;
        let words = best.map(|best| best.describe(language)).unwrap_or_default();
        Ok(match self.solver.outcome(&self.position)? {
            Outcome::Win => say!(language, "Hint: {words}.", "提示：{words}。"),
            // Only without --rules is the best move known to be the one that stalls longest.
            Outcome::Lose if self.solver.variant().max_diff().is_some() => say!(
                language,
                "No move wins. To hold out longest, {words}.",
                "没有必胜的取法。要拖得最久，可以{words}。"
            ),
            Outcome::Lose => say!(
                language,
                "No move wins. You could {words}.",
                "没有必胜的取法。不妨{words}。"
            ),
        })
    }

    fn why(&mut self) -> Result<String> {
        // Under other rules, or past the size that can be explained, there are only the moves.
        let game = self.solver.variant().game();
        if let Some(Ok(facts)) = game.map(|game| game.explain(&self.position)) {
            return Ok(Prose::explanation(&facts, self.language).to_text());
        }
        let solution = self.solver.solve(&self.position)?;
        Ok(Prose::solved(self.solver.variant(), &solution, self.language).to_text())
    }

    fn help(&self) -> String {
        let language = self.language;
        let rule = self.rule();
        let last = match self.solver.variant().max_diff() {
            Some(_) => say!(language, "takes the last stone", "取走最后一个石子"),
            None => say!(language, "makes the last move", "走最后一步"),
        };
        let ending = if self.solver.variant().is_misere() {
            say!(language, "loses", "输")
        } else {
            say!(language, "wins", "获胜")
        };
        say!(
            language,
            "Take stones from one pile or from both. Whoever {last} {ending}.\n\
             {rule}\n\
             Type the two amounts to take, such as 3 0, or: hint, why, undo, help, quit.",
            "可以从一堆取石子，也可以同时从两堆取。{last}的人{ending}。\n\
             {rule}\n\
             请输入从两堆各取多少，例如 3 0。\n\
             也可以输入：提示 (hint)、为什么 (why)、悔棋 (undo)、帮助 (help)、退出 (quit)。"
        )
    }

    /// Which moves are legal, in one sentence.
    fn rule(&self) -> String {
        let variant = self.solver.variant();
        let mut condition = variant.condition().unwrap_or_default().to_owned();
        // A name is shown beside the condition that it stands for.
        if let Some(name) = variant.rules().filter(|rules| !rules.ends_with(&condition)) {
            condition = format!("{condition} ({name})");
        }
        match variant.max_diff() {
            Some(d) if d.is_zero() => say!(
                self.language,
                "A move from both piles must take the same number from each.",
                "同时取两堆时，两边必须取得一样多。"
            ),
            Some(d) => say!(
                self.language,
                "In a move from both piles, the amounts may differ by at most {d}.",
                "同时取两堆时，两边所取的数量至多相差 {d}。"
            ),
            None if variant.is_symmetric() => say!(
                self.language,
                "Taking x from one pile (a) and y from the other (b) must satisfy: {condition}",
                "从任意一堆（a）取 x 个、从另一堆（b）取 y 个时，必须满足：{condition}"
            ),
            None => say!(
                self.language,
                "Taking x from the first pile (a) and y from the second (b) must satisfy: {condition}",
                "从第一堆（a）取 x 个、从第二堆（b）取 y 个时，必须满足：{condition}"
            ),
        }
    }

    fn piles(&self) -> String {
        let (a, b) = (self.position.a(), self.position.b());
        say!(
            self.language,
            "The piles hold {a} and {b}.",
            "两堆分别有 {a} 个和 {b} 个石子。"
        )
    }

    /// Shows the piles, and a small position also as a queen on a board.
    fn show(&mut self) -> Result<()> {
        self.print("")?;
        if let Some(queen) = cell_on_board(&self.position) {
            // The board keeps the size that it first had.
            let corner = self.earlier_turns.iter().find_map(cell_on_board);
            self.print(board(self.solver.variant(), queen, corner.unwrap_or(queen)))?;
            if corner.is_none() {
                self.print(say!(self.language, "The queen Q marks the first pile across and the second up. It can move to any *.", "皇后 Q 的横坐标是第一堆，纵坐标是第二堆；* 是它能走到的格子。"))?;
            }
        }
        self.print(self.piles())
    }

    fn print(&mut self, text: impl AsRef<str>) -> Result<()> {
        Ok(writeln!(self.output, "{}", text.as_ref())?)
    }
}

/// The two amounts on a line, or why it does not hold two.
fn amounts(line: &str, language: Language) -> std::result::Result<[Natural; 2], String> {
    let not_an_amount = |word: &str, error: Error| {
        let word = quote(word);
        let reason = match error.cause() {
            Some(Cause::DigitGroups) => "数字中间不要加逗号",
            Some(Cause::DivisionByZero) => "除数不能为 0",
            _ if error.limit() == Some(Limit::Digits) => "它太大了",
            _ if error.limit().is_some() => "这个算式太复杂了",
            _ => "请输入非负整数",
        };
        say!(
            language,
            "{word} is not a number of stones: {error}.",
            "{word} 不能作为石子数：{reason}。"
        )
    };
    let not_a_move = || {
        let line = quote(line);
        say!(
            language,
            "{line} is not a move. Type two amounts, such as 3 0, or help.",
            "看不懂 {line}。请输入两个数，例如 3 0，或输入 help。"
        )
    };
    let [x, y] = split_pair(line).map_err(|error| match error.cause() {
        Some(Cause::DigitGroups) => not_an_amount(line, error),
        _ => not_a_move(),
    })?;
    let amount = |word| {
        Natural::from_expression(word).map_err(|error| match error.expected() {
            Some(Expected::KnownName) => not_a_move(),
            _ => not_an_amount(word, error),
        })
    };
    Ok([amount(&x)?, amount(&y)?])
}

fn cell_on_board(position: &Position) -> Option<(u64, u64)> {
    let piles = position.a().to_u64().zip(position.b().to_u64());
    piles.filter(|&(a, b)| a.max(b) <= MAX_BOARD_PILE)
}

/// Draws the queen and its moves. The first pile runs across to `right`, and the second up to `top`.
fn board(variant: &Variant, (a, b): (u64, u64), (right, top): (u64, u64)) -> String {
    let mut text = String::new();
    for row in (0..=top).rev() {
        text += &format!("{row:>3}");
        for column in 0..=right {
            text += match a.checked_sub(column).zip(b.checked_sub(row)) {
                Some((0, 0)) => "  Q",
                Some((x, y)) if variant.play(&(a, b).into(), &x.into(), &y.into()).is_ok() => "  *",
                _ => "  .",
            };
        }
        text += "\n";
    }
    let labels: String = (0..=right).map(|column| format!("{column:>3}")).collect();
    format!("{text}   {labels}\n")
}
