//! The problems that have a module, which gives their rules, a generator and an oracle. Any file
//! name here may be a user's problem, so nothing else is kept in this folder.

mod g2048;
mod kingmoves;
mod npuzzle;

use crate::build::RUSTC_FLAGS;
use crate::verdict::{CheckFunction, Comparison};
use anyhow::{Context, Result};
use proptest::strategy::BoxedStrategy;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PROBLEMS: &[Problem] = &[
    g2048::PROBLEM,
    kingmoves::PROBLEM,
    npuzzle::PROBLEM,
    // scripts/new-problem adds to this list.
];

pub struct Problem {
    /// This is also the name of its crate and of its testdata folder.
    pub name: &'static str,
    pub(crate) rules: Rules,
    /// The model is optional. Stored cases can be judged without it.
    pub model: Option<Model>,
}

pub struct Model {
    /// Generates valid inputs that reach the extremes and shrink to valid inputs.
    pub generator: fn() -> BoxedStrategy<String>,
    /// Computes the answer to a valid input by another method than the solution's.
    pub oracle: fn(&str) -> String,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// This is zero if the problem states no limit. Then the default one is assumed.
    pub(crate) time: Duration,
    pub(crate) megabytes: u32,
    pub(crate) comparison: Comparison,
    /// If this is set, it replaces the comparison.
    pub(crate) check: Option<CheckFunction>,
    pub(crate) rustc_flags: &'static [&'static str],
    /// Whether Rust also gets `--cfg ONLINE_JUDGE`.
    pub(crate) cfg_online_judge: bool,
    /// Whether Java gets the property `ONLINE_JUDGE`.
    pub(crate) java_online_judge: bool,
}

impl Rules {
    /// These rules apply unless a problem states others.
    pub(crate) const USUAL: Self = Self {
        time: Duration::ZERO,
        megabytes: 256,
        comparison: Comparison::TOKENS,
        check: None,
        rustc_flags: RUSTC_FLAGS,
        cfg_online_judge: true,
        java_online_judge: true,
    };
}

impl Problem {
    /// Returns the path of the file that is pasted into a judge.
    pub fn source(&self) -> Result<PathBuf> {
        Ok(source_in(&checkout_root()?, self.name))
    }

    pub fn testdata(&self) -> Result<PathBuf> {
        Ok(testdata_in(&checkout_root()?, self.name))
    }
}

pub(crate) fn source_in(root: &Path, name: &str) -> PathBuf {
    root.join(format!("crates/{name}/src/main.rs"))
}

pub(crate) fn testdata_in(root: &Path, name: &str) -> PathBuf {
    root.join("testdata").join(name)
}

pub(crate) fn is_checkout(folder: &Path) -> bool {
    folder.join("crates/harness/src/problems").is_dir()
}

/// Returns the root of the checkout that contains the current folder, as a relative path. A path
/// fixed at build time would be wrong in a copied checkout or an installed binary.
pub fn checkout_root() -> Result<PathBuf> {
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let depth = here
        .ancestors()
        .position(is_checkout)
        .context("not inside a checkout, so there is no default program and no testdata")?;
    Ok(std::iter::repeat_n("..", depth).collect())
}
