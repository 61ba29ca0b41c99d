//! Decides what a program has earned on one input.

mod checker;
mod compare;
mod criteria;
mod function;
mod judge;
mod pieces;
#[cfg(test)]
mod tests;

pub(crate) use checker::{CheckFunction, Checker, Validator};
pub(crate) use compare::{Comparison, Difference, Hint};
pub(crate) use criteria::{Criteria, Validation};
pub(crate) use function::call;
pub(crate) use judge::{Doubt, Finding, Judge, Judged, Verdict};
pub(crate) use pieces::{Position, Spacing};
