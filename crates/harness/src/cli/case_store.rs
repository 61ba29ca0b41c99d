//! The place that holds a program's cases, where no `--cases` names them.

use super::options::Options;
use crate::cases::{CaseFiles, FileKind, Refusal, files_named_by};
use crate::choice::{ChosenCases, ProgramFolder};
use crate::{search::StoredCase, workspace::WorkspaceProblem};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub(super) enum CaseStore {
    Problem(WorkspaceProblem),
    Folder(Box<ProgramFolder>),
    /// The search for the program's folder has failed.
    Unknown(Refusal),
}

impl CaseStore {
    pub(super) fn find(options: &Options, problem: Option<&WorkspaceProblem>) -> Self {
        if let Some(problem) = problem {
            return Self::Problem(problem.clone());
        }
        let is_testdata = |folder: &Path| WorkspaceProblem::at(folder).is_some();
        match ProgramFolder::find(options.program_file(), is_testdata) {
            Ok(folder) => Self::Folder(Box::new(folder)),
            Err(refusal) => Self::Unknown(refusal),
        }
    }

    /// Returns the problem's testdata, or the program's folder. Outside a checkout, a problem has none.
    pub(super) fn path(&self) -> Option<PathBuf> {
        match self {
            Self::Problem(problem) => problem.testdata().ok(),
            Self::Folder(folder) => Some(folder.path().into()),
            Self::Unknown(_) => Some(PathBuf::new()),
        }
    }

    pub(super) fn folder(&self) -> Option<&ProgramFolder> {
        match self {
            Self::Folder(folder) => Some(folder),
            _ => None,
        }
    }

    /// Returns the files that `test` takes.
    pub(super) fn choose(&self) -> Result<ChosenCases> {
        match self {
            Self::Problem(problem) => Ok(ChosenCases {
                files: files_named_by(&problem.testdata().context("give --cases")?)?,
                ..ChosenCases::default()
            }),
            Self::Folder(folder) => Ok(folder.choose()?),
            Self::Unknown(refusal) => Err(refusal.clone().into()),
        }
    }

    /// Returns the files that `test` takes. Where that refuses, it returns those that are named after the
    /// source, and those beside the file of `--rules`.
    pub(super) fn own_files(&self, rules_file: Option<&Path>) -> CaseFiles {
        if let Ok(chosen) = self.choose() {
            return chosen.files;
        }
        let mut own = (self.folder().map(ProgramFolder::named_after_source)).unwrap_or_default();
        let beside_rules = rules_file.and_then(|file| files_named_by(file.parent()?).ok());
        own.files
            .extend(beside_rules.into_iter().flat_map(|found| found.files));
        own
    }

    /// Whether one of these files is part of a case of the program. Where nothing shows which cases those
    /// are, any in the store may be.
    pub(super) fn has_any(&self, files: &[&Path], rules_file: Option<&Path>) -> bool {
        // A problem's testdata would be listed anew, and so without a file that has been removed.
        let own = self
            .folder()
            .map(|_| self.own_files(rules_file))
            .unwrap_or_default();
        let own = HashSet::<_>::from_iter(own.inputs_and_answers().map(PathBuf::as_path));
        let is_in_store = |file: &Path| self.path().is_some_and(|top| file.starts_with(top));
        files
            .iter()
            .any(|file| own.contains(file) || own.is_empty() && is_in_store(file))
    }

    pub(super) fn witnesses(&self, rules_file: Option<&Path>) -> Vec<StoredCase> {
        let own = self.own_files(rules_file);
        let inputs = own.of_kind(FileKind::Input);
        (inputs.filter_map(|file| Some((file.path.clone(), file.answer.clone()?)))).collect()
    }
}
