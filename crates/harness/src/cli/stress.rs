//! `judge stress`: a search for a failing input, which is then shrunk.

use super::{invocation::Invocation, options::Options, screen::Screen};
use crate::report::{self, Details, Remarks, visible};
use crate::search::{Failure, Generator, Reference, Search, Shrinking};
use crate::settings::{Searching, Terms};
use crate::verdict::{Exchange, Validation};
use crate::workspace::Listed;
use crate::{
    build::Builder,
    cases::{Answer, Destination},
};
use anyhow::{Context, Result};
use std::hash::{BuildHasher, RandomState};
use std::{path::PathBuf, sync::Arc};

#[derive(clap::Args)]
pub(super) struct Stress {
    /// The problem, which gives the rules, and by default the inputs and the answers
    #[arg(value_parser = Listed::named)]
    problem: Option<Listed>,
    #[command(flatten)]
    searching: Searching,
    /// Repeats an earlier run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes a failure as PATH.in and PATH.out, never over existing files
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Stress {
    /// Whether every input was accepted.
    pub(super) fn run(&self, invocation: &Invocation) -> Result<bool> {
        let rulebook = self
            .options
            .rulebook(self.problem.as_ref(), self.searching.clone());
        let testdata = self
            .problem
            .as_ref()
            .and_then(|problem| problem.testdata().ok());
        let terms = &rulebook.for_generated(&testdata.unwrap_or_default())?;
        let destination = self.save.as_deref().map(Destination::new).transpose()?;
        let screen = invocation.screen;
        screen.print(&report::rules(terms))?;
        let mut builder = Builder::new(invocation.scratch);
        let mut remarks = Remarks::default();
        let (generator, reference) = self.sources(terms, &mut builder)?;
        let Some(judge) = self.options.judge(
            self.problem.as_ref(),
            terms,
            &mut builder,
            &mut remarks,
            invocation,
        )?
        else {
            return Ok(false);
        };
        match (&reference, &judge.criteria.validation) {
            (None, Validation::Compare(_)) => remarks.warn("with no reference, the answers were not compared: only RE, TLE, MLE and OLE can be found"),
            (None, Validation::Checker(_)) => remarks.note("with no reference, the answers were not compared: the checker got an empty answer file"),
            _ => {}
        }
        let (runs, pool) = (
            terms.searching.runs.unwrap_or(1000),
            invocation.pool(terms.jobs),
        );
        let seed = self
            .seed
            .unwrap_or(RandomState::new().hash_one(0) % 1_000_000);
        let search = Search {
            generator,
            reference,
            judge,
            pool,
            seed,
            runs,
        };
        screen.print(&format!("seed {seed}\n"))?;
        let progress =
            |done: u32| screen.progress(format!("run {} of {runs}", done.min(runs - 1) + 1));
        let found = search.explore(progress)?;
        let mut remarks = || {
            search
                .judge
                .doubts()
                .into_iter()
                .for_each(|doubt| remarks.doubt(doubt));
            remarks.lines()
        };
        let variety = report::variety(found.distinct, found.tried);
        let Some(first) = found.failure else {
            screen.print(&format!("{runs} of {runs} accepted\n{variety}"))?;
            screen.print(&remarks())?;
            return Ok(true);
        };

        let (seed, runs) = (seed.to_string(), runs.to_string());
        let changes = [
            ("seed", Some(seed.as_ref())),
            ("runs", Some(runs.as_ref())),
            ("save", None),
        ];
        let ending = Arc::new(Ending {
            screen: screen.clone(),
            rerun: invocation.rerun.with(&changes),
            destination,
        });
        let on_signal = invocation.on_signal;
        let keep = |best: &Arc<Failure>| {
            let (ending, best) = (ending.clone(), best.clone());
            on_signal.set(move || ending.show(&best, None, " was interrupted"));
        };
        let mut shrinking = Shrinking::new(&search, first, &keep);
        screen.print(&format!("run {} of {runs} failed\n{variety}", found.tried))?;
        screen.progress("shrinking".into());
        let checked = shrinking
            .run()
            .and_then(|finished| Ok((finished, search.repeats(&shrinking.best)?)));
        let remark = match checked {
            Ok((_, false)) => ", but it does not repeat: the same input passed when run again",
            Ok((true, true)) => "",
            Ok((false, true)) => " ran out of time",
            // The failure so far is worth having, whatever went wrong after it.
            Err(_) => " met an error",
        };
        let exchange = search.exchange(&shrinking.best).unwrap_or_default();
        on_signal.cancel_and(|| ending.show(&shrinking.best, exchange.as_ref(), remark))?;
        screen.print(&remarks())?;
        checked.map(|_| false)
    }

    fn sources(
        &self,
        terms: &Terms,
        builder: &mut Builder,
    ) -> Result<(Generator, Option<Reference>)> {
        let model = self.problem.as_ref().and_then(Listed::model);
        let mut build = |command| builder.helper(command, terms.criteria.generous().memory);
        let generator = terms
            .searching
            .generator
            .as_ref()
            .map(&mut build)
            .transpose()?
            .map(Generator::Command);
        let reference = terms
            .reference
            .as_ref()
            .map(build)
            .transpose()?
            .map(Reference::Command);
        let generator = generator.or(model.map(|model| Generator::Strategy(model.generator)));
        let reference = reference.or(model.map(|model| Reference::Oracle(model.oracle)));
        let generator = generator.with_context(|| match self.problem.as_ref() {
            Some(problem) => format!("{} has no generator, so give --generator", problem.name),
            None => "name a PROBLEM, or give --generator".into(),
        })?;
        Ok((generator, reference))
    }
}

/// What becomes of the smallest failure, however the search ends.
struct Ending {
    screen: Screen,
    rerun: String,
    destination: Option<Destination>,
}

impl Ending {
    fn show(&self, failure: &Failure, exchange: Option<&Exchange>, remark: &str) -> Result<()> {
        let Failure {
            input,
            answer,
            judged,
            command,
            ..
        } = failure;
        // Saved first, since Ctrl-C also ends the reader of a pipe.
        let saved = self
            .destination
            .as_ref()
            .map(|to| to.save(input, answer.as_ref().map(Answer::path)));
        let generator = command
            .iter()
            .map(|c| format!("generator: {}", report::command_line(c)));
        let footer = Vec::from_iter(generator.chain([format!("rerun: {}", self.rerun)]));
        let verdict = report::label(judged.verdict);
        self.screen
            .print(&format!("{verdict} after shrinking{remark}\n"))?;
        self.screen.page(|page| {
            Details {
                judged,
                input,
                answer: answer.as_ref(),
                exchange,
                footer: &footer,
            }
            .write(page)
        })?;
        let Some(saved) = saved.transpose()? else {
            return Ok(());
        };
        let files = Vec::from_iter(saved.iter().map(|file| visible(file.display().to_string())));
        self.screen
            .print(&format!("saved {}\n", files.join(" and ")))
    }
}
