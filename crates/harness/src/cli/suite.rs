//! Judges a list of cases, and reports the results in order.

use super::watching::{folders_of, while_watching};
use super::{disputed_input, groups::GroupedCase, invocation::Invocation, typed_input};
use crate::cases::{Answer, CaseWatch};
use crate::named_files::may_be_own_output;
use crate::process::{HelperFailure, Worker, lock};
use crate::report::{self, Details, Notices, Row, visible};
use crate::search::{Reference, StoredCase, check_on_stored_cases, ensure_program_not_idle};
use crate::settings::ResolvedConfig;
use crate::verdict::{
    DecoyTrial, Judge, Judged, Quotes, Transcript, Verdict, empty_answers_warning,
    unless_helper_fault,
};
use anyhow::{Context, Result, ensure};
use std::{collections::BTreeSet, path::PathBuf, sync::Mutex};

/// This many failures get a detailed report. The others get only a row.
const EXPLAINED: usize = 3;

/// The compiled programs for one group of cases.
pub(super) struct BuiltGroup<'a> {
    pub(super) judge: Judge,
    pub(super) reference: Option<Reference>,
    pub(super) config: &'a ResolvedConfig,
    /// There is one warning for each case whose empty answer the reference failed to replace.
    pub(super) reference_warnings: Mutex<Vec<String>>,
}

pub(super) struct Suite<'a> {
    /// The argument that names the problem in a rerun line.
    pub(super) target: Option<PathBuf>,
    pub(super) cases: Vec<GroupedCase>,
    pub(super) left_out: usize,
    pub(super) summary_suffix: String,
    pub(super) built_groups: Vec<BuiltGroup<'a>>,
    /// Finds the program's stored cases, which `--cases` may have left out.
    pub(super) find_stored: &'a (dyn Fn() -> Vec<StoredCase> + Sync),
}

/// The data for the detailed report of one case.
type Shown = (Judged, Option<Answer>, Option<Transcript>);

type CaseResult = (Row, Quotes, Option<Shown>);

impl Suite<'_> {
    /// Returns whether no case failed.
    pub(super) fn run(
        &self,
        jobs: u16,
        fail_fast: bool,
        mut notices: Notices,
        invocation: &Invocation,
    ) -> Result<bool> {
        let (screen, total) = (invocation.screen, self.cases.len());
        let (rows, quotes) = while_watching(
            self.watch()?,
            |_| true,
            invocation,
            |watch| self.judge_all(jobs, fail_fast, watch, &mut notices, invocation),
        )?;
        notices.warn_all(self.judges().into_iter().flat_map(Judge::warnings));
        for group in &self.built_groups {
            notices.warn_all(lock(&group.reference_warnings).drain(..));
        }
        if rows.iter().all(|row| row.verdict == Verdict::Unanswered) {
            notices.warn("no input has an answer, so no output was checked");
        }
        if rows.len() == total {
            notices.warn_all(empty_answers_warning(self.judges()));
        }
        for (row, case) in rows.iter().zip(&self.cases) {
            let BuiltGroup { judge, config, .. } = &self.built_groups[case.group];
            notices.note_all(report::assumed_limit_note(config, row.verdict));
            if let Some(answer) = &case.found.answer
                && may_be_own_output(&judge.program, answer)
            {
                notices.warn(format!(
                    "the answer {} may be the program's own earlier output, because the program writes a file of that name; compare it with the statement",
                    answer.display()
                ));
            }
        }
        let has_failed = rows.iter().any(|row| row.verdict.is_failure());
        if !has_failed {
            notices.warn_all(DecoyTrial::warnings(&self.decoy_trials()));
        }
        screen.print(&report::quotes(&quotes))?;
        screen.report(|writer| notices.write(writer, has_failed))?;
        screen.print(&report::summary(
            &rows,
            total,
            self.left_out,
            &self.summary_suffix,
        ))?;
        Ok(!has_failed)
    }

    fn judges(&self) -> Vec<&Judge> {
        self.built_groups.iter().map(|group| &group.judge).collect()
    }

    fn decoy_trials(&self) -> Vec<&DecoyTrial> {
        Vec::from_iter(self.built_groups.iter().map(|group| &group.judge.decoys))
    }

    fn watch(&self) -> Result<CaseWatch> {
        let commands = self.built_groups.iter().flat_map(|group| {
            let reference = group.reference.as_ref().and_then(Reference::command);
            group.judge.commands().chain(reference)
        });
        let files = self.cases.iter().flat_map(|case| case.found.files());
        CaseWatch::new(files, &folders_of(commands))
    }

    /// Prints a row for each case, and the details of some.
    fn judge_all(
        &self,
        jobs: u16,
        fail_fast: bool,
        watch: &CaseWatch,
        notices: &mut Notices,
        invocation: &Invocation,
    ) -> Result<(Vec<Row>, Quotes)> {
        let (screen, total) = (invocation.screen, self.cases.len());
        let failed = Mutex::new(BTreeSet::new());
        let is_shown = |index: usize, verdict: Verdict| {
            let mut failed = lock(&failed);
            failed.extend(verdict.is_failure().then_some(index));
            screen.verbose
                || self.is_unanswered(index)
                || failed.iter().take(EXPLAINED).any(|&first| first == index)
        };
        let judge = |worker: &mut Worker, index: usize| {
            let judged = self.judge(worker, index, |verdict| is_shown(index, verdict));
            let case = &self.cases[index].found;
            // The run stops before this verdict is shown, and the watch then gives the message.
            ensure!(!case.files().any(|file| watch.has_changed(file)));
            judged.with_context(|| format!("case {}", case.name))
        };
        let names = self.cases.iter().map(|case| visible(&case.found.name));
        let width = names.map(|name| console::measure_text_width(&name)).max();
        let progress =
            |done: usize| screen.progress(format!("case {} of {total}", total.min(done + 1)));
        let is_last = |(row, ..): &CaseResult| fail_fast && row.verdict.is_failure();
        let (mut rows, mut all_quotes) = (Vec::with_capacity(total), Quotes::default());
        let pool = invocation.pool(jobs);
        let mut checked_groups = BTreeSet::new();
        let take = |(row, quotes, shown): CaseResult| {
            let case = &self.cases[rows.len()];
            if self.rests_on_reference(case, row.verdict) && checked_groups.insert(case.group) {
                let (judge, reference) = (
                    &self.built_groups[case.group].judge,
                    self.reference_for(case),
                );
                let checked =
                    check_on_stored_cases(judge, reference, || self.stored_cases(), pool, drop);
                if let (Err(_), Some(shown)) = (&checked, &shown) {
                    screen.print(&row.disputed_line())?;
                    self.explain(rows.len(), shown, invocation)?;
                    let input = &case.found.input;
                    let is_typed = *input == typed_input::file(invocation);
                    disputed_input::note_cuts(screen, input, is_typed)?;
                }
                notices.warn_all(checked?);
            }
            screen.print(&row.line(width.unwrap_or(0)))?;
            if let Some(shown) = shown.filter(|_| is_shown(rows.len(), row.verdict)) {
                self.explain(rows.len(), &shown, invocation)?;
            }
            rows.push(row);
            all_quotes.append(quotes);
            progress(rows.len());
            Ok(())
        };
        progress(0);
        pool.in_order(0..total, judge, is_last, take)?;
        if !rows.iter().any(|row| row.verdict.is_failure()) {
            DecoyTrial::ensure_rejections(&self.decoy_trials())?;
            ensure_program_not_idle(&self.judges(), pool)?;
        }
        Ok((rows, all_quotes))
    }

    fn stored_cases(&self) -> Vec<StoredCase> {
        let with_answer =
            |GroupedCase { found, .. }: &_| Some((found.input.clone(), found.answer.clone()?));
        (self.cases.iter().filter_map(with_answer))
            .chain((self.find_stored)())
            .collect()
    }

    fn reference_for(&self, case: &GroupedCase) -> Option<&Reference> {
        (self.built_groups[case.group].reference.as_ref()).filter(|_| case.needs_reference)
    }

    fn rests_on_reference(&self, case: &GroupedCase, verdict: Verdict) -> bool {
        verdict == Verdict::WrongAnswer && self.reference_for(case).is_some()
    }

    /// Whether nothing can check the output of this case. Only `--run-unanswered` and `--cases -` allow that.
    fn is_unanswered(&self, index: usize) -> bool {
        let case = &self.cases[index];
        let is_interactive = self.built_groups[case.group]
            .judge
            .criteria
            .is_interactive();
        case.found.answer.is_none() && self.reference_for(case).is_none() && !is_interactive
    }

    /// A result may have to wait for earlier cases, so its details are kept only if they may be
    /// shown.
    fn judge(
        &self,
        worker: &mut Worker,
        index: usize,
        may_be_shown: impl Fn(Verdict) -> bool,
    ) -> Result<CaseResult> {
        let GroupedCase {
            found: case, group, ..
        } = &self.cases[index];
        let judge = &self.built_groups[*group].judge;
        let (judged, answer) = match self.is_unanswered(index) {
            true => (judge.run_unanswered(worker, &case.input)?, None),
            false => self.judge_with_answer(worker, &self.cases[index])?,
        };
        let (row, quotes) = (Row::new(&case.name, &judged), Quotes::of(&judged));
        if !may_be_shown(row.verdict) {
            // A disputed output is shown after any number of failures.
            let may_be_disputed = self.rests_on_reference(&self.cases[index], row.verdict);
            return Ok((
                row,
                quotes,
                may_be_disputed.then_some((judged, answer, None)),
            ));
        }
        let transcript = judge.transcript(worker, &case.input, answer.as_ref())?;
        Ok((row, quotes, Some((judged, answer, transcript))))
    }

    fn judge_with_answer(
        &self,
        worker: &mut Worker,
        case: &GroupedCase,
    ) -> Result<(Judged, Option<Answer>)> {
        let (group, input) = (&self.built_groups[case.group], &case.found.input);
        let (judge, stored) = (&group.judge, case.found.answer.clone().map(Answer::Stored));
        let answer = match self
            .reference_for(case)
            .map(|reference| reference.answer(worker, input, judge))
        {
            // A large case may be too much for a brute force, and its empty answer may be enough.
            Some(Err(error)) if stored.is_some() && error.is::<HelperFailure>() => {
                let judged = unless_helper_fault(judge.judge(worker, input, stored.as_ref()))?;
                let Some(judged) = judged.filter(|judged| judged.verdict != Verdict::WrongAnswer)
                else {
                    return Err(error);
                };
                lock(&group.reference_warnings).push(format!(
                    "{} was judged with its empty answer, because {}",
                    input.display(),
                    report::describe(error.root_cause())
                ));
                return Ok((judged, stored));
            }
            Some(printed) => Some(printed?),
            None => stored,
        };
        Ok((judge.judge(worker, input, answer.as_ref())?, answer))
    }

    fn explain(&self, index: usize, shown: &Shown, invocation: &Invocation) -> Result<()> {
        let (GroupedCase { found, group, .. }, (judged, answer, transcript)) =
            (&self.cases[index], shown);
        let input = &found.input;
        let is_typed = *input == typed_input::file(invocation);
        let cases = if is_typed {
            typed_input::PATH.as_ref()
        } else {
            input.as_os_str()
        };
        let mut changes = vec![("cases", Some(cases))];
        changes.extend(
            self.target
                .iter()
                .map(|target| ("target", Some(target.as_ref()))),
        );
        // A rerun of one case may not find a `judge.toml` in a parent folder, so name that file.
        if let Some(file) = &self.built_groups[*group].config.beside_cases
            && !is_typed
            && file.parent() != input.parent()
        {
            changes.push(("rules_file", Some(file.as_os_str())));
        }
        let rerun = format!("rerun: {}", invocation.rerun.command_line(&changes));
        let footer = judged.verdict.is_failure().then_some(rerun);
        let details = Details {
            program: &self.built_groups[*group].judge.program,
            judged,
            input,
            answer: answer.as_ref(),
            transcript: transcript.as_ref(),
            footer: footer.as_slice(),
        };
        invocation.screen.report(|writer| details.write(writer))
    }
}
