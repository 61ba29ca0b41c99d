//! Tells by a file's access time whether a program has read it, in whatever way.

use std::fs::{File, FileTimes};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub(super) struct ReadMark {
    file: PathBuf,
    accessed: SystemTime,
}

impl ReadMark {
    /// Marks a temporary file as unread. Returns `None` if a read leaves no trace there, as under the
    /// mount option `noatime`.
    pub(super) fn new(file: &Path) -> Option<Self> {
        // On Windows, the time may move although the program has read nothing.
        if cfg!(windows) {
            return None;
        }
        let trial = Self::set(file).ok()?;
        let _ = File::open(file).ok()?.read(&mut [0]).ok()?;
        trial.was_read().then(|| Self::set(file).ok())?
    }

    /// Most systems record a read only if the access time is old.
    fn set(file: &Path) -> io::Result<Self> {
        let long_ago = FileTimes::new().set_accessed(UNIX_EPOCH);
        File::options()
            .write(true)
            .open(file)?
            .set_times(long_ago)?;
        Ok(Self {
            file: file.into(),
            accessed: file.metadata()?.accessed()?,
        })
    }

    /// A file that is gone may have been read.
    pub(super) fn was_read(&self) -> bool {
        let accessed = self.file.metadata().and_then(|file| file.accessed());
        accessed.ok() != Some(self.accessed)
    }
}
