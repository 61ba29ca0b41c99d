//! A problem is a crate and a folder of testdata, found when the judge runs.

use super::names;
use crate::problems::{Model, PROBLEMS, Problem, Rules, checkout_root, source_of, testdata_of};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(Clone)]
pub(crate) struct WorkspaceProblem {
    pub(crate) name: String,
    module: Option<&'static Problem>,
}

impl WorkspaceProblem {
    /// Those of the checkout, or outside one those whose modules are built in.
    pub(crate) fn all() -> Vec<Self> {
        let Ok(crates) = checkout_root().and_then(|root| Ok(root.join("crates").read_dir()?))
        else {
            return PROBLEMS
                .iter()
                .map(|problem| Self::new(problem.name.into()))
                .collect();
        };
        let names = crates
            .flatten()
            .flat_map(|entry| entry.file_name().into_string());
        let all = BTreeSet::from_iter(names).into_iter().map(Self::new);
        let is_solution = |problem: &Self| {
            problem.name != "harness" && problem.source().is_ok_and(|file| file.exists())
        };
        all.filter(is_solution).collect()
    }

    fn new(name: String) -> Self {
        Self {
            module: PROBLEMS.iter().find(|problem| problem.name == name),
            name,
        }
    }

    /// Also by the name that it was added under, such as `1878A`.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        let all = Self::all();
        let find = |name: &str| all.iter().find(|problem| problem.name == name).cloned();
        let built_in = Some(Self::new(name.into())).filter(|problem| problem.module.is_some());
        let found = find(name)
            .or(built_in)
            .or_else(|| find(&names::valid(name)?));
        found.ok_or_else(|| {
            let names = Vec::from_iter(all.iter().map(|problem| &problem.name[..]));
            format!("the problems are {}", names.join(", "))
        })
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
        self.module.is_none() && checkout_root().is_ok_and(|root| root.join(file).exists())
    }

    pub(crate) fn source(&self) -> Result<PathBuf> {
        source_of(&self.name)
    }

    pub(crate) fn testdata(&self) -> Result<PathBuf> {
        testdata_of(&self.name)
    }
}
