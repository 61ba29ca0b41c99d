//! Notices when a program changes the file of a case. A verdict would then be about another case.

use crate::build::fingerprint;
use crate::process::change_time;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Some file systems give two writes the same time if they are this close.
const COARSEST_TIME: Duration = Duration::from_secs(2);

pub(crate) struct WatchedFile {
    path: PathBuf,
    size_and_time: Option<(u64, i128)>,
    /// The hash of a file that is so new that its time may not show the next write.
    contents: Option<u64>,
}

impl WatchedFile {
    pub(crate) fn new(path: &Path) -> Self {
        let metadata = path.metadata().ok();
        let age = (metadata.as_ref()).and_then(|file| file.modified().ok()?.elapsed().ok());
        let is_new = age.is_some_and(|age| age <= COARSEST_TIME);
        Self {
            path: path.into(),
            size_and_time: metadata.map(|file| (file.len(), change_time(&file))),
            contents: is_new.then(|| fingerprint(path).ok()).flatten(),
        }
    }

    pub(crate) fn ensure_unchanged(&self) -> Result<()> {
        let now = self.path.metadata().ok();
        ensure!(
            now.map(|file| (file.len(), change_time(&file))) == self.size_and_time
                && (self.contents).is_none_or(|hash| fingerprint(&self.path).ok() == Some(hash)),
            "{} changed during the run, so there is no verdict; restore it, and keep commands from writing to it",
            self.path.display()
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_write_is_seen_even_if_it_keeps_the_size_and_the_time() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "5").unwrap();
        let mut watched = WatchedFile::new(file.path());
        // A pause of this test may have made the file too old to be hashed.
        watched
            .contents
            .get_or_insert(fingerprint(file.path()).unwrap());
        assert!(watched.ensure_unchanged().is_ok());
        fs::write(&file, "6").unwrap();
        watched.size_and_time = WatchedFile::new(file.path()).size_and_time;
        assert!(watched.ensure_unchanged().is_err());
    }
}
