//! The signs in the names of cases that they are for another source's problem. The manual's page on
//! cases lists them under the same names.

use super::source_names::{is_number, problem_letter, stem_words};
use std::path::Path;

/// An input that is named after another source than the one under test.
#[derive(Clone, Copy)]
pub(super) struct ForeignCase<'a> {
    pub(super) input: &'a Path,
    pub(super) source: &'a Path,
}

/// Returns the first case with a sign. Without one, the cases are taken to be for both sources, as
/// `paint.in` is for `editorial.py`.
pub(super) fn first_with_sign<'a>(
    own: &Path,
    cases: &[ForeignCase<'a>],
) -> Option<ForeignCase<'a>> {
    let first = cases.first()?;
    cases.iter().copied().find(|case| {
        has_source_letter(own)
            || has_other_number(case.source, own)
            || is_second_source(case.source, first.source)
            || is_source_elsewhere(case.source, own)
    })
}

/// Whether the names of two sources show different problems, by their letters or their numbers.
pub(super) fn are_other_problems(own: &Path, other: &Path) -> bool {
    let letters = letter_in_name(own).zip(letter_in_name(other));
    letters.is_some_and(|(own, other)| own != other) || has_other_number(other, own)
}

fn has_source_letter(own: &Path) -> bool {
    letter_in_name(own).is_some()
}

/// Whether the names differ only in their numbers, as `task1` and `task2` do.
fn has_other_number(other: &Path, own: &Path) -> bool {
    let (other, own) = (stem_words(other), stem_words(own));
    let is_alike = |(a, b): (&String, &String)| a == b || [a, b].into_iter().all(is_number);
    other != own && other.len() == own.len() && other.iter().zip(&own).all(is_alike)
}

fn is_second_source(other: &Path, first: &Path) -> bool {
    other != first
}

fn is_source_elsewhere(other: &Path, own: &Path) -> bool {
    other.parent() != own.parent()
}

/// A source's letter may also follow a contest's number or end the name, as in `1878B1` or `sol_b`.
fn letter_in_name(source: &Path) -> Option<String> {
    let words = stem_words(source);
    let is_start = |&at: &usize| at == 0 || is_number(&words[at - 1]) || at + 1 == words.len();
    let mut starts = (0..words.len()).filter(is_start);
    starts.find_map(|at| problem_letter(&words[at..]).cloned())
}
