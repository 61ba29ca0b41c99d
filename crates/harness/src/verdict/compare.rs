//! Compares an output with the answer. Numbers follow the ICPC default validator.

use super::number::{are_within_as_written, number};
use super::tokenizer::{Position, Spacing, Tokenizer, is_space};
use crate::cases::Text;
use anyhow::Result;
use std::io::{self, Read};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Comparison {
    pub(crate) spacing: Spacing,
    /// This applies only to ASCII letters.
    pub(crate) ignore_case: bool,
    /// A number passes if it is within either tolerance.
    pub(crate) absolute: Option<f64>,
    pub(crate) relative: Option<f64>,
}

/// The first place where the output differs from the answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference {
    pub(crate) in_answer: Position,
    pub(crate) in_output: Position,
    /// Whether either token has a fraction or an exponent. Different integers get no tolerance
    /// hint.
    pub(super) fractional: bool,
    pub(super) by: Comparison,
}

impl Comparison {
    pub(crate) const TOKENS: Self = Self::of(Spacing::Tokens);

    pub(crate) const fn of(spacing: Spacing) -> Self {
        Self {
            spacing,
            ignore_case: false,
            absolute: None,
            relative: None,
        }
    }

    /// Sets both the absolute and the relative tolerance.
    pub(crate) const fn within(self, tolerance: f64) -> Self {
        Self {
            absolute: Some(tolerance),
            relative: Some(tolerance),
            ..self
        }
    }

    pub(crate) const fn has_tolerance(self) -> bool {
        self.absolute.is_some() || self.relative.is_some()
    }

    pub(crate) const fn ignoring_case(self) -> Self {
        Self {
            ignore_case: true,
            ..self
        }
    }

    pub(crate) fn difference(self, answer: Text, output: Text) -> Result<Option<Difference>> {
        // Most outputs equal the answer byte for byte, which is many times faster to check.
        if answer.equals(output)? {
            return Ok(None);
        }
        let mut wanted = Tokenizer::new(answer.open()?, self.spacing);
        let mut printed = Tokenizer::new(output.open()?, self.spacing);
        loop {
            let (mut in_answer, mut in_output) = (wanted.advance()?, printed.advance()?);
            let (left, right) = (&wanted.token, &printed.token);
            if !self.accepts(left, right) {
                let shared = left.iter().zip(right).take_while(|(l, r)| l == r).count();
                in_answer.column += shared;
                in_output.column += shared;
                let fractional = left.iter().chain(right).any(|byte| b".eE".contains(byte));
                return Ok(Some(Difference {
                    in_answer,
                    in_output,
                    fractional,
                    by: self,
                }));
            } else if left.is_empty() {
                return Ok(None);
            }
        }
    }

    pub(super) fn accepts(self, answer: &[u8], output: &[u8]) -> bool {
        if answer == output || self.ignore_case && answer.eq_ignore_ascii_case(output) {
            return true;
        }
        let Some((wanted, printed)) = number(answer).zip(number(output)) else {
            return false;
        };
        let relative = self.relative.map(|share| share * wanted.abs());
        let larger = self.absolute.into_iter().chain(relative).reduce(f64::max);
        larger.is_some_and(|most| {
            (printed - wanted).abs() <= most || are_within_as_written(answer, output, most)
        })
    }
}

pub(super) fn without_whitespace(text: Text<'_>) -> Result<impl Iterator<Item = io::Result<u8>>> {
    Ok(text
        .open()?
        .bytes()
        .filter(|byte| !matches!(byte, Ok(byte) if is_space(*byte))))
}

pub(crate) fn is_blank(text: Text) -> Result<bool> {
    Ok(without_whitespace(text)?.next().transpose()?.is_none())
}
