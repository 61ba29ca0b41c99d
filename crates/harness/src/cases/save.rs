//! Saves a new case. It writes both files or neither, and never overwrites a file.

use super::text::Text;
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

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
            match file.symlink_metadata() {
                Ok(_) => bail!("{shown} exists, and --save does not overwrite"),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => bail!("cannot write {shown}: {error}"),
            }
        }
        let paths = Self(files);
        // The only reliable check is to create the files and remove them again.
        paths.with_empty_case(|_| ()).map(|()| paths)
    }

    /// Calls `inspect` with the input's path, while an empty case is saved here.
    pub(crate) fn with_empty_case<T>(&self, inspect: impl FnOnce(&Path) -> T) -> Result<T> {
        let folders = self.0[0].ancestors().skip(1);
        let missing =
            Vec::from_iter(folders.take_while(|folder| folder.symlink_metadata().is_err()));
        let inspected = self
            .write(io::empty(), Some(io::empty()))
            .and_then(|files| {
                let result = inspect(&files[0]);
                files.iter().try_for_each(fs::remove_file)?;
                Ok(result)
            });
        missing
            .iter()
            .for_each(|folder| drop(fs::remove_dir(folder)));
        inspected
    }

    /// Returns the files that were written. Without an answer, that is only the input.
    pub(crate) fn save(&self, input: &Path, answer: Option<Text>) -> Result<&[PathBuf]> {
        self.write(
            Text::Raw(input).open()?,
            answer.map(Text::open).transpose()?,
        )
    }

    fn write(&self, input: impl Read, answer: Option<impl Read>) -> Result<&[PathBuf]> {
        let [first, second] = &self.0;
        create(first, input)?;
        let Some(answer) = answer else {
            return Ok(&self.0[..1]);
        };
        create(second, answer).inspect_err(|_| drop(fs::remove_file(first)))?;
        Ok(&self.0)
    }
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
