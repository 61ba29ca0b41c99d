//! `judge test` gives a verdict for every case.

use super::groups::{CaseGroup, GroupedCases, find_and_group};
use super::suite::{BuiltGroup, Suite};
use super::{
    case_store::CaseStore, compile, invocation::Invocation, new_case_rules::NewCaseRules,
    options::Options, typed_input,
};
use crate::build::Builder;
use crate::problems::checkout_root;
use crate::report::{self, Notices, ProblemStatus, visible};
use crate::settings::StressConfig;
use crate::workspace::WorkspaceProblem;
use anyhow::{Result, ensure};
use std::{path::PathBuf, sync::Mutex};

#[derive(clap::Args)]
pub(super) struct Test {
    /// A folder of cases, one input file, or - for standard input; may be repeated [default: the
    /// problem's testdata, or the nearest folder with cases]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Also run the inputs that have no answer, and show their output; they are never AC
    #[arg(long)]
    run_unanswered: bool,
    #[command(flatten)]
    options: Options,
}

impl Test {
    /// Returns whether no case failed.
    pub(super) fn run(&self, invocation: &Invocation) -> Result<bool> {
        self.options.check_conflicts()?;
        let problem = self.options.problem();
        if problem.is_some() || self.options.names_a_program() {
            return self.judge(problem, invocation);
        }
        ensure!(
            self.cases.is_empty() && checkout_root().is_ok(),
            "give a program, such as a.cpp or -- COMMAND; in a checkout, you can name a PROBLEM instead"
        );
        self.judge_every_problem(invocation)
    }

    /// Goes on after a problem that cannot be judged, so that it does not hide the others.
    fn judge_every_problem(&self, invocation: &Invocation) -> Result<bool> {
        let problems = WorkspaceProblem::all();
        let (mut statuses, mut passed) = (Vec::new(), true);
        for problem in &problems {
            let status = if problem.asks_to_skip() && !problem.is_bundled() {
                ProblemStatus::Skipped
            } else if !problem.is_started(invocation.scratch) {
                ProblemStatus::NotStarted
            } else if self.fail_fast && !passed {
                ProblemStatus::NotJudged
            } else {
                self.judge_for_status(problem, invocation)?
            };
            passed &= !matches!(status, ProblemStatus::Failed | ProblemStatus::Error);
            statuses.push((&problem.name[..], status));
        }
        invocation
            .screen
            .print(&report::problem_statuses(&statuses))?;
        let errors = statuses
            .iter()
            .filter(|(_, status)| *status == ProblemStatus::Error);
        let names = Vec::from_iter(errors.map(|(name, _)| *name));
        ensure!(
            names.is_empty(),
            "cannot judge {}; see the errors above",
            names.join(", ")
        );
        Ok(passed)
    }

    fn judge_for_status(
        &self,
        problem: &WorkspaceProblem,
        invocation: &Invocation,
    ) -> Result<ProblemStatus> {
        invocation
            .screen
            .print(&format!("== {}\n", visible(&problem.name)))?;
        match self.judge(Some(problem), invocation) {
            Ok(true) => Ok(ProblemStatus::Passed),
            Ok(false) => Ok(ProblemStatus::Failed),
            // After a signal, this waits for the exit, so an error caused by the signal is not shown.
            Err(error) => invocation.on_signal.cancel_and(|| {
                invocation.screen.error(&error);
                Ok(ProblemStatus::Error)
            }),
        }
    }

    fn has_typed_input(&self) -> bool {
        self.cases
            .iter()
            .any(|path| path.as_os_str() == typed_input::PATH)
    }

    fn find_cases(
        &self,
        problem: Option<&WorkspaceProblem>,
        notices: &mut Notices,
        invocation: &Invocation,
    ) -> Result<GroupedCases> {
        let (options, stress) = (&self.options, StressConfig::default);
        let loader = &mut options.config_loader(problem, stress());
        let mut all = find_and_group(
            options,
            problem,
            &self.cases,
            loader,
            self.run_unanswered,
            notices,
        )?;
        if self.has_typed_input() {
            let store = CaseStore::find(options, problem);
            let rules = NewCaseRules::find(&store, options, stress(), notices)?;
            all.add(typed_input::case(invocation), rules.config, true);
        }
        Ok(all)
    }

    fn judge(&self, problem: Option<&WorkspaceProblem>, invocation: &Invocation) -> Result<bool> {
        let mut notices = Notices::default();
        self.options.report_problem(&mut notices)?;
        if problem.is_some_and(|problem| problem.is_bundled() && problem.asks_to_skip()) {
            notices.warn(
                "a bundled problem cannot be skipped, so `skip` in its judge.toml is ignored",
            );
        }
        let GroupedCases {
            cases,
            groups,
            left_out,
        } = self.find_cases(problem, &mut notices, invocation)?;
        for group in &groups {
            let first_case = (groups.len() > 1).then_some(&group.first_case[..]);
            invocation
                .screen
                .print(&report::rules_line(&group.config, first_case))?;
        }
        let mut builder = Builder::new(invocation.scratch);
        let mut built_groups = Vec::new();
        for CaseGroup {
            config,
            needs_reference,
            ..
        } in &groups
        {
            let options = &self.options;
            let Some(judge) = compile::build_judge(
                options,
                problem,
                config,
                &mut builder,
                &mut notices,
                invocation,
            )?
            else {
                return Ok(false);
            };
            let reference = match needs_reference {
                true => compile::build_reference(config, &mut builder, &mut notices)?,
                false => None,
            };
            built_groups.push(BuiltGroup {
                judge,
                reference,
                config,
                reference_warnings: Mutex::default(),
            });
        }
        // It is read after the build, so that a compile error does not waste the typing.
        if self.has_typed_input() {
            typed_input::read(invocation)?;
        }
        let jobs = groups.iter().map(|group| group.config.jobs).min();
        let suite = Suite {
            target: problem.map(WorkspaceProblem::exact_argument),
            cases,
            left_out,
            summary_suffix: report::problem_suffix(self.options.problem_choice()),
            built_groups,
            find_stored: &|| {
                CaseStore::find(&self.options, problem)
                    .witnesses(self.options.rules_file.as_deref())
            },
        };
        suite.run(jobs.unwrap_or(1), self.fail_fast, notices, invocation)
    }
}
