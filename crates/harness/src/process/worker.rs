//! Runs one program until it exits or passes a limit. Its streams are files, as on a real judge,
//! so it never has to wait for its output to be read.

use super::connection::Connection;
use super::outcome::{Limits, Memory, Outcome, TICK};
use super::parent::{DirectParent, Exit, Parent};
use super::run_folder::{FileUse, RunFolder};
use super::streams::{END, NO_INPUT, WHOLE, cannot_write, ends, read_ends, store, trim};
use super::tree::{ProcessTree, SupervisedTree};
use super::{command::Command, kernel};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{mem, path::Path};
use tempfile::{NamedTempFile, TempDir, TempPath};

/// A killed program may take this many ticks to exit.
const GRACE: u32 = 500;

/// Runs one program at a time.
pub(crate) struct Worker<'a> {
    parent: Box<dyn Parent>,
    /// The folder for temporary files.
    scratch: &'a Path,
    stderr: File,
    pub(super) keeps_whole_stderr: bool,
    /// When this is set, the current run is killed and returns an error.
    pub(super) cancelled: Arc<AtomicBool>,
    /// The CPU time and the sleeping time of all runs so far. A busy machine does not raise it.
    pub(crate) time_used: Duration,
    second: Option<Box<Self>>,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(scratch: &'a Path) -> Result<Self> {
        Ok(Self {
            parent: best_parent().context("cannot start a worker")?,
            scratch,
            stderr: tempfile::tempfile_in(scratch).with_context(|| cannot_write(scratch))?,
            keeps_whole_stderr: false,
            cancelled: Arc::default(),
            time_used: Duration::ZERO,
            second: None,
        })
    }

    /// With no `input`, standard input is empty.
    pub(crate) fn run(
        &mut self,
        command: &Command,
        input: Option<&Path>,
        limits: Limits,
    ) -> Result<Outcome> {
        let input = input.unwrap_or(Path::new(NO_INPUT));
        let stdin =
            File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
        self.run_from(command, &stdin, None, limits)
    }

    pub(crate) fn run_from(
        &mut self,
        command: &Command,
        stdin: &File,
        connection: Option<Connection>,
        limits: Limits,
    ) -> Result<Outcome> {
        let Self {
            parent,
            scratch,
            stderr,
            keeps_whole_stderr,
            cancelled,
            time_used,
            ..
        } = self;
        let name = command.path.display();
        let stdout = NamedTempFile::new_in(&scratch).with_context(|| cannot_write(scratch))?;
        let (mut stdout, path) = stdout.into_parts();
        let folder = (command.own_folder.as_ref())
            .map(|settings| RunFolder::new(scratch, settings, stdin))
            .transpose()?;
        let folder = folder.as_ref();
        let streams = [
            folder
                .and_then(|folder| folder.stdin.as_ref())
                .unwrap_or(stdin),
            connection.map_or(&stdout, |connection| connection.pipe),
            stderr,
        ];
        let moved = folder.map(|folder| command.clone().in_folder(folder.path()));
        let start = || parent.start(moved.as_ref().unwrap_or(command), streams, limits.memory);
        let (most_output, written) = (limits.output as u64, || {
            folder.map_or(0, RunFolder::output_size)
        });
        let tree = SupervisedTree::start(start).map_err(|error| command.cannot_start(error))?;

        let kept = if *keeps_whole_stderr { WHOLE } else { END };
        let mut usage = kernel::Usage::default();
        let mut asleep = Duration::ZERO;
        let mut overdue = false;
        let mut last = Instant::now();
        let exit = wait(&mut **parent, &tree, || {
            // A long gap means that the judge was paused, which must not count against the program.
            let gap = last.elapsed().min(5 * TICK);
            last = Instant::now();
            let cpu_before = usage.cpu;
            let mut is_busy = tree.sample(&mut usage);
            if let Some(Connection { own, other, .. }) = connection {
                // The two take turns far more often than they are sampled, so new CPU time counts.
                let is_computing = is_busy || usage.cpu > cpu_before;
                own.record_sample(is_computing, kernel::has_unread_bytes(stdin));
                is_busy |= other.is_computing.load(Relaxed);
            }
            if !is_busy {
                asleep += gap;
            }
            overdue = usage.cpu + asleep >= limits.deadline();
            kernel::discard(stderr, kept..stderr.metadata()?.len().saturating_sub(END));
            let spent = usage.cpu > limits.time || usage.memory > limits.memory || overdue;
            let flooding = stdout.metadata()?.len().max(written()) > most_output;
            let dismissed =
                connection.is_some_and(|connection| connection.own.must_end.load(Relaxed));
            Ok(spent || flooding || dismissed || cancelled.load(Relaxed))
        });
        drop(tree);
        let exit = exit.with_context(|| format!("cannot watch {name}"))?;
        ensure!(!cancelled.load(Relaxed), "{name} was no longer needed");

        let printed = trim(&mut stdout, most_output).with_context(|| cannot_write(scratch))?;
        if let (Some(folder), 0) = (folder, printed) {
            folder.adopt_only_file()?;
        }
        let copy = folder.map_or(Ok(None), |folder| folder.copy_output(most_output))?;
        let output_size = if copy.is_some() { written() } else { printed };
        let file_use = match (connection, folder) {
            (Some(_), _) => FileUse::default(),
            (None, Some(folder)) => folder.file_use(FileUse::of_streams(stdin, output_size)),
            (None, None) => FileUse::of_streams(stdin, output_size),
        };
        let whole = (*keeps_whole_stderr).then(|| store(scratch, ends(stderr, kept)?));
        let message = read_ends(stderr)?;
        if !message.is_empty() {
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        // The samples count as well, since a killed wrapper's own figures leave out its children.
        let memory = match usage.memory.max(exit.peak) {
            0 => Memory::Unknown,
            peak if exit.own || usage.memory > exit.peak.min(limits.memory) => {
                Memory::Exactly(peak)
            }
            peak => Memory::AtMost(peak),
        };
        let cpu = usage.cpu.max(exit.cpu);
        *time_used += cpu + asleep;
        Ok(Outcome {
            status: exit.status,
            stdout: copy.unwrap_or(path),
            printed: printed.max(output_size),
            file_use,
            stderr: message,
            whole_stderr: whole.transpose()?,
            cpu,
            memory,
            overdue,
            limits,
        })
    }

    /// Calls `work` with this worker and a second one, which is kept for the next call.
    pub(crate) fn with_second_worker<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Self) -> T,
    ) -> Result<T> {
        let mut second = match self.second.take() {
            Some(second) => second,
            None => Box::new(Self::new(self.scratch)?),
        };
        second.cancelled = self.cancelled.clone();
        let done = work(self, &mut second);
        self.time_used += mem::take(&mut second.time_used);
        self.second = Some(second);
        Ok(done)
    }

    /// Writes a temporary file.
    pub(crate) fn write_temp_file(&self, content: impl Read) -> Result<TempPath> {
        store(self.scratch, content)
    }

    pub(crate) fn create_temp_folder(&self) -> Result<TempDir> {
        TempDir::new_in(self.scratch).with_context(|| cannot_write(self.scratch))
    }
}

fn best_parent() -> io::Result<Box<dyn Parent>> {
    #[cfg(target_os = "linux")]
    if super::launcher::AVAILABLE.load(Relaxed) {
        return Ok(Box::new(super::launcher::Launcher::new()?));
    }
    Ok(Box::new(DirectParent::default()))
}

/// Calls `must_end` once per tick, and kills the process tree when it returns true.
fn wait(
    parent: &mut dyn Parent,
    tree: &ProcessTree,
    mut must_end: impl FnMut() -> io::Result<bool>,
) -> io::Result<Exit> {
    loop {
        if let Some(exit) = parent.wait()? {
            return Ok(exit);
        } else if must_end()? {
            break;
        }
    }
    for _ in 0..GRACE {
        tree.kill();
        if let Some(exit) = parent.wait()? {
            return Ok(exit);
        }
    }
    Err(io::Error::other("it cannot be stopped"))
}
