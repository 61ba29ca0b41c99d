//! `judge test`: a verdict for every case.

use super::{invocation::Invocation, options::Options, suite::Suite};
use crate::build::Builder;
use crate::report::Remarks;
use crate::settings::Searching;
use crate::workspace::Listed;
use anyhow::{Context, Result, bail};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Test {
    /// The problem, which sets the limits and the comparison [default: every problem]
    #[arg(value_parser = Listed::named)]
    problem: Option<Listed>,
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
            self.problem.as_ref(),
            !self.cases.is_empty(),
            self.options.names_a_program(),
        ) {
            (Some(_), ..) | (None, true, true) => self.judge(self.problem.as_ref(), invocation),
            (None, false, false) => self.judge_every_problem(invocation),
            _ => bail!("name a PROBLEM, or give both --cases and a program"),
        }
    }

    fn judge_every_problem(&self, invocation: &Invocation) -> Result<bool> {
        let mut accepted = true;
        for problem in &Listed::all() {
            invocation.screen.print(&format!("== {}\n", problem.name))?;
            accepted &= self.judge(Some(problem), invocation)?;
            if self.fail_fast && !accepted {
                break;
            }
        }
        Ok(accepted)
    }

    fn judge(&self, problem: Option<&Listed>, invocation: &Invocation) -> Result<bool> {
        let paths = match (&self.cases[..], problem) {
            ([], Some(problem)) => vec![problem.testdata().context("give --cases")?],
            _ => self.cases.clone(),
        };
        let mut remarks = Remarks::default();
        let rulebook = self.options.rulebook(problem, Searching::default());
        let mut suite = Suite::find(&paths, rulebook, &mut remarks)?;
        invocation.screen.print(&suite.rules())?;
        let mut builder = Builder::new(invocation.scratch);
        let is_built = suite.build(&mut builder, |terms, builder| {
            self.options
                .judge(problem, terms, builder, &mut remarks, invocation)
        })?;
        let name = problem.map(|problem| &problem.name[..]);
        Ok(is_built && suite.run(name, self.fail_fast, remarks, invocation)?)
    }
}
