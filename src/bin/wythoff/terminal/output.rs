//! Sends a command's data to stdout, a device or a regular file.
//!
//! Two promises are kept here for every command. A regular file is replaced only once the new one
//! is whole, by writing a temporary file beside it and renaming that. And a file that the command
//! reads is never written.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use serde_json::Value;

use crate::failure::{Failure, Result};
use crate::quote::path_name;
use crate::terminal::format::Format;
use crate::terminal::{interrupt, progress};

/// A buffered writer whose errors name the destination. Dropped without
/// [`finish`](Output::finish), it leaves a regular file as it was.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    name: String,
    format: Format,
    is_terminal: bool,
    replacement: Option<Replacement>,
}

/// A temporary file that will take the place of `target`.
struct Replacement {
    temporary: PathBuf,
    target: PathBuf,
    _guard: interrupt::Guard,
}

impl Output {
    /// Opens `path`, unless it is one of the `inputs`. A path of `-` is stdout, and an input of `-`
    /// is stdin.
    pub fn open(path: &Path, format: Format, inputs: &[&Path]) -> Result<Self> {
        let is_stdout = path == Path::new("-");
        let name = if is_stdout {
            "stdout".into()
        } else {
            path_name(path)
        };
        if is_among(path, inputs) {
            return Err(Failure::new(format!(
                "cannot write to {name}: it is also an input of this command; choose another name"
            )));
        }
        let (is_terminal, writer, replacement): (_, Box<dyn Write + Send>, _) = if is_stdout {
            (io::stdout().is_terminal(), Box::new(io::stdout()), None)
        } else {
            let (file, replacement) = create(path).map_err(|error| named(&name, &error))?;
            (file.is_terminal(), Box::new(file), replacement)
        };
        if is_terminal && matches!(format, Format::Npy | Format::Png) {
            let message = "this format is binary: give -o FILE, or redirect the output";
            return Err(Failure::new(message));
        }
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, writer),
            name,
            format,
            is_terminal,
            replacement,
        })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Prints a text that the user goes on to edit. Only with `force` may it replace a file that
    /// holds something else.
    pub fn print_editable(self, text: &str, force: bool) -> Result<()> {
        if let Some(Replacement { target, .. }) = &self.replacement
            && fs::metadata(target).is_ok_and(|old| old.len() > 0)
            && !force
            && !holds(target, text)
        {
            return Err(Failure::new(format!(
                "{} exists already and holds something else; --force replaces it",
                self.name
            )));
        }
        self.print(text)
    }

    /// Writes the command's whole output. `text` brings its own last newline.
    pub fn print(mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.write_all(text.as_ref())?;
        self.finish()
    }

    pub fn print_json(self, object: &Value) -> Result<()> {
        self.print(format!("{object}\n"))
    }

    /// Prints whichever form of a short result was asked for.
    pub fn print_either(self, object: &Value, text: &str) -> Result<()> {
        match self.format {
            Format::Json => self.print_json(object),
            _ => self.print(text),
        }
    }

    pub fn finish(mut self) -> Result<()> {
        progress::end();
        self.flush()?;
        drop(self.writer);
        if let Some(replacement) = self.replacement {
            let renamed = fs::rename(&replacement.temporary, &replacement.target);
            renamed.map_err(|error| named(&self.name, &error))?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_terminal {
            progress::end();
        }
        let written = self.writer.write_all(bytes);
        written.map_err(|error| named(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.writer.flush();
        flushed.map_err(|error| named(&self.name, &error))
    }
}

fn named(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {name}: {error}"))
}

/// Whether a regular file holds exactly this text.
pub fn holds(path: &Path, text: &str) -> bool {
    let is_as_long =
        fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() == text.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|old| old == text.as_bytes())
}

/// Whether `output` is the same regular file as one of the `inputs`, under any name.
fn is_among(output: &Path, inputs: &[&Path]) -> bool {
    let Some(output) = regular_file(output, Handle::stdout) else {
        return false;
    };
    inputs
        .iter()
        .filter_map(|path| regular_file(path, Handle::stdin))
        .any(|input| input == output)
}

/// The identity of a regular file. A terminal or a device may well be both input and output.
fn regular_file(path: &Path, standard_stream: fn() -> io::Result<Handle>) -> Option<Handle> {
    if path == Path::new("-") {
        let handle = standard_stream().ok()?;
        let is_regular = handle.as_file().metadata().ok()?.is_file();
        is_regular.then_some(handle)
    } else if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        // Opening a named pipe just to look at it would disturb the program at its other end.
        None
    }
}

fn create(path: &Path) -> io::Result<(File, Option<Replacement>)> {
    let old = fs::metadata(path).ok();
    // These name an open descriptor, even when a regular file is behind it.
    let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|name| path.starts_with(name));
    if is_descriptor || old.is_some() {
        // Opening also refuses a directory, or a file that we may not write.
        let file = File::options().append(true).open(path)?;
        if is_descriptor || !file.metadata()?.is_file() {
            return Ok((file, None));
        }
    }
    let target = follow_links(path)?;
    let ((file, temporary), _guard) = interrupt::protect(|| {
        let folder = target.parent().unwrap_or(Path::new("."));
        let created = tempfile::Builder::new()
            .prefix(".wythoff-")
            .make_in(folder, |path| File::create_new(path))?;
        let path = created.path().to_owned();
        io::Result::Ok((created.keep()?, move || drop(fs::remove_file(path))))
    })?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    let replacement = Replacement {
        temporary,
        target,
        _guard,
    };
    Ok((file, Some(replacement)))
}

/// The file that a link names, whether or not it exists yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        match fs::read_link(&path) {
            Ok(next) => path.set_file_name(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
