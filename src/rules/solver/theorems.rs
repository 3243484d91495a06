//! The two questions about a game as a whole: what its solution is, and whether it is another's.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::provider::Reach;
use super::{LOSING, Solver};
use crate::automaton::{Meter, Numeration};
use crate::error::{Error, ErrorKind};
use crate::number::Natural;
use crate::position::Position;
use crate::proof::{self, GiveUp, Sample, Slope, Theorem};
use crate::rules::losing_set::ListEnd;
use crate::rules::proved::linear_game;
use crate::rules::variant::Variant;
use crate::work::WorkOptions;

/// The steps of a search that costs a moment.
const A_MOMENT: f64 = 3e8;
/// Boards with more losing cells than this are not looked at.
const MAX_CELLS: u64 = 1 << 21;

/// What [`Solver::prove`] found. It displays as the statement of the theorem, or as the reason why
/// there is none, and then the observed slopes.
#[derive(Clone, Debug)]
pub struct Proof {
    variant: Variant,
    value: u64,
    theorem: Result<Arc<Theorem>, GiveUp>,
    formula: Option<Vec<String>>,
    slopes: Vec<Slope>,
    observed_to: u64,
}

/// Whether two games have the same losing positions, from [`Solver::compare`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Agreement {
    /// They are proved to have the same losing positions.
    Same,
    /// They differ here. Of all such positions it has the least larger pile, and then the least
    /// first pile.
    DiffersAt(Position),
    /// They agree while neither pile is above this. Nothing is known beyond.
    SameUpTo(Natural),
}

impl Solver {
    /// Looks for a finite automaton that accepts exactly the losing positions, and proves it.
    ///
    /// Giving up is no error, and neither is meeting a limit: the [`Proof`] then says why. A
    /// [`max_work`](WorkOptions::max_work) above the default makes the search more patient. Other
    /// questions use a proof by themselves where they need one, so this is for stating the theorem.
    ///
    /// ```
    /// let mut solver = wythoff::Solver::new("x=0 or x=y".parse()?, &Default::default());
    /// let proof = solver.prove()?;
    /// assert_eq!((proof.numeration(), proof.states()), (Some(&[1, 1][..]), Some(4)));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn prove(&mut self) -> Result<Proof, Error> {
        self.prove_value(LOSING)
    }

    /// As [`prove`](Self::prove), for the cells of one Grundy value. It proves the lower values too.
    ///
    /// # Errors
    /// Also [`Domain`](crate::ErrorKind::Domain) in misère play and under blocking.
    pub fn prove_grundy(&mut self, value: u64) -> Result<Proof, Error> {
        self.require_values()?;
        self.prove_value(value)
    }

    fn prove_value(&mut self, value: u64) -> Result<Proof, Error> {
        let attempt = self.providers.prove(value, u64::MAX)?;
        let formula = match &attempt.theorem {
            Ok(theorem) => {
                let meter = Meter::new("the formula", &self.options);
                let formula = proof::formula(theorem, &meter).map_err(Error::from);
                unless_past_a_limit(formula)?.flatten()
            }
            Err(_) => None,
        };
        let mut sample = attempt.sample;
        if value != LOSING || sample.max_pile == 0 {
            sample = Arc::new(self.largest_quick_sample(value)?);
        }
        Ok(Proof {
            variant: self.variant.clone(),
            value,
            theorem: attempt.theorem,
            formula,
            slopes: proof::beams(&sample),
            observed_to: sample.max_pile,
        })
    }

    fn largest_quick_sample(&mut self, value: u64) -> Result<Sample, Error> {
        let mut sample = Sample::default();
        for max_pile in (7..=15).step_by(2).map(|bits| (1 << bits) - 1) {
            match self.quick_cells(value, max_pile, A_MOMENT)? {
                Some(cells) => sample = Sample { cells, max_pile },
                None => break,
            }
            if sample.is_crowded() {
                break;
            }
        }
        Ok(sample)
    }

    /// The listed cells of a square board, if they are not too many and take at most `steps`.
    fn quick_cells(
        &mut self,
        value: u64,
        max_pile: u64,
        steps: f64,
    ) -> Result<Option<Vec<(u64, u64)>>, Error> {
        let (from, max) = (&Natural::ZERO, &max_pile.into());
        let end = ListEnd::Max(max);
        if !self
            .providers
            .is_quick(value, Reach::List { from, end }, steps)
        {
            return Ok(None);
        }
        let listed = if self.providers.is_unbounded(value) {
            self.list(value, from, end)
        } else {
            // A search may cost far more than its estimate.
            let steps = self.options.max_work.min((2.0 * steps) as u64);
            let options = self.options.clone().max_work(steps);
            Self::new(self.variant.clone(), &options).list(value, from, end)
        };
        let cells = unless_past_a_limit(listed)?;
        let few_cells = cells.filter(|cells| cells.remaining() <= MAX_CELLS);
        Ok(few_cells.map(|cells| cells.map(|cell| cell.saturated()).collect()))
    }

    /// Whether the `other` solver's game has the same losing positions as this one's.
    ///
    /// If either game can be [proved](Self::prove), its automaton is checked against the rules of
    /// the other. Otherwise both are searched as far as a few seconds allow.
    ///
    /// ```
    /// use wythoff::{Agreement, Solver};
    ///
    /// let solver = |rules: &str| rules.parse().map(|it| Solver::new(it, &Default::default()));
    /// let mut classic = solver("x=0 or x=y")?;
    /// assert_eq!(classic.compare(&mut solver("x=0 or x=y or x=1 and y=7")?)?.is_same(), false);
    /// assert_eq!(classic.compare(&mut solver("x=0 or x=y or a<=b and y<x")?)?, Agreement::Same);
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn compare(&mut self, other: &mut Self) -> Result<Agreement, Error> {
        const SMALL_BOARD: u64 = 63;
        if self.variant == other.variant {
            return Ok(Agreement::Same);
        }
        let Some(mut agreement) = self.compare_on_board(other, SMALL_BOARD, f64::INFINITY)? else {
            let message = "the limits are too low to compare even the smallest boards";
            return Err(Error::too_large(message));
        };
        if !agreement.is_same() {
            return Ok(agreement);
        }

        // One of the games is often far easier to prove than the other.
        for steps in [A_MOMENT as u64, u64::MAX] {
            for (first, second) in [(&*self, &*other), (&*other, &*self)] {
                if let Some(proved) = first.compare_by_proof(&second.variant, steps)? {
                    return Ok(proved);
                }
            }
        }

        let steps = 4.0 * A_MOMENT * self.options.patience();
        for max_pile in (2..=12)
            .map(|digits| 10_u64.pow(digits))
            .flat_map(|it| [it, 3 * it])
        {
            match self.compare_on_board(other, max_pile, steps)? {
                Some(further) if agreement.is_same() => agreement = further,
                _ => break,
            }
        }
        Ok(agreement)
    }

    fn compare_by_proof(&self, other: &Variant, steps: u64) -> Result<Option<Agreement>, Error> {
        let Ok(other) = linear_game(other)? else {
            return Ok(None);
        };
        let Ok(theorem) = self.providers.attempt(LOSING, steps)?.theorem else {
            return Ok(None);
        };
        let decided = unless_past_a_limit(theorem.least_difference(&other, &self.options))?;
        Ok(decided.map(|difference| match difference {
            Some([a, b]) => Agreement::DiffersAt(Position::from_piles(a, b)),
            None => Agreement::Same,
        }))
    }

    fn compare_on_board(
        &mut self,
        other: &mut Self,
        max_pile: u64,
        steps: f64,
    ) -> Result<Option<Agreement>, Error> {
        let must_unfold = self.variant.is_symmetric() != other.variant.is_symmetric();
        let mut sets = Vec::new();
        for solver in [self, other] {
            let Some(mut cells) = solver.quick_cells(LOSING, max_pile, steps)? else {
                return Ok(None);
            };
            if must_unfold && solver.variant.is_symmetric() {
                cells = cells
                    .into_iter()
                    .flat_map(|(a, b)| [(a, b), (b, a)])
                    .collect();
            }
            sets.push(BTreeSet::from_iter(cells));
        }
        let differences = sets[0].symmetric_difference(&sets[1]);
        Ok(Some(
            match differences.min_by_key(|&&(a, b)| (a.max(b), a, b)) {
                Some(&cell) => Agreement::DiffersAt(cell.into()),
                None => Agreement::SameUpTo(max_pile.into()),
            },
        ))
    }
}

fn unless_past_a_limit<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        result => result.map(Some),
    }
}

impl Agreement {
    /// Whether no difference was found. That is a proof only for [`Same`](Self::Same).
    pub fn is_same(&self) -> bool {
        !matches!(self, Self::DiffersAt(_))
    }
}

impl Proof {
    /// Whether an automaton was found and proved.
    pub fn is_proved(&self) -> bool {
        self.theorem.is_ok()
    }

    /// Why the search gave up, in words that may change. That does not show that there is no
    /// automaton.
    pub fn reason(&self) -> Option<&str> {
        self.theorem.as_ref().err().map(|reason| reason.0.as_str())
    }

    /// The coefficients of the recurrence that the places of the digits follow: `[2]` for binary
    /// and `[1, 1]` for Fibonacci digits.
    pub fn numeration(&self) -> Option<&[i32]> {
        Some(self.theorem.as_ref().ok()?.set().numeration.recurrence())
    }

    /// The number of states of the minimal automaton, without a dead state. Under symmetric rules
    /// it accepts only the cells with a ≤ b.
    pub fn states(&self) -> Option<usize> {
        Some(self.theorem.as_ref().ok()?.set().dfa.state_count())
    }

    /// A formula for the same cells, if one was found and proved.
    pub fn formula(&self) -> Option<String> {
        self.formula.as_ref().map(|clauses| clauses.join("; "))
    }

    /// The slopes of the beams in which the cells gather. They are only observed.
    pub fn slopes(&self) -> &[Slope] {
        &self.slopes
    }

    /// The automaton in the language of Graphviz.
    pub fn to_dot(&self) -> Option<String> {
        self.theorem.as_deref().ok().map(proof::dot)
    }

    /// The files with which Walnut proves the theorem again, each as its path inside Walnut's
    /// folder and its text. There are none if nothing was proved.
    pub fn to_walnut(&self) -> Result<Vec<(String, String)>, Error> {
        let options = WorkOptions::new();
        let meter = Meter::new("the export", &options);
        let theorem = self.theorem.as_ref();
        theorem.map_or(Ok(Vec::new()), |theorem| proof::walnut(theorem, &meter))
    }

    /// The rules, in sentences that stand alone.
    fn describe_game(&self) -> String {
        let condition = match (self.variant.condition(), self.variant.max_diff()) {
            (Some(condition), _) => condition.to_owned(),
            (None, Some(d)) if !d.is_zero() => format!("x=0 or abs(x-y)<={d}"),
            (None, _) => "x=0 or x=y".into(),
        };
        let piles = match self.variant.is_symmetric() {
            true => "x stones from one pile, which holds a, and y from the other, which holds b",
            false => {
                "x stones from the first pile, which holds a, and y from the second, which holds b"
            }
        };
        let blocking = match self.variant.blocked_options() {
            0 => String::new(),
            count => format!(" Before each move, the opponent may forbid up to {count} of them."),
        };
        let result = if self.variant.is_misere() {
            "wins"
        } else {
            "loses"
        };
        format!(
            "A move takes {piles}, at least one in all, such that\n\n    {condition}\n\n\
             A player with no move {result}.{blocking}"
        )
    }

    fn describe_theorem(&self, theorem: &Theorem) -> String {
        let subject = match self.value {
            LOSING => "The player to move loses at (a, b)".to_owned(),
            value => format!("The cell (a, b) has the Grundy value {value}"),
        };
        let half = if self.variant.is_symmetric() {
            ", where a ≤ b,"
        } else {
            ""
        };
        let states = theorem.set().dfa.state_count();
        let plural = if states == 1 { "" } else { "s" };
        let mut text = format!(
            "Theorem. {subject}{half} exactly when a certain automaton with {states} state{plural} \
             accepts the digits of a and b, read side by side from the highest. The digits are \
             greedy, in {}.",
            describe_places(&theorem.set().numeration)
        );
        if let Some(clauses) = self.formula.as_ref().filter(|clauses| !clauses.is_empty()) {
            text += &format!(" These cells are\n\n    {}", clauses.join("\n    "));
        }
        text
    }

    fn describe_slopes(&self) -> String {
        let mut text = format!(
            "Observed for piles up to {}, and not proved: ",
            self.observed_to
        );
        if self.slopes.is_empty() {
            return text + "the cells form no clear beams.";
        }
        text += "the cells form beams with the slopes b/a\n";
        for slope in &self.slopes {
            text += &format!("\n    {:.5}", slope.value());
            if let Some(number) = slope.simplest_fit() {
                text += &format!(", near {number}");
            }
        }
        text
    }
}

/// Names a numeration by its places, as the end of a sentence.
fn describe_places(numeration: &Numeration) -> String {
    let places: Vec<String> = numeration.places()[..6]
        .iter()
        .map(i128::to_string)
        .collect();
    let coefficients = numeration.recurrence().iter().map(|&c| i64::from(c));
    let terms: Vec<_> = coefficients.zip(["U(n−1)", "U(n−2)", "U(n−3)"]).collect();
    let recurrence = proof::sum_of_terms(&terms);
    format!(
        "the places {}, …, where U(n) = {recurrence}",
        places.join(", ")
    )
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match &self.theorem {
            Ok(theorem) => self.describe_theorem(theorem),
            Err(GiveUp(reason)) => {
                format!("No proof was found: {reason}. An automaton may still exist.")
            }
        };
        let mut parts = vec![self.describe_game(), outcome];
        if self.formula.is_none() && self.observed_to > 0 {
            parts.push(self.describe_slopes());
        }
        // Indented lines are formulas and conditions, which stay whole.
        for line in parts.join("\n\n").lines() {
            match line.starts_with(' ') {
                true => writeln!(f, "{line}")?,
                false => writeln!(f, "{}", textwrap::fill(line, 80))?,
            }
        }
        Ok(())
    }
}
