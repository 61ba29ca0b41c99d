//! Words the warning and the refusal for a stored case that speaks against the source of an answer.

use super::reference_io::is_fixed_answer;
use crate::cases::{Answer, Text};
use crate::search::reference::Reference;
use crate::verdict::{Comparison, UntrustedHelper, Validation};
use anyhow::Result;
use std::path::PathBuf;

/// The paths of an input and its answer.
pub(crate) type StoredCase = (PathBuf, PathBuf);

/// A case on which the program passes with the stored answer, and fails with the `other` one.
pub(super) struct Dispute {
    pub(super) case: StoredCase,
    /// This is `None` without a reference.
    pub(super) other: Option<Answer>,
}

/// What gave the answer on which the WA rests.
pub(super) enum Suspect {
    Reference {
        name: String,
        /// This is `None` with a checker or an interactor.
        comparison: Option<Comparison>,
    },
    /// This is the role of the helper that got no answer.
    NoAnswer(&'static str),
}

impl Suspect {
    /// A module's oracle is promised to get only generated inputs.
    pub(super) fn new(reference: Option<&Reference>, validation: &Validation) -> Option<Self> {
        match (reference, validation) {
            (Some(reference), _) => Some(Self::Reference {
                name: (reference
                    .command()
                    .filter(|command| !is_fixed_answer(command))?
                    .label)
                    .clone(),
                comparison: validation.comparison(),
            }),
            (None, Validation::Compare(_)) => None,
            (None, Validation::Checker(_)) => Some(Self::NoAnswer("the checker")),
            (None, Validation::Interactor(_)) => {
                Some(Self::NoAnswer("the interactor or its checker"))
            }
        }
    }

    fn charge(&self, dispute: &Dispute) -> String {
        let input = dispute.case.0.display();
        match self {
            Self::Reference { name, .. } => format!(
                "the reference `{name}` disagrees with the stored case {input}, which the program passes"
            ),
            Self::NoAnswer(role) => format!(
                "without an answer, {role} rejects the program on the stored case {input}, which it passes with the answer"
            ),
        }
    }

    pub(super) fn warning(&self, dispute: &Dispute) -> String {
        let advice = match self {
            Self::Reference { .. } => "check the expected answer",
            Self::NoAnswer(_) => "give --reference",
        };
        format!(
            "{}; this WA may be false, so {advice}",
            self.charge(dispute)
        )
    }

    /// Says what the other cases showed, if all those that count have disagreed.
    pub(super) fn other_cases(&self, disputes: usize) -> String {
        let found = match disputes {
            1 => "no other stored case was found that counts".into(),
            _ => format!("it is the same on all {disputes} cases that were found to count"),
        };
        let passes = match self {
            Self::Reference { .. } => {
                "the reference finishes it quickly, and the program passes it"
            }
            Self::NoAnswer(_) => "and the program passes it",
        };
        format!("{found} (a case counts only if its answer is not empty, {passes})")
    }

    pub(super) fn refusal(&self, dispute: &Dispute, others: &str) -> Result<UntrustedHelper> {
        let (input, stored) = &dispute.case;
        let other = match &dispute.other {
            Some(answer) => ("the reference's answer:", answer.text()),
            None => ("the answer without a reference:", Text::Memory(b"")),
        };
        Ok(UntrustedHelper {
            reason: format!("there is no verdict: {}; {others}", self.charge(dispute)),
            evidence: vec![
                ("the stored input:", Text::Raw(input).prefix()?),
                ("the stored answer:", Text::Answer(stored).prefix()?),
                (other.0, other.1.prefix()?),
            ],
            remedies: self.remedies(dispute)?,
        })
    }

    fn remedies(&self, dispute: &Dispute) -> Result<Vec<String>> {
        let (input, stored) = &dispute.case;
        let (Self::Reference { comparison, .. }, Some(other)) = (self, &dispute.other) else {
            return Ok(vec![
                "the right answer is needed, so give a correct solution with --reference".into(),
            ]);
        };
        let (stored_text, other_text) = (Text::Answer(stored), other.text());
        let both_are_right = match comparison.map(Comparison::ignoring_case) {
            Some(any_case) if any_case.difference(stored_text, other_text)?.is_none() => {
                "only letter case differs; if the statement allows any case, give --ignore-case"
            }
            Some(by) if by.has_tolerance() => {
                "if the numbers are close, the reference or the stored answer may have too few digits; if both answers are right in another way, give --checker instead of the tolerance"
            }
            Some(_) => {
                "if both answers are right, give --checker, or --tolerance if the statement allows an error"
            }
            None => "if both answers are right, make the checker accept either",
        };
        Ok(vec![
            "if the reference is wrong, or is left from another problem, correct it".into(),
            format!(
                "if the stored answer is wrong, for example because it is the program's own old output, correct {}",
                stored.display()
            ),
            both_are_right.into(),
            format!(
                "if the reference is right on the input above (the one with the disputed output), store it as a case with that answer, named and placed like {}, and mend the program until it passes that case",
                input.display()
            ),
        ])
    }
}
