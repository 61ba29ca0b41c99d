//! Interactive problems, as the command judges and reports them.

use super::{TestDir, state};

/// Counts down from the input, and expects each number back.
const COUNTS: &str = "n=$(cat $1); while [ $n -gt 0 ]; do echo $n; read m; [ \"$m\" = $n ] || { echo not $n >&2; exit 1; }; n=$((n - 1)); done";
const ECHOES: &str = "while read n; do echo $n; done";

fn dir() -> TestDir {
    let dir = TestDir::new(&[("t/1.in", "3"), ("t/2.in", "40"), ("t/3.in", "500")]);
    dir.script("talk", COUNTS);
    dir.script("validate", &format!("({COUNTS}) && exit 42; exit 43"));
    dir
}

#[test]
fn both_protocols_serve_test_and_stress_with_no_answers() {
    let dir = dir();
    for options in [
        "-j 2 --interactor ./talk",
        "-j 2 --interactive --output-validator ./validate",
    ] {
        assert!(
            !dir.test(options, ECHOES)
                .is(0, "3 of 3")
                .stdout
                .contains("warning")
        );
        let stress = |program| {
            dir.judge(
                &format!("stress --runs 9 {options} --generator"),
                &["sh -c 'echo {size}'", "--", "sh", "-c", program],
            )
        };
        stress(ECHOES).is(0, "9 of 9");
        stress("sed -u s/^9$/x/")
            .is(1, "  input:\n    9\n")
            .is(1, "program    | x");
    }
}

#[test]
fn a_failure_shows_the_end_of_the_transcript() {
    let words = "test --cases t/2.in --interactor ./talk -- sed -u s/^9$/x/";
    dir().judge(words, &[]).is(1, "WA").snapshot("transcript");
}

#[test]
fn a_missing_flush_gets_a_hint() {
    let words = "test --cases t/1.in --time-limit 0.1 --interactor ./talk -- sed p";
    dir()
        .judge(words, &[])
        .is(1, "TLE")
        .is(1, "does the program flush");
}

#[test]
fn an_interactor_that_cannot_start_gets_a_hint() {
    let dir = dir();
    dir.script("crashes", "echo no such module >&2; exit 1");
    dir.test("--interactor ./crashes", "echo 1; cat")
        .is(1, "no such module")
        .is(1, "it may be broken");
    let sound = dir.test("--interactor ./talk", "echo x");
    assert!(!sound.is(1, "3 WA").stdout.contains("broken"));
}

#[test]
fn the_time_that_the_interactor_computes_is_not_the_programs() {
    let dir = dir();
    dir.script(
        "slow",
        "timeout 0.9 sh -c 'while :; do :; done'; exec ./talk $1",
    );
    let words = "test --cases t/1.in --time-limit 0.1 --interactor ./slow -- sh -c";
    dir.judge(words, &[ECHOES]).is(0, "AC");
}

#[test]
fn limits_and_clean_up_apply_to_both_sides() {
    let dir = dir();
    let stray = "setsid sleep 100 & echo $! >> pids";
    dir.script("leaves", &format!("{stray}; exec ./talk $1"));
    let options = "--fail-fast --interactor ./leaves --memory-limit 16";
    let hog = "dd if=/dev/zero of=/dev/null bs=64M";
    dir.test(options, &format!("{stray}; {hog}")).is(1, "1 MLE");
    let pids = dir.read("pids");
    assert!(
        pids.lines().count() >= 2 && pids.lines().all(|pid| state(pid).is_none()),
        "{pids}"
    );
    dir.test("--interactor ./absent", "sleep 100")
        .is(2, "cannot start ./absent");
    dir.judge("test --cases t --interactor ./talk -- ./absent", &[])
        .is(2, "cannot start ./absent");
}

#[test]
fn a_problem_marked_interactive_is_never_compared() {
    let dir = dir();
    dir.write("t/judge.toml", "interactive = true");
    dir.test("", ECHOES).is(2, "needs --interactor");
    dir.test("--output-validator ./validate", ECHOES)
        .is(0, "3 of 3");
    dir.write("t/judge.toml", "interactor = '../talk'");
    dir.test("", ECHOES).is(0, "3 of 3");
    dir.test("--ignore-case", ECHOES)
        .is(2, "no comparison can judge it");
}

#[test]
fn a_crash_after_a_wrong_answer_is_always_wa_and_before_one_always_re() {
    let dir = dir();
    (4..=20).for_each(|n| dir.write(&format!("t/{n}.in"), "3"));
    for options in [
        "--interactor ./talk",
        "-j 8 --interactor ./talk",
        "-j 8 --interactive --output-validator ./validate",
    ] {
        dir.test(options, "echo x; exit 3")
            .is(1, "0 of 20 accepted, 20 WA\n");
        dir.test(options, "read n; echo $n; exit 3")
            .is(1, "0 of 20 accepted, 20 RE\n");
    }
}

#[test]
fn either_side_may_write_a_megabyte_before_it_reads() {
    let dir = TestDir::new(&[("t/1.in", "")]);
    let eager = "head -c 1000000 /dev/zero; [ $(head -c 1000000 | wc -c) = 1000000 ]";
    dir.script("eager", eager);
    dir.test("--interactor ./eager", eager).is(0, "AC");
}

#[test]
fn a_problem_without_cases_gets_one_message_with_all_that_it_needs() {
    let dir = TestDir::new(&[("t/judge.toml", "interactive = true")]);
    let outcome = dir.test("", "cat");
    outcome
        .is(
            2,
            "no cases in t: an interactive problem needs --interactor",
        )
        .is(2, "inputs such as 1.in, with no .out\n");
    assert_eq!(outcome.stderr.lines().count(), 1);
    dir.test("--interactor true", "cat").is(
        2,
        "no cases in t: add inputs such as 1.in; no .out is needed\n",
    );
}
