//! Prints reports on standard output, above a progress bar if standard error is a terminal.

use crate::report::{self, ReportWriter};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, time::Duration};

#[derive(Clone)]
pub(super) struct Screen {
    bar: ProgressBar,
    pub(super) verbose: bool,
    /// Whether a report has left anything out.
    has_cut: Arc<AtomicBool>,
}

impl Screen {
    pub(super) fn new(verbose: bool) -> Self {
        let wanted = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let able = io::stdout().is_terminal() && console::colors_enabled();
        console::set_colors_enabled(wanted && able);
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        let layout = ProgressStyle::with_template("{msg} ({elapsed})");
        Self {
            bar: bar.with_style(layout.expect("a valid template")),
            verbose,
            has_cut: Arc::default(),
        }
    }

    pub(super) fn progress(&self, message: String) {
        self.bar.set_message(message);
    }

    /// The progress bar would overwrite what the user types.
    pub(super) fn without_progress<T>(&self, work: impl FnOnce() -> T) -> T {
        self.bar.suspend(work)
    }

    pub(super) fn print(&self, text: &str) -> Result<()> {
        self.report(|writer| writer.write(text))
    }

    /// Prints a warning that cannot wait for the summary.
    pub(super) fn warn(&self, text: &str) -> Result<()> {
        self.print(&format!("warning: {}\n", report::visible(text)))
    }

    pub(super) fn report(&self, write: impl FnOnce(&mut ReportWriter) -> Result<()>) -> Result<()> {
        self.bar.suspend(|| {
            let mut out = BufWriter::new(io::stdout());
            let mut writer = ReportWriter::new(&mut out, self.verbose);
            write(&mut writer)?;
            self.has_cut.fetch_or(writer.is_cut, Relaxed);
            out.flush().context("cannot write the report")
        })
    }

    pub(super) fn error(&self, error: &anyhow::Error) {
        self.bar.suspend(|| print_error(error));
    }

    /// Prints a note if a report has left anything out since the last call.
    pub(super) fn note_cuts(&self) -> Result<()> {
        match self.has_cut.swap(false, Relaxed) {
            true => self.print("note: --verbose shows in full what was cut\n"),
            false => Ok(()),
        }
    }
}

pub(super) fn print_error(error: &anyhow::Error) {
    // A reader such as `head` that has seen enough needs no message.
    if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) {
        let _ = io::stderr().write_all(report::error(error).as_bytes());
    }
}
