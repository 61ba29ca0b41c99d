use super::USUAL;
use super::scripts::{Given::*, judged_by, judged_under, shell};
use crate::process::Worker;
use crate::verdict::{
    Checker, Criteria, Interactor, Judge, Quotes, Validation, Validator, Verdict,
};
use std::{fs, time::Duration};

fn testlib(script: &str, checker: Option<&str>) -> Validation {
    let checker = checker.map(|script| Checker::Testlib(shell(script)));
    Validation::Interactor(Interactor::Testlib {
        command: shell(script),
        checker,
    })
}

/// The same script in each protocol. It ends by `right` or `wrong`.
fn both(script: &str) -> [Validation; 2] {
    let with = |[right, wrong]: [u8; 2]| {
        format!("right() {{ exit {right}; }}; wrong() {{ exit {wrong}; }}; {script}")
    };
    let validator = Validator {
        command: shell(&with([42, 43])),
        arguments: Vec::new(),
    };
    [
        testlib(&with([0, 1]), None),
        Validation::Interactor(Interactor::Icpc(validator)),
    ]
}

const ASKS: &str = "cat $1; read n && [ $n = 20 ] && right; wrong";

#[test]
fn the_first_rule_that_applies_decides() {
    for (interactor, program, expected) in [
        (ASKS, "read n; echo $((2 * n))", "Accepted"),
        (ASKS, "echo 7", "WrongAnswer"),
        (ASKS, "true", "WrongAnswer"),
        (ASKS, "exit 3", "RuntimeError"),
        (ASKS, "echo 20; cat >/dev/null; exit 3", "RuntimeError"),
        (ASKS, "echo 7; cat >/dev/null; exit 3", "WrongAnswer"),
        // A wrong answer counts before a crash, however slow the interactor is to find it.
        (ASKS, "echo 7; exit 3", "WrongAnswer"),
        (ASKS, "echo 7; kill -SEGV $$", "WrongAnswer"),
        ("sleep 0.3; read n; wrong", "echo 7; exit 3", "WrongAnswer"),
        (
            "read n; timeout 0.3 sh -c 'while :; do :; done'; wrong",
            "echo 7; exit 3",
            "WrongAnswer",
        ),
        (
            "read n; echo -1; wrong",
            "echo 7; read n; exit 3",
            "WrongAnswer",
        ),
        ("read n; read n; wrong", "echo 20; exit 3", "RuntimeError"),
        ("read n; exit 9", "exit 3", "the interactor"),
        // Neither side is hurt by writing to one that has gone, or stopped after an acceptance.
        ("cat; seq 99999 && right; wrong", "true", "Accepted"),
        ("right", "cat; sleep 0.1; seq 99999", "Accepted"),
    ] {
        for validation in both(interactor) {
            let found = judged_by(validation, Absent, program);
            assert!(
                found.starts_with(expected),
                "{interactor} with {program}: {found}"
            );
        }
    }
}

#[test]
fn a_rejection_stops_the_program() {
    for validation in both("wrong") {
        let folder = tempfile::tempdir().unwrap();
        let mark = folder.path().join("went on");
        let program = format!("sleep 2; touch '{}'", mark.display());
        assert_eq!(judged_by(validation, Absent, &program), "WrongAnswer ");
        assert!(!mark.exists());
    }
}

#[test]
fn waiting_for_each_other_is_a_timeout() {
    for validation in both("read n; wrong") {
        let criteria = Criteria {
            time: Duration::from_millis(50),
            validation,
            ..USUAL
        };
        assert!(criteria.is_interactive() && !USUAL.is_interactive());
        assert_eq!(judged_under(criteria, Absent, "read n"), "TimeLimit ");
    }
}

#[test]
fn a_testlib_interactor_gets_an_answer_if_there_is_one_and_a_checker_gets_its_log() {
    let logs = "echo $# $(cat $1 $3) > $2";
    let says = Some("cat $2 >&2; cmp -s $2 $3");
    assert_eq!(
        judged_by(testlib(logs, says), Absent, "true"),
        r"WrongAnswer 2 10\n"
    );
    assert_eq!(
        judged_by(testlib(logs, says), Stored("5\r\n"), "true"),
        r"WrongAnswer 3 10 5\n"
    );
    assert_eq!(
        judged_by(testlib(logs, Some("true")), Absent, "true"),
        "Accepted"
    );
    assert_eq!(
        judged_by(testlib(logs, Some("exit 3")), Absent, "false"),
        "RuntimeError "
    );
    assert_eq!(
        judged_by(testlib("cat; false", Some("true")), Absent, "true"),
        "WrongAnswer "
    );
}

#[test]
fn a_log_that_no_checker_reads_gets_a_warning() {
    for (script, expected) in [
        (
            "echo 5 > $2",
            "Accepted  the interactor wrote to its LOG file",
        ),
        ("echo > $2", "Accepted "),
        ("echo 5 > $2; false", "WrongAnswer "),
    ] {
        assert_eq!(judged_by(testlib(script, None), Absent, "true"), expected);
    }
}

#[test]
fn each_line_of_a_transcript_names_its_writer() {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let input = worker.write_temp_file(&b"1\n2"[..]).unwrap();
    let [validation, _] = both(ASKS);
    let judge = Judge::new(
        shell("head -c 3 >/dev/null; echo 7"),
        Criteria {
            validation,
            ..USUAL
        },
    );
    let transcript = judge
        .transcript(&mut worker, &input, None)
        .unwrap()
        .unwrap();
    assert_eq!(
        fs::read_to_string(&transcript.text).unwrap(),
        "interactor | 1\ninteractor | 2\nprogram    | 7\n"
    );
    assert_eq!(transcript.verdict, Some(Verdict::WrongAnswer));
}

#[test]
fn only_a_testlib_interactor_that_says_nothing_is_suspect() {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let input = worker.write_temp_file(&b""[..]).unwrap();
    for (script, expected) in [
        ("read n; wrong", [true, false]),
        ("read n; echo no; wrong", [false, false]),
    ] {
        let found = both(script).map(|validation| {
            let criteria = Criteria {
                validation,
                ..USUAL
            };
            let judge = Judge::new(shell("echo 'interactor | 1'"), criteria);
            let transcript = judge.transcript(&mut worker, &input, None).unwrap();
            transcript.unwrap().is_suspect
        });
        assert_eq!(found, expected, "{script}");
    }
}

#[test]
fn exit_code_0_with_a_message_that_rejects_is_no_verdict() {
    for (interactor, checker, role) in [
        ("read n; echo WA >&2", None, "the interactor"),
        ("read n", Some("echo WA"), "the checker"),
    ] {
        let found = judged_by(testlib(interactor, checker), Absent, "echo 1");
        assert!(
            found.starts_with(&format!("{role} exited with 0")),
            "{found}"
        );
    }
    // What an interactor tells the program is no verdict.
    assert_eq!(
        judged_by(testlib("echo NO", None), Absent, "cat").trim(),
        "Accepted"
    );
}

#[test]
fn the_interactor_and_its_checker_are_quoted_only_if_both_accept() {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let input = worker.write_temp_file(&b""[..]).unwrap();
    let both = [("the checker", &b"read"[..]), ("the interactor", b"asked")];
    for (checker, expected) in [("echo read", &both[..]), ("echo read; false", &[])] {
        let criteria = Criteria {
            time: Duration::from_secs(60),
            validation: testlib("echo asked >&2", Some(checker)),
            ..USUAL
        };
        let judged = Judge::new(shell("true"), criteria).judge(&mut worker, &input, None);
        let quotes = Quotes::of(&judged.unwrap());
        let found = (quotes.by_helper().into_iter())
            .flat_map(|(role, all)| all.iter().map(move |quote| (role, &quote.line[..])));
        assert_eq!(Vec::from_iter(found), expected);
    }
}
