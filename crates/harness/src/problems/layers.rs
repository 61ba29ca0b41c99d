//! Finds the files that bear on a case, and lays their settings in order of rank.

use super::module::Rules;
use super::{file, settings::Settings, terms::Terms};
use anyhow::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(crate) struct Layers {
    pub(crate) module: Option<Rules>,
    /// The named problem's, whose `judge.toml` holds for any cases.
    pub(crate) testdata: Option<PathBuf>,
    /// Read in place of a `judge.toml` beside the cases.
    pub(crate) chosen: Option<PathBuf>,
    pub(crate) options: Settings,
}

/// All the terms that were needed, each worked out once.
pub(crate) struct Rulebook {
    layers: Layers,
    pub(crate) terms: Vec<Terms>,
    by_folder: HashMap<[PathBuf; 2], usize>,
    by_files: HashMap<Option<PathBuf>, usize>,
}

impl Rulebook {
    pub(crate) fn new(layers: Layers) -> Self {
        Self {
            layers,
            terms: Vec::new(),
            by_folder: HashMap::new(),
            by_files: HashMap::new(),
        }
    }

    /// The index of an input's terms. A `judge.toml` can name commands, so none above `top` is read.
    pub(crate) fn index(&mut self, top: &Path, input: &Path) -> Result<usize> {
        let folder = input.parent().unwrap_or(top);
        let place = [top.into(), folder.into()];
        if let Some(&index) = self.by_folder.get(&place) {
            return Ok(index);
        }
        let mut folders = folder
            .ancestors()
            .take_while(|folder| folder.starts_with(top));
        let files = self
            .layers
            .chosen
            .clone()
            .or_else(|| folders.find_map(rules_in));
        if !self.by_files.contains_key(&files) {
            self.terms.push(self.layers.lay(files.clone())?);
            self.by_files.insert(files.clone(), self.terms.len() - 1);
        }
        self.by_folder.insert(place, self.by_files[&files]);
        Ok(self.by_files[&files])
    }
}

impl Layers {
    fn lay(&self, beside_cases: Option<PathBuf>) -> Result<Terms> {
        let mut settings = self.module.map(Settings::of_module).unwrap_or_default();
        let mut files = Vec::new();
        let own = self.testdata.as_deref().and_then(rules_in);
        let real = |file: &PathBuf| file.canonicalize().ok();
        let beside_cases =
            beside_cases.filter(|file| own.as_ref().is_none_or(|own| real(own) != real(file)));
        for file in own.iter().chain(&beside_cases) {
            settings = file::read(file)?.over(settings);
            files.push(file.clone());
        }
        let terms = Terms::new(
            self.options.clone().checked()?.over(settings),
            Rules::USUAL.megabytes,
        )?;
        Ok(Terms {
            files,
            beside_cases,
            ..terms
        })
    }
}

/// A dangling link counts, so that it is an error and not passed over.
fn rules_in(folder: &Path) -> Option<PathBuf> {
    Some(folder.join(file::NAME)).filter(|file| file.symlink_metadata().is_ok())
}
