//! Maps a function over a sequence on several threads, and takes the results in order.
//!
//! Each thread owns one *slot*, which holds an item and whatever is made of it. The thread fills its
//! slot, works on it, waits for its turn to hand it in, and starts again. So an item never leaves
//! the cache of the core that read it, and memory is bounded by the number of threads.

use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::error::Error;
use crate::work::threads::on_threads;

/// Each thread holds buffers, and more of them gain nothing.
const MAX_THREADS: usize = 64;

/// How often a thread yields before it sleeps. This takes about as long as a few chunks do.
const SPINS: usize = 1000;

/// Whether the work should go on, and if not, how it ended.
pub type Flow = ControlFlow<Result<(), Error>>;

struct Source<Fill> {
    fill: Fill,
    /// How many turns have been given out.
    turns: u64,
}

struct Sink<Take> {
    take: Take,
    turn: u64,
    flow: Flow,
}

/// Stops the other threads when one leaves, so that after a panic nobody waits for its turn.
struct StopOnDrop<'a, Take>(&'a Mutex<Sink<Take>>, &'a Condvar);

/// Calls `fill`, `map` and `take` on one item after another, until `fill` finds no more, `take`
/// breaks, or either fails. Only `map` runs on several threads at once.
pub fn map_in_order<Slot>(
    threads: usize,
    new_slot: impl Fn() -> Slot + Sync,
    fill: impl FnMut(&mut Slot) -> Result<bool, Error> + Send,
    map: impl Fn(&mut Slot) + Sync,
    take: impl FnMut(&mut Slot) -> Flow + Send,
) -> Result<(), Error> {
    let source = Mutex::new(Source { fill, turns: 0 });
    let sink = Mutex::new(Sink {
        take,
        turn: 0,
        flow: Flow::Continue(()),
    });
    let turn_ended = Condvar::new();

    let work = || {
        let _stop = StopOnDrop(&sink, &turn_ended);
        let mut slot = new_slot();
        loop {
            let mut source = lock_soon(&source, |_| true);
            let turn = source.turns;
            source.turns += 1;
            let filled = (source.fill)(&mut slot);
            drop(source);

            if filled == Ok(true) {
                map(&mut slot);
            }

            let is_due = |sink: &Sink<_>| sink.turn == turn || sink.flow.is_break();
            let waited = turn_ended.wait_while(lock_soon(&sink, is_due), |sink| !is_due(sink));
            let mut sink = waited.unwrap_or_else(PoisonError::into_inner);
            if sink.flow.is_continue() {
                sink.flow = match filled {
                    Ok(true) => (sink.take)(&mut slot),
                    ended => Flow::Break(ended.map(drop)),
                };
            }
            if sink.flow.is_break() {
                return;
            }
            sink.turn += 1;
            drop(sink);
            turn_ended.notify_all();
        }
    };
    on_threads(threads.min(MAX_THREADS), work);
    let flow = lock(&sink).flow.clone();
    flow.break_value().unwrap_or(Ok(()))
}

impl<Take> Drop for StopOnDrop<'_, Take> {
    fn drop(&mut self) {
        let mut sink = lock(self.0);
        if sink.flow.is_continue() {
            sink.flow = Flow::Break(Ok(()));
        }
        self.1.notify_all();
    }
}

/// Locks, after waiting briefly and awake for `is_ready`. The usual wait is shorter than a sleep,
/// and threads that wake each other get packed onto one core.
fn lock_soon<T>(mutex: &Mutex<T>, is_ready: impl Fn(&T) -> bool) -> MutexGuard<'_, T> {
    for _ in 0..SPINS {
        if let Some(guard) = mutex.try_lock().ok().filter(|guard| is_ready(guard)) {
            return guard;
        }
        thread::yield_now();
    }
    lock(mutex)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
