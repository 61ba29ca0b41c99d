//! Finds the files that configure a case, and merges them with the options and the module.

use super::package::{self, PackageCase, cases_at};
use super::partial::PartialConfig;
use super::{file, resolved::ResolvedConfig};
use crate::problems::Rules;
use anyhow::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Gives the configuration of each case. Cases that use the same files share one value.
pub(crate) struct ConfigLoader {
    options: PartialConfig,
    /// The file that `--rules` names. It replaces the `judge.toml` beside the cases.
    rules_file: Option<PathBuf>,
    module: Option<Rules>,
    /// The `judge.toml` in the problem's testdata. It also applies to cases from other folders.
    problem_file: Option<PathBuf>,
    /// Saves the search for files, by the top folder and the input's folder.
    by_folder: HashMap<[PathBuf; 2], Rc<ResolvedConfig>>,
    /// Saves reading the files again, by the cases' `judge.toml` and their package.
    by_files: HashMap<(Option<PathBuf>, Option<PackageCase>), Rc<ResolvedConfig>>,
}

impl ConfigLoader {
    pub(crate) fn new(
        options: PartialConfig,
        rules_file: Option<PathBuf>,
        module: Option<Rules>,
        testdata: Option<&Path>,
    ) -> Self {
        Self {
            options,
            rules_file,
            module,
            problem_file: testdata.and_then(judge_toml_in),
            by_folder: HashMap::new(),
            by_files: HashMap::new(),
        }
    }

    /// Returns the configuration of an input under `top`. A `judge.toml` can name commands, so
    /// none above `top` is read.
    pub(crate) fn for_input(&mut self, top: &Path, input: &Path) -> Result<Rc<ResolvedConfig>> {
        let folder = input.parent().unwrap_or(top);
        let folders = [top.into(), folder.into()];
        if let Some(config) = self.by_folder.get(&folders) {
            return Ok(config.clone());
        }
        let mut up_to_top = folder
            .ancestors()
            .take_while(|above| above.starts_with(top));
        let cases_file = self
            .rules_file
            .clone()
            .or_else(|| up_to_top.find_map(judge_toml_in));
        let package = PackageCase::of(top, input)?;
        let is_in_package = package.is_some();
        let config = self.for_files(cases_file, package)?;
        // In a package, each case may have a YAML file of its own.
        if !is_in_package {
            self.by_folder.insert(folders, config.clone());
        }
        Ok(config)
    }

    /// Returns the configuration for inputs that are not stored: the one that the stored `inputs`
    /// under `folder` share. If they differ, it returns the folder's own, and a warning.
    pub(crate) fn for_new_input(
        mut self,
        folder: &Path,
        inputs: &[PathBuf],
    ) -> Result<(Rc<ResolvedConfig>, Option<&'static str>)> {
        // The folder's own file may name a generator, so a subfolder's file only overrides it.
        if self.rules_file.is_none() && self.problem_file.is_none() {
            self.problem_file = judge_toml_in(folder);
        }
        // Samples may have other rules than the secret cases, which decide on a judge.
        let data = cases_at(folder);
        let group = Some(data.join("secret")).filter(|secret| secret.is_dir());
        let group = group.unwrap_or(data);
        let mut configs = Vec::new();
        for input in inputs.iter().filter(|input| input.starts_with(&group)) {
            configs.push(self.for_input(folder, input)?);
        }
        // A loose case, such as one that `--save` made, says nothing about the rules.
        configs.retain(|config| !config.files.is_empty());
        configs.dedup_by(|a, b| Rc::ptr_eq(a, b));
        if let [shared] = &configs[..] {
            return Ok((shared.clone(), None));
        }
        let warning = "the stored cases have different rules, so only those of their top folder are used; --rules names a judge.toml";
        let own = self.for_input(folder, &group.join("generated"))?;
        Ok((own, (configs.len() > 1).then_some(warning)))
    }

    pub(crate) fn without_cases(&mut self) -> Result<Rc<ResolvedConfig>> {
        self.for_files(self.rules_file.clone(), None)
    }

    fn for_files(
        &mut self,
        cases_file: Option<PathBuf>,
        package: Option<PackageCase>,
    ) -> Result<Rc<ResolvedConfig>> {
        let key = (cases_file, package);
        if !self.by_files.contains_key(&key) {
            let config = self.merge(key.0.clone(), key.1.as_ref())?;
            self.by_files.insert(key.clone(), Rc::new(config));
        }
        Ok(self.by_files[&key].clone())
    }

    /// Merges the sources from the lowest priority up: module, package, `judge.toml`, options.
    fn merge(
        &self,
        cases_file: Option<PathBuf>,
        package: Option<&PackageCase>,
    ) -> Result<ResolvedConfig> {
        let mut config = self
            .module
            .map(PartialConfig::of_module)
            .unwrap_or_default();
        let mut default_megabytes = Rules::USUAL.megabytes;
        let mut files = Vec::new();
        if let Some(package) = package {
            // A package without a validator uses the default one, so drop the module's checker.
            config.check = None;
            config = package.config()?.over(config);
            default_megabytes = package::USUAL_MEGABYTES;
            files.push(package.manifest());
        }
        let real = |file: &PathBuf| file.canonicalize().ok();
        let beside_cases = cases_file.filter(|file| {
            self.problem_file
                .as_ref()
                .is_none_or(|own| real(own) != real(file))
        });
        for file in self.problem_file.iter().chain(&beside_cases) {
            config = file::read(file)?.over(config);
            files.push(file.clone());
        }
        let config = self.options.clone().over(config);
        Ok(ResolvedConfig {
            files,
            beside_cases,
            ..ResolvedConfig::new(config, default_megabytes)?
        })
    }
}

/// Whether the folder has a `judge.toml` or is an ICPC package.
pub(crate) fn has_rules(folder: &Path) -> bool {
    judge_toml_in(folder).is_some() || cases_at(folder) != folder
}

/// Whether the folder's `judge.toml` has `skip = true`. An invalid file is reported when it is used.
pub(crate) fn asks_to_skip(folder: &Path) -> bool {
    judge_toml_in(folder).is_some_and(|file| file::read(&file).is_ok_and(|config| config.skip))
}

/// A broken link counts as a file, so that reading it gives an error.
fn judge_toml_in(folder: &Path) -> Option<PathBuf> {
    Some(folder.join(file::NAME)).filter(|file| file.symlink_metadata().is_ok())
}
