//! The notes and warnings that are printed with a summary.

use super::{table::shortened, visible::visible, writer::ReportWriter};
use crate::cases::Text;
use anyhow::Result;
use std::collections::BTreeSet;

/// Each message is printed once, however many cases cause it.
#[derive(Default)]
pub(crate) struct Notices {
    notes: BTreeSet<String>,
    warnings: BTreeSet<String>,
    compiler_warnings: BTreeSet<String>,
    /// Whether the user's flags ask for them, so that they are shown after a pass too.
    are_compiler_warnings_wanted: bool,
}

impl Notices {
    /// Adds a fact that is useful to know.
    pub(crate) fn note(&mut self, text: impl Into<String>) {
        self.notes.insert(text.into());
    }

    /// Adds a reason why the verdicts may prove less than they seem to.
    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.warnings.insert(text.into());
    }

    pub(crate) fn note_all(&mut self, texts: impl IntoIterator<Item: Into<String>>) {
        self.notes.extend(texts.into_iter().map(Into::into));
    }

    pub(crate) fn warn_all(&mut self, texts: impl IntoIterator<Item: Into<String>>) {
        self.warnings.extend(texts.into_iter().map(Into::into));
    }

    pub(crate) fn add_compiler_warnings(&mut self, text: String, are_wanted: bool) {
        if !text.trim().is_empty() {
            self.compiler_warnings.insert(text);
        }
        self.are_compiler_warnings_wanted |= are_wanted;
    }

    /// Writes all that goes before a summary.
    pub(crate) fn write(&self, writer: &mut ReportWriter, has_failed: bool) -> Result<()> {
        if has_failed || writer.verbose || self.are_compiler_warnings_wanted {
            for text in &self.compiler_warnings {
                let text = Text::Memory(text.trim_end().as_bytes());
                writer.head("the compiler's warnings:", text, 20)?;
            }
        }
        writer.write(&self.lines())
    }

    pub(crate) fn lines(&self) -> String {
        let mut text = String::new();
        for (kind, notices) in [("note", &self.notes), ("warning", &self.warnings)] {
            for notice in shortened(notices.iter().map(visible).collect()) {
                text += &format!("{kind}: {notice}\n");
            }
        }
        text
    }
}
