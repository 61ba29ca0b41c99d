//! Finds the files that bear on a case, and lays their settings in order of rank.

use super::package::{self, MANIFEST, PackageCase, cases_at};
use super::partial::{Caveat, PartialConfig};
use super::{file, resolved::ResolvedConfig};
use crate::problems::Rules;
use anyhow::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Layers {
    pub(crate) module: Option<Rules>,
    /// The named problem's, whose `judge.toml` holds for any cases.
    pub(crate) testdata: Option<PathBuf>,
    /// Read in place of a `judge.toml` beside the cases.
    pub(crate) chosen: Option<PathBuf>,
    pub(crate) options: PartialConfig,
}

/// The files found for a case.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Found {
    rules: Option<PathBuf>,
    package: Option<PackageCase>,
    ignores_manifest: bool,
}

/// Works out each set of terms once.
pub(crate) struct Rulebook {
    layers: Layers,
    by_folder: HashMap<[PathBuf; 2], Rc<ResolvedConfig>>,
    by_files: HashMap<Found, Rc<ResolvedConfig>>,
}

impl Rulebook {
    pub(crate) fn new(layers: Layers) -> Self {
        Self {
            layers,
            by_folder: HashMap::new(),
            by_files: HashMap::new(),
        }
    }

    /// A `judge.toml` can name commands, so none above `top` is read.
    pub(crate) fn for_input(&mut self, top: &Path, input: &Path) -> Result<Rc<ResolvedConfig>> {
        let folder = input.parent().unwrap_or(top);
        let place = [top.into(), folder.into()];
        if let Some(resolved) = self.by_folder.get(&place) {
            return Ok(resolved.clone());
        }
        let mut folders = folder
            .ancestors()
            .take_while(|above| above.starts_with(top));
        let chosen = self.layers.chosen.clone();
        let package = PackageCase::of(top, input)?;
        let found = Found {
            rules: chosen.or_else(|| folders.find_map(rules_in)),
            ignores_manifest: package.is_none() && top.join(MANIFEST).exists(),
            package,
        };
        let resolved = match self.by_files.get(&found) {
            Some(resolved) => resolved.clone(),
            None => self.layers.lay(&found)?,
        };
        // In a package, each case may have settings of its own.
        if found.package.is_none() {
            self.by_folder.insert(place, resolved.clone());
        }
        self.by_files.insert(found, resolved.clone());
        Ok(resolved)
    }

    /// The terms of inputs that are generated for the problem in `folder`, if it has one.
    pub(crate) fn for_generated(&mut self, folder: Option<&Path>) -> Result<Rc<ResolvedConfig>> {
        match folder {
            Some(folder) => self.for_input(folder, &cases_at(folder).join("generated")),
            None => self.layers.lay(&Found {
                rules: self.layers.chosen.clone(),
                ..Found::default()
            }),
        }
    }
}

impl Layers {
    fn lay(&self, found: &Found) -> Result<Rc<ResolvedConfig>> {
        let mut config = self
            .module
            .map(PartialConfig::of_module)
            .unwrap_or_default();
        let mut usual_megabytes = Rules::USUAL.megabytes;
        let mut files = Vec::new();
        if let Some(package) = &found.package {
            // A package always says how outputs are judged, if only by its silence.
            config.check = None;
            config = package.config()?.over(config);
            usual_megabytes = package::USUAL_MEGABYTES;
            files.push(package.manifest());
        }
        config
            .caveats
            .extend(found.ignores_manifest.then_some(Caveat::NoPackage));
        let own = self.testdata.as_deref().and_then(rules_in);
        let real = |file: &PathBuf| file.canonicalize().ok();
        let beside_cases = found
            .rules
            .clone()
            .filter(|file| own.as_ref().is_none_or(|own| real(own) != real(file)));
        for file in own.iter().chain(&beside_cases) {
            config = file::read(file)?.over(config);
            files.push(file.clone());
        }
        let resolved = ResolvedConfig::new(
            self.options.clone().checked()?.over(config),
            usual_megabytes,
        )?;
        Ok(Rc::new(ResolvedConfig {
            files,
            beside_cases,
            ..resolved
        }))
    }
}

/// A dangling link counts, so that it is an error and not passed over.
fn rules_in(folder: &Path) -> Option<PathBuf> {
    Some(folder.join(file::NAME)).filter(|file| file.symlink_metadata().is_ok())
}
