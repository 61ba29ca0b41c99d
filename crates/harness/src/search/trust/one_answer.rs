//! Notices a search in which every input had the same answer.

use crate::cases::{Answer, Prefix};
use crate::{process::option, verdict::UntrustedHelper};
use anyhow::{Result, bail};

/// A reference that gives this many distinct inputs the same answer, and never another, is not trusted.
const FEWEST_WITH_ONE_ANSWER: usize = 10;

pub(crate) enum SeenAnswers {
    None,
    Only(Answer),
    /// There were different answers, or it does not matter.
    Enough,
}

impl SeenAnswers {
    pub(crate) fn add(&mut self, answer: Answer) -> Result<()> {
        match self {
            Self::None => *self = Self::Only(answer),
            Self::Only(first) if !first.text().equals(answer.text())? => *self = Self::Enough,
            Self::Only(_) | Self::Enough => {}
        }
        Ok(())
    }

    /// `distinct` is the number of distinct inputs that were answered.
    pub(crate) fn ensure_varied(&self, distinct: usize) -> Result<()> {
        match self {
            Self::Only(answer) if distinct >= FEWEST_WITH_ONE_ANSWER => {
                bail!(refusal(answer.text().prefix()?, distinct))
            }
            _ => Ok(()),
        }
    }
}

/// Any program with one fixed output would have passed this search.
fn refusal(answer: Prefix, distinct: usize) -> UntrustedHelper {
    let example = match echo(&answer) {
        Some(echo) => format!(": {}", option("reference", echo.as_ref())),
        None => ", which reads the input and prints that answer".into(),
    };
    UntrustedHelper {
        reason: format!(
            "every run passed, but the search tested nothing, because the reference gave one answer for all {distinct} distinct inputs"
        ),
        evidence: vec![("answer:", answer)],
        remedies: vec![
            "if it reads a file, give that file's exact name with --input-file".into(),
            "if the generator is too weak, make it print inputs that have other answers".into(),
            format!(
                "if one answer is right for every input, give a command as the reference{example}"
            ),
        ],
    }
}

/// Returns a command that prints the answer, if that is one short line of plain words.
fn echo(answer: &Prefix) -> Option<String> {
    let line = str::from_utf8(&answer.bytes).ok()?.trim_end();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " .-".contains(c);
    let is_option = line.starts_with('-') && line.parse::<f64>().is_err();
    let fits = answer.is_all && (1..=60).contains(&line.len());
    (fits && line.chars().all(is_plain) && !is_option).then(|| format!("echo {line}"))
}
