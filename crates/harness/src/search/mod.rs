//! A seeded search for an input on which a program fails.

mod shrink;
mod sources;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use shrink::Shrinking;
pub(crate) use sources::{Generator, Reference};

use crate::build::fingerprint;
use crate::cases::{Answer, Start, Text};
use crate::process::{Command, Job, Pool};
use crate::verdict::{Exchange, Judge, Judged, Verdict};
use anyhow::Result;
use sources::Draw;
use std::collections::HashSet;
use std::fmt;
use tempfile::TempPath;

const LARGEST_SIZE: u64 = 100;

pub(crate) struct Search<'a> {
    pub(crate) generator: Generator,
    pub(crate) reference: Option<Reference>,
    pub(crate) judge: Judge,
    pub(crate) pool: Pool<'a>,
    pub(crate) seed: u64,
    pub(crate) runs: u32,
}

pub(crate) struct Failure {
    pub(crate) input: TempPath,
    pub(crate) answer: Option<Answer>,
    pub(crate) judged: Judged,
    /// The generator's command for this input.
    pub(crate) command: Option<Command>,
    draw: Draw,
}

/// The context of an error that came of a generated input, which the user has no other way to see.
#[derive(Debug)]
pub(crate) struct OnInput {
    pub(crate) start: Start,
    pub(crate) command: Option<Command>,
}

impl fmt::Display for OnInput {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("on a generated input")
    }
}

pub(crate) struct Findings {
    pub(crate) tried: u32,
    pub(crate) distinct: usize,
    pub(crate) failure: Option<Failure>,
}

impl Search<'_> {
    /// Tries inputs of growing size up to the first failure. `progress` is told how many are done.
    pub(crate) fn explore(&self, progress: impl Fn(u32) + Sync) -> Result<Findings> {
        let last = u64::from(self.runs - 1).max(1);
        let draws = (0..u64::from(self.runs)).map(|run| Draw {
            seed: self.nth_seed(run),
            size: (1 + run * (LARGEST_SIZE - 1) / last) as u32,
        });
        let (mut tried, mut seen, mut failure) = (0, HashSet::new(), None);
        progress(0);
        self.pool.in_order(
            draws,
            |job, draw| {
                let input = self.generate(job, draw)?;
                Ok((fingerprint(&input)?, self.attempt(job, input, draw)?))
            },
            |(_, failure)| failure.is_some(),
            |(fingerprint, found)| {
                seen.insert(fingerprint);
                (tried, failure) = (tried + 1, found);
                progress(tried);
                Ok(())
            },
        )?;
        Ok(Findings {
            tried,
            distinct: seen.len(),
            failure,
        })
    }

    /// Whether the program fails on this input once more.
    pub(crate) fn repeats(&self, failure: &Failure) -> Result<bool> {
        let again = self.judge.judge(
            &mut self.pool.job()?,
            &failure.input,
            failure.answer.as_ref(),
        )?;
        Ok(again.verdict != Verdict::Accepted)
    }

    pub(crate) fn exchange(&self, failure: &Failure) -> Result<Option<Exchange>> {
        self.judge.exchange(
            &mut self.pool.job()?,
            &failure.input,
            failure.answer.as_ref(),
        )
    }

    /// Below 2³¹, to fit any language's `int`. An odd step never repeats a seed, and a large one
    /// keeps weak generators from making look-alike inputs.
    fn nth_seed(&self, n: u64) -> u32 {
        let start = self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33;
        ((start + (n + 1) * 0x2545_f491) % (1 << 31)) as u32
    }

    fn generate(&self, job: &mut Job, draw: Draw) -> Result<TempPath> {
        self.generator
            .input(job, draw, self.judge.criteria.generous())
    }

    fn attempt(&self, job: &mut Job, input: TempPath, draw: Draw) -> Result<Option<Failure>> {
        let command = || self.generator.command(draw);
        let limits = self.judge.criteria.generous();
        let answer = self
            .reference
            .as_ref()
            .map(|reference| reference.answer(job, &input, limits))
            .transpose();
        match answer
            .and_then(|answer| Ok((self.judge.judge(job, &input, answer.as_ref())?, answer)))
        {
            Ok((judged, _)) if judged.verdict == Verdict::Accepted => Ok(None),
            Ok((judged, answer)) => Ok(Some(Failure {
                input,
                answer,
                judged,
                command: command(),
                draw,
            })),
            Err(error) => Err(error.context(OnInput {
                start: Text::Raw(&input).start()?,
                command: command(),
            })),
        }
    }
}
