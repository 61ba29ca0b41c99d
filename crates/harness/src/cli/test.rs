//! `judge test`: a verdict for every case.

use super::{Invocation, options::Options};
use crate::cases::{Answer, Case, survey};
use crate::problems::{PROBLEMS, Problem};
use crate::process::Job;
use crate::report::{self, Remarks, Row, visible};
use crate::verdict::{Doubt, Verdict};
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// How many failures are explained. The rest get only their rows.
const EXPLAINED: usize = 3;

#[derive(clap::Args)]
pub(super) struct Test {
    /// The problem, which sets the limits and the comparison [default: every problem]
    #[arg(value_parser = Problem::named)]
    problem: Option<&'static Problem>,
    /// A folder of cases, or one input file; may be given several times [default: the problem's testdata]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    #[command(flatten)]
    options: Options,
}

impl Test {
    /// Whether every case was accepted.
    pub(super) fn run(&self, invocation: &Invocation) -> Result<bool> {
        match (
            self.problem,
            !self.cases.is_empty(),
            self.options.names_a_program(),
        ) {
            (Some(_), ..) | (None, true, true) => self.judge(self.problem, invocation),
            (None, false, false) => self.judge_every_problem(invocation),
            _ => bail!("name a PROBLEM, or give both --cases and a program"),
        }
    }

    fn judge_every_problem(&self, invocation: &Invocation) -> Result<bool> {
        let mut accepted = true;
        for problem in PROBLEMS {
            invocation.screen.print(&format!("== {}\n", problem.name))?;
            accepted &= self.judge(Some(problem), invocation)?;
            if self.fail_fast && !accepted {
                break;
            }
        }
        Ok(accepted)
    }

    fn judge(&self, problem: Option<&Problem>, invocation: &Invocation) -> Result<bool> {
        let mut remarks = Remarks::default();
        let paths = match (&self.cases[..], problem) {
            ([], Some(problem)) => vec![problem.testdata().context("give --cases")?],
            _ => self.cases.clone(),
        };
        let mut cases = Vec::new();
        for path in &paths {
            let found = survey(path)?;
            remarks.survey(&found);
            cases.extend(found.cases.into_iter().map(|mut case| {
                // Two folders may each hold a case of one name.
                if paths.len() > 1 {
                    let folder = if path.is_dir() {
                        path
                    } else {
                        path.parent().unwrap_or(path)
                    };
                    case.name = folder.join(case.name).display().to_string();
                }
                case
            }));
        }
        let Some(judge) = self.options.judge(problem, invocation)? else {
            return Ok(false);
        };
        // Only what may yet be shown is kept while it waits for an earlier case.
        let failed = Mutex::new(BTreeSet::new());
        let is_explained = |index: usize| {
            let mut failed = failed.lock().unwrap_or_else(PoisonError::into_inner);
            failed.insert(index);
            failed.iter().take(EXPLAINED).any(|&first| first == index)
        };
        let judge_case = |job: &mut Job, (index, case): (usize, &Case)| {
            let answer = Answer::Stored(case.answer.clone());
            let judged = judge.judge(job, &case.input, Some(&answer));
            let judged = judged.with_context(|| format!("case {}", case.name))?;
            let row = Row {
                name: visible(&case.name),
                verdict: judged.verdict,
                cpu: judged.run.cpu,
                memory: judged.run.memory,
            };
            let shown = invocation.screen.verbose
                || judged.verdict != Verdict::Accepted && is_explained(index);
            Ok((row, shown.then_some((index, judged, answer))))
        };

        let widths = cases
            .iter()
            .map(|case| console::measure_text_width(&visible(&case.name)));
        let (width, total, screen) = (widths.max().unwrap_or(0), cases.len(), invocation.screen);
        let progress =
            |done: usize| screen.progress(format!("case {} of {total}", total.min(done + 1)));
        let is_last = |(row, _): &(Row, _)| self.fail_fast && row.verdict != Verdict::Accepted;
        let mut rows = Vec::with_capacity(total);
        progress(0);
        self.options.pool(invocation).in_order(
            cases.iter().enumerate(),
            judge_case,
            is_last,
            |(row, details)| {
                screen.print(&row.line(width))?;
                if let Some((index, judged, answer)) = details
                    && (screen.verbose || is_explained(index))
                {
                    let input = &cases[index].input;
                    let problem = problem.map(|problem| problem.name.as_ref());
                    let rerun = invocation
                        .rerun
                        .with(&[("problem", problem), ("cases", Some(input.as_ref()))]);
                    let footer = Vec::from_iter(
                        (row.verdict != Verdict::Accepted).then(|| format!("rerun: {rerun}")),
                    );
                    screen.page(|page| {
                        report::details(page, &judged, input, Some(&answer), &footer)
                    })?;
                }
                rows.push(row);
                progress(rows.len());
                Ok(())
            },
        )?;
        for doubt in judge.doubts() {
            // The cases that were not judged may have answers.
            if doubt != Doubt::EmptyAnswers || rows.len() == total {
                remarks.doubt(doubt);
            }
        }
        screen.print(&(remarks.lines() + &report::summary(&rows, total, &judge.criteria)))?;
        Ok(rows.iter().all(|row| row.verdict == Verdict::Accepted))
    }
}
