//! The problems as plain data: how each one's judge works, and how to make and solve inputs.

mod g2048;
mod kingmoves;
mod npuzzle;

use crate::{checkout_root, compare::Comparison};
use anyhow::Result;
use proptest::strategy::BoxedStrategy;
use std::{path::PathBuf, time::Duration};

pub const PROBLEMS: &[Problem] = &[
    g2048::PROBLEM,
    kingmoves::PROBLEM,
    npuzzle::PROBLEM,
    // scripts/new-problem adds to this list.
];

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
    pub(crate) rustc_flags: &'static [&'static str],
}

impl Rules {
    /// What is assumed of a judge unless its problem says otherwise.
    pub(crate) const USUAL: Self = Self {
        time: Duration::from_secs(1),
        megabytes: 256,
        comparison: Comparison::Tokens,
        rustc_flags: &["--edition=2021", "-O"],
    };
}

impl Problem {
    pub(crate) fn named(name: &str) -> Result<&'static Self, String> {
        PROBLEMS
            .iter()
            .find(|problem| problem.name == name)
            .ok_or_else(|| {
                let names: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).collect();
                format!("the problems are {}", names.join(", "))
            })
    }

    /// The file that gets pasted.
    pub fn source(&self) -> Result<PathBuf> {
        Ok(checkout_root()?.join(format!("crates/{}/src/main.rs", self.name)))
    }

    pub fn testdata(&self) -> Result<PathBuf> {
        Ok(checkout_root()?.join("testdata").join(self.name))
    }
}
