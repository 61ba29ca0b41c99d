//! Formats the hints about the text of a failed case.

use crate::verdict::Hint;

pub(super) fn for_output(hint: &Hint) -> String {
    match hint {
        Hint::Integer { answer, output } => format!(
            "hint: the answer has the integer {answer:.40} where the output has {output:.40}; print an integer there"
        ),
        Hint::Whitespace => "hint: only whitespace differs".into(),
        Hint::Case => {
            "hint: only letter case differs; --ignore-case is right only if the statement allows any case".into()
        }
        Hint::Tolerance(most) => format!(
            "hint: the numbers agree to within {most:e}; --tolerance is right only if the statement allows an error"
        ),
    }
}
