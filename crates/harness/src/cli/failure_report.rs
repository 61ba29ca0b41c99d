//! Prints and saves the smallest failure, whether shrinking finished or not.

use super::{disputed_input, save_place::SavePlace, screen::Screen};
use crate::cases::Text;
use crate::process::{Command, lock};
use crate::report::search::{ShrinkEnd, footer, headline};
use crate::report::{Details, visible};
use crate::{search::Progress, verdict::Transcript};
use anyhow::{Error, Result};
use std::sync::Mutex;

pub(super) struct FailureReport {
    pub(super) screen: Screen,
    pub(super) program: Command,
    pub(super) rerun: String,
    /// Without a reference, a checker gets an empty answer. `test` needs that file to call it again.
    pub(super) has_checker: bool,
    /// An interactor needs no answer file.
    pub(super) is_interactive: bool,
    pub(super) save_place: Option<SavePlace>,
    /// If this is set, the failure is still shown, but it gets no verdict and is not saved.
    pub(super) refusal: Mutex<Option<Error>>,
}

impl FailureReport {
    pub(super) fn set_refusal(&self, refusal: Option<Error>) {
        *lock(&self.refusal) = refusal;
    }

    pub(super) fn is_refused(&self) -> bool {
        lock(&self.refusal).is_some()
    }

    /// Returns the refusal as its error, if there is one.
    pub(super) fn show(
        &self,
        progress: &Progress,
        transcript: Option<&Transcript>,
        end: ShrinkEnd,
    ) -> Result<()> {
        let (best, refusal) = (&progress.best, lock(&self.refusal).take());
        let has_verdict = refusal.is_none();
        let (input, answer) = (&best.generated.input, best.answer.as_ref());
        let saved_answer = match answer {
            Some(answer) => Some(Text::Raw(answer.path())),
            None => self.has_checker.then_some(Text::Memory(b"")),
        };
        // The files are saved first, because Ctrl-C may also have closed the pipe for the report.
        let place = self.save_place.as_ref().filter(|_| has_verdict);
        let saved = place.map(|to| to.paths.save(input, saved_answer));
        let footer = &footer(progress, end, &self.rerun, has_verdict);
        let details = Details {
            program: &self.program,
            judged: &best.judged,
            input,
            answer,
            transcript,
            footer,
        };
        self.screen.print(&headline(progress, end, has_verdict))?;
        self.screen.report(|writer| details.write(writer))?;
        if let Some(refusal) = refusal {
            disputed_input::note_cuts(&self.screen, input, true)?;
            return Err(refusal);
        }
        let Some(saved) = saved.transpose()? else {
            return Ok(());
        };
        let files = Vec::from_iter(saved.iter().map(|file| visible(file.display().to_string())));
        let mut text = format!("saved {}\n", files.join(" and "));
        if let ([input], false) = (saved, self.is_interactive) {
            let answer = visible(input.with_extension("ans").display().to_string());
            text += &format!(
                "note: there was no reference, so write the right answer into {answer}; `test` needs that file\n"
            );
        }
        let note = self.save_place.as_ref().and_then(|to| to.note.as_ref());
        text.extend(note.map(|note| format!("note: {}\n", visible(note))));
        self.screen.print(&text)
    }
}
