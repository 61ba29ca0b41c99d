//! `judge test`: a verdict for every case.

use super::options::{Entry, path_option};
use crate::cases::{Case, find_cases};
use crate::problems::{PROBLEMS, Problem};
use crate::report::{self, Row, Screen, visible};
use crate::verdict::{Rules, Verdict};
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub(crate) struct Test {
    /// The problem, which sets the limits and the comparison [default: every problem]
    #[arg(value_parser = Problem::named)]
    problem: Option<&'static Problem>,
    /// A folder of cases, or one input file [default: the problem's testdata]
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// CPU time for each case [default: the problem's, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Memory for each case [default: the problem's, or 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    memory_limit: Option<u32>,
    #[command(flatten)]
    entry: Entry,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|s| (0.001..=86_400.0).contains(s));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, from 0.001 to 86400")
}

impl Test {
    /// Whether every case was accepted.
    pub(crate) fn run(&self, scratch: &Path, screen: &Screen) -> Result<bool> {
        match (self.problem, self.cases.is_some(), self.entry.is_given()) {
            (Some(_), ..) | (None, true, true) => self.judge(self.problem, scratch, screen),
            (None, false, false) => self.judge_every_problem(scratch, screen),
            _ => bail!("name a PROBLEM, or give both --cases and a program"),
        }
    }

    fn judge_every_problem(&self, scratch: &Path, screen: &Screen) -> Result<bool> {
        let mut accepted = true;
        for problem in PROBLEMS {
            screen.print(&format!("== {}\n", problem.name))?;
            accepted &= self.judge(Some(problem), scratch, screen)?;
        }
        Ok(accepted)
    }

    fn judge(&self, problem: Option<&Problem>, scratch: &Path, screen: &Screen) -> Result<bool> {
        let cases = match (&self.cases, problem) {
            (None, Some(problem)) => find_cases(&problem.testdata().context("give --cases")?)?,
            (path, _) => find_cases(path.as_ref().context("give --cases")?)?,
        };
        let Some(program) = self.entry.prepare(problem, scratch, screen)? else {
            return Ok(false);
        };
        let mut rules = problem.map_or(Rules::USUAL, |problem| problem.rules);
        rules.time = self.time_limit.unwrap_or(rules.time);
        rules.megabytes = self.memory_limit.unwrap_or(rules.megabytes);

        let widths = cases
            .iter()
            .map(|case| console::measure_text_width(&visible(&case.name)));
        let width = widths.max().unwrap_or(0);
        let mut rows = Vec::with_capacity(cases.len());
        for case in &cases {
            screen.progress(format!("case {} of {}", rows.len() + 1, cases.len()));
            let answer = case.read_answer()?;
            let run = program.run(case.open_input()?, rules.limits(&answer))?;
            let judged = rules.judge(run, answer);
            let row = Row {
                name: visible(&case.name),
                verdict: judged.verdict,
                cpu: judged.run.cpu,
                memory: judged.run.memory,
            };
            screen.print(&report::row(&row, width))?;
            if row.verdict != Verdict::Accepted {
                // Only its start is shown, and the whole may not fit in memory.
                let (input, mut start) = (case.open_input()?, Vec::new());
                let size = input.metadata()?.len();
                input.take(4096).read_to_end(&mut start)?;
                screen.print(&report::failure(
                    &judged,
                    &start,
                    size,
                    &self.rerun(problem, case),
                ))?;
            }
            rows.push(row);
        }
        screen.print(&report::summary(&rows, &rules))?;
        Ok(rows.iter().all(|row| row.verdict == Verdict::Accepted))
    }

    fn rerun(&self, problem: Option<&Problem>, case: &Case) -> String {
        let mut words: Vec<OsString> = vec!["test".into()];
        words.extend(problem.map(|problem| problem.name.into()));
        words.extend(path_option("--cases", &case.input));
        if let Some(limit) = self.time_limit {
            words.extend([
                "--time-limit".into(),
                limit.as_secs_f64().to_string().into(),
            ]);
        }
        if let Some(limit) = self.memory_limit {
            words.extend(["--memory-limit".into(), limit.to_string().into()]);
        }
        self.entry.rerun(words)
    }
}
