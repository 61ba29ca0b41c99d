//! Accepts the PATH of `--save` if the next `test` will run the case under the rules of the search. Or
//! else it names a PATH that works.

use super::{case_store::CaseStore, new_case_rules::NewCaseRules, options::Options};
use crate::cases::{CaseFiles, Refusal, SavePaths, Walk, cases_at, cases_option};
use crate::cases::{discover, is_outside, makes_a_package, path_below};
use crate::choice::{ChosenCases, ChosenWithCase, Placement, add_own_case, place_case};
use crate::{process::option, report::Notices};
use anyhow::{Context, Error, Result, anyhow, ensure};
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

/// Each try searches the program's folder, so only this many folders of stored cases are tried.
const MOST_FOLDERS: usize = 5;

/// A case gets this name if the given one does not work.
const USUAL_NAME: &str = "bug";

const OWN_FOLDER: &str = "give this problem its own folder: move its source, helpers and cases to a new folder that is not inside this one, and run the judge there";

pub(super) struct SavePlace {
    pub(super) paths: SavePaths,
    /// This is shown after the case is saved.
    pub(super) note: Option<String>,
}

pub(super) struct SaveCheck<'a> {
    pub(super) store: &'a CaseStore,
    pub(super) options: &'a Options,
    pub(super) rules: &'a mut NewCaseRules,
}

impl SaveCheck<'_> {
    pub(super) fn place(&mut self, given: &Path, notices: &mut Notices) -> Result<SavePlace> {
        let given = &without_extension(given);
        let paths =
            SavePaths::new(given).map_err(|why| self.refusal(&format!("{why:#}"), given))?;
        let placement = self.try_place(paths.input()).map_err(|why| {
            let (input, why) = (paths.input().display(), Refusal::reason_of(&why));
            self.refusal(
                &format!("a failure saved as {input} would spoil the next `test`: {why}"),
                given,
            )
        })?;
        let note = match placement {
            Placement::Chosen(chosen) => {
                borrowing_note(&chosen).or_else(|| self.sharing_note(&chosen, given))
            }
            Placement::IfNamed(cases) => {
                let option = cases_option(&cases);
                notices.warn(format!(
                    "`test` finds the saved case only if you give it {option}"
                ));
                None
            }
        };
        Ok(SavePlace { paths, note })
    }

    fn try_place(&mut self, input: &Path) -> Result<Placement> {
        let is_helper = |source: &Path| self.rules.config.has_helper(source);
        let placement = match (self.store.folder(), self.store.path()) {
            (Some(folder), _) => place_case(folder, input, is_helper)?,
            (None, Some(top)) if !is_outside(&top, input) => {
                let mut files = match Path::new(".").join(&top).exists() {
                    true => self.store.choose()?.files,
                    false => CaseFiles::none(&top),
                };
                let path = Walk::Named.path_to(&cases_at(&top), input);
                let path = path.context("it would not be among the cases")?;
                files.add_case(path.clone());
                let cases = ChosenCases {
                    files,
                    ..ChosenCases::default()
                };
                Placement::Chosen(Box::new(ChosenWithCase {
                    cases,
                    path,
                    folder: None,
                }))
            }
            _ => Placement::IfNamed(input.into()),
        };
        if let Placement::Chosen(chosen) = &placement {
            let ChosenWithCase { cases, path, .. } = &**chosen;
            discover(&cases.files, |_| Ok(false))?;
            let config = self.rules.loader.for_input(&cases.files.top, path)?;
            let is_same = Rc::ptr_eq(&config, &self.rules.config) && !makes_a_package(path);
            ensure!(is_same, "it would get other rules");
        }
        Ok(placement)
    }

    /// The judge cannot know whether the folder will hold another problem, so it says what to do then.
    fn sharing_note(&self, chosen: &ChosenWithCase, given: &Path) -> Option<String> {
        let (after, source) = (chosen.folder.as_ref()?, self.options.program_file()?);
        let (input, lender) = (&chosen.path, chosen.cases.borrowed_from.as_ref());
        if after.has_only_unnamed_cases(input) || after.keeps_to_its_problem(input) {
            return None;
        }
        let when = match lender.map(|other| other.display()) {
            Some(other) => format!(
                "{other} gets this case too; if {} solves another problem",
                source.display()
            ),
            None => "every source here will get this case; before you add another problem".into(),
        };
        let (subfolder, name) = folder_and_name(given);
        let (place, paths) = free_place(subfolder, &self.with_source_name(name)?)?;
        let place = place.display();
        Some(match after.keeps_to_its_problem(paths.input()) {
            true => format!("{when}, rename it to {place}.in, and its answer to {place}.out"),
            false => format!("{when}, {OWN_FOLDER}"),
        })
    }

    fn refusal(&mut self, why: &str, given: &Path) -> Error {
        let remedy = match self.working_place(given) {
            Some(place) => format!("give {}", option("save", place.as_os_str())),
            None if self.options.problem().is_some() => "no other place works either".into(),
            None => OWN_FOLDER.into(),
        };
        // A place that works is then among the cases of the other source.
        if let Ok(stored) = self.store.choose()
            && let (Some(other), Some(source)) =
                (&stored.borrowed_from, self.options.program_file())
        {
            return anyhow!(
                "{why}; if {} solves another problem than {}, first {}; or else {remedy}",
                source.display(),
                other.display(),
                add_own_case(&stored.files.top, source)
            );
        }
        anyhow!("{why}; {remedy}")
    }

    fn working_place(&mut self, given: &Path) -> Option<PathBuf> {
        let (folder, name) = folder_and_name(given);
        // In a contest in one folder, a case needs the source's name.
        let with_source = self.with_source_name(name);
        let names = [Some(name), with_source.as_deref(), Some(USUAL_NAME)];
        let folders = self.folders_to_try(folder);
        let places = (folders.iter())
            .flat_map(|folder| names.iter().filter_map(|name| free_place(folder, (*name)?)));
        // A place outside that is not the problem's own may be among the cases of another.
        let mut working = places.filter(|(_, paths)| match self.try_place(paths.input()) {
            Ok(Placement::Chosen(_)) => true,
            Ok(Placement::IfNamed(_)) => path_below("".as_ref(), paths.input()).is_some(),
            Err(_) => false,
        });
        working.next().map(|(place, _)| place)
    }

    /// The user's folder comes first, and then those of the rules, the program's cases and its source.
    fn folders_to_try(&self, given: &Path) -> Vec<PathBuf> {
        let rules_file = self.options.rules_file.as_deref();
        let own = self.store.own_files(rules_file);
        let files = (rules_file.into_iter().chain(own.inputs())).chain(self.options.program_file());
        let homes = self.rules.homes.iter().map(PathBuf::as_path);
        let mut folders = vec![given.to_owned()];
        for folder in homes
            .chain(files.filter_map(Path::parent))
            .chain([Path::new("")])
        {
            if folders.len() <= MOST_FOLDERS && !folders.iter().any(|known| known == folder) {
                folders.push(folder.into());
            }
        }
        folders
    }

    fn with_source_name(&self, name: &str) -> Option<String> {
        let start = format!("{}-", self.options.program_file()?.file_stem()?.display());
        Some(format!("{start}{}", name.trim_start_matches(&start)))
    }
}

/// Once the source's own folder has a case, `test` looks only there, and would miss the saved one.
fn borrowing_note(chosen: &ChosenWithCase) -> Option<String> {
    let [borrowed, own] = chosen.borrowed_and_own_folder()?;
    Some(format!(
        "`test` runs the cases in {} too; if they are for another problem, move the saved files into {}",
        borrowed.display(),
        own.display()
    ))
}

/// People also type the name of one of the case's files.
fn without_extension(given: &Path) -> PathBuf {
    let text = given.to_string_lossy();
    match [".in", ".out", ".ans"]
        .iter()
        .any(|ending| text.ends_with(ending))
    {
        true => given.with_extension(""),
        false => given.into(),
    }
}

fn folder_and_name(given: &Path) -> (&Path, &str) {
    let is_folder = given.to_string_lossy().ends_with(path::is_separator);
    let name = given.file_name().filter(|_| !is_folder);
    match (given.parent(), name) {
        (Some(folder), Some(name)) => (folder, name.to_str().unwrap_or(USUAL_NAME)),
        _ => (given, USUAL_NAME),
    }
}

/// Adds a number to the name if it is taken.
fn free_place(folder: &Path, name: &str) -> Option<(PathBuf, SavePaths)> {
    let numbered = (2..100).map(|number| format!("{name}-{number}"));
    [name.into()].into_iter().chain(numbered).find_map(|name| {
        let place = folder.join(name);
        SavePaths::new(&place).ok().map(|paths| (place, paths))
    })
}
