//! Shares work among threads. If the system gives no more threads, those that there are do it all.

use std::panic::resume_unwind;
use std::thread::{self, Builder, ScopedJoinHandle};

/// Runs `work` on up to `count` threads at once, of which this is one.
pub fn on_threads(count: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        let spawn = |_| Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..count).map_while(spawn).collect();
        work();
        // The scope alone would return while the threads are still freeing their storage.
        helpers.into_iter().for_each(result_of);
    });
}

/// Runs both tasks, side by side if `may_spawn`. Otherwise the second waits for the first to succeed.
pub fn try_join<A, B: Send, E: Send>(
    may_spawn: bool,
    first: impl FnOnce() -> Result<A, E>,
    second: impl Fn() -> Result<B, E> + Sync,
) -> Result<(A, B), E> {
    thread::scope(|scope| {
        let spawn = || Builder::new().spawn_scoped(scope, &second).ok();
        let helper = may_spawn.then(spawn).flatten();
        Ok((first()?, helper.map_or_else(&second, result_of)?))
    })
}

fn result_of<T>(helper: ScopedJoinHandle<'_, T>) -> T {
    helper.join().unwrap_or_else(|panic| resume_unwind(panic))
}
