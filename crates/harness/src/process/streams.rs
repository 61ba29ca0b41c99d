//! The temporary files that serve as a program's standard streams.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;
use tempfile::{NamedTempFile, TempPath};

/// This device reads as an empty file.
pub(super) const NO_INPUT: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

/// How much of each end of a long message is kept.
pub(super) const END: u64 = 64 << 10;
/// How much of the start of standard error is kept when the whole is wanted.
pub(super) const WHOLE: u64 = 256 << 20;

/// This line replaces the middle of a long message.
const GAP: &[u8] = b"...";

pub(super) fn cannot_write(folder: &Path) -> String {
    format!("cannot write a temporary file in {}", folder.display())
}

pub(super) fn store(folder: &Path, mut content: impl Read) -> Result<TempPath> {
    let written = NamedTempFile::new_in(folder).and_then(|mut file| {
        io::copy(&mut content, &mut file)?;
        Ok(file.into_temp_path())
    });
    written.with_context(|| cannot_write(folder))
}

/// Truncates an output just past the limit, and returns its size. A smaller output is extended as a
/// test, because a full disk would otherwise look like a wrong answer.
pub(super) fn trim(output: &mut File, limit: u64) -> io::Result<u64> {
    let size = output.seek(SeekFrom::End(0))?.min(limit.saturating_add(1));
    if size <= limit {
        output.write_all(&[0; 8192])?;
    }
    output.set_len(size)?;
    Ok(size)
}

/// Reads the first `start` bytes and the end of the file. A line of dots replaces the middle.
pub(super) fn ends(mut file: &File, start: u64) -> io::Result<impl Read> {
    let (size, mut end) = (file.metadata()?.len(), Vec::new());
    if size > start + END {
        end.extend([b"\n", GAP, b"\n"].concat());
    }
    if size > start {
        file.seek(SeekFrom::Start(start.max(size - END)))?;
        file.take(END).read_to_end(&mut end)?;
    }
    file.rewind()?;
    Ok(file.take(start.min(size)).chain(Cursor::new(end)))
}

pub(crate) fn read_ends(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ends(file, END)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns the lines of a message from [`read_ends`], without the two broken ones beside its gap. The first
/// line always stays, because it may be the only one.
pub(crate) fn whole_lines(message: &[u8]) -> Vec<&[u8]> {
    let may_have_gap = message.len() as u64 > 2 * END;
    let lines = Vec::from_iter(message.split(|&byte| byte == b'\n'));
    let is_broken = |at: usize| {
        may_have_gap && at > 0 && (lines[at - 1] == GAP || lines.get(at + 1) == Some(&GAP))
    };
    let whole = (0..lines.len()).filter(|&at| !is_broken(at));
    whole.map(|at| lines[at]).collect()
}
