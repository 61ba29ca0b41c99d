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
        end.extend(b"\n...\n");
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
