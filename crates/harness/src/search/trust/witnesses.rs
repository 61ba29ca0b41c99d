//! Tries the source of a search's answers on stored cases, before a WA is reported. Only their answers
//! are known to be right, so they are the witnesses in a dispute between a program and a reference.

use super::dispute::{Dispute, StoredCase, Suspect};
use crate::cases::{Answer, Text, real};
use crate::process::{Pool, Worker};
use crate::search::reference::{QUICK, Reference};
use crate::verdict::{Criteria, DecoyTrial, Judge, Verdict, is_blank, unless_helper_fault};
use anyhow::{Error, Result, bail};
use std::{collections::HashSet, time::Duration};

/// This many cases are tried, and none is started after the runs have used this time.
const MOST_CASES: usize = 8;
const MOST_TIME: Duration = Duration::from_secs(3);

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
                let others = "the check of the stored cases was interrupted";
                on_dispute(suspect.refusal(&dispute, others)?.into());
                disputes.push(dispute);
            }
        }
    }
    match disputes.first() {
        None => Ok(None),
        Some(dispute) if has_agreed => Ok(Some(suspect.warning(dispute))),
        Some(dispute) => bail!(suspect.refusal(dispute, &suspect.other_cases(disputes.len()))?),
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

/// A case that the program fails does not count: it may be another problem's, or this reference may have
/// saved it. A brute force may also be too slow for a case.
fn testimony(
    worker: &mut Worker,
    judge: &Judge,
    reference: Option<&Reference>,
    case: StoredCase,
) -> Result<Testimony> {
    let (input, stored) = (&case.0, Answer::Stored(case.1.clone()));
    // The reference runs first, so that a slow program spends no time on a case that cannot count.
    let other = match reference.map(|it| it.quick_answer(worker, input, judge).transpose()) {
        Some(None) => return Ok(Testimony::None),
        other => other.flatten(),
    };
    let judged = unless_helper_fault(judge.judge(worker, input, Some(&stored)))?;
    let Some(judged) = judged.filter(|judged| judged.verdict == Verdict::Accepted) else {
        return Ok(Testimony::None);
    };
    // Even an error of the reference counts only on a case that the program passes.
    let other = other.transpose()?;
    // The checker has worked with the stored answer, so its failure now is due to the other one.
    let passes = judge.passes_with(worker, input, &judged.run, other.as_ref());
    Ok(match unless_helper_fault(passes)? {
        Some(true) => Testimony::Agrees,
        _ => Testimony::Disagrees(Dispute { case, other }),
    })
}
