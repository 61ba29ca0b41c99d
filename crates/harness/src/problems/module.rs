//! What a problem's module may declare.

use super::checkout::checkout_root;
use crate::build::RUSTC_FLAGS;
use crate::verdict::{CheckFunction, Comparison};
use anyhow::Result;
use proptest::strategy::BoxedStrategy;
use std::{path::PathBuf, time::Duration};

pub struct Problem {
    /// Also the name of its crate and of its testdata folder.
    pub name: &'static str,
    pub(crate) rules: Rules,
    /// `None` until one is written; the problem's cases can be judged without it.
    pub model: Option<Model>,
}

pub struct Model {
    /// Clean, valid inputs that reach the extremes and shrink to valid inputs.
    pub generator: fn() -> BoxedStrategy<String>,
    /// The answer to a clean, valid input, by another method than the solution's.
    pub oracle: fn(&str) -> String,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) time: Duration,
    pub(crate) megabytes: u32,
    pub(crate) comparison: Comparison,
    /// Takes the place of the comparison.
    pub(crate) check: Option<CheckFunction>,
    pub(crate) rustc_flags: &'static [&'static str],
}

impl Rules {
    /// What is assumed of a judge unless its problem says otherwise.
    pub(crate) const USUAL: Self = Self {
        time: Duration::from_secs(1),
        megabytes: 256,
        comparison: Comparison::TOKENS,
        check: None,
        rustc_flags: RUSTC_FLAGS,
    };
}

impl Problem {
    /// The file that gets pasted.
    pub fn source(&self) -> Result<PathBuf> {
        Ok(checkout_root()?.join(format!("crates/{}/src/main.rs", self.name)))
    }

    pub fn testdata(&self) -> Result<PathBuf> {
        Ok(checkout_root()?.join("testdata").join(self.name))
    }
}
