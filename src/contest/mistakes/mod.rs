//! This module emulates the known wrong solutions. They judge tests and programs, and never answer a user.
//!
//! Each has one flaw and is otherwise exact.

mod float;

use super::domain::CaseDomain;
use super::numbers::{piles, sorted_piles};
use super::setting::Setting;
use crate::error::Error;
use crate::explain::Language;
use crate::game::{Game, Move, Outcome};
use crate::number::{Natural, UBig};
use crate::position::Position;
use crate::problem::{Answer, Case, Quantity};
use float::Inexact::{self, BothPiles, Decimals, Floating, Literal, Rounds};
use float::{DOUBLE, FLOAT, X87, long_long};

pub struct Mistake {
    /// Part of the JSON of `audit`.
    pub name: &'static str,
    pub flaw: Flaw,
    /// In English and in Chinese. They complete "a solution that …" and "……的错解".
    descriptions: [&'static str; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    AlwaysWins,
    AlwaysLoses,
    Unsorted,
    MinThenMax,
    Sorted,
    Strict,
    StepD,
    AnyDifference,
    Int,
    LongLong,
    Inexact(Inexact),
    /// It marks a losing pair and its mirror only while the pair, smaller pile first, is on the board.
    MirrorOffBoard,
    NormalPlay,
    ClassicMoves,
    FromZero,
    CountsWins,
    AnyPieceWins,
    PlainSum,
    /// The verdict is right, and the move is not.
    Move(MoveFlaw),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveFlaw {
    Sorted,
    Taken,
    BothPiles,
    OnePile,
    FirstOnly,
}

#[rustfmt::skip]
static MISTAKES: &[Mistake] = &[
    mistake("always-win", Flaw::AlwaysWins,
        "calls every position a win", "把所有局面都判为必胜"),
    mistake("always-lose", Flaw::AlwaysLoses,
        "calls every position a loss", "把所有局面都判为必败"),
    mistake("unsorted", Flaw::Unsorted,
        "does not swap the piles into order", "没有先把两堆按大小排好"),
    mistake("min-then-max", Flaw::MinThenMax,
        "sorts by 'a = min(a, b); b = max(a, b)'", "用“a = min(a, b); b = max(a, b)”排序"),
    mistake("sorted", Flaw::Sorted,
        "swaps the piles into order, though the rules treat them differently", "交换了两堆，而规则对两堆并不对称"),
    mistake("strict", Flaw::Strict,
        "makes 0 0 a win by a strict inequality", "因严格不等号而把 0 0 判为必胜"),
    mistake("step-d", Flaw::StepD,
        "takes a step of d in place of d + 1", "把公差 d + 1 写成 d"),
    mistake("any-difference", Flaw::AnyDifference,
        "does not check that d + 1 divides b - a", "没有检查 b - a 能否被 d + 1 整除"),
    mistake("round", Flaw::Inexact(Rounds),
        "rounds to nearest in place of rounding down", "把向下取整写成四舍五入"),
    mistake("phi-1.618", Flaw::Inexact(Literal { digits: 1618, decimals: 3 }),
        "takes phi = 1.618", "把 φ 写成 1.618"),
    mistake("phi-1.618033", Flaw::Inexact(Literal { digits: 1_618_033, decimals: 6 }),
        "takes phi = 1.618033", "把 φ 写成 1.618033"),
    mistake("float", Flaw::Inexact(Floating(FLOAT)),
        "computes the formula in float", "用 float 计算公式"),
    mistake("double", Flaw::Inexact(Floating(DOUBLE)),
        "computes the formula in double", "用 double 计算公式"),
    mistake("double-both-piles", Flaw::Inexact(BothPiles),
        "computes both piles in double", "两堆都用 double 计算"),
    mistake("int", Flaw::Int,
        "casts the piles to a 32-bit int", "用 32 位 int 存石子数"),
    mistake("long-double", Flaw::Inexact(Floating(X87)),
        "computes the formula in an 80-bit long double", "用 80 位 long double 计算公式"),
    mistake("phi-27-decimals", Flaw::Inexact(Decimals(27)),
        "takes phi to 27 decimals", "只取 φ 的 27 位小数"),
    mistake("long-long", Flaw::LongLong,
        "reads the numbers into 64 bits", "用 64 位整数读入"),
    mistake("phi-100-decimals", Flaw::Inexact(Decimals(100)),
        "takes phi to 100 decimals", "只取 φ 的 100 位小数"),
    mistake("mirror-off-board", Flaw::MirrorOffBoard,
        "misses a losing cell whose mirror is off the board", "漏掉对称点在棋盘之外的必败点"),
    mistake("normal-play", Flaw::NormalPlay,
        "ignores misère play", "把取走最后一颗者输当成了赢"),
    mistake("classic-moves", Flaw::ClassicMoves,
        "uses the moves of the classic game", "按经典威佐夫博弈的取法计算"),
    mistake("from-zero", Flaw::FromZero,
        "counts the board from 0", "把从 1 开始的坐标当成从 0 开始"),
    mistake("counts-wins", Flaw::CountsWins,
        "XORs the pieces' verdicts in place of their Grundy values", "异或各棋子的胜负而不是 SG 值"),
    mistake("any-piece-wins", Flaw::AnyPieceWins,
        "calls a sum a win when any piece is one", "只要有一枚棋子必胜就判为必胜"),
    mistake("plain-sum", Flaw::PlainSum,
        "plays on until every piece is home", "误以为所有棋子都到终点才结束"),
    mistake("move-sorted", Flaw::Move(MoveFlaw::Sorted),
        "prints the smaller number of a move first", "输出取法时把较小的数放在前面"),
    mistake("move-taken", Flaw::Move(MoveFlaw::Taken),
        "mixes up what a move takes and what it leaves", "混淆取走的石子数与剩下的石子数"),
    mistake("move-both-piles", Flaw::Move(MoveFlaw::BothPiles),
        "tries only moves in both piles", "只考虑两堆同时取"),
    mistake("move-one-pile", Flaw::Move(MoveFlaw::OnePile),
        "tries only moves in one pile", "只考虑从一堆中取"),
    mistake("move-first-only", Flaw::Move(MoveFlaw::FirstOnly),
        "lists only the first winning move", "只输出第一种必胜取法"),
];

const fn mistake(
    name: &'static str,
    flaw: Flaw,
    english: &'static str,
    chinese: &'static str,
) -> Mistake {
    Mistake {
        name,
        flaw,
        descriptions: [english, chinese],
    }
}

impl Mistake {
    /// Those that could be written for this problem.
    pub fn all(domain: &CaseDomain) -> Vec<&'static Self> {
        MISTAKES.iter().filter(|it| it.suits(domain)).collect()
    }

    pub fn description(&self, language: Language) -> &'static str {
        self.descriptions[usize::from(language == Language::Chinese)]
    }

    /// Whether its formula is right, and only computed with too few digits.
    pub fn lacks_precision(&self) -> bool {
        matches!(self.flaw, Flaw::Inexact(inexact) if inexact != Rounds)
    }

    fn suits(&self, domain: &CaseDomain) -> bool {
        let problem = &domain.problem;
        let answer = domain.answer();
        let has_rules = problem.variant().game().is_none();
        let is_classic = domain.settings.max_diffs.end().is_zero() && !has_rules;
        let is_symmetric = problem.variant().is_symmetric();
        match self.flaw {
            _ if !problem.prints_verdict() && answer != Answer::Remoteness => false,
            Flaw::AlwaysWins | Flaw::AlwaysLoses => true,
            Flaw::CountsWins | Flaw::AnyPieceWins => answer.is_of_pieces(),
            Flaw::PlainSum => answer == Answer::FirstHome && !has_rules,
            _ if answer.is_of_pieces() => false,
            Flaw::StepD | Flaw::AnyDifference | Flaw::Inexact(_) if has_rules => false,
            Flaw::Inexact(Literal { .. } | Decimals(_)) => is_classic,
            Flaw::StepD | Flaw::AnyDifference | Flaw::Inexact(BothPiles) => !is_classic,
            Flaw::Unsorted | Flaw::MinThenMax => is_symmetric,
            Flaw::Sorted => !is_symmetric,
            Flaw::MirrorOffBoard => is_symmetric && domain.has_bounds(),
            Flaw::NormalPlay => problem.variant().is_misere() && !has_rules,
            Flaw::ClassicMoves => !is_classic && !problem.reads("d"),
            Flaw::FromZero => problem.origin() == 1,
            Flaw::Move(MoveFlaw::FirstOnly) => answer == Answer::AllMoves,
            Flaw::Move(MoveFlaw::Sorted | MoveFlaw::Taken) => move_form(domain).is_some(),
            Flaw::Move(_) => problem.wants_move(),
            _ => true,
        }
    }

    /// Whether it answers this case wrongly, or crashes on it.
    pub fn fails_on(&self, domain: &CaseDomain, case: &Case) -> Result<bool, Error> {
        match self.flaw {
            Flaw::Move(flaw) => flaw.fails_on(domain, case),
            _ if self.crashes_on(case) => Ok(true),
            _ => Ok(self.calls_losing(domain, case)? != domain.is_losing(case)?),
        }
    }

    /// A step of d divides by zero.
    pub fn crashes_on(&self, case: &Case) -> bool {
        self.flaw == Flaw::StepD && case.max_diff().is_zero()
    }

    /// Whether it calls the case losing, if it does not crash.
    pub fn calls_losing(&self, domain: &CaseDomain, case: &Case) -> Result<bool, Error> {
        let [a, b] = piles(case);
        let [low, high] = sorted_piles(case);
        let d = case.max_diff();
        let setting = Setting::of(case);
        let is_misere = domain.problem.variant().is_misere();
        let right = || domain.is_losing(case);
        let loses = |a: &Natural, b: &Natural| domain.is_losing(&setting.with_piles(a, b));
        let loses_with = |max_diff: Natural, a: &Natural, b: &Natural| {
            let mut setting = setting.clone();
            setting.max_diff = max_diff;
            domain.is_losing(&setting.with_piles(a, b))
        };
        let winning_pieces = || {
            let mut pieces = case.pieces().iter();
            pieces.try_fold(0, |count, it| {
                Ok::<_, Error>(count + u64::from(!loses(it.a(), it.b())?))
            })
        };
        Ok(match self.flaw {
            Flaw::AlwaysWins => false,
            Flaw::AlwaysLoses => true,
            Flaw::Unsorted => a <= b && right()?,
            Flaw::MinThenMax => loses(low, b)?,
            Flaw::Sorted => loses(low, high)?,
            Flaw::Strict => !high.is_zero() && right()?,
            Flaw::StepD => loses_with(d.abs_diff(&Natural::ONE), a, b)?,
            Flaw::AnyDifference if is_misere => right()?,
            Flaw::AnyDifference => {
                let excess = Natural(high.abs_diff(low).0 % (d + 1).0);
                loses(low, &high.abs_diff(&excess))?
            }
            Flaw::Int => match [a, b].map(|pile| u64::try_from(long_long(pile) as i32)) {
                [Ok(a), Ok(b)] => loses_with(long_long(d).into(), &a.into(), &b.into())?,
                _ => false,
            },
            Flaw::LongLong => {
                let [a, b, d] = [a, b, d].map(|number| Natural::from(long_long(number)));
                loses_with(d, &a, &b)?
            }
            // In misère play the formula holds only for d = 0, and away from the corner.
            Flaw::Inexact(_) if is_misere && (!d.is_zero() || *high <= 2.into()) => right()?,
            Flaw::Inexact(inexact) => inexact.calls_losing(case),
            Flaw::MirrorOffBoard => {
                let holds_pair = |board: &Position| low <= board.a() && high <= board.b();
                case.board().is_none_or(holds_pair) && right()?
            }
            Flaw::NormalPlay => Game::new(d.clone()).outcome(case.position()) == Outcome::Lose,
            Flaw::ClassicMoves => {
                Game::of(Natural::ZERO, is_misere).outcome(case.position()) == Outcome::Lose
            }
            Flaw::FromZero => loses(&(a + 1), &(b + 1))?,
            Flaw::CountsWins => winning_pieces()? % 2 == 0,
            Flaw::AnyPieceWins => winning_pieces()? == 0,
            Flaw::PlainSum => {
                let mut total = UBig::ZERO;
                for piece in case.pieces() {
                    total ^= domain.solver(&setting)?.grundy_value(piece)?.0;
                }
                total.is_zero()
            }
            Flaw::Move(_) => right()?,
        })
    }
}

impl MoveFlaw {
    fn fails_on(self, domain: &CaseDomain, case: &Case) -> Result<bool, Error> {
        let solution = domain.solver(&Setting::of(case))?.solve(case.position())?;
        let moves = solution.winning_moves();
        let Some(first) = moves.first() else {
            return Ok(false);
        };
        let [a, b] = piles(case);
        let mut targets = moves.iter().map(|it| it.to());
        let is_in_both = |to: &Position| to.a() != a && to.b() != b;
        Ok(match self {
            Self::Sorted | Self::Taken => {
                let misprinted = printed(domain, first, Some(self));
                moves
                    .iter()
                    .all(|it| printed(domain, it, None) != misprinted)
            }
            Self::BothPiles => !targets.any(is_in_both),
            Self::OnePile => targets.all(is_in_both),
            Self::FirstOnly => targets.any(|to| to.in_order() != first.to().in_order()),
        })
    }

    /// Whether the flaw is to find a winning move, and then print it wrongly. What it prints then
    /// depends on which move it finds.
    pub fn is_misprint(self) -> bool {
        matches!(self, Self::Sorted | Self::Taken)
    }

    /// Whether the flaw would lead to this wrong answer, which has these two `numbers` for a move.
    pub fn explains(
        self,
        domain: &CaseDomain,
        case: &Case,
        numbers: Option<[Natural; 2]>,
    ) -> Result<bool, Error> {
        if !self.is_misprint() {
            return self.fails_on(domain, case);
        }
        let solution = domain.solver(&Setting::of(case))?.solve(case.position())?;
        let mut moves = solution.winning_moves().iter();
        Ok(moves.any(|it| Some(printed(domain, it, Some(self))) == numbers))
    }
}

/// The two numbers that a solution prints for a move, if it has this flaw or none.
fn printed(domain: &CaseDomain, chosen: &Move, flaw: Option<MoveFlaw>) -> [Natural; 2] {
    let form = move_form(domain).unwrap_or_default();
    let origin = domain.problem.origin();
    let is_mixed_up = flaw == Some(MoveFlaw::Taken);
    let mut numbers = if form.is_taken == is_mixed_up {
        [chosen.to().a() + origin, chosen.to().b() + origin]
    } else {
        <[_; 2]>::from(chosen.take()).map(Natural::clone)
    };
    if flaw == Some(MoveFlaw::Sorted) {
        numbers.sort();
    } else if form.is_b_first {
        numbers.reverse();
    }
    numbers
}

/// How an answer gives a move as two numbers.
#[derive(Default)]
struct MoveForm {
    /// Whether they are what the move takes, and not what it leaves.
    is_taken: bool,
    is_b_first: bool,
}

fn move_form(domain: &CaseDomain) -> Option<MoveForm> {
    let quantities = &domain.problem.templates().0.quantities;
    let of_move: Vec<_> = quantities.iter().filter(|it| it.is_of_move()).collect();
    let (is_taken, is_b_first) = match of_move[..] {
        [Quantity::ToA, Quantity::ToB] => (false, false),
        [Quantity::ToB, Quantity::ToA] => (false, true),
        [Quantity::TakeA, Quantity::TakeB] => (true, false),
        [Quantity::TakeB, Quantity::TakeA] => (true, true),
        _ => return None,
    };
    Some(MoveForm {
        is_taken,
        is_b_first,
    })
}
