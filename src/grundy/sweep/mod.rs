//! Computes every cell with a ≤ b of a rectangle.
//!
//! A *sweep* works down the rectangle in *strips* of 64 rows, and stores each strip as *tiles* of 64
//! columns. Two engines compute a strip: [`tiles`] for d ≤ 1, and [`gaps`] for any larger d. Either
//! hands its state to the strip below bit by bit, so that threads can follow one another through
//! the [`pipeline`].

mod gaps;
mod pipeline;
mod tiles;
#[cfg(target_arch = "x86_64")]
mod vector;

use self::pipeline::Link;
use super::track::steps_per_cell;
use crate::error::Error;
use crate::game::Game;
use crate::work::{Cost, WorkOptions, memory};

/// The side of a tile, which is the number of bits in a word.
pub const SIDE: usize = 64;

/// The most that the two sides may add up to.
const MAX_SIDES: u64 = 1 << 31;

/// The addresses that a thread may set aside for its stack and its own heap.
const THREAD_BYTES: f64 = 7e7;

/// Up to 64 rows of 64 values.
pub type Tile<V> = Vec<[V; SIDE]>;

/// A type that tiles store values in.
pub trait Value: Copy + Default + Send + Into<u32> {
    fn truncated(value: usize) -> Self;
}

impl Value for u16 {
    fn truncated(value: usize) -> Self {
        value as Self
    }
}

impl Value for u32 {
    fn truncated(value: usize) -> Self {
        value as Self
    }
}

/// Rows 0..`short` and columns 0..`long`, with `short` ≤ `long`.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub short: usize,
    pub long: usize,
    d: u64,
    threads: usize,
}

impl Sweep {
    pub fn cost(game: &Game, short: u64, long: u64) -> Cost {
        let d = game.max_diff().saturated();
        let [short, long] = [short, long].map(|side| side as f64);
        let cells = short * (long - short / 2.0);
        // What one strip hands to the next is largest when this many rows are done.
        let has_next = short > SIDE as f64;
        let done = if has_next { short.min(long / 2.0) } else { 0.0 };
        let (steps, carried) = match d {
            0 => (4.0, (long - done) * (0.75 * done + 2.0 * done.min(64.0))),
            1 => (5.0, (long - done) * (1.25 * done + 2.0 * done.min(64.0))),
            _ => {
                let words = done
                    .min(done * (d as f64 + 2.0) / 64.0)
                    .min((long - done) / 64.0);
                // Narrow bands leave more gaps beside each word of columns.
                let track = (24.0 + 16.0 / d as f64) * words + 4.0 * done.min(64.0);
                (steps_per_cell(d, short), long * track)
            }
        };
        Cost {
            steps: cells * steps + 20.0 * long,
            bytes: carried + strip_bytes(short, long),
        }
    }

    /// Refuses at once unless `cost`, which includes [`cost`](Self::cost), is within the limits.
    pub fn new(
        game: &Game,
        (short, long): (u64, u64),
        cost: Cost,
        task: &str,
        options: &WorkOptions,
    ) -> Result<Self, Error> {
        cost.check(task, options)?;
        if !Self::holds(short, long) {
            let reason = format!("{task} needs values past 2^31, which a table cannot hold");
            let refusal = Error::too_large(reason);
            return Err(refusal.amounts(short.saturating_add(long), MAX_SIDES));
        }
        cost.admit(task, options)?;
        // Every d from the longer side upwards allows the same moves.
        let d = game.max_diff().saturated().min(long);
        // Each further thread holds a strip and its mirror, so it starts only if there is room.
        let has_room = |helpers: f64| {
            let bytes = cost.bytes + helpers * 2.0 * strip_bytes(short as f64, long as f64);
            bytes <= options.max_memory as f64
                && memory::is_available(bytes + helpers * THREAD_BYTES)
        };
        let wanted = options.threads.min((short as usize).div_ceil(SIDE));
        let helpers = (1..wanted).take_while(|&n| has_room(n as f64)).count();
        Ok(Self {
            threads: 1 + helpers,
            short: short as usize,
            long: long as usize,
            d,
        })
    }

    /// Whether every value is sure to fit 31 bits, since G(a, b) ≤ a + b.
    pub fn holds(short: u64, long: u64) -> bool {
        short.saturating_add(long) <= MAX_SIDES
    }

    pub fn strips(&self) -> usize {
        self.short.div_ceil(SIDE)
    }

    /// The number of rows in a strip.
    fn height(&self, strip: usize) -> usize {
        (self.short - strip * SIDE).min(SIDE)
    }

    /// The number of tiles in a strip.
    fn width(&self, strip: usize) -> usize {
        self.long.div_ceil(SIDE) - strip
    }

    /// Calls `prepare(strip, tiles)` on any thread, and `take` with the results in order. The tiles
    /// start with the whole one on the main diagonal. Cells past the last column hold no meaning.
    pub fn run<V: Value, Prepared>(
        &self,
        options: &WorkOptions,
        prepare: impl Fn(usize, Vec<Tile<V>>) -> Prepared + Sync,
        mut take: impl FnMut(usize, Prepared) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        let tiled = match self.d {
            0 => tiles::strip::<V, 0>,
            1 => tiles::strip::<V, 1>,
            _ => {
                let compute = |strip, link: &mut Link<_>| gaps::strip(self, strip, link);
                return pipeline::run(self, options, compute, prepare, &mut take);
            }
        };
        let compute = |strip, link: &mut Link<_>| tiled(self, strip, link);
        pipeline::run(self, options, compute, prepare, &mut take)
    }
}

/// What a thread holds while it works on a strip.
fn strip_bytes(short: f64, long: f64) -> f64 {
    long * (4.2 * short.min(SIDE as f64) + 2.0) + 2e5
}
