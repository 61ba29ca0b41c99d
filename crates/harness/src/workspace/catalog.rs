//! Finds the problems of a checkout when the judge runs. Each is a crate and a testdata folder.

use super::{names, template};
use crate::build::{formatted, is_source};
use crate::cases::{Text, real};
use crate::problems::{
    Model, PROBLEMS, Problem, Rules, checkout_root, is_checkout, source_in, testdata_in,
};
use crate::{process::Worker, settings::asks_to_skip, verdict::Comparison};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The project's own solutions, which are always judged.
const BUNDLED: [&str; 3] = ["g2048", "kingmoves", "npuzzle"];

#[derive(Clone)]
pub(crate) struct WorkspaceProblem {
    pub(crate) name: String,
    module: Option<&'static Problem>,
    /// The root of its checkout, if that is not the one around the current folder.
    other_root: Option<PathBuf>,
}

impl WorkspaceProblem {
    /// Returns the problems of the checkout. Outside one, it returns those with a built-in module.
    pub(crate) fn all() -> Vec<Self> {
        let Ok(root) = checkout_root() else {
            return PROBLEMS
                .iter()
                .map(|problem| Self::new(problem.name.into()))
                .collect();
        };
        let folders = ["crates", "testdata"].map(|folder| root.join(folder).read_dir());
        let entries = folders.into_iter().flatten().flatten().flatten();
        let names = entries.flat_map(|entry| entry.file_name().into_string());
        let all = BTreeSet::from_iter(names).into_iter().map(Self::new);
        all.filter(Self::exists).collect()
    }

    fn new(name: String) -> Self {
        Self {
            module: PROBLEMS.iter().find(|problem| problem.name == name),
            name,
            other_root: None,
        }
    }

    /// Testdata alone counts, so that a problem which has lost its `main.rs` is reported.
    fn exists(&self) -> bool {
        let has_files = self.source().is_ok_and(|file| file.exists())
            || self.testdata().is_ok_and(|folder| folder.is_dir());
        has_files && self.name != "harness" && !self.name.starts_with('.')
    }

    /// Finds a problem by its exact name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let built_in = Some(Self::new(name.into())).filter(|problem| problem.module.is_some());
        built_in.or_else(|| Self::all().into_iter().find(|problem| problem.name == name))
    }

    /// Finds the problem whose crate, `src` folder, `main.rs` or testdata folder is at `path`.
    pub(crate) fn at(path: &Path) -> Option<Self> {
        let is_main = path.ends_with("main.rs") && path.is_file();
        let folder = if is_main { path.parent()? } else { path };
        let mut folder = real(folder).ok()?;
        if folder.ends_with("src") {
            folder.pop();
        } else if is_main {
            return None;
        }
        let (parent, name) = (folder.parent()?, folder.file_name()?.to_str()?);
        let root = parent.parent().filter(|root| is_checkout(root))?;
        let is_current =
            checkout_root().is_ok_and(|current| real(&current).is_ok_and(|path| path == root));
        let problem = Self {
            other_root: (!is_current).then(|| root.into()),
            ..Self::new(name.into())
        };
        let is_in_place = parent.ends_with("crates") || parent.ends_with("testdata") && !is_main;
        (is_in_place && problem.exists()).then_some(problem)
    }

    fn root(&self) -> Result<PathBuf> {
        self.other_root.clone().map_or_else(checkout_root, Ok)
    }

    /// Returns an argument that means this problem whatever is added later: its name, or else a path.
    pub(crate) fn exact_argument(&self) -> PathBuf {
        let needs_path = names::is_letter(&self.name) || self.other_root.is_some();
        let path = self.crate_folder().ok().filter(|_| needs_path);
        path.unwrap_or(self.name.clone().into())
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        self.module.map(|problem| problem.rules)
    }

    pub(crate) fn model(&self) -> Option<&'static Model> {
        self.module?.model.as_ref()
    }

    /// Whether its module was written after this judge was built.
    pub(crate) fn has_unknown_module(&self) -> bool {
        let file = format!(
            "crates/harness/src/problems/{}.rs",
            self.name.replace('-', "_")
        );
        self.module.is_none() && self.root().is_ok_and(|root| root.join(file).exists())
    }

    pub(crate) fn asks_to_skip(&self) -> bool {
        self.testdata().is_ok_and(|folder| asks_to_skip(&folder))
    }

    pub(crate) fn is_bundled(&self) -> bool {
        BUNDLED.contains(&&self.name[..])
    }

    /// Whether `main.rs` differs from the template that it was made from, or the crate has another
    /// source file. Whitespace and format do not count, because an editor, Git or rustfmt may change
    /// them.
    pub(crate) fn is_started(&self, scratch: &Path) -> bool {
        let are_same = |a: &Path, b: &Path| -> Result<bool> {
            Ok(Comparison::TOKENS
                .difference(Text::Answer(a), Text::Answer(b))?
                .is_none())
        };
        let is_template = || -> Result<bool> {
            let (folder, main) = (self.crate_folder()?, self.source()?);
            let copy = folder.join(template::COPY);
            let format = |file| formatted(&mut Worker::new(scratch)?, file, &folder);
            Ok(count_sources(&folder) == 1
                && (are_same(&copy, &main)? || are_same(&format(&copy)?, &format(&main)?)?))
        };
        // Without a readable copy, or without rustfmt, a changed file is judged.
        !is_template().unwrap_or(false)
    }

    pub(super) fn crate_folder(&self) -> Result<PathBuf> {
        Ok(self.root()?.join("crates").join(&self.name))
    }

    pub(crate) fn source(&self) -> Result<PathBuf> {
        Ok(source_in(&self.root()?, &self.name))
    }

    pub(crate) fn testdata(&self) -> Result<PathBuf> {
        Ok(testdata_in(&self.root()?, &self.name))
    }
}

/// Editors keep hidden copies, and Cargo's `target` folder has generated sources.
fn count_sources(folder: &Path) -> usize {
    let is_users = |entry: &DirEntry| {
        let name = entry.file_name();
        !name.as_encoded_bytes().starts_with(b".") && name != "target"
    };
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .filter_entry(is_users);
    entries
        .flatten()
        .filter(|entry| is_source(entry.path()))
        .count()
}
