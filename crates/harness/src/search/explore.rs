//! Tries generated inputs until one fails.

use super::generator::{Generated, Generator, GeneratorArgs, LARGEST_SIZE};
use super::reference::Reference;
use super::trust::{clock::SeenInputs, silent_generator::first_printed_input};
use super::trust::{idle_program::ensure_program_not_idle, one_answer::SeenAnswers};
use crate::build::fingerprint;
use crate::cases::{Answer, Prefix, Text};
use crate::process::{Command, Pool, Worker};
use crate::verdict::{
    DecoyTrial, Judge, Judged, Quotes, Transcript, Validation, Verdict, is_blank,
};
use anyhow::Result;
use std::{fmt, path::Path};

pub(crate) struct Search<'a> {
    pub(crate) generator: Generator,
    pub(crate) reference: Option<Reference>,
    pub(crate) judge: Judge,
    pub(crate) pool: Pool<'a>,
    pub(crate) seed: u64,
    pub(crate) runs: u32,
}

pub(crate) struct Failure {
    pub(crate) generated: Generated,
    pub(crate) answer: Option<Answer>,
    pub(crate) judged: Judged,
}

pub(super) enum Attempt {
    /// The program was accepted, with this answer if there is a reference.
    Passed(Option<Answer>, Quotes),
    Failed(Box<Failure>),
}

/// Attaches a generated input to an error, because the user has no other way to see that input.
#[derive(Debug)]
pub(crate) struct OnInput {
    pub(crate) start: Prefix,
    pub(crate) command: Option<Command>,
}

impl fmt::Display for OnInput {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("on a generated input")
    }
}

pub(crate) struct SearchResult {
    pub(crate) tried: u32,
    pub(crate) distinct: usize,
    pub(crate) quotes: Quotes,
    pub(crate) failure: Option<Failure>,
}

impl Search<'_> {
    pub(crate) fn commands(&self) -> impl Iterator<Item = &Command> {
        let generator = self.generator.command();
        let reference = self.reference.as_ref().and_then(Reference::command);
        self.judge.commands().chain(generator).chain(reference)
    }

    /// Tries inputs of growing size until one fails. `progress` gets the number of finished runs.
    pub(crate) fn explore(&self, progress: impl Fn(u32) + Sync) -> Result<SearchResult> {
        let last = u64::from(self.runs - 1).max(1);
        let all_args = (0..u64::from(self.runs)).map(|run| GeneratorArgs {
            seed: self.nth_seed(run),
            size: (1 + run * u64::from(LARGEST_SIZE - 1) / last) as u32,
        });
        let (mut inputs, mut failure) = (SeenInputs::default(), None);
        let mut answers = match self.needs_varied_answers() {
            true => SeenAnswers::None,
            false => SeenAnswers::Enough,
        };
        let mut all_quotes = Quotes::default();
        progress(0);
        self.pool.in_order(
            all_args.enumerate(),
            |worker, (run, args)| {
                let generated = self.generate(worker, args)?;
                if run == 0 && is_blank(Text::Answer(&generated.input))? {
                    self.check_helpers_on_another_input(worker)?;
                }
                let fingerprint = fingerprint(&generated.input)?;
                Ok((args, fingerprint, self.attempt(worker, generated)?))
            },
            |(_, _, attempt)| matches!(attempt, Attempt::Failed(_)),
            |(args, fingerprint, attempt)| {
                inputs.add(args, fingerprint);
                match attempt {
                    Attempt::Failed(found) => failure = Some(*found),
                    Attempt::Passed(answer, quotes) => {
                        all_quotes.append(quotes);
                        answer.map_or(Ok(()), |answer| answers.add(answer))?;
                    }
                }
                progress(inputs.runs());
                Ok(())
            },
        )?;
        if failure.is_none() {
            self.ensure_no_clock(&inputs)?;
            DecoyTrial::ensure_rejections(&[&self.judge.decoys])?;
            ensure_program_not_idle(&[&self.judge], self.pool)?;
            answers.ensure_varied(inputs.distinct())?;
        }
        Ok(SearchResult {
            tried: inputs.runs(),
            distinct: inputs.distinct(),
            quotes: all_quotes,
            failure,
        })
    }

    /// An empty first input shows neither that the generator prints, nor that the reference reads.
    fn check_helpers_on_another_input(&self, worker: &mut Worker) -> Result<()> {
        let Some(generator) = self.generator.command() else {
            return Ok(());
        };
        let generate = |args| self.generate(worker, args);
        let printed = first_printed_input(generator, |n| self.nth_seed(n), generate)?;
        if let Some(reference @ Reference::Command(..)) = &self.reference {
            reference.quick_answer(worker, &printed.input, &self.judge)?;
        }
        Ok(())
    }

    fn ensure_no_clock(&self, inputs: &SeenInputs) -> Result<()> {
        let Some(generator) = self.generator.command() else {
            return Ok(());
        };
        let generate = |args| {
            let generated = self.generate(&mut self.pool.worker()?, args)?;
            Ok(fingerprint(&generated.input)?)
        };
        inputs.ensure_no_clock(generator, self.pool.jobs, generate)
    }

    /// A checker may need no answer, and a command is the way to give one answer on purpose.
    fn needs_varied_answers(&self) -> bool {
        let reference = self.reference.as_ref().and_then(Reference::command);
        matches!(self.judge.criteria.validation, Validation::Compare(_))
            && reference.is_some_and(|command| command.own_folder.is_some())
    }

    /// Whether the program fails on this input once more.
    pub(crate) fn repeats(&self, failure: &Failure) -> Result<bool> {
        let (input, answer) = (&failure.generated.input, failure.answer.as_ref());
        let again = self.judge.judge(&mut self.pool.worker()?, input, answer)?;
        Ok(again.verdict != Verdict::Accepted)
    }

    pub(crate) fn transcript(&self, failure: &Failure) -> Result<Option<Transcript>> {
        let (input, answer) = (&failure.generated.input, failure.answer.as_ref());
        self.judge
            .transcript(&mut self.pool.worker()?, input, answer)
    }

    /// Returns a seed below 2³¹, so that it fits an `int` in any language. The step is odd, so no
    /// seed repeats. It is also large, so that weak generators do not make similar inputs.
    pub(super) fn nth_seed(&self, n: u64) -> u32 {
        let start = self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33;
        ((start + (n + 1) * 0x2545_f491) % (1 << 31)) as u32
    }

    pub(super) fn generate(&self, worker: &mut Worker, args: GeneratorArgs) -> Result<Generated> {
        self.generator
            .input(worker, args, self.judge.criteria.helper_limits())
    }

    pub(super) fn attempt(&self, worker: &mut Worker, generated: Generated) -> Result<Attempt> {
        match self.judge_input(worker, &generated.input) {
            Ok((judged, answer)) if judged.verdict == Verdict::Accepted => {
                Ok(Attempt::Passed(answer, Quotes::of(&judged)))
            }
            Ok((judged, answer)) => Ok(Attempt::Failed(Box::new(Failure {
                generated,
                answer,
                judged,
            }))),
            Err(error) => Err(error.context(OnInput {
                start: Text::Raw(&generated.input).prefix()?,
                command: generated.command,
            })),
        }
    }

    fn judge_input(&self, worker: &mut Worker, input: &Path) -> Result<(Judged, Option<Answer>)> {
        let answer = match &self.reference {
            Some(reference) => Some(reference.answer(worker, input, &self.judge)?),
            None => None,
        };
        Ok((self.judge.judge(worker, input, answer.as_ref())?, answer))
    }
}
