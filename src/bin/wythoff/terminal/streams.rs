//! Opens the files that `judge` reads, and tells which of them a person is typing.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::failure::{Failure, Result};
use crate::quote::path_name;

pub struct Input {
    pub name: String,
    pub reader: Box<dyn Read + Send>,
    /// Set for a regular file, whose reads never block.
    pub size: Option<u64>,
    pub is_typed: bool,
}

impl Input {
    /// `-` is stdin.
    pub fn open(path: &Path) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin {
            "stdin".into()
        } else {
            path_name(path)
        };
        let file = if is_stdin {
            stdin_file()
        } else {
            File::open(path)
        };
        let file = file.map_err(|error| Failure::unreadable(&name, error))?;
        let regular = file.metadata().ok().filter(|about| about.is_file());
        let is_typed = file.is_terminal();
        Ok(Self {
            name,
            // A Windows console is only read as UTF-8 through `Stdin`.
            reader: if is_stdin && is_typed {
                Box::new(io::stdin())
            } else {
                Box::new(file)
            },
            size: regular.map(|about| about.len()),
            is_typed,
        })
    }
}

/// Stdin as a file, which can tell whether it is a regular one.
fn stdin_file() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}
