//! Finds the files that configure a case, and merges them with the options and the module.

use super::package::{self, PackageCase};
use super::partial::PartialConfig;
use super::{file, resolved::ResolvedConfig};
use crate::cases::{MANIFEST, is_package, path_below};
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
    /// The settings with the lowest priority.
    base: PartialConfig,
    testdata: Option<PathBuf>,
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
            base: module.map(PartialConfig::of_module).unwrap_or_default(),
            testdata: testdata.map(PathBuf::from),
            problem_file: testdata.and_then(judge_toml_in),
            by_folder: HashMap::new(),
            by_files: HashMap::new(),
        }
    }

    /// Returns the configuration of an input under `top`, the folder that was named or chosen.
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
            .or_else(|| up_to_top.find_map(judge_toml_in))
            .or_else(|| self.judge_toml_above(top));
        let package = PackageCase::of(top, input)?;
        let is_in_package = package.is_some();
        let config = self.for_files(cases_file, package)?;
        // In a package, each case may have a YAML file of its own.
        if !is_in_package {
            self.by_folder.insert(folders, config.clone());
        }
        Ok(config)
    }

    /// Looks up to the problem's testdata if that holds `top`, and else up to the current folder. A
    /// `judge.toml` can name commands, so none is read from any higher.
    fn judge_toml_above(&self, top: &Path) -> Option<PathBuf> {
        let mut bases = self.testdata.as_deref().into_iter().chain([Path::new("")]);
        let (base, below) = bases.find_map(|base| Some((base, path_below(base, top)?)))?;
        (below.ancestors().skip(1)).find_map(|folder| judge_toml_in(&base.join(folder)))
    }

    /// Lets the `judge.toml` in `top` name the generator and the reference, also where another file
    /// gives the rules. Call this before any configuration is asked for.
    pub(crate) fn take_helpers_from(&mut self, top: &Path) -> Result<()> {
        if let Some(file) = judge_toml_in(top).filter(|_| self.rules_file.is_none()) {
            let outer = file::read(&file)?;
            self.base.generator = outer.generator;
            self.base.reference = outer.reference;
            self.base.runs = outer.runs;
        }
        Ok(())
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
        let mut config = self.base.clone();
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
    judge_toml_in(folder).is_some() || is_package(folder)
}

pub(crate) fn is_rules_file(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name == file::NAME || name == MANIFEST)
}

/// Whether the folder's `judge.toml` has `skip = true`. An invalid file is reported when it is used.
pub(crate) fn asks_to_skip(folder: &Path) -> bool {
    judge_toml_in(folder)
        .is_some_and(|file| file::read(&file).is_ok_and(|config| config.skip == Some(true)))
}

/// A broken link counts as a file, so that reading it gives an error.
pub(crate) fn judge_toml_in(folder: &Path) -> Option<PathBuf> {
    Some(folder.join(file::NAME)).filter(|file| file.symlink_metadata().is_ok())
}
