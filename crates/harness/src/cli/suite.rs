//! The cases of one `judge test`, each judged on its own terms.

use super::invocation::Invocation;
use crate::build::Builder;
use crate::cases::{Answer, Stored, survey};
use crate::process::{Job, lock};
use crate::report::{self, Details, Remarks, Row, visible};
use crate::search::Reference;
use crate::settings::{Rulebook, Terms, cases_at};
use crate::verdict::{Doubt, Judge, Judged, Verdict};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Mutex;

/// How many failures are explained. The rest get only their rows.
const EXPLAINED: usize = 3;

pub(super) struct Suite {
    /// Each with the index of its terms.
    cases: Vec<(Stored, usize)>,
    terms: Vec<Terms>,
    /// What was built for each of the terms.
    built: Vec<(Judge, Option<Reference>)>,
}

impl Suite {
    pub(super) fn find(
        paths: &[PathBuf],
        mut rulebook: Rulebook,
        remarks: &mut Remarks,
    ) -> Result<Self> {
        let mut cases = Vec::new();
        for path in paths {
            let data = cases_at(path);
            let package = Some(path.as_path()).filter(|&path| path != data);
            let found = survey(&data, |folder, input| {
                let index = rulebook.index(package.unwrap_or(folder), input)?;
                Ok(rulebook.terms[index].needs_answer())
            })?;
            remarks.survey(&found);
            for mut case in found.cases {
                // Two folders may each hold a case of one name.
                if paths.len() > 1 {
                    let folder = path
                        .parent()
                        .filter(|_| *path == case.input)
                        .unwrap_or(&data);
                    case.name = folder.join(case.name).display().to_string();
                }
                let index = rulebook.index(package.unwrap_or(&found.folder), &case.input)?;
                cases.push((case, index));
            }
        }
        // A file that was no case may have had terms of its own.
        let used = Vec::from_iter(BTreeSet::from_iter(cases.iter().map(|case| case.1)));
        cases
            .iter_mut()
            .for_each(|case| case.1 = used.partition_point(|&other| other < case.1));
        let terms = (0..)
            .zip(rulebook.terms)
            .filter(|(index, _)| used.contains(index));
        Ok(Self {
            cases,
            terms: terms.map(|pair| pair.1).collect(),
            built: Vec::new(),
        })
    }

    /// A line for each of the terms, which names their first case if there are several.
    pub(super) fn rules(&self) -> String {
        let line = |(index, terms)| {
            let first = self
                .cases
                .iter()
                .find(|case| case.1 == index)
                .filter(|_| self.terms.len() > 1);
            report::rules(terms, first.map(|case| &case.0.name[..]))
        };
        self.terms.iter().enumerate().map(line).collect()
    }

    /// Whether the program compiled.
    pub(super) fn build(
        &mut self,
        builder: &mut Builder,
        mut judge: impl FnMut(&Terms, &mut Builder) -> Result<Option<Judge>>,
    ) -> Result<bool> {
        for (index, terms) in self.terms.iter().enumerate() {
            let Some(judge) = judge(terms, builder)? else {
                return Ok(false);
            };
            let lacks_answer =
                |(case, own): &(Stored, usize)| *own == index && case.answer.is_none();
            let reference = terms
                .reference
                .as_ref()
                .filter(|_| self.cases.iter().any(lacks_answer));
            let reference =
                reference.map(|command| builder.helper(command, judge.criteria.generous().memory));
            self.built
                .push((judge, reference.transpose()?.map(Reference::Command)));
        }
        Ok(true)
    }

    /// Whether every case was accepted.
    pub(super) fn run(
        &self,
        problem: Option<&str>,
        fail_fast: bool,
        mut remarks: Remarks,
        invocation: &Invocation,
    ) -> Result<bool> {
        let (screen, total) = (invocation.screen, self.cases.len());
        let failed = Mutex::new(BTreeSet::new());
        let is_shown = |index: usize, verdict: Verdict| {
            let mut failed = lock(&failed);
            failed.extend((verdict != Verdict::Accepted).then_some(index));
            screen.verbose || failed.iter().take(EXPLAINED).any(|&first| first == index)
        };
        let judge_case = |job: &mut Job, index: usize| {
            let name = &self.cases[index].0.name;
            let (judged, answer) = self
                .judge(job, index)
                .with_context(|| format!("case {name}"))?;
            let row = Row::new(name, &judged);
            // Only what may yet be shown is kept while it waits for an earlier case.
            let mut details = None;
            if is_shown(index, row.verdict) {
                let (case, terms) = &self.cases[index];
                let exchange = self.built[*terms]
                    .0
                    .exchange(job, &case.input, answer.as_ref())?;
                details = Some((judged, answer, exchange));
            }
            Ok((row, details))
        };

        let widths = self
            .cases
            .iter()
            .map(|(case, _)| console::measure_text_width(&visible(&case.name)));
        let width = widths.max().unwrap_or(0);
        let progress =
            |done: usize| screen.progress(format!("case {} of {total}", total.min(done + 1)));
        let is_last = |(row, _): &(Row, _)| fail_fast && row.verdict != Verdict::Accepted;
        let jobs = self.terms.iter().map(|terms| terms.jobs).min().unwrap_or(1);
        let mut rows = Vec::with_capacity(total);
        progress(0);
        invocation
            .pool(jobs)
            .in_order(0..total, judge_case, is_last, |(row, details)| {
                let index = rows.len();
                screen.print(&row.line(width))?;
                if let Some((judged, answer, exchange)) =
                    details.filter(|_| is_shown(index, row.verdict))
                {
                    let rerun = (row.verdict != Verdict::Accepted)
                        .then(|| self.rerun(problem, index, invocation));
                    let details = Details {
                        judged: &judged,
                        input: &self.cases[index].0.input,
                        answer: answer.as_ref(),
                        exchange: exchange.as_ref(),
                        footer: rerun.as_slice(),
                    };
                    screen.page(|page| details.write(page))?;
                }
                rows.push(row);
                progress(rows.len());
                Ok(())
            })?;

        for doubt in self.built.iter().flat_map(|(judge, _)| judge.doubts()) {
            // Other cases may have answers.
            let is_everywhere = rows.len() == total
                && self
                    .built
                    .iter()
                    .all(|(judge, _)| judge.doubts().contains(&doubt));
            if doubt != Doubt::EmptyAnswers || is_everywhere {
                remarks.doubt(doubt);
            }
        }
        screen.print(&(remarks.lines() + &report::summary(&rows, total)))?;
        Ok(rows.iter().all(|row| row.verdict == Verdict::Accepted))
    }

    fn judge(&self, job: &mut Job, index: usize) -> Result<(Judged, Option<Answer>)> {
        let (case, terms) = &self.cases[index];
        let (judge, reference) = &self.built[*terms];
        let answer = match (&case.answer, reference) {
            (None, Some(reference)) => {
                Some(reference.answer(job, &case.input, judge.criteria.generous())?)
            }
            (stored, _) => stored.clone().map(Answer::Stored),
        };
        Ok((judge.judge(job, &case.input, answer.as_ref())?, answer))
    }

    fn rerun(&self, problem: Option<&str>, index: usize, invocation: &Invocation) -> String {
        let (Stored { input, .. }, terms) = &self.cases[index];
        let mut changes = vec![
            ("problem", problem.map(AsRef::as_ref)),
            ("cases", Some(input.as_os_str())),
        ];
        // One case alone would not find the rules of a folder above its own.
        let above = self.terms[*terms]
            .beside_cases
            .as_ref()
            .filter(|file| file.parent() != input.parent());
        changes.extend(above.map(|file| ("rules", Some(file.as_os_str()))));
        format!("rerun: {}", invocation.rerun.with(&changes))
    }
}
