//! Tries the source of a search's answers on stored cases, before a WA is reported. Only their answers
//! are known to be right, so they are the witnesses in a dispute between a program and a reference.

use super::reference_io::is_fixed_answer;
use crate::cases::{Answer, Text, real};
use crate::process::{Pool, Worker};
use crate::search::reference::{QUICK, Reference};
use crate::verdict::{
    Comparison, Criteria, DecoyTrial, Judge, UntrustedHelper, Validation, Verdict, is_blank,
    unless_helper_fault,
};
use anyhow::{Error, Result, bail};
use std::collections::HashSet;
use std::{path::PathBuf, time::Duration};

/// This many cases are tried, and none is started after the runs have used this time.
const MOST_CASES: usize = 8;
const MOST_TIME: Duration = Duration::from_secs(3);

/// The paths of an input and its answer.
pub(crate) type StoredCase = (PathBuf, PathBuf);

/// A case on which the program passes with the stored answer, and fails with the `other` one.
struct Dispute {
    case: StoredCase,
    /// This is `None` without a reference.
    other: Option<Answer>,
}

/// Call this for a WA that rests on the answer of `reference`, or on the lack of one. It is an error if
/// every witness disagrees with that answer. If only some do, this returns a warning.
///
/// As soon as one disagrees, `on_dispute` gets the error to report if this check is interrupted.
pub(crate) fn check_on_stored_cases(
    judge: &Judge,
    reference: Option<&Reference>,
    stored: impl FnOnce() -> Vec<StoredCase>,
    pool: Pool,
    on_dispute: impl Fn(Error),
) -> Result<Option<String>> {
    let Some(suspect) = Suspect::new(reference, &judge.criteria.validation) else {
        return Ok(None);
    };
    let criteria = Criteria {
        time: judge.criteria.time.min(QUICK),
        validation_time: Some(QUICK),
        ..judge.criteria.clone()
    };
    // A new judge keeps these runs out of the warnings about the real ones.
    let mut judge = Judge::new(judge.program.clone(), criteria);
    // No pass rests on them, so they need no decoys.
    judge.decoys = DecoyTrial::default();
    let mut worker = pool.worker()?;
    let (mut disputes, mut has_agreed) = (Vec::new(), false);
    for case in smallest(stored()) {
        if worker.time_used >= MOST_TIME {
            break;
        }
        match testimony(&mut worker, &judge, reference, case)? {
            Testimony::None => {}
            Testimony::Agrees => has_agreed = true,
            Testimony::Disagrees(dispute) => {
                on_dispute(
                    suspect
                        .refusal(&dispute, "the check of the stored cases was interrupted")?
                        .into(),
                );
                disputes.push(dispute);
            }
        }
    }
    let others = match disputes.len() {
        1 => "no other stored case could be tried".into(),
        count => format!("it is the same on all {count} cases that could be tried"),
    };
    match disputes.first() {
        None => Ok(None),
        Some(dispute) if has_agreed => Ok(Some(suspect.warning(dispute))),
        Some(dispute) => bail!(suspect.refusal(dispute, &others)?),
    }
}

/// Returns the cases to try. An empty answer may only stand in for a missing one.
fn smallest(mut cases: Vec<StoredCase>) -> impl Iterator<Item = StoredCase> {
    cases.sort_by_cached_key(|(input, _)| (Text::Raw(input).size().ok(), input.clone()));
    let mut seen = HashSet::new();
    let is_usable = move |(input, answer): &StoredCase| {
        is_blank(Text::Answer(answer)).is_ok_and(|is_empty| !is_empty)
            && Text::Raw(input).open().is_ok()
            && real(input).is_ok_and(|file| seen.insert(file))
    };
    cases.into_iter().filter(is_usable).take(MOST_CASES)
}

enum Testimony {
    None,
    Agrees,
    Disagrees(Dispute),
}

/// A brute force may be too slow for a case. A case that the program fails may be another problem's, so
/// it can speak for the reference, but not against it.
fn testimony(
    worker: &mut Worker,
    judge: &Judge,
    reference: Option<&Reference>,
    case: StoredCase,
) -> Result<Testimony> {
    let (input, stored) = (&case.0, Answer::Stored(case.1.clone()));
    let mut other = None;
    if let Some(reference) = reference {
        other = reference.quick_answer(worker, input, judge)?;
        if other.is_none() {
            return Ok(Testimony::None);
        }
    }
    let judged = unless_helper_fault(judge.judge(worker, input, Some(&stored)))?;
    let Some(judged) = judged.filter(|judged| judged.verdict == Verdict::Accepted) else {
        let is_right = other.map(|other| judge.is_right_answer(worker, input, &other, &stored));
        return Ok(match unless_helper_fault(is_right.unwrap_or(Ok(false)))? {
            Some(true) => Testimony::Agrees,
            _ => Testimony::None,
        });
    };
    // The checker has worked with the stored answer, so its failure now is due to the other one.
    let passes = judge.passes_with(worker, input, &judged.run, other.as_ref());
    Ok(match unless_helper_fault(passes)? {
        Some(true) => Testimony::Agrees,
        _ => Testimony::Disagrees(Dispute { case, other }),
    })
}

/// What gave the answer on which the WA rests.
enum Suspect {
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
    fn new(reference: Option<&Reference>, validation: &Validation) -> Option<Self> {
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

    fn warning(&self, dispute: &Dispute) -> String {
        let advice = match self {
            Self::Reference { .. } => "check the expected answer",
            Self::NoAnswer(_) => "give --reference",
        };
        format!(
            "{}; this WA may be false, so {advice}",
            self.charge(dispute)
        )
    }

    fn refusal(&self, dispute: &Dispute, others: &str) -> Result<UntrustedHelper> {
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
        let differs_only_in_case = |comparison| {
            let any_case = Comparison {
                ignore_case: true,
                ..comparison
            };
            let difference = any_case.difference(Text::Answer(stored), other.text());
            difference.map(|difference| difference.is_none())
        };
        let both_are_right = match comparison.map(differs_only_in_case).transpose()? {
            Some(true) => {
                "only letter case differs; if the statement allows any case, give --ignore-case"
            }
            Some(false) => {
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
                "if the reference is right on the input above (the one with the disputed output), store it as a case with that answer, named and placed like {}",
                input.display()
            ),
        ])
    }
}
