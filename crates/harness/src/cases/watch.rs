//! Notices when a program changes the file of a case, and keeps what the file held before.

use super::files::CaseFiles;
use super::walk::Listing;
use super::watched_file::WatchedFile;
use crate::process::{MB, private_folder};
use anyhow::{Result, ensure};
use std::collections::{BTreeSet, HashMap};
use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

/// The copies are in memory, and together they are at most this large.
const MOST_COPIED: u64 = 16 * MB;

/// The message names this many files.
const MOST_NAMED: usize = 10;

pub(crate) struct CaseWatch {
    here: PathBuf,
    /// The keys are absolute, so that `a.in` and `./a.in` are watched once.
    files: HashMap<PathBuf, WatchedFile>,
    /// The absolute paths of the folders where commands run.
    folders: BTreeSet<PathBuf>,
    /// A signal may ask for the message again, and the old contents are written only once.
    message: OnceLock<String>,
}

impl CaseWatch {
    /// Watches the `stored` files, and the cases that lie directly in the `folders` where commands
    /// run. The latter are copied first, because a bare name reaches them.
    pub(crate) fn new<'a>(
        stored: impl IntoIterator<Item = &'a PathBuf>,
        folders: &BTreeSet<PathBuf>,
    ) -> Result<Self> {
        let (here, mut files) = (env::current_dir()?, HashMap::new());
        let mut add = |path: &Path| {
            let entry = files.entry(here.join(path));
            entry.or_insert_with(|| WatchedFile::new(path));
        };
        stored.into_iter().for_each(|path| add(path));
        for folder in folders {
            let cases = CaseFiles::of(&Listing::shallow(folder));
            cases.inputs_and_answers().for_each(|path| add(path));
        }
        let folders = BTreeSet::from_iter(folders.iter().map(|folder| here.join(folder)));
        let mut by_priority = Vec::from_iter(&mut files);
        by_priority
            .sort_by_cached_key(|(path, file)| (!is_directly_in(&folders, path), file.size()));
        let mut room = MOST_COPIED;
        for (_, file) in by_priority {
            file.remember(&mut room);
        }
        Ok(Self {
            here,
            files,
            folders,
            message: OnceLock::new(),
        })
    }

    pub(crate) fn has_changed(&self, path: &Path) -> bool {
        (self.files.get(&self.here.join(path))).is_some_and(WatchedFile::has_changed)
    }

    /// A change is an error if it lies directly in a command's folder, or if `has_own_case` finds one of
    /// the program's among the changed files. Any other gives a warning. The old contents go to new files.
    /// The user may have made the change, so it is not undone.
    pub(crate) fn check(&self, has_own_case: impl Fn(&[&Path]) -> bool) -> Result<Option<String>> {
        let mut changed = Vec::from_iter(self.files.values().filter(|file| file.has_changed()));
        if changed.is_empty() {
            return Ok(None);
        }
        changed.sort_by_key(|file| &file.path);
        let message = self.message.get_or_init(|| save_and_describe(&changed));
        let paths = Vec::from_iter(changed.iter().map(|file| file.path.as_path()));
        let is_exposed = |path: &&Path| is_directly_in(&self.folders, &self.here.join(path));
        ensure!(
            !paths.iter().any(is_exposed) && !has_own_case(&paths),
            "there is no verdict: {message}; keep commands from writing to the files of cases"
        );
        Ok(Some(format!(
            "{message}; the program's own cases are unchanged, so the result holds"
        )))
    }
}

fn is_directly_in(folders: &BTreeSet<PathBuf>, file: &Path) -> bool {
    file.parent().is_some_and(|folder| folders.contains(folder))
}

fn save_and_describe(changed: &[&WatchedFile]) -> String {
    let mut folder = None;
    let mut parts = Vec::from_iter(changed.iter().map(|file| {
        let old = match file.copy() {
            Some(bytes) => match save(bytes, &file.path, &mut folder) {
                Ok(copy) => format!("its old contents are in {}", copy.display()),
                Err(error) => format!("its old contents cannot be saved: {error}"),
            },
            None => "there was no room for a copy".into(),
        };
        format!("{} changed during the run, and {old}", file.path.display())
    }));
    let more = parts.split_off(MOST_NAMED.min(parts.len())).len();
    if more > 0 {
        let place = folder.map(|folder| format!(", and all copies are in {}", folder.display()));
        parts.push(format!("{more} more changed{}", place.unwrap_or_default()));
    }
    parts.join("; ")
}

/// Writes the copy into `folder`, which is made by the first call.
fn save(bytes: &[u8], original: &Path, folder: &mut Option<PathBuf>) -> io::Result<PathBuf> {
    let folder = match folder {
        Some(folder) => folder,
        // With the dot, a search for cases in the temporary folder does not find the copies.
        None => folder.insert(private_folder(".judge-old-cases-")?.keep()),
    };
    let names = original.components().filter_map(|part| match part {
        Component::Normal(name) => Some(name),
        Component::ParentDir => Some("_".as_ref()),
        _ => None,
    });
    let copy = folder.join(PathBuf::from_iter(names));
    fs::create_dir_all(copy.parent().unwrap_or(folder))?;
    File::create_new(&copy)?.write_all(bytes)?;
    Ok(copy)
}
