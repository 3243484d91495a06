//! Runs strips on several threads as a wavefront.
//!
//! A strip's state comes in *parts*, such as the track of one value. A strip owns a part while it
//! works on it, and then sends it to the strip below. The *turn* to deliver a finished strip is passed
//! down in the same way, which keeps the strips in order.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::Sweep;
use crate::error::Error;
use crate::work::WorkOptions;
use crate::work::memory::push_compact;
use crate::work::threads::on_threads;

/// The channels of one strip, from the strip above and to the strip below.
pub struct Link<'a, Part> {
    above: Receiver<Vec<Part>>,
    received: std::vec::IntoIter<Part>,
    below: Option<Sender<Vec<Part>>>,
    unsent: Vec<Part>,
    /// Cells filled since the last batch.
    cells: u64,
    shared: &'a Shared<'a>,
}

struct Shared<'a> {
    options: &'a WorkOptions,
    done: AtomicU64,
    total: u64,
    failure: OnceLock<Error>,
}

/// Parts travel in batches worth this many cells, since waking a thread costs about a thousand.
const BATCH_CELLS: u64 = 1 << 14;

impl<Part> Link<'_, Part> {
    /// The next part from above, until that strip has ended.
    #[inline]
    pub fn receive(&mut self) -> Option<Part> {
        loop {
            if let Some(part) = self.received.next() {
                return Some(part);
            }
            self.received = self.above.recv().ok()?.into_iter();
        }
    }

    /// Passes a part on. The last strip gets it back.
    #[inline]
    pub fn send(&mut self, part: Part) -> Option<Part> {
        if self.below.is_none() {
            return Some(part);
        }
        push_compact(&mut self.unsent, part);
        None
    }

    /// Counts filled cells. Fails if the work is cancelled, or another strip has failed.
    #[inline]
    pub fn count(&mut self, cells: usize) -> Result<(), Error> {
        self.cells += cells as u64;
        if self.cells < BATCH_CELLS {
            return Ok(());
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<(), Error> {
        let shared = self.shared;
        if let Some(below) = &self.below {
            // The strip below may have needed no more.
            let _ = below.send(std::mem::take(&mut self.unsent));
        }
        if let Some(error) = shared.failure.get() {
            return Err(error.clone());
        }
        let cells = std::mem::take(&mut self.cells);
        let done = shared.done.fetch_add(cells, Ordering::Relaxed) + cells;
        shared.options.report(done.min(shared.total), shared.total)
    }
}

type Take<'a, Strip> = &'a mut (dyn FnMut(usize, Strip) -> Result<(), Error> + Send);

/// What the next strip to be claimed starts with.
struct Next<'a, Part, Strip> {
    strips: Range<usize>,
    above: Receiver<Vec<Part>>,
    turn: Receiver<Take<'a, Strip>>,
}

/// Gives what `compute` and then `prepare` make of each strip to `take`, in order.
pub fn run<Part: Send, Tiles, Strip>(
    sweep: &Sweep,
    options: &WorkOptions,
    compute: impl Fn(usize, &mut Link<Part>) -> Result<Tiles, Error> + Sync,
    prepare: impl Fn(usize, Tiles) -> Strip + Sync,
    take: Take<Strip>,
) -> Result<(), Error> {
    let [short, long] = [sweep.short, sweep.long].map(|side| side as u64);
    let shared = Shared {
        options,
        done: AtomicU64::new(0),
        total: short * (long - short / 2),
        failure: OnceLock::new(),
    };
    let (first_turn, turn) = channel();
    let _ = first_turn.send(take);
    let next = Mutex::new(Next {
        strips: 0..sweep.strips(),
        above: channel().1,
        turn,
    });
    let work = || -> Result<(), Error> {
        while shared.failure.get().is_none() {
            let (below, above) = channel();
            let (next_turn, turn) = channel();
            let mut claim = next.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(strip) = claim.strips.next() else {
                break;
            };
            let above = std::mem::replace(&mut claim.above, above);
            let turn = std::mem::replace(&mut claim.turn, turn);
            drop(claim);
            let below = (strip + 1 < sweep.strips()).then_some(below);
            let mut link = Link {
                above,
                received: Vec::new().into_iter(),
                below,
                unsent: Vec::new(),
                cells: 0,
                shared: &shared,
            };
            let computed = compute(strip, &mut link)?;
            link.flush()?;
            drop(link);
            let prepared = prepare(strip, computed);
            // No turn comes after a failure, so a strip built on missing parts is never seen.
            let Ok(take): Result<Take<Strip>, _> = turn.recv() else {
                break;
            };
            take(strip, prepared)?;
            let _ = next_turn.send(take);
        }
        Ok(())
    };
    on_threads(sweep.threads, || {
        if let Err(error) = work() {
            let _ = shared.failure.set(error);
        }
    });
    shared.failure.get().cloned().map_or(Ok(()), Err)
}
