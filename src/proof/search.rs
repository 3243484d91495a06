//! Looks for a proof: it chooses numerations, guesses on ever larger boards, and checks the guesses
//! that have stopped changing. It also decides when to give up, which proves nothing.
//!
//! The thresholds were found by trial, on about a hundred games. They count steps and states, never
//! seconds, so the outcome is the same on every machine.

use std::sync::Arc;

use super::beams::{Sample, beams, recurrences};
use super::boxes::{Boxes, Node, Pieces};
use super::check::{allowance, is_solution};
use super::game::{LinearGame, Moves};
use super::guess::guess;
use super::theorem::Theorem;
use crate::automaton::{Budget, Dfa, Meter, Numeration, Stop, within_budget};
use crate::error::{Error, ErrorKind};
use crate::work::WorkOptions;

/// Each Grundy value needs a proof for every value below it.
const MAX_VALUE: u64 = 63;
/// With larger digits, a move has too many letters.
const MAX_RADIX: u32 = 10;
/// Guesses that are still changing on boards of so many decimal digits are dropped.
const MAX_DECIMAL_DIGITS: f64 = 40.0;

// The limits below are multiplied by the patience.
const MAX_STATES_OF_MOVES: f64 = 5e4;
/// In steps of the meter.
const MAX_WORK_FOR_MOVES: f64 = 3e8;
/// These three are in steps of the exact solver.
const MAX_STEPS_FOR_SAMPLE: f64 = 1.2e6;
const MAX_STEPS_OF_FAST_GROWTH: f64 = 4e6;
const MAX_STEPS: f64 = 2e8;

/// Why no proof was found, as a clause for people.
#[derive(Clone, Debug)]
pub struct GiveUp(pub String);

/// The outcome of a search for a proof.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub theorem: Result<Arc<Theorem>, GiveUp>,
    /// The losing cells that were looked at to choose a numeration.
    pub sample: Arc<Sample>,
}

impl Attempt {
    pub fn not_made(reason: GiveUp) -> Self {
        Self {
            theorem: Err(reason),
            sample: Arc::default(),
        }
    }
}

/// Tries to prove an automaton for the cells of a Grundy `value`, which is 0 for the losing cells.
/// Meeting a limit is giving up, so it fails only if it is cancelled.
pub fn prove(game: &LinearGame, value: u64, options: &WorkOptions) -> Result<Attempt, Error> {
    if value > MAX_VALUE {
        let reason = format!("Grundy values above {MAX_VALUE} are not tried");
        return Ok(Attempt::not_made(GiveUp(reason)));
    }
    let meter = Meter::new("the proof", options);
    let mut search = Search::new(game, &meter);
    let mut sample = Sample::default();
    let theorem = match search.run(value as usize, &mut sample) {
        Err(error) if error.kind() == ErrorKind::Limit => Err(GiveUp(error.to_string())),
        outcome => outcome?,
    };
    Ok(Attempt {
        theorem: theorem.map(Arc::new),
        sample: Arc::new(sample),
    })
}

pub struct Search<'a> {
    game: &'a LinearGame,
    meter: &'a Meter<'a>,
    /// How many times the default the work limit is, and at least 1.
    patience: f64,
    /// What to tell people if the budget for the current numeration runs out now.
    obstacle: String,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a LinearGame, meter: &'a Meter) -> Self {
        Self {
            game,
            meter,
            patience: meter.options().patience(),
            obstacle: String::new(),
        }
    }

    fn run(&mut self, value: usize, sample: &mut Sample) -> Result<Result<Theorem, GiveUp>, Error> {
        within_budget(self.take_sample(sample))?;
        let mut reasons = Vec::new();
        for recurrence in recurrences(&beams(sample)) {
            let attempt = self.try_numeration(&Numeration::new(&recurrence), value);
            if let Some(theorem) = within_budget(attempt)? {
                return Ok(Ok(theorem));
            }
            let coefficients: Vec<String> = recurrence.iter().map(i32::to_string).collect();
            let name = coefficients.join(",");
            reasons.push(format!("in the numeration {name} {}", self.obstacle));
        }
        Ok(Err(GiveUp(reasons.join("; "))))
    }

    /// Solves ever larger boards in binary, and leaves the cells of the last in `sample`.
    fn take_sample(&self, sample: &mut Sample) -> Result<(), Stop> {
        let moves = self.moves(&Numeration::new(&[2]))?;
        let allowance = allowance(&moves, &[], self.budget_for_moves())?;
        let pieces = Pieces::of(&moves);
        let mut boxes = Boxes::new(&moves, &pieces, &allowance, self.meter);
        boxes.max_steps = (MAX_STEPS_FOR_SAMPLE * self.patience) as u64;
        for length in 8..=15 {
            let root = boxes.roots(length)?[length];
            sample.cells.clear();
            sample.max_pile = (1 << length) - 1;
            list_cells(&boxes, root, length, (0, 0), &mut sample.cells);
            if sample.is_crowded() {
                break;
            }
        }
        Ok(())
    }

    /// The game's moves in a numeration.
    pub fn moves(&self, numeration: &Numeration) -> Result<Moves, Stop> {
        Moves::of(self.game, numeration, self.budget_for_moves())
    }

    fn budget_for_moves(&self) -> Budget<'a> {
        let max_states = MAX_STATES_OF_MOVES * self.patience;
        let budget = self.meter.budget(max_states as usize);
        budget.with_steps(MAX_WORK_FOR_MOVES * self.patience)
    }

    /// What it may cost to check a candidate, which has been guessed so many times in a row. A
    /// right one needs a few times its own states, and a wrong one may need millions.
    pub fn budget_for_check(&self, candidate: &Dfa, repeats: usize) -> Budget<'a> {
        self.meter
            .budget(repeats * (12 * candidate.state_count()).max(30_000))
    }

    /// Proves the Grundy values up to `value` in one numeration.
    pub fn try_numeration(
        &mut self,
        numeration: &Numeration,
        value: usize,
    ) -> Result<Theorem, Stop> {
        if numeration.radix() > MAX_RADIX {
            self.obstacle = format!("the digits pass {}", MAX_RADIX - 1);
            return Err(Stop::OverBudget);
        }
        self.obstacle = "the moves alone need too large an automaton".into();
        let moves = self.moves(numeration)?;
        let mut lower_values = Vec::new();
        for _ in 0..value {
            lower_values.push(self.prove_value(&moves, &lower_values)?);
        }
        let cells = self.prove_value(&moves, &lower_values)?;
        Ok(Theorem::new(self.game.clone(), moves, lower_values, cells))
    }

    /// Finds and proves the automaton for the Grundy value after the `lower_values`.
    fn prove_value(&mut self, moves: &Moves, lower_values: &[Dfa]) -> Result<Dfa, Stop> {
        let subject = match lower_values.len() {
            0 => "the guess".to_owned(),
            value => format!("the guess for the value {value}"),
        };
        self.obstacle = "even small boards were too much work".into();
        let allowance = allowance(moves, lower_values, self.budget_for_moves())?;
        let pieces = Pieces::of(moves);
        let mut boxes = Boxes::new(moves, &pieces, &allowance, self.meter);

        // Each stride makes the board about e times as wide.
        let base = moves.numeration.base();
        let stride = base.ln().recip().round().max(1.0) as usize;
        let mut sizes = Vec::new();
        let mut candidate = Dfa::empty();
        let (mut length, mut repeats, mut is_refuted) = (0, 0_usize, false);
        let mut decimal_digits = 0.0;
        while decimal_digits <= MAX_DECIMAL_DIGITS + 5.0 * self.patience.log10() {
            length += stride;
            boxes.max_steps = self.allowed_steps(&sizes, stride as f64 * base.ln(), decimal_digits);
            let latest = guess(boxes.roots(length)?, &mut boxes, &moves.domain);
            let states = latest.state_count();
            sizes.push(states);
            decimal_digits = length as f64 * base.log10();
            self.obstacle = format!(
                "{subject} had {states} states at piles of about 10^{decimal_digits:.0}, \
                 and was not yet right"
            );

            if latest != candidate {
                (candidate, repeats, is_refuted) = (latest, 0, false);
            } else {
                repeats += 1;
            }
            if repeats.is_power_of_two() && !is_refuted {
                self.meter.keep(boxes.bytes());
                let budget = self.budget_for_check(&candidate, repeats);
                let verdict = is_solution(&candidate, moves, lower_values, budget);
                self.meter.keep(0);
                match within_budget(verdict)? {
                    Some(true) => return Ok(candidate),
                    Some(false) => is_refuted = true,
                    None => {}
                }
            }
        }
        Err(Stop::OverBudget)
    }

    /// How many steps the exact solver may take in all, after guesses of these `sizes`. Each stride
    /// multiplies the piles by e to the power `log_stride`, and they now have `decimal_digits`.
    /// Guesses that will settle soon grow ever more slowly.
    fn allowed_steps(&self, sizes: &[usize], log_stride: f64, decimal_digits: f64) -> u64 {
        let rise = |sizes: &[usize]| sizes[2].saturating_sub(sizes[0]);
        let steps = match *sizes {
            [.., before, middle, now] if now > 100 => {
                let record_rise = sizes.windows(3).map(rise).max().unwrap_or(0);
                let is_steady = 2 * rise(&[before, middle, now]) > record_rise;
                // The guess grows like the largest pile to this power.
                let exponent = (now as f64 / before as f64).ln() / (2.0 * log_stride);
                if is_steady && decimal_digits > 10.0 {
                    // Only a raised limit buys more work on a guess that shows no sign of settling.
                    MAX_STEPS_OF_FAST_GROWTH * (1.0 - self.patience.recip())
                } else {
                    MAX_STEPS_OF_FAST_GROWTH * 10_f64.powf(5.0 * (0.55 - exponent).max(0.0))
                }
            }
            _ => 2.0 * MAX_STEPS_OF_FAST_GROWTH,
        };
        (steps.min(MAX_STEPS) * self.patience) as u64
    }
}

/// Adds the cells of a binary box, which has this `prefix` and `length` more digits.
fn list_cells(
    boxes: &Boxes,
    node: Node,
    length: usize,
    prefix: (u64, u64),
    cells: &mut Vec<(u64, u64)>,
) {
    if node != 0 && length == 0 {
        cells.push(prefix);
    } else if node != 0 {
        for letter in 0..4 {
            let longer = (2 * prefix.0 + letter % 2, 2 * prefix.1 + letter / 2);
            let child = boxes.child(node, letter as u32);
            list_cells(boxes, child, length - 1, longer, cells);
        }
    }
}
