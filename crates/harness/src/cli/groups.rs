//! Finds the cases of one `judge test`, and groups those that share a configuration.

use crate::cases::{FoundCase, discover};
use crate::report::Notices;
use crate::settings::{ConfigLoader, ResolvedConfig, cases_at, unread_manifest_warning};
use anyhow::Result;
use std::{collections::HashSet, path::PathBuf, rc::Rc};

pub(super) struct CaseGroup {
    pub(super) config: Rc<ResolvedConfig>,
    pub(super) first_case: String,
    pub(super) lacks_an_answer: bool,
}

#[derive(Default)]
pub(super) struct GroupedCases {
    /// The cases are in the order of the report, each with the index of its group.
    pub(super) cases: Vec<(FoundCase, usize)>,
    pub(super) groups: Vec<CaseGroup>,
}

pub(super) fn find_and_group(
    paths: &[PathBuf],
    left_out: &HashSet<PathBuf>,
    mut loader: ConfigLoader,
    runs_unanswered: bool,
    notices: &mut Notices,
) -> Result<GroupedCases> {
    let mut all = GroupedCases::default();
    for path in paths {
        let data = cases_at(path);
        let package = (*path != data).then_some(path.as_path());
        let found = discover(&data, left_out, |folder, input| {
            let config = loader.for_input(package.unwrap_or(folder), input)?;
            Ok(config.needs_answer() && !runs_unanswered)
        })?;
        notices.note_all(found.notes);
        notices.warn_all(found.warnings);
        notices.warn_all(unread_manifest_warning(&found.folder));
        for mut case in found.cases {
            // Two folders may have cases with the same name, so the name includes the folder.
            if paths.len() > 1 {
                let folder = path.parent().filter(|_| *path == case.input);
                case.name = folder
                    .unwrap_or(&data)
                    .join(case.name)
                    .display()
                    .to_string();
            }
            let config = loader.for_input(package.unwrap_or(&found.folder), &case.input)?;
            if case.input.with_extension("files").is_dir() {
                notices.warn("a case's .files folder is not copied beside the program");
            }
            all.add(case, config);
        }
    }
    Ok(all)
}

impl GroupedCases {
    pub(super) fn add(&mut self, case: FoundCase, config: Rc<ResolvedConfig>) {
        let known = self
            .groups
            .iter()
            .position(|group| Rc::ptr_eq(&group.config, &config));
        let index = known.unwrap_or(self.groups.len());
        if known.is_none() {
            self.groups.push(CaseGroup {
                config,
                first_case: case.name.clone(),
                lacks_an_answer: false,
            });
        }
        self.groups[index].lacks_an_answer |= case.answer.is_none();
        self.cases.push((case, index));
    }
}
