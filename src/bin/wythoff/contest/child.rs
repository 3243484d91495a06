//! Runs a command once, in bounded time and memory, whatever it does.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wythoff::contest::{Run, RunEnd};

use super::orphans::Orphans;
use crate::terminal::interrupt;

/// The start of stderr that is kept.
const MAX_STDERR: usize = 4096;
const LONGEST_NAP: Duration = Duration::from_millis(5);
/// How long to wait for the pipes to close, should a process that we cannot end hold them.
const GRACE: Duration = Duration::from_secs(1);

/// A running command with all that it starts. The handler of signals shares it.
#[derive(Clone)]
struct Processes {
    leader: Arc<Mutex<Box<dyn ChildWrapper>>>,
    orphans: Orphans,
}

/// The start of what a pipe has given so far.
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

/// `floods` tells, from the length of stdout so far, whether the output is too long to wait for.
pub fn run(
    command: Command,
    orphans: &Orphans,
    input: &str,
    timeout: Duration,
    max_output: usize,
    floods: impl Fn(usize) -> bool,
) -> io::Result<Run> {
    let (processes, guard) = interrupt::protect(|| {
        let processes = Processes::start(command, orphans)?;
        io::Result::Ok((processes.clone(), move || processes.end()))
    })?;
    let started = Instant::now();
    let stdout = Capture::default();
    let stderr = Capture::default();
    let (sender, closed) = mpsc::channel();
    let connect = || {
        let mut leader = lock(&processes.leader);
        feed(leader.stdin().take(), input)?;
        stdout.fill(leader.stdout().take(), max_output + 1, sender.clone())?;
        stderr.fill(leader.stderr().take(), MAX_STDERR, sender)
    };
    let is_flooded = || floods(lock(&stdout.0).len());
    let end = connect().and_then(|()| processes.watch(started + timeout, &closed, is_flooded));
    let time = started.elapsed();
    // This ends whatever is still running.
    drop(guard);
    let end = end?;
    while closed.recv_timeout(GRACE).is_ok() {}
    let end = if is_flooded() { RunEnd::Flooded } else { end };
    let [output, stderr] = [stdout, stderr].map(|capture| std::mem::take(&mut *lock(&capture.0)));
    Ok(Run {
        end,
        output,
        stderr,
        time,
    })
}

impl Processes {
    fn start(mut command: Command, orphans: &Orphans) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        interrupt::restore_defaults_in(&mut command);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self {
            leader: Arc::new(Mutex::new(command.spawn()?)),
            orphans: orphans.clone(),
        })
    }

    /// Polls, since a pipe may close long before the program ends, or long after.
    fn watch(
        &self,
        deadline: Instant,
        closed: &Receiver<()>,
        is_flooded: impl Fn() -> bool,
    ) -> io::Result<RunEnd> {
        let mut nap = Duration::from_micros(20);
        loop {
            // The wrapper itself would wait for the whole group.
            if let Some(status) = lock(&self.leader).inner_mut().try_wait()? {
                return Ok(if status.success() {
                    RunEnd::Finished
                } else {
                    RunEnd::Crashed(status.to_string())
                });
            }
            if is_flooded() {
                return Ok(RunEnd::Flooded);
            }
            if Instant::now() >= deadline {
                return Ok(RunEnd::TimedOut);
            }
            if closed.recv_timeout(LONGEST_NAP) == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(nap);
                nap = LONGEST_NAP.min(nap * 2);
            }
        }
    }

    fn end(&self) {
        let mut leader = lock(&self.leader);
        // They may have ended already, which is all that is wanted.
        let _ = leader.start_kill();
        let leader = leader.inner_mut();
        if matches!(leader.try_wait(), Ok(None)) {
            let _ = leader.kill();
        }
        self.orphans.sweep();
    }
}

fn feed(pipe: Option<impl Write + Send + 'static>, input: &str) -> io::Result<()> {
    let input = input.to_owned();
    // A program that stops reading is judged by its output.
    let write = move || pipe.map(|mut pipe| pipe.write_all(input.as_bytes()));
    thread::Builder::new().spawn(write).map(drop)
}

impl Capture {
    /// Drains the pipe on a thread that nobody has to wait for, and keeps `most` bytes.
    fn fill(
        &self,
        pipe: Option<impl Read + Send + 'static>,
        most: usize,
        closed: Sender<()>,
    ) -> io::Result<()> {
        let Some(mut pipe) = pipe else {
            return Ok(());
        };
        let capture = self.clone();
        let drain = move || {
            let mut chunk = [0; 1 << 14];
            loop {
                match pipe.read(&mut chunk) {
                    Ok(count @ 1..) => {
                        let mut kept = lock(&capture.0);
                        let room = most.saturating_sub(kept.len());
                        kept.extend(&chunk[..count.min(room)]);
                    }
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => return closed.send(()),
                }
            }
        };
        thread::Builder::new().spawn(drain).map(drop)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
