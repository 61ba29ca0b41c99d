use super::USUAL;
use crate::process::{Command, Limits, Memory, Outcome};
use crate::verdict::{Checker, Criteria, Interactor, Validation, Verdict::*, judged::failure};
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
#[cfg(windows)]
use std::os::windows::process::ExitStatusExt;
use std::{process::ExitStatus, time::Duration};

/// A run that uses every limit to the full.
fn at_the_limits() -> Outcome {
    Outcome {
        status: ExitStatus::from_raw(0),
        stdout: tempfile::NamedTempFile::new().unwrap().into_temp_path(),
        printed: 8 * 1024 * 1024,
        file_use: Default::default(),
        stderr: b"debugging".into(),
        whole_stderr: None,
        cpu: Duration::from_secs(1),
        memory: Memory::Exactly(256 * 1024 * 1024),
        overdue: false,
        limits: USUAL.limits(2),
    }
}

#[test]
fn the_verdicts_have_a_fixed_priority() {
    let mut run = at_the_limits();
    assert_eq!((failure(&run), run.code()), (None, Some(0)));
    let expect = |run: &Outcome, verdict, cause: &str| {
        assert_eq!(failure(run), Some(verdict));
        let said = crate::report::cause(run.exit_reason());
        assert!(said.contains(cause), "{said}");
    };
    run.status = ExitStatus::from_raw(9);
    expect(
        &run,
        RuntimeError,
        ["SIGKILL", "code 9"][usize::from(cfg!(windows))],
    );
    run.memory = Memory::Exactly(256 * 1024 * 1024 + 1);
    expect(&run, MemoryLimit, "more than 256 MB");
    run.overdue = true;
    expect(&run, TimeLimit, "after 1.75 s: it was waiting");
    run.cpu += Duration::from_nanos(1);
    expect(&run, TimeLimit, "more than 1 s of CPU");
    run.printed += 1;
    expect(&run, OutputLimit, "more than 8388608 bytes");
}

#[test]
fn an_exceeded_limit_has_priority_over_the_exit_code() {
    let run = Outcome {
        overdue: true,
        ..at_the_limits()
    };
    assert_eq!(run.code(), None);
    assert_eq!(
        run.into_failure("the checker").to_string(),
        "the checker failed"
    );
}

#[test]
fn memory_that_may_be_the_parents_is_not_mle() {
    let run = Outcome {
        memory: Memory::AtMost(u64::MAX),
        ..at_the_limits()
    };
    assert_eq!(failure(&run), None);
}

#[test]
fn a_large_answer_or_a_checker_raises_the_output_limit() {
    assert_eq!(USUAL.limits(5_000_000).output, 10_000_000);
    let validation = Validation::Checker(Checker::Function(|_, _, _| Ok(())));
    let checked = Criteria {
        validation,
        ..USUAL
    };
    assert_eq!(checked.limits(0).output, 67_108_864);
}

#[test]
fn a_helpers_limits_are_wide_and_grow_with_the_programs() {
    let figures = |limits: Limits| {
        (
            limits.time.as_secs(),
            limits.memory >> 20,
            limits.output >> 20,
        )
    };
    let criteria_for = |time, megabytes| {
        Criteria {
            time,
            megabytes,
            ..USUAL
        }
        .helper_limits()
    };
    assert_eq!(
        figures(criteria_for(Duration::from_millis(1), 1)),
        (10, 2048, 256)
    );
    assert_eq!(
        figures(criteria_for(Duration::from_secs(3), 4000)),
        (30, 4000, 256)
    );
}

#[test]
fn a_stated_output_limit_applies_to_any_answer() {
    let stated = Criteria {
        output_megabytes: Some(3),
        ..USUAL
    };
    assert_eq!(stated.limits(9_000_000).output, 3_145_728);
}

#[test]
fn debugging_widens_both_limits() {
    let mut criteria = Criteria {
        time: Duration::from_secs(2),
        ..USUAL
    };
    criteria.widen_for_debugging();
    assert_eq!((criteria.time.as_secs(), criteria.megabytes), (21, 3072));
}

#[test]
fn every_command_of_a_validation_is_offered_for_building() {
    let paths = |mut validation: Validation| {
        Vec::from_iter(validation.commands_mut().iter().map(|c| c.path.clone()))
    };
    let checker = Checker::Testlib(Command::new("check"));
    assert!(paths(USUAL.validation).is_empty());
    assert_eq!(paths(Validation::Checker(checker.clone())), ["check"]);
    let interactor = Interactor::Testlib {
        command: Command::new("talk"),
        checker: Some(checker),
    };
    assert_eq!(paths(Validation::Interactor(interactor)), ["talk", "check"]);
}

#[test]
fn a_stated_validation_time_never_shortens_an_interactors_time() {
    let interactor = Validation::Interactor(Interactor::Testlib {
        command: Command::new("talk"),
        checker: None,
    });
    let checker = Validation::Checker(Checker::Testlib(Command::new("check")));
    for (stated, expected) in [(None, [10, 10]), (Some(2), [2, 10]), (Some(60), [60, 60])] {
        let seconds = [&checker, &interactor].map(|validation| {
            let criteria = Criteria {
                validation_time: stated.map(Duration::from_secs),
                validation: validation.clone(),
                ..USUAL
            };
            criteria.validator_limits().time.as_secs()
        });
        assert_eq!(seconds, expected, "{stated:?}");
    }
}
