//! Saves a new case. It writes both files or neither, and never overwrites a file.

use super::files::{CaseFiles, FileKind};
use super::{text::Text, walk::Listing};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Component, Path, PathBuf};

pub(crate) struct SavePaths([PathBuf; 2]);

impl SavePaths {
    /// Checks the paths at the start, so that a long search does not end with an error.
    pub(crate) fn new(path: &Path) -> Result<Self> {
        let text = path.to_string_lossy();
        let name = text.rsplit(path::is_separator).next().unwrap_or("");
        let usable = !name.is_empty() && !name.starts_with('.');
        ensure!(
            usable,
            "--save {text} must end in a name for the case, with no leading dot"
        );
        let files = [".in", ".out"].map(|extension| {
            let mut file = path.as_os_str().to_owned();
            file.push(extension);
            PathBuf::from(file)
        });
        for file in &files {
            let shown = file.display();
            ensure!(
                file.symlink_metadata().is_err(),
                "{shown} exists, and --save does not overwrite"
            );
            ensure_can_be_made(file).with_context(|| format!("cannot write {shown}"))?;
        }
        let paths = Self(files);
        paths.ensure_no_older_answer().map(|()| paths)
    }

    pub(crate) fn input(&self) -> &Path {
        &self.0[0]
    }

    /// An old file such as `bug.ans` has priority over the `bug.out` that is saved.
    fn ensure_no_older_answer(&self) -> Result<()> {
        let [input, answer] = &self.0;
        let folder = input.parent().unwrap_or(input);
        let mut listing = Listing::shallow(folder);
        listing.folder = folder.into();
        listing
            .files
            .retain(|file| file.file_stem() == input.file_stem());
        listing.files.extend(
            self.0
                .iter()
                .filter_map(|file| file.file_name())
                .map(PathBuf::from),
        );
        let files = CaseFiles::of(&listing);
        let case = files
            .of_kind(FileKind::Input)
            .find(|file| file.path == *input);
        match case.and_then(|file| file.answer.as_ref()) {
            Some(old) if old != answer => bail!(
                "{} would be taken as the answer to {}, unless you move it away",
                old.display(),
                input.display()
            ),
            _ => Ok(()),
        }
    }

    /// Returns the files that were written. Without an answer, that is only the input.
    pub(crate) fn save(&self, input: &Path, answer: Option<Text>) -> Result<&[PathBuf]> {
        let (input, answer) = (
            Text::Raw(input).open()?,
            answer.map(Text::open).transpose()?,
        );
        let [first, second] = &self.0;
        create(first, input)?;
        let Some(answer) = answer else {
            return Ok(&self.0[..1]);
        };
        create(second, answer).inspect_err(|_| drop(fs::remove_file(first)))?;
        Ok(&self.0)
    }
}

/// This makes no file that has a name, because a `test` that runs at the same time would see it.
fn ensure_can_be_made(file: &Path) -> Result<()> {
    let file = Path::new(".").join(file);
    let mut above = file.ancestors();
    let nearest = (above.find(|folder| folder.symlink_metadata().is_ok())).context("no folder")?;
    for part in file.strip_prefix(nearest)?.components() {
        ensure!(
            part != Component::ParentDir,
            "`..` follows a folder that does not exist"
        );
        // The system refuses an invalid name even where it only looks for the file.
        match nearest.join(part).symlink_metadata() {
            Err(error) if error.kind() != io::ErrorKind::NotFound => bail!(error),
            _ => {}
        }
    }
    // The library's own message would name a temporary file.
    let unnamed = tempfile::tempfile_in(nearest);
    Ok(unnamed
        .map(drop)
        .map_err(|error| io::Error::from(error.kind()))?)
}

fn create(path: &Path, mut content: impl Read) -> Result<()> {
    let mut write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let written = io::copy(&mut content, &mut File::create_new(path)?);
        written
            .map(drop)
            .inspect_err(|_| drop(fs::remove_file(path)))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
