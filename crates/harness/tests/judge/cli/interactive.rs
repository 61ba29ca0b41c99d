//! Interactive problems, as the command judges and reports them.

use super::{Desk, state};

/// Counts down from the input, and expects each number back.
const COUNTS: &str = "n=$(cat $1); while [ $n -gt 0 ]; do echo $n; read m; [ \"$m\" = $n ] || { echo not $n >&2; exit 1; }; n=$((n - 1)); done";
const ECHOES: &str = "while read n; do echo $n; done";

fn desk() -> Desk {
    let desk = Desk::new(&[("t/1.in", "3"), ("t/2.in", "40"), ("t/3.in", "500")]);
    desk.script("talk", COUNTS);
    desk.script("validate", &format!("({COUNTS}) && exit 42; exit 43"));
    desk
}

#[test]
fn both_protocols_serve_test_and_stress_with_no_answers() {
    let desk = desk();
    for options in [
        "-j 2 --interactor ./talk",
        "-j 2 --interactive --output-validator ./validate",
    ] {
        assert!(
            !desk
                .test(options, ECHOES)
                .is(0, "3 of 3")
                .stdout
                .contains("warning")
        );
        let stress = |program| {
            desk.judge(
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
    desk().judge(words, &[]).is(1, "WA").snapshot("transcript");
}

#[test]
fn a_missing_flush_gets_a_hint() {
    let words = "test --cases t/1.in --time-limit 0.1 --interactor ./talk -- sed p";
    desk()
        .judge(words, &[])
        .is(1, "TLE")
        .is(1, "does the program flush");
}

#[test]
fn an_interactor_that_cannot_start_gets_a_hint() {
    let desk = desk();
    desk.script("crashes", "echo no such module >&2; exit 1");
    desk.test("--interactor ./crashes", "echo 1; cat")
        .is(1, "no such module")
        .is(1, "it may be broken");
    let sound = desk.test("--interactor ./talk", "echo x");
    assert!(!sound.is(1, "3 WA").stdout.contains("broken"));
}

#[test]
fn the_time_that_the_interactor_computes_is_not_the_programs() {
    let desk = desk();
    desk.script(
        "slow",
        "timeout 0.9 sh -c 'while :; do :; done'; exec ./talk $1",
    );
    let words = "test --cases t/1.in --time-limit 0.1 --interactor ./slow -- sh -c";
    desk.judge(words, &[ECHOES]).is(0, "AC");
}

#[test]
fn limits_and_clean_up_hold_for_both_sides() {
    let desk = desk();
    let stray = "setsid sleep 100 & echo $! >> pids";
    desk.script("leaves", &format!("{stray}; exec ./talk $1"));
    let options = "--fail-fast --interactor ./leaves --memory-limit 16";
    let hog = "dd if=/dev/zero of=/dev/null bs=64M";
    desk.test(options, &format!("{stray}; {hog}"))
        .is(1, "1 MLE");
    let pids = desk.read("pids");
    assert!(
        pids.lines().count() >= 2 && pids.lines().all(|pid| state(pid).is_none()),
        "{pids}"
    );
    desk.test("--interactor ./absent", "sleep 100")
        .is(2, "cannot start ./absent");
    desk.judge("test --cases t --interactor ./talk -- ./absent", &[])
        .is(2, "cannot start ./absent");
}

#[test]
fn a_problem_marked_interactive_is_never_compared() {
    let desk = desk();
    desk.write("t/judge.toml", "interactive = true");
    desk.test("", ECHOES).is(2, "needs --interactor");
    desk.test("--output-validator ./validate", ECHOES)
        .is(0, "3 of 3");
    desk.write("t/judge.toml", "interactor = '../talk'");
    desk.test("", ECHOES).is(0, "3 of 3");
    desk.test("--ignore-case", ECHOES)
        .is(2, "no comparison can judge it");
}

#[test]
fn a_crash_after_a_wrong_answer_is_always_wa_and_before_one_always_re() {
    let desk = desk();
    (4..=20).for_each(|n| desk.write(&format!("t/{n}.in"), "3"));
    for options in [
        "--interactor ./talk",
        "-j 8 --interactor ./talk",
        "-j 8 --interactive --output-validator ./validate",
    ] {
        desk.test(options, "echo x; exit 3")
            .is(1, "0 of 20 accepted, 20 WA\n");
        desk.test(options, "read n; echo $n; exit 3")
            .is(1, "0 of 20 accepted, 20 RE\n");
    }
}

#[test]
fn either_side_may_write_a_megabyte_before_it_reads() {
    let desk = Desk::new(&[("t/1.in", "")]);
    let eager = "head -c 1000000 /dev/zero; [ $(head -c 1000000 | wc -c) = 1000000 ]";
    desk.script("eager", eager);
    desk.test("--interactor ./eager", eager).is(0, "AC");
}
