//! Checks that the next `test` will run the case that `--save` writes, under the rules of the search,
//! and will still run every stored case.

use super::groups::{find_and_group, stored_files};
use super::{new_inputs::NewInputs, options::Options};
use crate::cases::{FileKind, SavePaths, files_at, real};
use crate::{process::option, report::Notices};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A path outside both the current folder and the program's is taken as meant, and gets a warning.
pub(super) fn checked(
    path: &Path,
    options: &Options,
    rules: &mut NewInputs,
    notices: &mut Notices,
) -> Result<SavePaths> {
    let paths = SavePaths::new(path)?;
    let stored = stored_files(options, options.problem());
    let stored = stored.iter().flat_map(|chosen| chosen.files.inputs());
    let mut check = PlaceCheck {
        options,
        rules,
        stored: stored.map(PathBuf::from).collect(),
    };
    match check.try_place(&paths) {
        Ok(Place::Near) => {}
        Ok(Place::Far) => notices.warn("`test` finds the saved case only if --cases names it"),
        Err(why) => {
            let advice = match check.working_place(path) {
                Some(place) => format!("give {}", option("save", place.as_os_str())),
                None => "or else save outside the current folder".into(),
            };
            bail!(
                "a failure saved as {}.in would spoil the next `test`: {why:#}; {advice}",
                path.display()
            )
        }
    }
    Ok(paths)
}

/// Whether a place is in the current folder or the program's.
enum Place {
    Near,
    Far,
}

struct PlaceCheck<'a> {
    options: &'a Options,
    rules: &'a mut NewInputs,
    /// The inputs that `test` takes now. There are none if it refuses to choose.
    stored: Vec<PathBuf>,
}

impl PlaceCheck<'_> {
    /// Saves an empty case for a moment, and looks for the cases as `test` does.
    fn try_place(&mut self, paths: &SavePaths) -> Result<Place> {
        paths.with_empty_case(|input| {
            ensure_own_answer(input)?;
            self.ensure_none_is_hidden()?;
            match self.is_near(input) {
                true => self.ensure_is_run(input).map(|()| Place::Near),
                false => Ok(Place::Far),
            }
        })?
    }

    fn is_near(&self, input: &Path) -> bool {
        let folders = self.rules.top.iter().flat_map(|top| [top, Path::new("")]);
        (folders.flat_map(real))
            .any(|folder| real(input).is_ok_and(|input| input.starts_with(folder)))
    }

    /// A new case can give the program another folder, or make other cases seem another problem's.
    fn ensure_none_is_hidden(&self) -> Result<()> {
        if self.stored.is_empty() {
            return Ok(());
        }
        let found = stored_files(self.options, self.options.problem())?.files;
        let found = HashSet::<_>::from_iter(found.files.iter().map(|file| &file.path));
        match self.stored.iter().find(|input| !found.contains(input)) {
            Some(hidden) => bail!("{} would no longer be run", hidden.display()),
            None => Ok(()),
        }
    }

    fn ensure_is_run(&mut self, input: &Path) -> Result<()> {
        let (options, loader) = (self.options, &mut self.rules.loader);
        let notices = &mut Notices::default();
        let all = find_and_group(options, options.problem(), &[], loader, true, notices)?;
        let mut named_alike =
            (all.cases.iter()).filter(|(case, _)| case.input.file_name() == input.file_name());
        let (_, group) = named_alike
            .find(|(case, _)| real(&case.input).ok() == real(input).ok())
            .context("it would not be among the cases")?;
        ensure!(
            Rc::ptr_eq(&all.groups[*group].config, &self.rules.config),
            "it would get other rules"
        );
        Ok(())
    }

    /// Prefers the folder that the user gave, and then those of the stored cases.
    fn working_place(&mut self, given: &Path) -> Option<PathBuf> {
        let name = given.file_name()?.display().to_string();
        // In a contest in one folder, a case may need the source's name.
        let source = self.options.program_file().and_then(Path::file_stem);
        let with_source = source.map(|stem| format!("{}-{name}", stem.display()));
        let names = Vec::from_iter([name].into_iter().chain(with_source));
        let mut folders = self.rules.homes.clone();
        folders.insert(0, given.parent()?.into());
        let places = (folders.iter())
            .flat_map(|folder| names.iter().filter_map(|name| free_place(folder, name)));
        let mut working = places.filter(|(_, paths)| self.try_place(paths).is_ok());
        working.next().map(|(place, _)| place)
    }
}

/// An old file such as `bug.ans` has priority over the `bug.out` that is saved.
fn ensure_own_answer(input: &Path) -> Result<()> {
    let files = files_at(input)?;
    let mut answers = (files.of_kind(FileKind::Input)).filter_map(|case| case.answer.as_ref());
    match answers.find(|answer| **answer != input.with_extension("out")) {
        Some(old) => bail!(
            "{} would be taken as its answer, unless you move it away",
            old.display()
        ),
        None => Ok(()),
    }
}

/// Adds a number to the name if it is taken.
fn free_place(folder: &Path, name: &str) -> Option<(PathBuf, SavePaths)> {
    let numbered = (2..100).map(|number| format!("{name}-{number}"));
    [name.into()].into_iter().chain(numbered).find_map(|name| {
        let place = folder.join(name);
        let paths = SavePaths::new(&place).ok()?;
        paths.with_empty_case(ensure_own_answer).ok()?.ok()?;
        Some((place, paths))
    })
}
