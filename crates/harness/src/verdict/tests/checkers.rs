use super::USUAL;
use super::scripts::{Given::*, judged_by, shell};
use crate::process::Worker;
use crate::verdict::protocol::CHECKER_PROTOCOL;
use crate::verdict::{Checker, Criteria, Validation, Validator};
use std::time::Duration;

/// The verdict, message and warnings, or the error, for a script that is to split 10 into two numbers.
fn judged(checker: Option<Checker>, script: &str) -> String {
    let validation = checker.map_or(USUAL.validation, Validation::Checker);
    judged_by(validation, Stored("\u{feff}1 9\r\n"), script)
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
            1 | 2 | 4 | 7 | 8 => {
                r"WrongAnswer 10\n4 6\n1 9\n the checker rejects the answer itself".into()
            }
            3 => "the checker failed: exit code 3 10 4 6 1 9".into(),
            _ => {
                format!("the checker failed: exit code {code} 10 4 6 1 9 hint: {CHECKER_PROTOCOL}")
            }
        };
        assert_eq!(judged(Some(checker), "echo 4 6"), expected);
    }
}

#[test]
fn an_icpc_validator_gets_its_files_in_order_and_is_read_by_its_exit_code() {
    for (last_command, expected) in [
        ("exit 42", "Accepted"),
        ("exit 43", r"WrongAnswer 10\n1 9\n4 6\n"),
        ("exit 0", "failed: exit code 0 10 1 9 4 6"),
        ("exit 1", "failed: exit code 1"),
        ("kill -SEGV $$", "failed: killed by SIGSEGV"),
    ] {
        let script =
            format!("[ $4 = k ] && cat \"$1\" \"$2\" - > \"$3\"judgemessage.txt; {last_command}");
        let found = judged(
            Some(Checker::Icpc(Validator {
                command: shell(&script),
                arguments: vec!["k".into()],
            })),
            "echo 4 6",
        );
        assert!(found.contains(expected), "{last_command}: {found}");
    }
}

#[test]
fn a_checker_that_hangs_is_no_verdict() {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let file = worker.write_temp_file(&b""[..]).unwrap();
    let time = Duration::from_millis(20);
    let limits = Criteria { time, ..USUAL }.limits(0);
    let checked = Checker::Testlib(shell("sleep 100")).check(&mut worker, [&file; 3], limits);
    let report = crate::report::error(&checked.unwrap_err());
    assert!(
        report.contains("the checker failed: still running after 0.28 s"),
        "{report}"
    );
    assert!(!report.contains("hint"), "{report}");
}

#[test]
fn a_partial_score_is_a_wrong_answer_whatever_its_exit_code() {
    for (said, code, verdict) in [
        ("partially correct (0)", 0, "WrongAnswer partially"),
        ("partially correct (3)", 3, "WrongAnswer partially"),
        ("partially correct (0)", 50, "WrongAnswer partially"),
        ("points 2.5", 9, "WrongAnswer points"),
        ("points 0.5", 0, "WrongAnswer points"),
        ("points 3 of 4", 0, "WrongAnswer points"),
        ("points are in order", 0, "Accepted"),
        ("found 3 points", 0, "Accepted"),
    ] {
        for stream in [1, 2] {
            let script = format!("echo '{said}' >&{stream}; exit {code}");
            let found = judged(Some(Checker::Testlib(shell(&script))), "echo 4 6");
            assert!(found.starts_with(verdict), "{script}: {found}");
        }
    }
}

#[test]
fn standard_output_is_part_of_a_checkers_message() {
    let script = |code: u8| shell(&format!("printf out; echo err >&2; exit {code}"));
    let testlib = |code| Checker::Testlib(script(code));
    let icpc = |code| {
        Checker::Icpc(Validator {
            command: script(code),
            arguments: Vec::new(),
        })
    };
    for (checker, expected) in [
        (testlib(1), r"WrongAnswer out\nerr\n"),
        (icpc(43), r"WrongAnswer out\nerr\n"),
        (testlib(3), "exit code 3 standard output: out err"),
        (icpc(3), "exit code 3 standard output: out err"),
    ] {
        let found = judged(Some(checker), "echo 4 6");
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn exit_code_0_with_a_message_that_rejects_is_no_verdict() {
    let verdict = |script: &str| judged(Some(Checker::Testlib(shell(script))), "echo 4 6");
    for script in [
        "echo WA",
        "echo 'Wrong answer: 3' >&2",
        r"printf 'WRONG\ntoo small'",
        r"printf '\033[31m[wa]\033[0m'",
        "echo debug; echo INCORRECT >&2",
        "echo WrongAnswer",
        "echo 0",
        "echo 0.0; echo 'Output is not correct' >&2",
        "echo 0.000000",
        r"printf 'NO\r\n'",
        "echo False",
    ] {
        let found = verdict(script);
        let is_refused = found.starts_with("the checker exited with 0, but its message rejects");
        assert!(
            is_refused && found.matches("exit with 1").count() == 1,
            "{script}: {found}"
        );
        let mended = verdict(&format!("{script}; exit 1"));
        assert!(mended.starts_with("WrongAnswer"), "{script}: {mended}");
        assert!(found.contains("change the message: start it with `ok`"));
        let reworded = format!("printf 'ok '; printf 'ok ' >&2; {script}");
        assert_eq!(verdict(&reworded), "Accepted", "{script}");
    }
    for script in [
        "echo OK",
        "echo 1.0",
        "echo 'ok, nothing is wrong' >&2",
        "echo '0 errors'",
        "echo 'no errors'",
        "echo 'wait for it'",
        "echo NO >&2",
        "echo 0 >&2",
    ] {
        assert_eq!(verdict(script), "Accepted", "{script}");
    }
}
