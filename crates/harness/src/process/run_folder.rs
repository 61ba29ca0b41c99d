//! The empty folder in which one run starts, and the files that replace its standard streams.

use super::streams::{NO_INPUT, cannot_write, store};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use tempfile::{TempDir, TempPath};

/// The files that a program opens by name, as USACO asks. Each is a name without a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NamedFiles {
    pub(crate) input: Option<String>,
    pub(crate) output: Option<String>,
}

impl NamedFiles {
    pub(crate) fn is_empty(&self) -> bool {
        self.input.is_none() && self.output.is_none()
    }
}

/// What is known about the files of a run that gave no output.
#[derive(Default)]
pub(crate) struct LeftFiles {
    /// The name of the output file, if the program did not write it.
    pub(crate) missing_output: Option<String>,
    /// The largest other file that the program made, which may be meant as its output.
    pub(crate) other: Option<OsString>,
}

/// Dropping this removes the folder.
pub(super) struct RunFolder<'a> {
    scratch: &'a Path,
    folder: TempDir,
    files: &'a NamedFiles,
    /// An empty standard input, if the input is in a named file.
    pub(super) stdin: Option<File>,
}

impl<'a> RunFolder<'a> {
    pub(super) fn new(scratch: &'a Path, files: &'a NamedFiles, mut input: &File) -> Result<Self> {
        let mut create = || -> io::Result<Self> {
            let (folder, mut stdin) = (TempDir::new_in(scratch)?, None);
            if let Some(name) = &files.input {
                io::copy(&mut input, &mut File::create_new(folder.path().join(name))?)?;
                stdin = Some(File::open(NO_INPUT)?);
            }
            Ok(Self {
                scratch,
                folder,
                files,
                stdin,
            })
        };
        create().with_context(|| cannot_write(scratch))
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Only a regular file counts, because reading a pipe or a device may never end.
    fn output_file(&self) -> Option<PathBuf> {
        Some(self.path().join(self.files.output.as_ref()?)).filter(|file| file.is_file())
    }

    pub(super) fn output_size(&self) -> u64 {
        let metadata = self.output_file().and_then(|file| file.metadata().ok());
        metadata.map_or(0, |file| file.len())
    }

    /// Returns a copy of the named output file, cut just past the limit. It is empty if the program
    /// wrote none, and `None` if standard output is used.
    pub(super) fn copy_output(&self, limit: u64) -> Result<Option<TempPath>> {
        let Some(name) = &self.files.output else {
            return Ok(None);
        };
        let Some(file) = self.output_file() else {
            return store(self.scratch, io::empty()).map(Some);
        };
        let file =
            File::open(file).with_context(|| format!("cannot read the output file {name}"))?;
        store(self.scratch, file.take(limit.saturating_add(1))).map(Some)
    }

    pub(super) fn left_files(&self) -> LeftFiles {
        let NamedFiles { input, output } = self.files;
        let is_named = |name: &OsString| input.iter().chain(output).any(|own| *name == **own);
        let entries = self.path().read_dir().into_iter().flatten().flatten();
        let others = entries.filter_map(|entry| {
            let file = entry.metadata().ok().filter(|file| file.is_file())?;
            Some((file.len(), entry.file_name())).filter(|(_, name)| !is_named(name))
        });
        LeftFiles {
            missing_output: output.clone().filter(|_| self.output_file().is_none()),
            other: others.max().map(|(_, name)| name),
        }
    }
}
