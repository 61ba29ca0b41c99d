//! The notes and warnings that stand by a summary.

use super::{table::shortened, visible::visible};
use crate::{cases::Discovery, settings::Caveat, verdict::Doubt};
use std::collections::BTreeSet;

/// Each is said once, however many cases give cause for it.
#[derive(Default)]
pub(crate) struct Remarks {
    notes: BTreeSet<String>,
    warnings: BTreeSet<String>,
}

impl Remarks {
    pub(crate) fn note(&mut self, text: impl Into<String>) {
        self.notes.insert(text.into());
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.warnings.insert(text.into());
    }

    pub(crate) fn survey(&mut self, survey: &Discovery) {
        survey.notes.iter().for_each(|note| self.note(note));
        for link in &survey.dangling {
            self.warn(format!(
                "{} is a dangling link, so cases may be missing",
                link.display()
            ));
        }
    }

    pub(crate) fn doubt(&mut self, doubt: Doubt) {
        self.warn(match doubt {
            Doubt::WideTolerance(share) => format!("a relative tolerance of {share} accepts nearly any number; was one like 1e-6 meant?"),
            Doubt::EmptyAnswers => "every answer is empty, so the comparison proves nothing; is the problem interactive, or does the reference write to a file?".into(),
            Doubt::CheckerRejectsAnswer => "the checker rejects the answer itself, so it may be broken, unless the answer is not an output".into(),
        });
    }

    pub(crate) fn caveat(&mut self, caveat: Caveat) {
        match caveat {
            Caveat::DroppedChecker => {
                self.warn("a comparison was asked for, so the problem's own checker was not used")
            }
            Caveat::Scoring => self.note("this is a scoring problem, which is judged pass or fail"),
            Caveat::Includes => {
                self.warn("the package's include folder is not added to the program")
            }
            Caveat::CaseFiles => {
                self.warn("a case's .files folder is not copied beside the program")
            }
            Caveat::NoPackage => {
                self.warn("problem.yaml is not read, since no data folder lies beside it")
            }
        }
    }

    pub(crate) fn lines(&self) -> String {
        let mut text = String::new();
        for (kind, remarks) in [("note", &self.notes), ("warning", &self.warnings)] {
            for remark in shortened(remarks.iter().map(visible).collect()) {
                text += &format!("{kind}: {remark}\n");
            }
        }
        text
    }
}
