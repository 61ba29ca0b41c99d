//! The state that every subcommand gets: its output, its temporary folder and its arguments.

use super::{on_signal::OnSignal, rerun::Rerun, screen::Screen};
use crate::process::Pool;
use std::path::Path;

pub(super) struct Invocation<'a> {
    pub(super) scratch: &'a Path,
    pub(super) screen: &'a Screen,
    pub(super) rerun: Rerun<'a>,
    pub(super) on_signal: &'a OnSignal,
}

impl Invocation<'_> {
    pub(super) fn pool(&self, jobs: u16) -> Pool<'_> {
        Pool {
            jobs: jobs.into(),
            keeps_whole_stderr: self.screen.verbose,
            scratch: self.scratch,
        }
    }
}
