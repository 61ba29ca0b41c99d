//! Accepts the PATH of `--save`, or refuses it and names one that works.

use super::save_check::{Found, SaveCheck, ensure_own_answer};
use super::{case_store::CaseStore, new_case_rules::NewCaseRules, options::Options};
use crate::cases::{Refusal, SavePaths, cases_option};
use crate::choice::{Reach, add_own_case};
use crate::{process::option, report::Notices};
use anyhow::{Error, Result, anyhow};
use std::env;
use std::path::{self, Path, PathBuf};

/// Each try searches the program's folder, so only this many folders of stored cases are tried.
const MOST_FOLDERS: usize = 5;

/// A case gets this name if the given one does not work.
const USUAL_NAME: &str = "bug";

pub(super) struct SavePlace {
    pub(super) paths: SavePaths,
    /// This is shown after the case is saved.
    pub(super) note: Option<String>,
}

pub(super) fn checked(
    path: &Path,
    store: &CaseStore,
    options: &Options,
    rules: &mut NewCaseRules,
    notices: &mut Notices,
) -> Result<SavePlace> {
    let check = &mut SaveCheck::new(store, options, rules);
    let paths = SavePaths::new(path).map_err(|why| refusal(&format!("{why:#}"), path, check))?;
    let found = check.try_place(&paths).map_err(|why| {
        let (shown, why) = (path.display(), Refusal::reason_of(&why));
        let why = format!("a failure saved as {shown}.in would spoil the next `test`: {why}");
        refusal(&why, path, check)
    })?;
    let note = match found {
        Found::ByItself(reach) => sharing_note(reach, path, options),
        Found::IfNamed(cases) => {
            let option = cases_option(&cases);
            notices.warn(format!(
                "`test` finds the saved case only if you give it {option}"
            ));
            None
        }
    };
    Ok(SavePlace { paths, note })
}

/// The judge cannot know whether the folder will hold another problem, so it says what to do then.
fn sharing_note(reach: Reach, given: &Path, options: &Options) -> Option<String> {
    let when = match reach {
        Reach::LaterSources => {
            "every source here will get this case; before you add another problem".into()
        }
        Reach::Lender(other) => format!(
            "{} gets this case too; if {} solves another problem",
            other.display(),
            options.program_file()?.display()
        ),
        Reach::OneProblem | Reach::OtherProblem(_) => return None,
    };
    let (folder, name) = folder_and_name(given);
    let (place, _) = free_place(folder, &with_source_name(name, options)?)?;
    let place = place.display();
    Some(format!(
        "{when}, rename it to {place}.in, and its answer to {place}.out"
    ))
}

fn refusal(why: &str, given: &Path, check: &mut SaveCheck) -> Error {
    let remedy = match working_place(given, check) {
        Some(place) => format!("give {}", option("save", place.as_os_str())),
        None => "no other place works either".into(),
    };
    // A place that works is then among the cases of the other source.
    if let Some(stored) = &check.stored
        && let (Some(other), Some(source)) = (&stored.borrowed_from, check.options.program_file())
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

fn working_place(given: &Path, check: &mut SaveCheck) -> Option<PathBuf> {
    let (folder, name) = folder_and_name(given);
    // In a contest in one folder, a case needs the source's name.
    let with_source = with_source_name(name, check.options);
    let names = Vec::from_iter(
        [Some(name), with_source.as_deref(), Some(USUAL_NAME)]
            .into_iter()
            .flatten(),
    );
    let folders = folders_to_try(folder, check);
    let places = (folders.iter())
        .flat_map(|folder| names.iter().filter_map(|name| free_place(folder, name)));
    let mut working = places.filter(|(_, paths)| check.try_place(paths).is_ok());
    working.next().map(|(place, _)| place)
}

/// The user's folder comes first, then those of the stored cases, and then some that lie outside.
fn folders_to_try(given: &Path, check: &SaveCheck) -> Vec<PathBuf> {
    let mut folders = vec![given.to_owned()];
    for folder in check.case_folders() {
        if folders.len() <= MOST_FOLDERS && !folders.iter().any(|known| known == folder) {
            folders.push(folder.into());
        }
    }
    folders.extend(["..".into(), "../..".into(), env::temp_dir()]);
    folders
}

fn folder_and_name(given: &Path) -> (&Path, &str) {
    let is_folder = given.to_string_lossy().ends_with(path::is_separator);
    let name = given.file_name().filter(|_| !is_folder);
    match (given.parent(), name) {
        (Some(folder), Some(name)) => (folder, name.to_str().unwrap_or(USUAL_NAME)),
        _ => (given, USUAL_NAME),
    }
}

fn with_source_name(name: &str, options: &Options) -> Option<String> {
    let start = format!("{}-", options.program_file()?.file_stem()?.display());
    Some(format!("{start}{}", name.trim_start_matches(&start)))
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
