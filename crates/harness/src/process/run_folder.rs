//! The empty folder in which one run starts, and the files that replace its standard streams.

use super::read_mark::ReadMark;
use super::streams::{NO_INPUT, cannot_write, store};
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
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

/// Says how a source runs in a new folder, which holds only the named input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OwnFolder {
    pub(crate) source: PathBuf,
    /// Why it runs without `ONLINE_JUDGE`, if it does. That often decides what files it opens.
    pub(crate) why_no_online_judge: Option<&'static str>,
    pub(crate) files: NamedFiles,
    /// Whether it may use the standard streams instead of the named files, or another name for its output.
    /// A reference may.
    pub(crate) is_lenient: bool,
}

/// How a run used its standard streams, and the files in its own folder if it had one.
#[derive(Default)]
pub(crate) struct FileUse {
    /// Whether there was an input, and none of it was read from standard input.
    pub(crate) ignored_stdin: bool,
    /// Whether the named input file was read, if there is one and the file system shows that.
    pub(crate) read_input_file: Option<bool>,
    /// Whether the run gave no output, not even an empty output file.
    pub(crate) is_silent: bool,
    /// Whether the output was taken from the named file.
    pub(crate) wrote_output_file: bool,
    /// The name of the output file, if the program had to write it and did not.
    pub(crate) missing_output: Option<String>,
    /// The other files that the program made, from the largest to the smallest.
    pub(crate) left: Vec<String>,
}

impl FileUse {
    /// Whether the run was seen to read its input, from standard input or from the named file.
    pub(crate) fn has_read_input(&self) -> bool {
        !self.ignored_stdin || self.read_input_file == Some(true)
    }

    /// `input` is the open file that the run was given. A program that reads it moves its offset.
    pub(super) fn of_streams(mut input: &File, output_size: u64) -> Self {
        Self {
            ignored_stdin: input.stream_position().is_ok_and(|offset| offset == 0)
                && input.metadata().is_ok_and(|file| file.len() > 0),
            is_silent: output_size == 0,
            ..Self::default()
        }
    }
}

/// Dropping this removes the folder.
pub(super) struct RunFolder<'a> {
    scratch: &'a Path,
    folder: TempDir,
    settings: &'a OwnFolder,
    /// An empty standard input, if the input is only in a named file.
    pub(super) stdin: Option<File>,
    input_mark: Option<ReadMark>,
}

impl<'a> RunFolder<'a> {
    pub(super) fn new(
        scratch: &'a Path,
        settings: &'a OwnFolder,
        mut input: &File,
    ) -> Result<Self> {
        let mut create = || -> io::Result<Self> {
            let (folder, mut stdin, mut input_mark) = (TempDir::new_in(scratch)?, None, None);
            if let Some(name) = &settings.files.input {
                let file = folder.path().join(name);
                io::copy(&mut input, &mut File::create_new(&file)?)?;
                input.rewind()?;
                input_mark = ReadMark::new(&file);
                if !settings.is_lenient {
                    stdin = Some(File::open(NO_INPUT)?);
                }
            }
            Ok(Self {
                scratch,
                folder,
                settings,
                stdin,
                input_mark,
            })
        };
        create().with_context(|| cannot_write(scratch))
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Only a regular file counts, because reading a pipe or a device may never end.
    fn output_file(&self) -> Option<PathBuf> {
        let name = self.settings.files.output.as_ref()?;
        Some(self.path().join(name)).filter(|file| file.is_file())
    }

    pub(super) fn output_size(&self) -> u64 {
        let metadata = self.output_file().and_then(|file| file.metadata().ok());
        metadata.map_or(0, |file| file.len())
    }

    /// Call this after a run that printed nothing. In olympiad folders, the program writes `sum.out` and
    /// the reference `sum.ans`, so the only file that a reference has written is its output.
    pub(super) fn adopt_only_file(&self) -> Result<()> {
        if let Some(name) = &self.settings.files.output
            && self.settings.is_lenient
            && !self.path().join(name).exists()
            && let [only] = &self.left_files()[..]
        {
            fs::rename(self.path().join(only), self.path().join(name))
                .with_context(|| cannot_write(self.scratch))?;
        }
        Ok(())
    }

    /// Returns the name of the output file, if standard output cannot stand in for it.
    fn required_output(&self) -> Option<&String> {
        (self.settings.files.output.as_ref()).filter(|_| !self.settings.is_lenient)
    }

    /// Returns a copy of the named output file, cut just past the limit. It is empty if a required
    /// file is missing, and `None` if standard output is used.
    pub(super) fn copy_output(&self, limit: u64) -> Result<Option<TempPath>> {
        let Some(path) = self.output_file() else {
            let empty = |_| store(self.scratch, io::empty());
            return self.required_output().map(empty).transpose();
        };
        let name = path.file_name().unwrap_or_default().display();
        let file =
            File::open(&path).with_context(|| format!("cannot read the output file {name}"))?;
        store(self.scratch, file.take(limit.saturating_add(1))).map(Some)
    }

    /// Adds what the folder shows to what the run did with its `streams`.
    pub(super) fn file_use(&self, streams: FileUse) -> FileUse {
        let wrote_output_file = self.output_file().is_some();
        FileUse {
            ignored_stdin: streams.ignored_stdin,
            read_input_file: self.input_mark.as_ref().map(ReadMark::was_read),
            is_silent: streams.is_silent && !wrote_output_file,
            wrote_output_file,
            missing_output: (self.required_output().filter(|_| !wrote_output_file)).cloned(),
            left: self.left_files(),
        }
    }

    fn left_files(&self) -> Vec<String> {
        let NamedFiles { input, output } = &self.settings.files;
        let entries = self.path().read_dir().into_iter().flatten().flatten();
        let mut files = Vec::from_iter(entries.filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let is_named = input.iter().chain(output).any(|own| name == *own);
            let file = entry
                .metadata()
                .ok()
                .filter(|file| file.is_file() && !is_named)?;
            Some((Reverse(file.len()), name))
        }));
        files.sort();
        files.into_iter().map(|(_, name)| name).collect()
    }
}
