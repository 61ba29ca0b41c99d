//! The problems as plain data: how each one's judge works, and how to make and solve inputs.

mod checkout;
mod file;
mod g2048;
mod kingmoves;
mod layers;
mod module;
mod npuzzle;
mod package;
mod settings;
mod terms;

pub use checkout::checkout_root;
pub(crate) use layers::{Layers, Rulebook};
pub(crate) use module::Rules;
pub use module::{Model, Problem};
pub(crate) use package::cases_at;
pub(crate) use settings::{Caveat, Searching, Settings};
pub(crate) use terms::Terms;

use crate::verdict::Comparison;

pub const PROBLEMS: &[Problem] = &[
    g2048::PROBLEM,
    kingmoves::PROBLEM,
    npuzzle::PROBLEM,
    // scripts/new-problem adds to this list.
];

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
}
