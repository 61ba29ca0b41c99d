//! `judge new`: a crate and a folder for one more problem.

use super::{invocation::Invocation, rerun::own_command};
use crate::{problems::checkout_root, report, workspace::ProblemStore};
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub(super) struct New {
    /// Such as two-sum, A or 1878A; it is made into a valid name
    name: String,
}

impl New {
    pub(super) fn run(&self, invocation: &Invocation) -> Result<()> {
        let root = checkout_root()
            .ok()
            .context("not inside a checkout, where the crate would go")?;
        let added = invocation
            .on_signal
            .cancel_and(|| ProblemStore::Checkout(root).create_empty(&self.name))?;
        let steps = "write the solution, and put its cases in that folder as X.in and X.out\n";
        invocation
            .screen
            .print(&(report::added(&added) + steps + &report::next_command(own_command(), &added)))
    }
}
