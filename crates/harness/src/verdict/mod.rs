//! Decides the verdict of a program on one input.

mod checker;
mod compare;
mod criteria;
mod decoys;
mod empty_answer;
mod function;
mod hint;
mod idle;
mod interactor;
mod judge;
mod judged;
mod number;
mod protocol;
mod quotes;
#[cfg(test)]
pub(crate) mod tests;
mod tokenizer;
mod untrusted;

pub(crate) use checker::{CheckFunction, Checker, Validator};
pub(crate) use compare::{Comparison, Difference, is_blank};
pub(crate) use criteria::{Criteria, Validation};
pub(crate) use decoys::DecoyTrial;
pub(crate) use empty_answer::{WithEmptyAnswer, may_lack_answer};
pub(crate) use function::call;
pub(crate) use hint::Hint;
pub(crate) use interactor::Interactor;
pub(crate) use judge::{Judge, empty_answers_warning};
pub(crate) use judged::{Finding, Judged, Transcript, Verdict};
pub(crate) use quotes::{MOST_QUOTES, Quotes};
pub(crate) use tokenizer::{Position, Spacing};
pub(crate) use untrusted::{UntrustedHelper, unless_helper_fault};
