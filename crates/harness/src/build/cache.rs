//! Keeps builds in the user's cache folder. Any error there is only a cache miss.
//!
//! An entry is a folder that is created by one rename. Its checksum is verified on every use.

use super::folder::{copy, files};
use etcetera::BaseStrategy;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const SUM: &str = ".sum";

pub(super) struct Cache {
    folder: PathBuf,
    most_bytes: u64,
    most_entries: usize,
}

impl Cache {
    /// Returns `None` if there is no cache folder that can be written.
    pub(super) fn open() -> Option<Self> {
        let folder = etcetera::choose_base_strategy()
            .ok()?
            .cache_dir()
            .join("judge-builds");
        fs::create_dir_all(&folder)
            .and_then(|()| tempfile::tempfile_in(&folder))
            .ok()?;
        Some(Self {
            folder,
            most_bytes: 1 << 30,
            most_entries: 200,
        })
    }

    /// Returns the entry without copying it. Another judge may remove it at any time.
    pub(super) fn find(&self, key: u64) -> Option<PathBuf> {
        let entry = self.touch(key);
        has_valid_checksum(&entry, key).then_some(entry)
    }

    /// Copies the entry into `into`, and returns whether the copy has the right checksum.
    pub(super) fn fetch(&self, key: u64, into: &Path) -> bool {
        copy(&self.touch(key), into).is_ok() && has_valid_checksum(into, key)
    }

    pub(super) fn keep(&self, key: u64, built: &Path) -> io::Result<()> {
        let new = tempfile::tempdir_in(&self.folder)?;
        copy(built, new.path())?;
        fs::write(new.path().join(SUM), sum(new.path(), key)?)?;
        remove(&self.entry(key));
        fs::rename(&new, self.entry(key))?;
        self.trim()
    }

    fn entry(&self, key: u64) -> PathBuf {
        self.folder.join(format!("{key:016x}"))
    }

    fn touch(&self, key: u64) -> PathBuf {
        let entry = self.entry(key);
        let _ =
            File::open(entry.join(".")).and_then(|folder| folder.set_modified(SystemTime::now()));
        entry
    }

    /// Removes the least recently used entries until the cache is within its limits.
    fn trim(&self) -> io::Result<()> {
        let mut entries = Vec::from_iter(self.folder.read_dir()?.flatten());
        entries
            .sort_by_cached_key(|entry| Reverse(entry.metadata().and_then(|m| m.modified()).ok()));
        let mut bytes = 0;
        for (index, entry) in entries.iter().enumerate() {
            let sizes = files(&entry.path())
                .flatten()
                .flat_map(fs::metadata)
                .map(|file| file.len());
            bytes += sizes.sum::<u64>();
            if bytes > self.most_bytes || index >= self.most_entries {
                remove(&entry.path());
            }
        }
        Ok(())
    }
}

fn remove(entry: &Path) {
    let _ = fs::remove_dir_all(entry).or_else(|_| fs::remove_file(entry));
}

fn has_valid_checksum(folder: &Path, key: u64) -> bool {
    let stored = folder.join(SUM);
    stored.is_file()
        && sum(folder, key).is_ok_and(|sum| fs::read(stored).is_ok_and(|stored| stored == sum))
}

fn sum(folder: &Path, key: u64) -> io::Result<[u8; 8]> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    for file in files(folder) {
        let file = file?;
        if !file.ends_with(SUM) {
            let permissions = format!("{:?}", file.metadata()?.permissions());
            (
                file.strip_prefix(folder).ok(),
                permissions,
                fingerprint(&file)?,
            )
                .hash(&mut hasher);
        }
    }
    Ok(hasher.finish().to_le_bytes())
}

/// Returns a hash that is the same in every run of one build of the judge.
pub(crate) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Hashes a file's bytes. Modification times are too coarse to show an edit just before a run.
pub(crate) fn fingerprint(file: &Path) -> io::Result<u64> {
    let mut reader = BufReader::with_capacity(64 << 10, File::open(file)?);
    let mut hasher = DefaultHasher::new();
    while let bytes @ [_, ..] = reader.fill_buf()? {
        let length = bytes.len();
        hasher.write(bytes);
        reader.consume(length);
    }
    Ok(hasher.finish())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_least_recently_used_entry_is_removed_at_either_limit() {
        for (most_bytes, most_entries) in [(250, 9), (9999, 2)] {
            let [folder, built] = [(); 2].map(|()| tempfile::tempdir().unwrap());
            let cache = Cache {
                folder: folder.path().into(),
                most_bytes,
                most_entries,
            };
            fs::write(built.path().join("program"), [0; 100]).unwrap();
            for key in [1, 2] {
                cache.keep(key, built.path()).unwrap();
                let then = SystemTime::UNIX_EPOCH + Duration::from_secs(key);
                File::open(cache.entry(key))
                    .unwrap()
                    .set_modified(then)
                    .unwrap();
            }
            assert!(cache.find(1).is_some());
            cache.keep(3, built.path()).unwrap();
            assert_eq!(
                [1, 2, 3].map(|key| cache.find(key).is_some()),
                [true, false, true]
            );
        }
    }
}
