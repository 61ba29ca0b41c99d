//! Prints reports on standard output, above a progress bar if standard error is a terminal.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::{env, time::Duration};

#[derive(Clone)]
pub(crate) struct Screen(ProgressBar);

impl Screen {
    pub(crate) fn new() -> Self {
        let wanted = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let able = io::stdout().is_terminal() && console::colors_enabled();
        console::set_colors_enabled(wanted && able);
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        let layout = ProgressStyle::with_template("{msg} ({elapsed})");
        Self(bar.with_style(layout.expect("a valid template")))
    }

    pub(crate) fn progress(&self, message: String) {
        self.0.set_message(message);
    }

    pub(crate) fn print(&self, text: &str) -> Result<()> {
        let written = self.0.suspend(|| io::stdout().write_all(text.as_bytes()));
        written.context("cannot write the report")
    }
}
