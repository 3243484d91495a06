//! Removes temporary files and ends child processes, however the command ends.
//!
//! Each such resource is created together with its *clean-up*. That runs once: when its [`Guard`] is
//! dropped, or after Ctrl-C or a request to terminate, when destructors do not run.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Cleanups = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

/// Runs a clean-up when it is dropped.
#[must_use]
pub struct Guard(u64);

/// Creates a resource and registers its clean-up in one step, so that no signal
/// can fall between the two.
pub fn protect<T, E, C: FnOnce() + Send + 'static>(
    create: impl FnOnce() -> Result<(T, C), E>,
) -> Result<(T, Guard), E> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(install_handler);
    let mut cleanups = lock();
    let (resource, cleanup) = create()?;
    let id = cleanups.last_key_value().map_or(0, |(last, _)| last + 1);
    cleanups.insert(id, Box::new(cleanup));
    Ok((resource, Guard(id)))
}

/// Makes Ctrl-C wait until the work is done.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = lock();
    work()
}

/// For a sudden end. It does not wait for the list, which this very thread may hold.
pub fn clean_up() {
    if let Ok(mut cleanups) = CLEANUPS.try_lock() {
        run_all(&mut cleanups);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut cleanups = lock();
        if let Some(cleanup) = cleanups.remove(&self.0) {
            cleanup();
        }
    }
}

fn lock() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn run_all(cleanups: &mut Cleanups) {
    while let Some((_, cleanup)) = cleanups.pop_last() {
        cleanup();
    }
}

/// Without a handler the work is still right; only the clean-up is lost.
#[cfg(not(unix))]
fn install_handler() {
    let _ = ctrlc::set_handler(|| {
        // The lock is held to the end, so that nothing new is created meanwhile.
        let mut cleanups = lock();
        run_all(&mut cleanups);
        std::process::exit(130)
    });
}

/// We die of the signal itself, since a shell goes on with its loop after any other end.
#[cfg(unix)]
fn install_handler() {
    // A file-size limit then fails the write instead of killing us.
    ignore(libc::SIGXFSZ);
    let (sender, ready) = std::sync::mpsc::channel::<()>();
    let listen = move || {
        let under_nohup = ignore(libc::SIGHUP);
        let hangup = (!under_nohup).then_some(libc::SIGHUP);
        let endings = [libc::SIGINT, libc::SIGTERM, libc::SIGQUIT];
        let signals = signal_hook::iterator::Signals::new(endings.into_iter().chain(hangup));
        drop(sender);
        if let Some(signal) = signals.ok().and_then(|mut it| it.forever().next()) {
            // The lock is held to the end, so that nothing new is created meanwhile.
            let mut cleanups = lock();
            run_all(&mut cleanups);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(130)
        }
    };
    // Without the thread the work is still right; only the clean-up is lost.
    let _ = std::thread::Builder::new()
        .stack_size(1 << 18)
        .spawn(listen);
    let _ = ready.recv();
}

/// Ignores a signal, and tells whether it was ignored already.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore(signal: libc::c_int) -> bool {
    // SAFETY: SIG_IGN installs no code of ours.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}

/// A child would otherwise inherit the signals that we, or our own parent, ignore or block.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn restore_defaults_in(command: &mut std::process::Command) {
    let restore = || {
        let mut none = std::mem::MaybeUninit::uninit();
        // SAFETY: SIG_DFL installs no code of ours, and `none` is filled before it is read.
        unsafe {
            for signal in 1..32 {
                libc::signal(signal, libc::SIG_DFL);
            }
            libc::sigemptyset(none.as_mut_ptr());
            libc::sigprocmask(libc::SIG_SETMASK, none.as_ptr(), std::ptr::null_mut());
        }
        Ok(())
    };
    // SAFETY: it makes only calls that are allowed between fork and exec.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, restore) };
}
