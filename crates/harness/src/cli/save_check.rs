//! Checks that the next `test` will run the case that `--save` writes, under the rules of the search,
//! will still run every stored case, and will not run it for another problem.

use super::groups::find_and_group;
use super::{case_store::CaseStore, new_case_rules::NewCaseRules, options::Options};
use crate::cases::{FileKind, SavePaths, files_at, real};
use crate::choice::{ChosenCases, NewCase, ProgramFolder, Reach};
use crate::{process::Command, report::Notices};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// How `test` gets a saved case.
pub(super) enum Found {
    ByItself(Reach),
    /// `--cases` must name this path.
    IfNamed(PathBuf),
}

pub(super) struct SaveCheck<'a> {
    pub(super) options: &'a Options,
    store: &'a CaseStore,
    rules: &'a mut NewCaseRules,
    /// The cases that `test` takes now, unless it refuses to choose.
    pub(super) stored: Option<ChosenCases>,
}

impl<'a> SaveCheck<'a> {
    pub(super) fn new(
        store: &'a CaseStore,
        options: &'a Options,
        rules: &'a mut NewCaseRules,
    ) -> Self {
        Self {
            options,
            rules,
            store,
            stored: store.choose().ok(),
        }
    }

    /// Saves an empty case for a moment, and looks for the cases as `test` does. A path outside both the
    /// current folder and the program's is taken as meant.
    pub(super) fn try_place(&mut self, paths: &SavePaths) -> Result<Found> {
        paths.with_empty_case(|input| {
            ensure_own_answer(input)?;
            self.ensure_none_is_hidden()?;
            if !self.is_near(input) {
                return Ok(Found::IfNamed(input.into()));
            }
            if let Some(subfolder) = self.subfolder_to_name(input) {
                return Ok(Found::IfNamed(subfolder.into()));
            }
            self.ensure_is_run(input)?;
            self.ensure_stays_with_its_problem(input)
                .map(Found::ByItself)
        })?
    }

    /// Returns the folders that hold this program's cases. Where `test` takes none, only the source
    /// and `--rules` tell which those are.
    pub(super) fn case_folders(&self) -> Vec<&Path> {
        let mut files = self.stored_inputs();
        if files.is_empty() {
            files.extend(self.options.rules_file.as_deref());
            files.extend(
                self.store
                    .folder()
                    .into_iter()
                    .flat_map(ProgramFolder::own_inputs),
            );
            files.extend(self.options.program_file());
        }
        let homes = self.rules.homes.iter().map(PathBuf::as_path);
        homes
            .chain(files.into_iter().filter_map(Path::parent))
            .collect()
    }

    fn stored_inputs(&self) -> Vec<&Path> {
        (self.stored.as_ref()).map_or(Vec::new(), |chosen| chosen.files.inputs())
    }

    fn is_near(&self, input: &Path) -> bool {
        let top = self.store.path();
        let folders = top.iter().flat_map(|top| [top, Path::new("")]);
        (folders.flat_map(real))
            .any(|folder| real(input).is_ok_and(|input| input.starts_with(folder)))
    }

    /// Where `test` refuses to choose among several problems, a case beside those of one spoils nothing.
    fn subfolder_to_name<'b>(&self, input: &'b Path) -> Option<&'b Path> {
        if self.stored.is_some() || self.options.problem().is_some() {
            return None;
        }
        let store = CaseStore::find(self.options, None);
        let folder = store.folder()?;
        let is_beside =
            folder.choose().is_err() && NewCase::new(folder, input)?.is_in_a_problems_subfolder();
        input.parent().filter(|_| is_beside)
    }

    /// A new case can give the program another folder, or make other cases seem another problem's.
    fn ensure_none_is_hidden(&self) -> Result<()> {
        let stored = self.stored_inputs();
        if stored.is_empty() {
            return Ok(());
        }
        let found = CaseStore::find(self.options, self.options.problem())
            .choose()?
            .files;
        let found = HashSet::<&Path>::from_iter(found.files.iter().map(|file| file.path.as_ref()));
        match stored.iter().find(|input| !found.contains(*input)) {
            Some(hidden) => bail!("{} would no longer be run", hidden.display()),
            None => Ok(()),
        }
    }

    fn ensure_is_run(&mut self, input: &Path) -> Result<()> {
        let (options, loader) = (self.options, &mut self.rules.loader);
        let notices = &mut Notices::default();
        let all = find_and_group(options, options.problem(), &[], loader, true, notices)?;
        let mut named_alike =
            (all.cases.iter()).filter(|case| case.found.input.file_name() == input.file_name());
        let case = named_alike
            .find(|case| real(&case.found.input).ok() == real(input).ok())
            .context("it would not be among the cases")?;
        ensure!(
            Rc::ptr_eq(&all.groups[case.group].config, &self.rules.config),
            "it would get other rules"
        );
        Ok(())
    }

    fn ensure_stays_with_its_problem(&self, input: &Path) -> Result<Reach> {
        if self.options.problem().is_some() {
            return Ok(Reach::OneProblem);
        }
        let config = &self.rules.config;
        let is_helper = |source: &Path| {
            let mut words =
                (config.generator.iter().chain(&config.reference)).flat_map(Command::words);
            words.any(|word| Path::new(word).file_name() == source.file_name())
        };
        let store = CaseStore::find(self.options, None);
        let folder = store.folder().context("it would not be among the cases")?;
        // The sources beside this one would get the new folder too.
        if let Some(before) = self
            .store
            .folder()
            .filter(|before| before.path() != folder.path())
            && let Some(other) = before.other_source_with_cases()
        {
            bail!("{} would no longer find its cases", other.display());
        }
        let case = NewCase::new(folder, input).context("it would not be among the cases")?;
        if let Some(own) = case.empty_problem_folder() {
            bail!(
                "it would no longer be run once {} has a case",
                own.display()
            );
        }
        match case.reach(is_helper)? {
            Reach::OtherProblem(other) => bail!(
                "{} would get it too, and seems to solve another problem",
                other.display()
            ),
            reach => Ok(reach),
        }
    }
}

/// An old file such as `bug.ans` has priority over the `bug.out` that is saved.
pub(super) fn ensure_own_answer(input: &Path) -> Result<()> {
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
