//! Finds the cases of one `judge test`, and groups those that share a configuration.

use super::{case_store::CaseStore, options::Options, typed_input};
use crate::cases::{FoundCase, Text, discover, files_for_option};
use crate::report::{self, Notices};
use crate::settings::{ConfigLoader, ResolvedConfig, unread_manifest_warning};
use crate::verdict::{Validation, is_blank};
use crate::workspace::WorkspaceProblem;
use anyhow::Result;
use std::path::PathBuf;
use std::rc::Rc;

pub(super) struct CaseGroup {
    pub(super) config: Rc<ResolvedConfig>,
    pub(super) first_case: String,
    pub(super) needs_reference: bool,
}

pub(super) struct GroupedCase {
    pub(super) found: FoundCase,
    /// The index of its group.
    pub(super) group: usize,
    /// Whether it takes its answer from the reference, if there is one.
    pub(super) needs_reference: bool,
}

#[derive(Default)]
pub(super) struct GroupedCases {
    /// The cases are in the order of the report.
    pub(super) cases: Vec<GroupedCase>,
    pub(super) groups: Vec<CaseGroup>,
    /// The number of cases that are named after another source.
    pub(super) left_out: usize,
}

/// Finds the stored cases at `paths`. Without any, it takes the problem's, or else the program's.
pub(super) fn find_and_group(
    options: &Options,
    problem: Option<&WorkspaceProblem>,
    paths: &[PathBuf],
    loader: &mut ConfigLoader,
    runs_unanswered: bool,
    notices: &mut Notices,
) -> Result<GroupedCases> {
    let mut all = GroupedCases::default();
    let places = match paths {
        [] => {
            let chosen = CaseStore::find(options, problem).choose()?;
            if problem.is_none() {
                report::chosen_cases(&chosen, options.program_file(), notices);
            }
            all.left_out = chosen.left_out;
            vec![chosen.files]
        }
        _ => (paths
            .iter()
            .filter(|path| path.as_os_str() != typed_input::PATH))
        .map(|path| files_for_option(path, options.program_file()))
        .collect::<Result<_>>()?,
    };
    for files in &places {
        let found = discover(files, |input| {
            Ok(loader.for_input(&files.top, input)?.needs_answer() && !runs_unanswered)
        })?;
        notices.note_all(found.notes);
        notices.warn_all(found.warnings);
        notices
            .warn_all(unread_manifest_warning(&files.top).or(unread_manifest_warning(&files.path)));
        for mut case in found.cases {
            // Two folders may have cases with the same name, so the name includes the folder.
            if places.len() > 1 {
                case.name = files.path.join(case.name).display().to_string();
            }
            let config = loader.for_input(&files.top, &case.input)?;
            if case.input.with_extension("files").is_dir() {
                notices.warn("a case's .files folder is not copied beside the program");
            }
            let mut needs_reference = case.answer.is_none();
            if let Some(answer) = &case.answer
                && replaces_empty_answers(options, &config)
                && is_blank(Text::Answer(answer))?
            {
                needs_reference = true;
                notices.note(format!(
                    "{} is empty, so the reference is asked",
                    answer.display()
                ));
            }
            all.add(case, config, needs_reference);
        }
    }
    Ok(all)
}

/// `--save` stores an empty answer for a checker. Where outputs are compared, an empty answer may be the
/// right one, so the reference that a `judge.toml` names for `stress` must not overrule it.
fn replaces_empty_answers(options: &Options, config: &ResolvedConfig) -> bool {
    match config.criteria.validation {
        Validation::Checker(_) => config.reference.is_some(),
        Validation::Compare(_) => options.config.reference.is_some(),
        Validation::Interactor(_) => false,
    }
}

impl GroupedCases {
    pub(super) fn add(
        &mut self,
        found: FoundCase,
        config: Rc<ResolvedConfig>,
        needs_reference: bool,
    ) {
        let known = self
            .groups
            .iter()
            .position(|group| Rc::ptr_eq(&group.config, &config));
        let group = known.unwrap_or(self.groups.len());
        if known.is_none() {
            self.groups.push(CaseGroup {
                config,
                first_case: found.name.clone(),
                needs_reference: false,
            });
        }
        self.groups[group].needs_reference |= needs_reference;
        self.cases.push(GroupedCase {
            found,
            group,
            needs_reference,
        });
    }
}
