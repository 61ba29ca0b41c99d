//! Prints and saves the smallest failure, whether shrinking finished or not.

use super::{save_place::SavePlace, screen::Screen};
use crate::cases::Text;
use crate::report::search::{ShrinkEnd, footer, headline};
use crate::report::{Details, visible};
use crate::{process::Command, search::Progress, verdict::Transcript};
use anyhow::Result;

pub(super) struct FailureReport {
    pub(super) screen: Screen,
    pub(super) program: Command,
    pub(super) rerun: String,
    /// Without a reference, a checker gets an empty answer. `test` needs that file to call it again.
    pub(super) has_checker: bool,
    pub(super) save_place: Option<SavePlace>,
}

impl FailureReport {
    pub(super) fn show(
        &self,
        progress: &Progress,
        transcript: Option<&Transcript>,
        end: ShrinkEnd,
    ) -> Result<()> {
        let best = &progress.best;
        let (input, answer) = (&best.generated.input, best.answer.as_ref());
        let saved_answer = match answer {
            Some(answer) => Some(Text::Raw(answer.path())),
            None => self.has_checker.then_some(Text::Memory(b"")),
        };
        // The files are saved first, because Ctrl-C may also have closed the pipe for the report.
        let saved = (self.save_place.as_ref()).map(|to| to.paths.save(input, saved_answer));
        let footer = &footer(progress, end, &self.rerun);
        let details = Details {
            program: &self.program,
            judged: &best.judged,
            input,
            answer,
            transcript,
            footer,
        };
        self.screen.print(&headline(progress, end))?;
        self.screen.report(|writer| details.write(writer))?;
        let Some(saved) = saved.transpose()? else {
            return Ok(());
        };
        let files = Vec::from_iter(saved.iter().map(|file| visible(file.display().to_string())));
        let mut text = format!("saved {}\n", files.join(" and "));
        let note = self.save_place.as_ref().and_then(|to| to.note.as_ref());
        text.extend(note.map(|note| format!("note: {}\n", visible(note))));
        self.screen.print(&text)
    }
}
