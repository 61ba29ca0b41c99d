//! Tells whether one file has changed: by its contents if there is a copy, and else by its time.

use crate::build::fingerprint;
use crate::process::change_time;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, time::Duration};

/// Some file systems give two writes the same time if they are this close.
const COARSEST_TIME: Duration = Duration::from_secs(2);

/// What is known about the contents of a file before the run.
enum Contents {
    Copy(Vec<u8>),
    Hash(u64),
    Unknown,
}

pub(super) struct WatchedFile {
    pub(super) path: PathBuf,
    size_and_time: Option<(u64, i128)>,
    /// Whether the file is so new that its time may not show the next write.
    is_new: bool,
    contents: Contents,
    /// A change has spoiled a run even if it is undone later.
    was_changed: AtomicBool,
}

impl WatchedFile {
    pub(super) fn new(path: &Path) -> Self {
        let metadata = path.metadata().ok();
        let age = (metadata.as_ref()).and_then(|file| file.modified().ok()?.elapsed().ok());
        Self {
            path: path.into(),
            size_and_time: metadata.map(|file| (file.len(), change_time(&file))),
            is_new: age.is_some_and(|age| age <= COARSEST_TIME),
            contents: Contents::Unknown,
            was_changed: AtomicBool::new(false),
        }
    }

    pub(super) fn size(&self) -> u64 {
        self.size_and_time.map_or(0, |(size, _)| size)
    }

    pub(super) fn copy(&self) -> Option<&[u8]> {
        match &self.contents {
            Contents::Copy(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// Keeps a copy, if it fits into the `room` that is left.
    pub(super) fn remember(&mut self, room: &mut u64) {
        let size = self.size();
        let contents = if size <= *room {
            *room -= size;
            fs::read(&self.path).map(Contents::Copy)
        } else if self.is_new {
            fingerprint(&self.path).map(Contents::Hash)
        } else {
            Ok(Contents::Unknown)
        };
        self.contents = contents.unwrap_or(Contents::Unknown);
    }

    pub(super) fn has_changed(&self) -> bool {
        let metadata = self.path.metadata().ok();
        let now = metadata
            .as_ref()
            .map(|file| (file.len(), change_time(file)));
        let looks_same = now == self.size_and_time;
        let is_same = match &self.contents {
            _ if looks_same && !self.is_new => true,
            Contents::Copy(old) => {
                metadata.is_some_and(|file| file.is_file() && file.len() == old.len() as u64)
                    && fs::read(&self.path).is_ok_and(|new| new == *old)
            }
            Contents::Hash(old) => looks_same && fingerprint(&self.path).ok() == Some(*old),
            Contents::Unknown => looks_same,
        };
        self.was_changed.fetch_or(!is_same, Relaxed) || !is_same
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_is_seen_even_if_it_keeps_the_size_and_the_time() {
        for mut room in [0, 1] {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, "5").unwrap();
            let mut watched = WatchedFile::new(file.path());
            // A pause of this test may have made the file too old.
            watched.is_new = true;
            watched.remember(&mut room);
            assert!(!watched.has_changed());
            fs::write(&file, "6").unwrap();
            watched.size_and_time = WatchedFile::new(file.path()).size_and_time;
            assert!(watched.has_changed());
        }
    }
}
