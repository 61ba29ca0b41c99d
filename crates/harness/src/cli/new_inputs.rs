//! Finds the rules for generated and typed inputs. They are those that `test` would take.

use super::options::Options;
use crate::report::{self, Notices};
use crate::settings::{ResolvedConfig, StressConfig, unread_manifest_warning};
use crate::workspace::{CaseFolder, without_dot};
use anyhow::Result;
use std::{path::PathBuf, rc::Rc};

pub(super) fn config(
    options: &Options,
    stress: StressConfig,
    notices: &mut Notices,
) -> Result<Rc<ResolvedConfig>> {
    let mut loader = options.config_loader(options.problem(), stress);
    let folder = match options.problem().map(|problem| problem.testdata()) {
        Some(Ok(testdata)) => CaseFolder::whole(testdata),
        // Outside a checkout, a bundled problem has only its module.
        Some(Err(_)) => return loader.without_cases(),
        None => nearest_folder(options, notices),
    };
    let inputs = folder.inputs.iter().map(|input| without_dot(input).into());
    let (path, inputs) = (without_dot(&folder.path), Vec::<PathBuf>::from_iter(inputs));
    let (config, warning) = loader.for_new_input(path, &inputs)?;
    notices.warn_all(warning.into_iter().chain(unread_manifest_warning(path)));
    Ok(config)
}

/// No case is needed here, so a folder that `test` would refuse is only a warning.
fn nearest_folder(options: &Options, notices: &mut Notices) -> CaseFolder {
    let found = CaseFolder::find(options.program_file()).unwrap_or_else(|why| {
        notices.warn(format!(
            "only the current folder is searched for rules, because {why}"
        ));
        None
    });
    let Some(folder) = found else {
        return CaseFolder::default();
    };
    report::chosen_folder(&folder, notices);
    report::other_problems_rules(&folder, notices);
    folder
}
