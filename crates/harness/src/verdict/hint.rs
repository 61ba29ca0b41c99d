//! Finds out whether a wrong output is nearly right.

use super::compare::{Comparison, Difference, without_whitespace};
use super::tokenizer::{Spacing, Tokenizer};
use crate::cases::Text;
use anyhow::Result;

/// The usual tolerances. Numbers that differ by more than the last are simply wrong.
const TOLERANCES: [f64; 4] = [1e-9, 1e-6, 1e-4, 1e-2];

/// A way in which an output differs from its answer.
#[derive(Debug, PartialEq)]
pub(crate) enum Hint {
    /// The answer has an integer such as `7`, and the output has `7.0` in its place.
    Integer {
        answer: String,
        output: String,
    },
    Whitespace,
    Case,
    /// No tolerance was given, and the output would pass under this one.
    Tolerance(f64),
    /// The output misses the given tolerance, and would pass under this one. The text names its kind.
    Digits(f64, &'static str),
}

impl Difference {
    /// The hint for an integer comes first, because a tolerance would hide that bug.
    pub(crate) fn hints(&self, answer: Text, output: Text) -> Result<Vec<Hint>> {
        if differ_only_in_whitespace(answer, output)? {
            return Ok(vec![Hint::Whitespace]);
        }
        let integer = self.integer_printed_as_float(answer, output)?;
        let looser = self.looser_rule(answer, output)?;
        Ok(integer.into_iter().chain(looser).collect())
    }

    fn integer_printed_as_float(&self, answer: Text, output: Text) -> Result<Option<Hint>> {
        let mut wanted = Tokenizer::new(answer.open()?, Spacing::Tokens);
        let mut printed = Tokenizer::new(output.open()?, Spacing::Tokens);
        let [.., widest] = TOLERANCES;
        loop {
            wanted.advance()?;
            printed.advance()?;
            let (left, right) = (&wanted.token, &printed.token);
            // The rest of the longer text can give no hint, and it may be large.
            if [left, right].into_iter().any(Vec::is_empty) {
                return Ok(None);
            }
            if is_integer(left)
                && !is_integer(right)
                && !self.by.accepts(left, right)
                && self.by.within(widest).accepts(left, right)
            {
                let [answer, output] = [left, right].map(|word| word.escape_ascii().to_string());
                return Ok(Some(Hint::Integer { answer, output }));
            }
        }
    }

    /// Returns the first rule under which the whole output would pass.
    fn looser_rule(&self, answer: Text, output: Text) -> Result<Option<Hint>> {
        let mut looser = vec![(self.by.ignoring_case(), Hint::Case)];
        if self.fractional {
            looser.extend(wider_tolerances(self.by));
        }
        for (comparison, hint) in looser {
            if comparison.difference(answer, output)?.is_none() {
                return Ok(Some(hint));
            }
        }
        Ok(None)
    }
}

/// The kind of tolerance that was given comes first. Otherwise numbers that miss an absolute 1e-6 might be
/// said to agree to within 1e-6, because their relative error is that small.
fn wider_tolerances(by: Comparison) -> Vec<(Comparison, Hint)> {
    if !by.has_tolerance() {
        return TOLERANCES
            .map(|t| (by.within(t), Hint::Tolerance(t)))
            .into();
    }
    let mut wider = Vec::new();
    if by.absolute.is_none() || by.relative.is_none() {
        let kind = by.absolute.map_or("relative", |_| "absolute");
        wider.extend(TOLERANCES.map(|t| {
            let (absolute, relative) = (by.absolute.and(Some(t)), by.relative.and(Some(t)));
            (
                Comparison {
                    absolute,
                    relative,
                    ..by
                },
                Hint::Digits(t, kind),
            )
        }));
    }
    wider.extend(TOLERANCES.map(|t| (by.within(t), Hint::Digits(t, "absolute or relative"))));
    wider
}

fn is_integer(word: &[u8]) -> bool {
    (word.iter()).all(|byte| byte.is_ascii_digit() || b"+-".contains(byte))
}

fn differ_only_in_whitespace(answer: Text, output: Text) -> Result<bool> {
    let (mut left, mut right) = (without_whitespace(answer)?, without_whitespace(output)?);
    loop {
        match (left.next().transpose()?, right.next().transpose()?) {
            (Some(a), Some(b)) if a == b => {}
            rest => return Ok(rest == (None, None)),
        }
    }
}
