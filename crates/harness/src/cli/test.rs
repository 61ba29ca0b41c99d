//! `judge test`: a verdict for every case.

use super::{Invocation, options::Options};
use crate::cases::{Answer, Case, Survey, survey};
use crate::problems::{PROBLEMS, Problem};
use crate::process::Job;
use crate::report::{self, Row, visible};
use crate::verdict::{Doubt, Verdict};
use anyhow::{Context, Result, bail};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How many failures are explained. The rest get only their rows.
const EXPLAINED: usize = 3;

#[derive(clap::Args)]
pub(super) struct Test {
    /// The problem, which sets the limits and the comparison [default: every problem]
    #[arg(value_parser = Problem::named)]
    problem: Option<&'static Problem>,
    /// A folder of cases, or one input file [default: the problem's testdata]
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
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
            self.cases.is_some(),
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
        let Survey {
            cases,
            notes,
            dangling,
        } = match (&self.cases, problem) {
            (None, Some(problem)) => survey(&problem.testdata().context("give --cases")?)?,
            (path, _) => survey(path.as_ref().context("give --cases")?)?,
        };
        let Some(judge) = self.options.judge(problem, invocation)? else {
            return Ok(false);
        };
        let failures = AtomicUsize::new(0);
        let judge_case = |job: &mut Job, case: &Case| {
            let Case {
                name,
                input,
                answer,
            } = case;
            let judged = judge
                .judge(job, input, Some(&Answer::Stored(answer.clone())))
                .with_context(|| format!("case {name}"))?;
            let mut details = String::new();
            if judged.verdict != Verdict::Accepted && failures.load(Relaxed) < EXPLAINED {
                let problem = problem.map(|problem| problem.name.as_ref());
                let rerun = invocation
                    .rerun
                    .with(&[("problem", problem), ("cases", Some(input.as_ref()))]);
                details = report::failure(&judged, input, answer, &format!("rerun: {rerun}"))?;
            }
            let row = Row {
                name: visible(name),
                verdict: judged.verdict,
                cpu: judged.run.cpu,
                memory: judged.run.memory,
            };
            Ok((row, details))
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
            cases.iter(),
            judge_case,
            is_last,
            |(row, details)| {
                screen.print(&row.line(width))?;
                if row.verdict != Verdict::Accepted && failures.fetch_add(1, Relaxed) < EXPLAINED {
                    screen.print(&details)?;
                }
                rows.push(row);
                progress(rows.len());
                Ok(())
            },
        )?;
        screen.print(
            &(report::notes(&notes)
                + &report::dangling(&dangling)
                + &report::summary(&rows, total, &judge.criteria)),
        )?;
        let mut doubts = judge.doubts();
        doubts.retain(|&doubt| doubt != Doubt::EmptyAnswers || rows.len() == total);
        screen.print(&report::doubts(&doubts))?;
        Ok(failures.into_inner() == 0)
    }
}
