//! `judge new` adds a crate and a testdata folder for a problem.

use super::{invocation::Invocation, rerun::own_command, template::TemplateOption};
use crate::{problems::checkout_root, report, workspace::ProblemStore};
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub(super) struct New {
    /// The problem's name, such as two-sum, A or 1878A; it is changed into a valid crate name
    name: String,
    #[command(flatten)]
    template: TemplateOption,
}

impl New {
    pub(super) fn run(&self, invocation: &Invocation) -> Result<()> {
        let root = checkout_root()
            .ok()
            .context("not inside a checkout, so there is no place for the crate")?;
        let store = ProblemStore::Checkout(root, self.template.read()?);
        let added = invocation
            .on_signal
            .cancel_and(|| store.create_empty(&self.name))?;
        let steps = "write the solution, and put its cases in that folder as X.in and X.out\n";
        invocation
            .screen
            .print(&(report::added(&added) + steps + &report::next_command(own_command(), &added)))
    }
}
