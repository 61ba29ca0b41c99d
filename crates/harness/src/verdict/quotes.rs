//! Collects what a checker or an interactor said about accepted outputs. No experiment proves such a helper
//! right, so the summary quotes it, and the user can see a `FAIL` behind an AC.

use super::judged::{Finding, Judged, Verdict};
use crate::process::whole_lines;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A summary shows this many lines of each helper. One more is kept, so that it can mark the cut.
pub(crate) const MOST_QUOTES: usize = 5;

/// This many bytes of a line are kept, which is more than a report shows.
const LONGEST: usize = 1024;

/// The first different lines of each helper. Lines that differ only in their numbers count as one.
#[derive(Default)]
pub(crate) struct Quotes {
    checker: Vec<Quote>,
    interactor: Vec<Quote>,
}

pub(crate) struct Quote {
    pub(crate) line: Vec<u8>,
    /// The hash of the whole line without its numbers.
    key: u64,
}

impl Quotes {
    /// The result is empty unless the run was accepted.
    pub(crate) fn of(judged: &Judged) -> Self {
        let mut quotes = Self::default();
        if judged.verdict == Verdict::Accepted {
            add_new(&mut quotes.interactor, lines(&judged.interactor_message));
            if let Finding::Accepted(message) = &judged.finding {
                add_new(&mut quotes.checker, lines(message));
            }
        }
        quotes
    }

    /// Call this in the order of the runs, so that the result is the same for any number of jobs.
    pub(crate) fn append(&mut self, later: Self) {
        add_new(&mut self.checker, later.checker);
        add_new(&mut self.interactor, later.interactor);
    }

    pub(crate) fn by_helper(&self) -> [(&'static str, &[Quote]); 2] {
        [
            ("the checker", &self.checker),
            ("the interactor", &self.interactor),
        ]
    }
}

fn lines(message: &[u8]) -> impl Iterator<Item = Quote> {
    let lines = whole_lines(message).into_iter().map(<[u8]>::trim_ascii);
    lines.filter(|line| !line.is_empty()).map(|line| Quote {
        line: line[..line.len().min(LONGEST)].into(),
        key: BuildHasherDefault::<DefaultHasher>::new().hash_one(without_numbers(line)),
    })
}

fn add_new(kept: &mut Vec<Quote>, quotes: impl IntoIterator<Item = Quote>) {
    for quote in quotes {
        if kept.len() > MOST_QUOTES {
            break;
        } else if kept.iter().all(|known| known.key != quote.key) {
            kept.push(quote);
        }
    }
}

/// The whitespace goes too, because a list of numbers may have any length, and numbers may be padded.
fn without_numbers(line: &[u8]) -> Vec<u8> {
    let may_be_in_number =
        |byte: &u8| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E');
    line.chunk_by(|a, b| may_be_in_number(a) == may_be_in_number(b))
        .filter(|chunk| !chunk.iter().any(u8::is_ascii_digit))
        .flatten()
        .copied()
        .filter(|byte| !byte.is_ascii_whitespace())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each message is that of one run.
    fn quoted(messages: &[&str]) -> Vec<String> {
        let mut all = Quotes::default();
        for message in messages {
            let mut one = Quotes::default();
            add_new(&mut one.checker, lines(message.as_bytes()));
            all.append(one);
        }
        let text = |quote: &Quote| quote.line.escape_ascii().to_string();
        all.checker.iter().map(text).collect()
    }

    #[test]
    fn the_first_line_stands_for_those_that_differ_only_in_numbers() {
        for (first, second) in [
            ("Test 1: OK", "Test 207: OK"),
            ("Case #  9", "Case #100"),
            ("error 0.5", "error -1.25e-07"),
            ("found 3", "found 1E+18"),
            ("ok [1 2 3]", "ok [4]"),
            ("1.0", "100"),
        ] {
            assert_eq!(quoted(&[first, second]), [first]);
            assert_eq!(quoted(&[&format!("{first}\r\n\n {second}\n")]), [first]);
        }
    }

    #[test]
    fn lines_that_differ_in_anything_else_are_kept_apart() {
        for pair in [
            ["Test 1: OK", "Test 1: FAIL"],
            ["ok", "OK"],
            ["Test 1: +", "Test 1: -"],
            ["grade E", "grade"],
            ["1 < 2", "1 > 2"],
        ] {
            assert_eq!(quoted(&pair), pair);
        }
    }

    #[test]
    fn the_number_and_the_length_of_the_lines_are_bounded() {
        assert_eq!(
            quoted(&["", "a\nb\nc", " \n", "c\nb\na\nd\nf\ng\nh", "i"]),
            ["a", "b", "c", "d", "f", "g"]
        );
        let [ok, fail] = ["OK", "FAIL"].map(|end| "x".repeat(9999) + end);
        assert_eq!(quoted(&[&ok, &fail, &ok]), [&ok[..LONGEST]; 2]);
    }
}
