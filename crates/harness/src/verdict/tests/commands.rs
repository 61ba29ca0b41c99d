use super::USUAL;
use crate::process::Command;
use crate::verdict::{Checker, Comparison, Criteria, Interactor, Judge, Validation, Validator};

#[test]
fn a_judge_lists_every_command_that_it_runs() {
    let validator = || Validator {
        command: Command::new("validator"),
        arguments: Vec::new(),
    };
    let testlib = Interactor::Testlib {
        command: Command::new("interactor"),
        checker: Some(Checker::Testlib(Command::new("checker"))),
    };
    for (validation, expected) in [
        (USUAL.validation, "program"),
        (
            Validation::Checker(Checker::Icpc(validator())),
            "validator program",
        ),
        (
            Validation::Interactor(Interactor::Icpc(validator())),
            "validator program",
        ),
        (
            Validation::Interactor(testlib),
            "interactor checker program",
        ),
    ] {
        let judge = Judge::new(
            Command::new("program"),
            Criteria {
                validation,
                ..USUAL
            },
        );
        let names = judge
            .commands()
            .map(|command| command.path.to_string_lossy());
        assert_eq!(Vec::from_iter(names).join(" "), expected);
    }
}

#[test]
fn a_validation_without_a_command_gives_its_comparison() {
    let tolerant = Validation::Compare(Comparison::TOKENS.within(0.5));
    assert_eq!(tolerant.comparison().unwrap().absolute, Some(0.5));
    let checker = Validation::Checker(Checker::Testlib(Command::new("checker")));
    assert!(checker.comparison().is_none());
}
