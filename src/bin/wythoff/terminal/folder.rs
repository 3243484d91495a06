//! Writes a tree of files that appears only once all of them are whole.
//!
//! The files are first written to a hidden *staging* folder inside the target, which is therefore on
//! the same file system. At the end they are renamed into place.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::failure::{Failure, Result};
use crate::quote::path_name;
use crate::terminal::interrupt::{self, uninterrupted};
use crate::terminal::output::holds;

/// A file is known by its *name*: its path within the target, with `/` after each folder.
///
/// Dropped without [`finish`](Folder::finish), it leaves its target as it was.
pub struct Folder {
    target: PathBuf,
    force: bool,
    added: BTreeSet<String>,
    /// Old files that go at the end, unless they are replaced.
    outdated: BTreeSet<String>,
    staging: PathBuf,
    _guard: interrupt::Guard,
}

impl Folder {
    /// Only with `force` may a file that exists be replaced or removed.
    pub fn new(target: &Path, force: bool) -> Result<Self> {
        let (staging, _guard) = interrupt::protect(|| {
            let missing = target.ancestors().take_while(|it| !it.exists());
            let made: Vec<_> = missing.map(Path::to_owned).collect();
            fs::create_dir_all(target).map_err(|error| {
                Failure::new(format!(
                    "cannot make the directory {}: {error}",
                    path_name(target)
                ))
            })?;
            let hidden = tempfile::Builder::new()
                .prefix(".wythoff-")
                .tempdir_in(target);
            let path = hidden.map_err(|error| unwritable(target, &error))?.keep();
            Result::Ok((path.clone(), move || {
                let _ = fs::remove_dir_all(path);
                // A folder that has been filled stays.
                for folder in made {
                    let _ = fs::remove_dir(folder);
                }
            }))
        })?;
        Ok(Self {
            target: target.into(),
            force,
            added: BTreeSet::new(),
            outdated: BTreeSet::new(),
            staging,
            _guard,
        })
    }

    /// The names of the old files at the top of the target, and of all those within `subfolders`.
    /// Hidden files are left out.
    pub fn old_files(&self, subfolders: &[&str]) -> Result<BTreeSet<String>> {
        let mut found = BTreeSet::new();
        let mut pending = vec![String::new()];
        while let Some(prefix) = pending.pop() {
            let folder = self.target.join(&prefix);
            let unreadable = |error| Failure::unreadable(&path_name(&folder), error);
            for entry in fs::read_dir(&folder).map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                let own_name = entry.file_name().to_string_lossy().into_owned();
                let name = format!("{prefix}{own_name}");
                if own_name.starts_with('.') {
                    continue;
                }
                // A link to a folder is followed only at the top, so that none can lead in a circle.
                let is_real_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                if !entry.path().is_dir() {
                    found.insert(name);
                } else if subfolders.contains(&name.as_str())
                    || is_real_folder && !prefix.is_empty()
                {
                    pending.push(name + "/");
                }
            }
        }
        Ok(found)
    }

    pub fn add(&mut self, name: &str, text: &str) -> Result<()> {
        let path = self.target.join(name);
        // To write the same bytes again replaces nothing.
        if !holds(&path, text) {
            self.refuse_clash(name)?;
        }
        let staged = self.stage(name)?;
        uninterrupted(|| {
            let written = make_parent(&staged).and_then(|()| fs::write(&staged, text));
            written.map_err(|error| unwritable(&path, &error))
        })
    }

    /// Has an old file removed at the end, unless one of that name is added.
    pub fn discard(&mut self, name: &str) -> Result<()> {
        self.refuse_clash(name)?;
        self.outdated.insert(name.into());
        Ok(())
    }

    /// Where each file can be read now, of those added and of the `old` ones that will stay.
    pub fn contents(&self, old: &BTreeSet<String>) -> BTreeMap<String, PathBuf> {
        let kept = old
            .difference(&self.outdated)
            .map(|name| (name, &self.target));
        let added = self.added.iter().map(|name| (name, &self.staging));
        let files = kept.chain(added);
        files
            .map(|(name, root)| (name.clone(), root.join(name)))
            .collect()
    }

    /// Adds a zip file of these members, and gives its size in bytes, packed and then unpacked. The
    /// same members always give the same bytes.
    pub fn add_zip(&mut self, name: &str, members: &[(String, PathBuf)]) -> Result<(u64, u64)> {
        self.refuse_clash(name)?;
        let staged = self.stage(name)?;
        let path = self.target.join(name);
        let failed = |error: io::Error| unwritable(&path, &error);
        let file = uninterrupted(|| File::create(&staged).map_err(failed))?;
        let mut zip = ZipWriter::new(io::BufWriter::new(file));
        let mut unpacked = 0;
        for (member, source) in members {
            let source =
                File::open(source).map_err(|error| Failure::unreadable(&path_name(source), error));
            let started = zip.start_file(member, SimpleFileOptions::default());
            started.map_err(|error| failed(error.into()))?;
            unpacked += io::copy(&mut source?, &mut zip).map_err(failed)?;
        }
        let writer = zip.finish().map_err(|error| failed(error.into()))?;
        let file = writer.into_inner().map_err(|error| failed(error.into()))?;
        Ok((file.metadata().map_err(failed)?.len(), unpacked))
    }

    pub fn finish(self) -> Result<()> {
        uninterrupted(|| {
            // No file is replaced unless every folder could be made.
            for path in self.added.iter().map(|name| self.target.join(name)) {
                make_parent(&path).map_err(|error| unwritable(&path, &error))?;
            }
            for name in &self.added {
                let path = self.target.join(name);
                fs::rename(self.staging.join(name), &path)
                    .map_err(|error| unwritable(&path, &error))?;
            }
            let mut removed = self.outdated.difference(&self.added);
            removed.try_for_each(|name| self.remove(name))
        })
    }

    /// Makes sure that the folders of this name can be made, and gives the path to write it to.
    fn stage(&mut self, name: &str) -> Result<PathBuf> {
        let path = self.target.join(name);
        let mut parents = path.ancestors().skip(1);
        if let Some(file) = parents.find(|it| it.symlink_metadata().is_ok() && !it.is_dir()) {
            return Err(Failure::new(format!(
                "{} is not a directory",
                path_name(file)
            )));
        }
        self.added.insert(name.into());
        Ok(self.staging.join(name))
    }

    fn refuse_clash(&self, name: &str) -> Result<()> {
        let path = self.target.join(name);
        let obstacle = match path.symlink_metadata() {
            Ok(_) if path.is_dir() => "is a directory",
            Ok(_) if !self.force => "exists already; --force replaces it",
            _ => return Ok(()),
        };
        Err(Failure::new(format!("{} {obstacle}", path_name(&path))))
    }

    /// Removes a file, and the folders that this leaves empty.
    fn remove(&self, name: &str) -> Result<()> {
        let path = self.target.join(name);
        fs::remove_file(&path).map_err(|error| {
            Failure::new(format!("cannot remove {}: {error}", path_name(&path)))
        })?;
        for folder in path.ancestors().skip(1).take(name.matches('/').count()) {
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("cannot write to {}: {error}", path_name(path)))
}
