//! Ends a program together with everything that it started.

use std::process::Command;

#[cfg(unix)]
pub use unix::Family;

/// Without process groups, only the program itself is ended.
#[cfg(not(unix))]
#[derive(Clone)]
pub struct Family;

#[cfg(not(unix))]
impl Family {
    pub fn new() -> Self {
        Self
    }

    pub fn enrol(&self, _command: &mut Command) {}

    pub fn end(&self, _leader: u32) {}

    pub fn sweep(&self) {}
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod unix {
    use std::os::unix::process::CommandExt;

    use libc::pid_t;

    use super::Command;

    #[derive(Clone)]
    pub struct Family {
        /// Children that we had from the start, such as a shell's `>(tee log)`.
        spared: Vec<pid_t>,
    }

    impl Family {
        pub fn new() -> Self {
            // Orphans then become our children, even those that left the process group.
            #[cfg(target_os = "linux")]
            // SAFETY: this option takes one integer and touches no memory.
            unsafe {
                libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            }
            Self { spared: children() }
        }

        /// Makes the program lead a process group of its own.
        pub fn enrol(&self, command: &mut Command) {
            command.process_group(0);
        }

        pub fn end(&self, leader: u32) {
            kill(-(leader as pid_t));
        }

        /// Ends and reaps the orphans, a generation at a time.
        pub fn sweep(&self) {
            loop {
                let mut orphans = children();
                orphans.retain(|&orphan| !self.spared.contains(&orphan) && kill(orphan));
                if orphans.is_empty() {
                    return;
                }
                for orphan in orphans {
                    // SAFETY: a null status pointer is allowed.
                    unsafe { libc::waitpid(orphan, std::ptr::null_mut(), 0) };
                }
            }
        }
    }

    fn kill(target: pid_t) -> bool {
        // SAFETY: it takes two integers and touches no memory.
        unsafe { libc::kill(target, libc::SIGKILL) == 0 }
    }

    #[cfg(not(target_os = "linux"))]
    fn children() -> Vec<pid_t> {
        Vec::new()
    }

    #[cfg(target_os = "linux")]
    fn children() -> Vec<pid_t> {
        let mut info = std::mem::MaybeUninit::uninit();
        let peek = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: `info` has room for what is written, and is never read.
        if unsafe { libc::waitid(libc::P_ALL, 0, info.as_mut_ptr(), peek) } != 0 {
            // There is no child at all, as usual, which saves reading /proc.
            return Vec::new();
        }
        let us = std::process::id().to_string();
        let child = |entry: std::fs::DirEntry| {
            let pid = entry.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // The line reads "pid (name) state parent …", and a name may hold anything.
            let after_name = stat.rsplit(|&byte| byte == b')').next()?;
            let parent = after_name.split(|&byte| byte == b' ').nth(2)?;
            (parent == us.as_bytes()).then_some(pid)
        };
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.filter_map(child).collect()
    }
}
