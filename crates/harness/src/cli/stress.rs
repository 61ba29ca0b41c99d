//! `judge stress` searches for a failing input, and then shrinks it.

use super::watching::{folders_of, watch_below, while_watching};
use super::{
    case_store::CaseStore, compile, failure_report::FailureReport, invocation::Invocation,
    new_case_rules::NewCaseRules, options::Options, save_place::SaveCheck,
};
use crate::build::Builder;
use crate::report::search::{ShrinkEnd, variety};
use crate::report::{self, Notices};
use crate::search::{
    Failure, Generator, Progress, Recorder, Reference, Search, ShrinkState, StoredCase,
    check_on_stored_cases, shrink,
};
use crate::settings::{ResolvedConfig, StressConfig};
use crate::verdict::{DecoyTrial, Validation, Verdict, empty_answers_warning};
use crate::workspace::WorkspaceProblem;
use anyhow::{Context, Result};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

#[derive(clap::Args)]
pub(super) struct Stress {
    #[command(flatten)]
    stress: StressConfig,
    /// The seed of an earlier run, to repeat that run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the failing input as PATH.in and its answer as PATH.out, where `test` finds them; never overwrites
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Stress {
    /// Returns whether every input was accepted.
    pub(super) fn run(&self, invocation: &Invocation) -> Result<bool> {
        self.options.check_conflicts()?;
        let (screen, mut choices) = (invocation.screen, Notices::default());
        self.options.report_problem(&mut choices)?;
        let store = Arc::new(CaseStore::find(&self.options, self.options.problem()));
        let mut rules =
            NewCaseRules::find(&store, &self.options, self.stress.clone(), &mut choices)?;
        let mut check = SaveCheck {
            store: &store,
            options: &self.options,
            rules: &mut rules,
        };
        let save_place = self
            .save
            .as_ref()
            .map(|path| check.place(path, &mut choices));
        let save_place = save_place.transpose()?;
        let config = rules.config;
        // The choices come first, because a long search often ends with Ctrl-C.
        screen.print(&(report::rules_line(&config, None) + &choices.lines()))?;
        let mut notices = Notices::default();
        let Some(search) = self.build_search(&config, &mut notices, invocation)? else {
            return Ok(false);
        };

        let runs = search.runs;
        screen.print(&format!("seed {}\n", search.seed))?;
        let progress =
            |done: u32| screen.progress(format!("run {} of {runs}", done.min(runs - 1) + 1));
        let suffix = report::problem_suffix(self.options.problem_choice());
        let folders = folders_of(search.commands());
        let watch = watch_below(&store, &folders, &mut notices)?;
        let (shared, rules_file) = (store.clone(), self.options.rules_file.clone());
        let has_own_case = move |files: &[&Path]| shared.has_any(files, rules_file.as_deref());
        let mut pass = None;
        // A failure is shown and saved even if a stored case has changed.
        let watched = while_watching(watch, has_own_case, invocation, |_| {
            let found = search.explore(progress)?;
            let findings = variety(&found) + &report::quotes(&found.quotes);
            let Some(first) = found.failure else {
                pass = Some(findings);
                return Ok(());
            };
            let mut heading = format!("run {} of {runs} failed{suffix}\n{findings}", found.tried);
            let assumed = report::assumed_limit_note(&config, first.judged.verdict);
            heading.extend(assumed.map(|note| format!("note: {note}\n")));
            let report = FailureReport {
                screen: screen.clone(),
                program: search.judge.program.clone(),
                rerun: self.rerun_line(&search, invocation),
                has_checker: matches!(config.criteria.validation, Validation::Checker(_)),
                is_interactive: config.criteria.is_interactive(),
                save_place,
                refusal: Mutex::default(),
            };
            let stored = || store.witnesses(self.options.rules_file.as_deref());
            shrink_and_report(
                &search,
                first,
                &heading,
                report,
                stored,
                &mut notices,
                invocation,
            )
        });
        let accepted = pass.is_some();
        let result = if watched.is_ok() {
            "accepted"
        } else {
            "runs found no failure"
        };
        let summary = pass.map(|findings| format!("{runs} of {runs} {result}{suffix}\n{findings}"));
        // The error says where the old contents are, so a closed pipe must not replace it.
        watched.and(screen.print(&summary.unwrap_or_default()))?;
        notices.warn_all(search.judge.warnings());
        notices.warn_all(empty_answers_warning([&search.judge]));
        if accepted {
            notices.warn_all(DecoyTrial::warnings(&[&search.judge.decoys]));
        }
        screen.report(|writer| notices.write(writer, !accepted))?;
        Ok(accepted)
    }

    fn rerun_line(&self, search: &Search, invocation: &Invocation) -> String {
        let (seed, runs) = (search.seed.to_string(), search.runs.to_string());
        let mut changes = vec![
            ("seed", Some(seed.as_ref())),
            ("runs", Some(runs.as_ref())),
            ("save", None),
        ];
        let target = self.options.problem().map(WorkspaceProblem::exact_argument);
        changes.extend(
            target
                .iter()
                .map(|target| ("target", Some(target.as_ref()))),
        );
        invocation.rerun.command_line(&changes)
    }

    /// Compiles every program. Returns `None` after it has reported a compile error.
    fn build_search<'a>(
        &self,
        config: &ResolvedConfig,
        notices: &mut Notices,
        invocation: &'a Invocation,
    ) -> Result<Option<Search<'a>>> {
        let problem = self.options.problem();
        let model = problem.and_then(WorkspaceProblem::model);
        let mut builder = Builder::new(invocation.scratch);
        invocation.screen.progress("compiling".into());
        let generator = match &config.generator {
            Some(command) => {
                let command =
                    builder.build_helper(command, config.criteria.helper_limits().memory)?;
                Generator::Command(command, Recorder::install(invocation.scratch)?)
            }
            None => Generator::Strategy(
                model
                    .with_context(|| match problem {
                        Some(problem) => {
                            format!("{} has no generator, so give --generator", problem.name)
                        }
                        None => "name a PROBLEM, or give --generator".into(),
                    })?
                    .generator,
            ),
        };
        let reference = compile::build_reference(config, &mut builder, notices)?;
        let reference = reference.or(model.map(|model| Reference::Oracle(model.oracle)));
        match (&reference, &config.criteria.validation) {
            (None, Validation::Compare(_)) => notices.warn("with no reference, the answers were not compared: only RE, TLE, MLE and OLE can be found"),
            (None, Validation::Checker(_)) => notices.note("with no reference, the answers were not compared: the checker got an empty answer file"),
            _ => {}
        }
        let judge = compile::build_judge(
            &self.options,
            problem,
            config,
            &mut builder,
            notices,
            invocation,
        )?;
        Ok(judge.map(|judge| Search {
            generator,
            reference,
            judge,
            pool: invocation.pool(config.jobs),
            seed: self
                .seed
                .unwrap_or(RandomState::new().hash_one(0) % 1_000_000),
            runs: config.runs,
        }))
    }
}

/// Checks a WA on the stored cases, shrinks the failure and reports it. It is shown even if a signal or an
/// error interrupts that work.
fn shrink_and_report(
    search: &Search,
    first: Failure,
    heading: &str,
    report: FailureReport,
    stored: impl FnOnce() -> Vec<StoredCase>,
    notices: &mut Notices,
    invocation: &Invocation,
) -> Result<()> {
    let Invocation {
        screen, on_signal, ..
    } = *invocation;
    let report = Arc::new(report);
    let keep = |progress: &Progress| {
        let (report, progress) = (report.clone(), progress.clone());
        on_signal.set(move || report.show(&progress, None, ShrinkEnd::Interrupted));
    };
    let first = Progress::new(first);
    keep(&first);
    screen.print(heading)?;
    if first.best.judged.verdict == Verdict::WrongAnswer {
        screen.progress("trying the stored cases".into());
        let (judge, reference) = (&search.judge, search.reference.as_ref());
        let on_dispute = |refusal| report.set_refusal(Some(refusal));
        let checked = check_on_stored_cases(judge, reference, stored, search.pool, on_dispute);
        // The warning comes before the shrinking, which may end with Ctrl-C.
        if let Ok(Some(warning)) = &checked {
            screen.warn(warning)?;
        }
        report.set_refusal(checked.err());
    }
    screen.progress("shrinking".into());
    let mut state = ShrinkState::new(search, first, &keep);
    let shrunk = shrink(&mut state);
    // The refusal will take the place of this error.
    if let Err(error) = &shrunk
        && report.is_refused()
    {
        screen.warn(&format!(
            "shrinking stopped: {}",
            report::describe(error.root_cause())
        ))?;
    }
    let transcript = search.transcript(&state.progress.best).unwrap_or_default();
    let end = shrunk.as_ref().map_or(ShrinkEnd::Error, ShrinkEnd::Done);
    on_signal.cancel_and(|| report.show(&state.progress, transcript.as_ref(), end))?;
    if let Some(helper_error) = shrunk?.helper_error {
        notices.warn(format!(
            "a smaller input was skipped: {}",
            helper_error.root_cause()
        ));
    }
    Ok(())
}
