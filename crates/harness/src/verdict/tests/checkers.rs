use super::USUAL;
use crate::process::{Command, Job};
use crate::verdict::{Checker, Criteria, Finding, Judge, Validation};
use std::time::Duration;

fn shell(script: &str) -> Command {
    Command::new("sh").with(["-c", script, "sh"])
}

/// The verdict and message, or the error, for a script that is to split 10 into two numbers.
fn judged(checker: Option<Checker>, script: &str) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let mut job = Job::new(scratch.path()).unwrap();
    let [input, answer] =
        ["10\n", "\u{feff}1 9\r\n"].map(|text| job.store(text.as_bytes()).unwrap());
    let criteria = Criteria {
        time: Duration::from_secs(5),
        validation: checker.map_or(USUAL.validation, Validation::Checker),
        ..USUAL
    };
    let judge = Judge {
        program: shell(script),
        criteria,
    };
    match judge.judge(&mut job, &input, &answer) {
        Ok(judged) => match judged.finding {
            Finding::Rejected(said) => format!("{:?} {}", judged.verdict, said.escape_ascii()),
            _ => format!("{:?}", judged.verdict),
        },
        Err(error) => {
            let report = crate::report::error(&error).replace("standard error:", "");
            Vec::from_iter(report.split_whitespace().skip(1)).join(" ")
        }
    }
}

#[test]
fn without_a_checker_only_the_answer_is_right() {
    assert_eq!(judged(None, "echo 1 9"), "Accepted");
    assert_eq!(judged(None, "echo 4 6"), "WrongAnswer");
    assert_eq!(judged(None, "echo 4 6; false"), "RuntimeError");
}

#[test]
fn a_function_decides_unless_it_panics_or_the_program_failed() {
    let checker = || {
        Some(Checker::Function(|input, output, answer| {
            assert_eq!((input, answer), ("10\n", "1 9\n"));
            match output
                .split_whitespace()
                .map(|word| word.parse::<u8>().unwrap())
                .sum()
            {
                10_u8 => Ok(()),
                sum => Err(format!("the sum is {sum}")),
            }
        }))
    };
    assert_eq!(judged(checker(), "echo 4 6"), "Accepted");
    assert_eq!(judged(checker(), "echo 4 7"), "WrongAnswer the sum is 11");
    assert_eq!(
        judged(checker(), "echo x"),
        "the checking function panicked"
    );
    assert_eq!(judged(checker(), "echo x; false"), "RuntimeError");
}

#[test]
fn a_testlib_checker_gets_its_files_in_order_and_is_read_by_its_exit_code() {
    for code in 0..=9 {
        let checker = Checker::Testlib(shell(&format!("cat \"$@\" >&2; exit {code}")));
        let expected = match code {
            0 => "Accepted".into(),
            1 | 2 | 4 | 7 | 8 => r"WrongAnswer 10\n4 6\n1 9\n".into(),
            _ => format!("the checker failed: exit code {code} 10 4 6 1 9"),
        };
        assert_eq!(judged(Some(checker), "echo 4 6"), expected);
    }
}

#[test]
fn an_icpc_validator_gets_its_files_in_order_and_is_read_by_its_exit_code() {
    for (ending, expected) in [
        ("exit 42", "Accepted"),
        ("exit 43", r"WrongAnswer 10\n1 9\n4 6\n"),
        ("exit 0", "failed: exit code 0 10 1 9 4 6"),
        ("exit 1", "failed: exit code 1"),
        ("kill -SEGV $$", "failed: killed by SIGSEGV"),
    ] {
        let script = format!("cat \"$1\" \"$2\" - > \"$3\"judgemessage.txt; {ending}");
        let found = judged(Some(Checker::Icpc(shell(&script))), "echo 4 6");
        assert!(found.contains(expected), "{ending}: {found}");
    }
}

#[test]
fn a_checker_that_hangs_is_no_verdict() {
    let scratch = tempfile::tempdir().unwrap();
    let mut job = Job::new(scratch.path()).unwrap();
    let file = job.store(&b""[..]).unwrap();
    let time = Duration::from_millis(20);
    let limits = Criteria { time, ..USUAL }.limits(0);
    let checked = Checker::Testlib(shell("sleep 100")).objection(&mut job, [&file; 3], limits);
    let report = crate::report::error(&checked.unwrap_err());
    assert!(
        report.contains("the checker failed: still running after 0.28 s"),
        "{report}"
    );
}
