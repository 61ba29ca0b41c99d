//! A summary quotes what a checker or an interactor said about accepted outputs.

use super::{Outcome, TestDir};

/// The cases are for `cat`, and their inputs are 1 to 4.
fn problem(checker: &str) -> TestDir {
    let dir = TestDir::new(&[]);
    for n in 1..=4 {
        dir.write(&format!("{n}.in"), format!("{n}\n"));
        dir.write(&format!("{n}.out"), format!("{n}\n"));
    }
    dir.script("check", checker);
    // The sizes of four runs are 1, 34, 67 and 100.
    dir.script("gen", "echo $((1 + $1 / 33))");
    dir.write("judge.toml", "generator = './gen {size}'\nruns = 4");
    dir
}

const COMMANDS: [&str; 2] = ["test", "stress --reference cat"];

const CUT: &str = "... and other lines; `test --verbose` shows the message for each stored case";

fn said<'a>(outcome: &'a Outcome, helper: &str) -> Vec<&'a str> {
    let heading = format!("about accepted outputs, the {helper} said:");
    let lines = outcome.stdout.lines().skip_while(|line| *line != heading);
    let indented = lines.skip(1).map_while(|line| line.strip_prefix("  "));
    indented.collect()
}

#[test]
fn a_printed_failure_is_quoted_once_and_the_verdict_stays() {
    // It crashes on a decoy, so the judge cannot see that it only prints its verdict. The first case is the
    // slowest, and must still come first.
    let dir = problem(
        "n=$(cat $1); [ $(cat $2) != 0 ] || { echo decoy; exit 9; }; [ $n != 1 ] || sleep 0.3
        cmp -s $2 $3 && echo Test $n: OK || echo Test $n: FAIL >&2",
    );
    for command in COMMANDS {
        for jobs in [1, 4] {
            let words = format!("{command} -j {jobs} --checker ./check -- tr 34 56");
            let passed = dir.judge(&words, &[]);
            assert_eq!(
                said(passed.is(0, "4 of 4 accepted"), "checker"),
                ["Test 1: OK", "Test 3: FAIL"]
            );
        }
    }
}

#[test]
fn only_accepted_outputs_are_quoted_and_a_silent_checker_gets_no_heading() {
    let dir = problem("cmp -s $2 $3 && echo same || { echo other; exit 1; }");
    for command in COMMANDS {
        let judge = |rest: &str| dir.judge(&format!("{command} --checker {rest}"), &[]);
        let failed = judge("./check -- tr 3 5");
        assert_eq!(said(failed.is(1, "WA"), "checker"), ["same"]);
        for (rest, code) in [("./check -- tr 1-4 5-8", 1), ("true -- cat", 0)] {
            assert!(!judge(rest).is(code, "").stdout.contains("said"));
        }
    }
}

#[test]
fn five_lines_are_quoted_and_each_is_cut_and_escaped() {
    let dir = problem(
        r"printf 'ok \033[2J\377\r\n\n'; yes x | head -n 999 | tr -d '\n'; printf '\n%s' a b c d",
    );
    for command in COMMANDS {
        let passed = dir.judge(&format!("{command} --checker ./check -- cat"), &[]);
        let long = "x".repeat(160) + "...";
        assert_eq!(
            said(passed.is(0, "4 of 4"), "checker"),
            [r"ok \u{1b}[2J\xff", &long, "a", "b", "c", CUT]
        );
    }
}

#[test]
fn each_helper_has_its_own_five_lines_and_verbose_shows_the_rest() {
    let dir = problem("echo FAIL");
    dir.script("talk", "cat $1; read n; printf '%s\\n' a b c d f g h >&2");
    let judge = |command: &str| {
        dir.judge(
            &format!("{command} --interactor ./talk --checker ./check -- cat"),
            &[],
        )
    };
    for command in COMMANDS {
        let passed = judge(command);
        assert_eq!(said(passed.is(0, "4 of 4"), "checker"), ["FAIL"]);
        assert_eq!(said(&passed, "interactor"), ["a", "b", "c", "d", "f", CUT]);
    }
    let verbose = judge(CUT.split('`').nth(1).unwrap());
    assert_eq!(verbose.section("the interactor says:").concat(), "abcdfgh");
}

#[test]
fn the_cut_in_a_long_message_makes_no_new_lines() {
    for (checker, expected) in [
        (
            "seq -f 'Test %g: OK' 99999; echo FAIL",
            &["Test 1: OK", "...", "FAIL"][..],
        ),
        ("printf '%s\\n' a b ... c", &["a", "b", "...", "c"]),
    ] {
        let passed = problem(checker).judge("test --checker ./check -- cat", &[]);
        assert_eq!(said(passed.is(0, "4 of 4"), "checker"), expected);
    }
    let passed = problem("seq -s , 99999").judge("test --checker ./check -- cat", &[]);
    assert!(said(passed.is(0, "4 of 4"), "checker")[0].starts_with("1,2,3,"));
}

#[test]
fn an_interactor_its_checker_and_a_validator_are_quoted() {
    let dir = problem("echo log read");
    dir.script("talk", "cat $1; read n; echo too many queries: $n >&2");
    dir.script(
        "validate",
        "echo close enough > $3judgemessage.txt; exit 42",
    );
    for command in COMMANDS {
        for (options, interactor, checker) in [
            ("--interactor ./talk", Some("too many queries: 1"), None),
            (
                "--interactor ./talk --checker ./check",
                Some("too many queries: 1"),
                Some("log read"),
            ),
            ("--output-validator ./validate", None, Some("close enough")),
            (
                "--interactive --output-validator ./validate",
                Some("close enough"),
                None,
            ),
        ] {
            let passed = dir.judge(&format!("{command} {options} -- cat"), &[]);
            passed.is(0, "4 of 4");
            assert_eq!(said(&passed, "interactor"), interactor.as_slice());
            assert_eq!(said(&passed, "checker"), checker.as_slice());
        }
        // The interactor has accepted, but the run has failed.
        let words = format!("{command} --interactor ./talk -- sh -c");
        let failed = dir.judge(&words, &["cat; exit 1"]);
        assert!(said(failed.is(1, "RE"), "interactor").is_empty());
    }
}
