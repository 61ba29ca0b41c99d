//! The notes and warnings that are printed with a summary.

use super::{table::shortened, visible::visible};
use std::collections::BTreeSet;

/// Each message is printed once, however many cases cause it.
#[derive(Default)]
pub(crate) struct Notices {
    notes: BTreeSet<String>,
    warnings: BTreeSet<String>,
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
