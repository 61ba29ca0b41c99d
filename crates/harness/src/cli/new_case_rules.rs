//! Finds the rules for generated and typed inputs. They are those that `test` gives the stored cases.

use super::{case_store::CaseStore, options::Options};
use crate::cases::{CaseFiles, Refusal, cases_at, shown};
use crate::choice::ProgramFolder;
use crate::settings::{
    ConfigLoader, ResolvedConfig, StressConfig, has_rules, judge_toml_in, secret_cases,
    unread_manifest_warning,
};
use crate::{process::option, report::Notices};
use anyhow::{Error, Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(super) struct NewCaseRules {
    pub(super) config: Rc<ResolvedConfig>,
    /// It gives the same `config` for any input with the same rules.
    pub(super) loader: ConfigLoader,
    /// The folders in which a new case is likely to get these rules.
    pub(super) homes: Vec<PathBuf>,
}

impl NewCaseRules {
    pub(super) fn find(
        store: &CaseStore,
        options: &Options,
        stress: StressConfig,
        notices: &mut Notices,
    ) -> Result<Self> {
        let mut loader = options.config_loader(options.problem(), stress);
        // Outside a checkout, a bundled problem has only its module.
        let Some(top) = store.path() else {
            let config = loader.without_cases()?;
            return Ok(Self {
                config,
                loader,
                homes: Vec::new(),
            });
        };
        // No case is needed here, so an error in the stored ones does not stop new ones.
        let files = cases_for_rules(store).unwrap_or_else(|why| {
            if options.problem().is_none() && options.rules_file.is_none() {
                notices.warn(unused_rules_warning(&why, store.folder(), options));
            }
            CaseFiles::none(&top)
        });
        loader.take_helpers_from(&files.top)?;
        notices.warn_all(unread_manifest_warning(&files.top));
        // Samples may have other rules than the secret cases, which decide on a judge.
        let common = files.common_folder();
        let home = secret_cases(&common).unwrap_or(cases_at(&common));
        let mut configs = Vec::new();
        let mut inputs = files.inputs();
        inputs.retain(|input| input.starts_with(&home));
        for input in &inputs {
            configs.push(loader.for_input(&files.top, input)?);
        }
        configs.dedup_by(|a, b| Rc::ptr_eq(a, b));
        let config = match &configs[..] {
            [shared] => shared.clone(),
            _ => loader.for_input(&files.top, &home.join("generated"))?,
        };
        if configs.len() > 1 {
            let files = BTreeSet::from_iter(configs.iter().flat_map(|config| &config.beside_cases));
            ensure!(
                !config.files.is_empty(),
                "the stored cases have different rules; give {}, or write a judge.toml in {}",
                rules_options(files).unwrap_or("--rules".into()),
                shown(&home)
            );
            notices.warn("the stored cases have different rules, so only those of their common folder are used; --rules names a judge.toml");
        }
        let beside_a_case = inputs.first().and_then(|input| input.parent());
        let homes = [home.as_path()]
            .into_iter()
            .chain(beside_a_case)
            .map(PathBuf::from)
            .collect();
        Ok(Self {
            config,
            loader,
            homes,
        })
    }
}

fn unused_rules_warning(why: &Error, folder: Option<&ProgramFolder>, options: &Options) -> String {
    let files = match folder {
        Some(folder) => folder.rules_files_below(),
        None => {
            let above_source = options.program_file().into_iter().flat_map(Path::ancestors);
            Vec::from_iter(above_source.filter_map(judge_toml_in).take(1))
        }
    };
    let remedy = match rules_options(&files) {
        Some(options) => {
            format!("if one has this problem's rules, name that file, as in {options}")
        }
        None => "if this problem has rules, run the judge in its folder".into(),
    };
    let reason = Refusal::reason_of(why);
    format!("no rules are taken from any subfolder, because `test` refuses: {reason}; {remedy}")
}

/// Returns a `--rules` for each of the first few files.
fn rules_options<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Option<String> {
    let options = (files.into_iter().take(3)).map(|file| option("rules", file.as_os_str()));
    options.reduce(|a, b| format!("{a} or {b}"))
}

/// The cases matter only if groups of them can have rules of their own.
fn cases_for_rules(store: &CaseStore) -> Result<CaseFiles> {
    let Some(folder) = store.folder() else {
        return Ok(store.choose()?.files);
    };
    if !folder.has_rules_below() {
        return Ok(CaseFiles::none(folder.path()));
    }
    let files = folder.choose()?.files;
    ensure!(
        has_rules(folder.path()) || !files.inputs().is_empty(),
        "there are no cases"
    );
    Ok(files)
}
