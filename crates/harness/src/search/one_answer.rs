//! Notices a search in which every input had the same answer.

use crate::cases::{Answer, Prefix};
use anyhow::{Result, bail};
use std::fmt;

/// A reference that gives this many distinct inputs the same answer, and never another, is not trusted.
const FEWEST_WITH_ONE_ANSWER: usize = 10;

/// The error of a search that any program with one fixed output would have passed.
#[derive(Debug)]
pub(crate) struct OneAnswer {
    pub(crate) answer: Prefix,
    distinct: usize,
}

impl fmt::Display for OneAnswer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "the search tested nothing, because the reference gave one answer for all {} distinct inputs; if it reads a file, give that file's exact name with --input-file; otherwise the generator is too weak, so make it print inputs that have other answers",
            self.distinct
        )
    }
}

pub(super) enum SeenAnswers {
    None,
    Only(Answer),
    /// There were different answers, or it does not matter.
    Enough,
}

impl SeenAnswers {
    pub(super) fn add(&mut self, answer: Answer) -> Result<()> {
        match self {
            Self::None => *self = Self::Only(answer),
            Self::Only(first) if !first.text().equals(answer.text())? => *self = Self::Enough,
            Self::Only(_) | Self::Enough => {}
        }
        Ok(())
    }

    /// `distinct` is the number of distinct inputs that were answered.
    pub(super) fn ensure_varied(&self, distinct: usize) -> Result<()> {
        match self {
            Self::Only(answer) if distinct >= FEWEST_WITH_ONE_ANSWER => bail!(OneAnswer {
                answer: answer.text().prefix()?,
                distinct,
            }),
            _ => Ok(()),
        }
    }
}
