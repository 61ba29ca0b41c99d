use super::USUAL;
use super::scripts::{Given::*, judged_by, shell};
use crate::verdict::{Checker, Criteria, Interactor, Judge, Validation};
use crate::{cases::Answer, process::Worker};
use std::time::Duration;

#[test]
fn an_accepted_run_is_checked_against_another_answer_or_none() {
    let interactor = Interactor::Testlib {
        command: shell("read n; grep -qx $n ${3:-/dev/null}"),
        checker: None,
    };
    for (validation, expected) in [
        (USUAL.validation, [true, false, true]),
        (
            Validation::Checker(Checker::Testlib(shell("cmp -s $2 $3"))),
            [true, false, false],
        ),
        (Validation::Interactor(interactor), [true, false, false]),
    ] {
        let scratch = tempfile::tempdir().unwrap();
        let mut worker = Worker::new(scratch.path()).unwrap();
        let store = |text: &str| worker.write_temp_file(text.as_bytes()).unwrap();
        let (input, [same, other]) = (store(""), ["1\n", "2\n"].map(store).map(Answer::Printed));
        let time = Duration::from_secs(5);
        let judge = Judge::new(
            shell("echo 1"),
            Criteria {
                time,
                validation,
                ..USUAL
            },
        );
        let run = judge.judge(&mut worker, &input, Some(&same)).unwrap().run;
        let passes = [Some(&same), Some(&other), None].map(|answer| {
            judge
                .passes_with(&mut worker, &input, &run, answer)
                .unwrap()
        });
        assert_eq!(passes, expected);
    }
}

#[test]
fn a_checkers_error_says_that_the_answer_is_empty_unless_a_reference_gave_it() {
    for (answer, is_said) in [
        (Absent, true),
        (Stored("\n"), true),
        (Stored("1"), false),
        (Printed(""), false),
    ] {
        let found = judged_by(
            Validation::Checker(Checker::Testlib(shell("exit 3"))),
            answer,
            "true",
        );
        assert!(found.contains("the checker failed"), "{found}");
        assert_eq!(
            found.starts_with("with an empty answer:"),
            is_said,
            "{found}"
        );
    }
}
