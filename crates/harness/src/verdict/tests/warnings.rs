use super::USUAL;
use super::scripts::{Given::*, judged_by, shell};
use crate::verdict::{Checker, Comparison, Spacing, Validation};

fn checker(script: &str) -> Validation {
    Validation::Checker(Checker::Testlib(shell(script)))
}

#[test]
fn a_relative_tolerance_of_1_or_more_gets_a_warning() {
    for (absolute, relative, expected) in [
        (
            None,
            Some(1.0),
            "Accepted a relative tolerance of 1 accepts nearly any number",
        ),
        (None, Some(0.99), "Accepted"),
        (Some(5.0), None, "Accepted"),
    ] {
        let comparison = Comparison {
            absolute,
            relative,
            ..Comparison::TOKENS
        };
        assert_eq!(
            judged_by(Validation::Compare(comparison), Stored("1"), "echo 1"),
            expected
        );
    }
}

#[test]
fn empty_answers_get_a_warning_only_under_a_comparison() {
    assert_eq!(
        judged_by(USUAL.validation, Stored("\u{feff} \r\n"), "true"),
        "Accepted every answer is empty"
    );
    assert_eq!(
        judged_by(USUAL.validation, Stored("\n\n0"), "echo 0"),
        "Accepted"
    );
    assert_eq!(judged_by(checker("true"), Stored(""), "true"), "Accepted");
}

#[test]
fn a_checker_that_rejects_or_fails_on_the_answer_gets_a_warning() {
    for (script, answer, expected) in [
        ("cmp -s $2 $3", Stored("1\r\n"), "WrongAnswer "),
        (
            "false",
            Stored("1\n"),
            "WrongAnswer  the checker rejects the answer itself",
        ),
        (
            "cmp -s $2 $3 && exit 3",
            Stored("1\n"),
            "WrongAnswer  the checker rejects the answer itself",
        ),
        ("test -s $3", Absent, "WrongAnswer "),
        ("false", Stored("\n"), "WrongAnswer "),
    ] {
        assert_eq!(
            judged_by(checker(script), answer, "echo 2"),
            expected,
            "{script}"
        );
    }
}

#[test]
fn an_error_of_the_judge_on_the_answer_is_not_blamed_on_the_checker() {
    // The checker removes the judge's temporary folder, but only when it gets the answer as the output.
    let script = "[ $2 = $3 ] && rm -r $(dirname $1); false";
    let found = judged_by(checker(script), Stored("1\n"), "echo 2");
    assert!(
        !found.contains("checker") && found.contains("No such file"),
        "{found}"
    );
}

#[test]
fn a_references_own_bytes_pass_but_a_stored_answer_is_read_clean() {
    let exact = Validation::Compare(Comparison::of(Spacing::Exact));
    for validation in [exact, checker("cmp -s $2 $3")] {
        let verdict = |answer, script| judged_by(validation.clone(), answer, script);
        let (text, same) = ("\u{feff}1\r\n", "printf '\u{feff}1\\r\\n'");
        assert_eq!(verdict(Printed(text), same), "Accepted");
        assert_eq!(verdict(Printed(text), "echo 1"), "Accepted");
        assert_eq!(verdict(Printed(text), "echo 2").trim(), "WrongAnswer");
        assert_eq!(verdict(Stored(text), same).trim(), "WrongAnswer");
    }
}
