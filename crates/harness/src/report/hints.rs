//! Formats the hints about the text of a failed case.

use super::visible::visible;
use crate::{cases::Text, verdict::Hint};
use anyhow::Result;
use std::{borrow::Cow, path::Path};

/// The byte order marks of UTF-8 and UTF-16.
const BOMS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

pub(super) const EMPTY_ANSWER: &str = "hint: the answer is empty; if the right answer is needed here, give a correct solution with --reference";

/// Older code may not compile under a newer standard, as `cin >> s + 1` does not in C++20.
pub(super) fn for_standard(standard: &str) -> String {
    let other = match (standard.contains("++"), standard.ends_with("17")) {
        (true, false) => "gnu++17",
        (true, true) => "gnu++20",
        (false, false) => "gnu17",
        (false, true) => "gnu11",
    };
    format!(
        "hint: the standard was {}; if your judge uses another, give that with --flags, as in --flags=-std={other}",
        visible(standard)
    )
}

/// An editor may have added bytes that the real judge's input does not have.
pub(super) fn for_input(input: &Path) -> Result<Option<String>> {
    if Text::Answer(input).equals(Text::Raw(input))? {
        return Ok(None);
    }
    let start = Text::Raw(input).prefix()?.bytes;
    let (cause, remedy) = match BOMS.iter().any(|bom| start.starts_with(bom)) {
        true => ("a BOM (byte order mark)", "as UTF-8 without a BOM"),
        false => ("CRLF line ends", "with LF line ends"),
    };
    Ok(Some(format!(
        "hint: the input has {cause}, which the judge does not remove; this may be the cause, so try the input {remedy}"
    )))
}

pub(super) fn for_output(hint: &Hint) -> String {
    match hint {
        Hint::Integer { answer, output } => format!(
            "hint: the answer has the integer {} where the output has {}; print an integer there",
            cut(answer),
            cut(output)
        ),
        Hint::Whitespace => "hint: only whitespace differs".into(),
        Hint::Case => {
            "hint: only letter case differs; --ignore-case is right only if the statement allows any case".into()
        }
        Hint::Tolerance(most) => format!(
            "hint: the numbers agree to within {most:e}; --tolerance is right only if the statement allows an error"
        ),
        Hint::Digits(most, kind) => format!(
            "hint: the numbers miss the tolerance, but agree to within {most:e} ({kind}); the program or the reference may print too few digits"
        ),
    }
}

fn cut(number: &str) -> Cow<'_, str> {
    console::truncate_str(number, 40, "...")
}
