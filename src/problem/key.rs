//! The right answer to a case.
//!
//! An [`AnswerKey`] chooses the template for a case, asks a solver for the quantities in it, and
//! fills it. It also tells whether the solver can reach a problem's limits.

use super::Problem;
use super::case::Case;
use super::cells::{self, RankedCells};
use super::cursor::Event;
use super::formula::{Formula, IN_LIMITS, Interval};
use super::kind::Answer;
use super::limits::natural;
use super::mark::{self, Mark};
use super::template::{Quantity, Template};
use crate::error::Error;
use crate::game::{Move, Outcome};
use crate::number::{IBig, Natural};
use crate::position::Position;
use crate::rules::Solver;
use crate::work::WorkOptions;

/// Where the input gives d or a part of the rules, each game has a solver with tables of its own.
/// So many are kept.
const KEPT_SOLVERS: usize = 8;

/// Answers the cases of a problem, and marks outputs. It keeps what is costly to find again, so
/// let one key serve many inputs. It does not hold cases to the problem's limits.
#[derive(Debug)]
pub struct AnswerKey {
    problem: Problem,
    solvers: Solvers,
    cells: RankedCells,
}

/// The solvers of the games that were last played.
#[derive(Debug)]
struct Solvers {
    options: WorkOptions,
    /// The latest comes first. Each has the text of its rules, if the input has a part in them.
    kept: Vec<(Option<String>, Solver)>,
}

/// One right answer.
pub(super) struct Reply {
    /// Without the last line end.
    pub text: String,
    /// It is `None` if a win and a loss are printed alike.
    pub outcome: Option<Outcome>,
    pub names_move: bool,
}

impl AnswerKey {
    /// `options` limit the work that no formula saves. None is done yet.
    pub fn new(problem: &Problem, options: &WorkOptions) -> Self {
        Self {
            problem: problem.clone(),
            solvers: Solvers {
                options: options.clone(),
                kept: Vec::new(),
            },
            cells: RankedCells::default(),
        }
    }

    pub(super) fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The solver of the game that a case is played by.
    pub(crate) fn solver(&mut self, case: &Case) -> Result<&mut Solver, Error> {
        self.solvers.of(&self.problem, case)
    }

    /// Whether the player to move wins the case, or from the cell that it asks for.
    ///
    /// # Errors
    /// As for [`Solver`].
    pub fn outcome(&mut self, case: &Case) -> Result<Outcome, Error> {
        match self.problem.answer() {
            Answer::GrundyCell if case.position().a().is_zero() => Ok(Outcome::Lose),
            Answer::GrundyCell => Ok(Outcome::Win),
            Answer::Sum => self.solver(case)?.sum_outcome(case.pieces()),
            Answer::FirstHome => self.solver(case)?.first_home_outcome(case.pieces()),
            _ => self.solver(case)?.outcome(case.position()),
        }
    }

    /// The right output for an input, or one of them where many are right.
    ///
    /// # Errors
    /// If the input is malformed, if a hole of the template has no value, or as for [`Solver`].
    pub fn output(&mut self, input: &str) -> Result<String, Error> {
        let mut output = Vec::new();
        let problem = self.problem.clone();
        problem.read(input, &mut |event, _| self.reply(&event, &mut output))?;
        Ok(String::from_utf8_lossy(&output).into_owned())
    }

    /// Gives a mark for each case of the input, and one for any text after the last answer. The
    /// output is right if no mark has a [`fault`](Mark::fault).
    ///
    /// The output is read as words, as a judge's checker reads it. The white space between them,
    /// line ends and blank lines included, does not count.
    ///
    /// # Errors
    /// As for [`output`](Self::output).
    pub fn mark<'a>(
        &mut self,
        input: &str,
        output: &'a str,
        mut each: impl FnMut(Mark<'a>),
    ) -> Result<(), Error> {
        mark::mark(self, input, output, &mut each)
    }

    /// Gives each case of an input with its right answers: one for each winning move, where the
    /// template names a move, and otherwise one.
    pub(crate) fn right_answers(
        &mut self,
        input: &str,
        mut each: impl FnMut(&Case, Vec<String>),
    ) -> Result<(), Error> {
        self.problem.clone().read(input, &mut |event, _| {
            if let Event::Case(case) = event {
                let reply = self.answer(&case)?;
                if reply.names_move {
                    each(&case, self.answers_by_move(&case)?);
                } else {
                    each(&case, vec![reply.text]);
                }
            }
            Ok(())
        })
    }

    /// Appends the judge's bytes for one thing in its input.
    pub(crate) fn reply(&mut self, event: &Event, output: &mut Vec<u8>) -> Result<(), Error> {
        match event {
            Event::Case(case) => {
                output.extend_from_slice(self.answer(case)?.text.as_bytes());
                output.push(b'\n');
            }
            Event::GroupEnd => output.extend(self.problem.blank_line.then_some(b'\n')),
        }
        Ok(())
    }

    pub(super) fn answer(&mut self, case: &Case) -> Result<Reply, Error> {
        let mut reply = Reply {
            text: String::new(),
            outcome: None,
            names_move: false,
        };
        let position = case.position();
        if self.problem.answer() == Answer::GrundyCell {
            let options = &self.solvers.options;
            let cell = self.cells.cell(position.a(), position.b(), options)?;
            reply.text = self.written(&cell);
            return Ok(reply);
        }
        if self.problem.prints_verdict() {
            reply.outcome = Some(self.outcome(case)?);
        }
        let Self {
            problem, solvers, ..
        } = self;
        let (win, lose) = problem.templates();
        reply.text = match lose.filter(|_| reply.outcome == Some(Outcome::Lose)) {
            Some(lose) => solvers.fill(problem, lose, case, None)?,
            None if !win.names_move() => solvers.fill(problem, win, case, None)?,
            None => match solvers.of(problem, case)?.best_move(position)? {
                None => solvers.fill(problem, &win.without_move(), case, None)?,
                Some(best) => {
                    reply.names_move = true;
                    solvers.fill(problem, win, case, Some(&best))?
                }
            },
        };
        if problem.answer() == Answer::AllMoves && reply.outcome == Some(Outcome::Win) {
            for each in self.listed_moves(case)? {
                reply.text.push('\n');
                reply.text += &self.written(&each.to().in_order());
            }
        }
        Ok(reply)
    }

    /// The answer to a win that names this move.
    pub(super) fn answer_with(&mut self, case: &Case, chosen: &Move) -> Result<String, Error> {
        let (win, _) = self.problem.templates();
        self.solvers.fill(&self.problem, win, case, Some(chosen))
    }

    /// The answer for each winning move.
    pub(super) fn answers_by_move(&mut self, case: &Case) -> Result<Vec<String>, Error> {
        let moves = self.winning_moves(case, case.position())?;
        moves.iter().map(|it| self.answer_with(case, it)).collect()
    }

    /// The moves of an `all-moves` answer, from the position with its smaller pile first.
    ///
    /// They come in the order that public `hdu2177` solutions print: moves in both piles, the cut
    /// of the smaller pile, the cut of the larger. With equal piles the mirror cut is skipped.
    pub(crate) fn listed_moves(&mut self, case: &Case) -> Result<Vec<Move>, Error> {
        let from = case.position().in_order();
        let mut moves = self.winning_moves(case, &from)?;
        moves.retain(|it| from.a() != from.b() || it.to().a() != from.a());
        Ok(moves)
    }

    fn winning_moves(&mut self, case: &Case, from: &Position) -> Result<Vec<Move>, Error> {
        let solution = self.solver(case)?.solve(from)?;
        if solution.has_more_moves() {
            let cause = "this case has too many winning moves to list";
            return Err(Error::too_large(cause));
        }
        Ok(solution.winning_moves().to_vec())
    }

    pub(super) fn written(&self, position: &Position) -> String {
        let origin = self.problem.origin();
        format!("{} {}", position.a() + origin, position.b() + origin)
    }
}

/// The work that the limits of a problem ask for.
impl AnswerKey {
    /// Refuses limits that are past the solver's reach, with little or no work.
    ///
    /// # Errors
    /// [`Limit`](crate::ErrorKind::Limit), with the place of the limit if a description gave it.
    pub fn check_reach(&mut self) -> Result<(), Error> {
        let answer = self.problem.answer();
        let needs_values = self.problem.needs_grundy_values();
        self.at_corner(|solver, corner| match answer {
            Answer::GrundyCell => cells::admit(corner.a(), corner.b()).map(drop),
            Answer::FirstHome => solver.check_table_reach(corner),
            _ if needs_values => solver.check_values_reach(corner),
            _ => solver.check_reach(corner),
        })
    }

    /// Does the work that the cases within the problem's limits share, which is faster than
    /// meeting larger and larger ones.
    ///
    /// # Errors
    /// As for [`check_reach`](Self::check_reach), and for [`Solver`].
    pub fn prepare(&mut self) -> Result<(), Error> {
        self.check_reach()?;
        let answer = self.problem.answer();
        let needs_values = self.problem.needs_grundy_values();
        self.at_corner(|solver, corner| match answer {
            Answer::GrundyCell => Ok(()),
            Answer::FirstHome => solver
                .first_home_outcome(std::slice::from_ref(corner))
                .map(drop),
            _ if needs_values => solver.prepare_values(corner),
            _ => solver.prepare(corner),
        })
    }

    /// `work` gets the solver of the largest d and parameters, and the farthest cell that an
    /// answer may ask about.
    fn at_corner(
        &mut self,
        work: impl Fn(&mut Solver, &Position) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let problem = &self.problem;
        let layout = problem.layout();
        let Some(case) = problem.limits.largest_case(problem.fixed_max_diff()) else {
            return Ok(());
        };
        let mut corner = [case.position().a().clone(), case.position().b().clone()];
        for template in problem.each_template() {
            reach_quantities(problem, template, &mut corner);
        }
        let [a, b] = corner;
        let corner = Position::new(a, b);
        let done = work(self.solvers.of(problem, &case)?, &corner);
        done.map_err(|error| {
            let fields = layout
                .roles
                .piles
                .map_or(layout.parameters.clone(), Vec::from);
            let largest = fields
                .iter()
                .rev()
                .max_by_key(|&&it| layout.value(it, &case));
            let Some(&largest) = largest.filter(|_| error.limit().is_some()) else {
                return error;
            };
            let names: Vec<_> = fields
                .iter()
                .map(|&it| &layout.fields[it].name[..])
                .collect();
            let error = error.within(format_args!("the limits on {}", names.join(" and ")));
            problem.limits.at_limit(largest, error)
        })
    }
}

/// Moves `corner` out to the rectangles and the losing pairs that a template may ask for, as far as
/// the limits on the input tell.
fn reach_quantities(problem: &Problem, template: &Template, corner: &mut [Natural; 2]) {
    let mut known = Vec::new();
    for quantity in &template.quantities {
        // Losing pair n lies about n from the corner, or farther.
        let far = match quantity {
            Quantity::Lower(index) | Quantity::Upper(index) => vec![index, index],
            Quantity::Losing([.., a, b]) | Quantity::Winning([.., a, b]) => vec![a, b],
            _ => Vec::new(),
        };
        for (pile, formula) in corner.iter_mut().zip(far) {
            let is_of_input =
                |index: usize| matches!(template.quantities[index], Quantity::Input(_));
            if let Some(span) = formula.span(IN_LIMITS, &known)
                && !formula.uses(&|index| !is_of_input(index))
            {
                let farthest = (span.high - problem.origin()).max(IBig::ZERO);
                *pile = natural(&farthest).max(pile.clone());
            }
        }
        known.push(match quantity {
            Quantity::Input(field) => problem.limits.spans[*field].clone(),
            _ => Interval::point(IBig::ZERO),
        });
    }
}

impl Solvers {
    fn of(&mut self, problem: &Problem, case: &Case) -> Result<&mut Solver, Error> {
        let rules = problem.rules_text(case)?;
        let max_diff = problem.layout().roles.d.map(|_| case.max_diff());
        let found = self.kept.iter().position(|(text, solver)| {
            *text == rules && (max_diff.is_none() || solver.variant().max_diff() == max_diff)
        });
        match found {
            Some(0) => {}
            Some(index) => self.kept[..=index].rotate_right(1),
            None => {
                let variant = problem.variant_of(case)?;
                self.kept.truncate(KEPT_SOLVERS - 1);
                self.kept
                    .insert(0, (rules, Solver::new(variant, &self.options)));
            }
        }
        Ok(&mut self.kept[0].1)
    }

    /// Works out the quantities of a template, and fills it. It names no move unless one is given.
    fn fill(
        &mut self,
        problem: &Problem,
        template: &Template,
        case: &Case,
        chosen: Option<&Move>,
    ) -> Result<String, Error> {
        let mut values = Vec::with_capacity(template.quantities.len());
        for quantity in &template.quantities {
            let value = self.quantity(problem, quantity, case, chosen, &values)?;
            values.push(IBig::from(value.0));
        }
        template.fill(&values)
    }

    /// `earlier` holds the values of the quantities before this one.
    fn quantity(
        &mut self,
        problem: &Problem,
        quantity: &Quantity,
        case: &Case,
        chosen: Option<&Move>,
        earlier: &[IBig],
    ) -> Result<Natural, Error> {
        let origin = problem.origin();
        let missing = || Error::domain("the template asks for a number that this case lacks");
        let chosen = || chosen.ok_or_else(missing);
        let reading = || case.reading.as_deref().ok_or_else(missing);
        let argument = |formula: &Formula, first: u64, what: &str| {
            let value = (formula.filled(earlier)? - first).try_into();
            let below = |_| Error::domain(format!("the template asks for {what} below {first}"));
            value.map(Natural).map_err(below)
        };
        Ok(match quantity {
            Quantity::Input(field) => reading()?.values[*field].clone(),
            Quantity::Case => reading()?.number.into(),
            Quantity::TakeA => chosen()?.take().0.clone(),
            Quantity::TakeB => chosen()?.take().1.clone(),
            Quantity::ToA => chosen()?.to().a() + origin,
            Quantity::ToB => chosen()?.to().b() + origin,
            Quantity::Remoteness => {
                let solution = self.of(problem, case)?.solve(case.position())?;
                solution.remoteness().ok_or_else(missing)?.clone()
            }
            Quantity::Grundy => self
                .of(problem, case)?
                .shared_grundy_value(case.position())?,
            Quantity::Lower(index) | Quantity::Upper(index) => {
                let index = argument(index, 0, "a losing pair")?;
                let pair = self.of(problem, case)?.losing_pairs(&index, 1)?.next();
                let pair = pair.ok_or_else(missing)?;
                match quantity {
                    Quantity::Lower(_) => pair.a() + origin,
                    _ => pair.b() + origin,
                }
            }
            Quantity::Losing(corners) | Quantity::Winning(corners) => {
                let [a1, b1, a2, b2] = corners.each_ref().map(|it| argument(it, origin, "a cell"));
                let (low, high) = (Position::new(a1?, b1?), Position::new(a2?, b2?));
                let losing = self.of(problem, case)?.count_losing(&low, &high)?;
                match quantity {
                    Quantity::Losing(_) => losing,
                    _ => area(&low, &high).abs_diff(&losing),
                }
            }
        })
    }
}

/// The number of cells from the corner `low` to the corner `high`.
fn area(low: &Position, high: &Position) -> Natural {
    let side = |low: &Natural, high: &Natural| (high + 1).checked_sub(low).unwrap_or_default();
    Natural(side(low.a(), high.a()).0 * side(low.b(), high.b()).0)
}
