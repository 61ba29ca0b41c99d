//! A checker that was never seen to reject gives no pass.

use super::{Outcome, TestDir};

const REFUSAL: &str = "no verdict: the checker `./check` exited with 0 for every decoy";

/// Whether the output is right. The task is to split a number into two.
const IS_RIGHT: &str = "read a b < $2; [ $((a + b)) = $(cat $1) ]";

fn problem(checker: &str) -> TestDir {
    let dir = TestDir::new(&[("1.in", "21\n"), ("1.out", "10 11\n")]);
    dir.script("check", checker);
    dir.script("right", "read n; echo 1 $((n - 1))");
    dir.script("wrong", "read n; echo 2 $((n - 1))");
    dir
}

fn judge(dir: &TestDir, words: &str, program: &str) -> Outcome {
    dir.judge(words, &["--checker", "./check", "--", program])
}

const STRESS: &str = "stress --runs 5 --generator echo";

#[test]
fn a_checker_that_cannot_reject_gives_no_pass_and_its_remedy_works() {
    for checker in [
        format!("{IS_RIGHT} && echo OK || echo FAIL"),
        format!("echo Test 1: OK; {IS_RIGHT} || echo Test 2: WA"),
        format!("{IS_RIGHT} && echo 10 correct || echo 0 bad sum"),
        IS_RIGHT.replace("$2", "$3"),
        "cmp -s 1.out 1.out".into(),
        format!("check() {{ {IS_RIGHT}; }}"),
    ] {
        let dir = problem(&checker);
        let stress = format!("{STRESS} --reference ./right --save bug -j 2");
        for words in ["test", &stress] {
            let refused = judge(&dir, words, "./wrong");
            refused.is(2, REFUSAL).is(2, "one decoy:\n  0 0\n").is(
                2,
                "INPUT OUTPUT ANSWER, and it must exit with 1 for a wrong",
            );
            assert!(!refused.stdout.contains("accepted"), "{checker}");
            assert!(!dir.path("bug.in").exists());
        }
    }
    let dir = problem(IS_RIGHT);
    for words in ["test", STRESS] {
        judge(&dir, words, "./right").is(0, "accepted");
        judge(&dir, words, "./wrong").is(1, "WA");
    }
}

#[test]
fn a_checker_for_another_judge_is_told_the_exit_codes_and_the_order_of_the_paths() {
    let hint = "INPUT OUTPUT ANSWER, and it must exit with 1 for a wrong output, and with 0 for a right one; a printed verdict does not count; checkers for CMS and BOJ, and HUSTOJ's `spj` checkers, take the answer before the output, so in one of those, also swap the last two paths\n";
    let swapped = IS_RIGHT.replace("$2", "$3");
    for (ending, cause) in [
        ("&& echo 1.0 || echo 0.0", REFUSAL),
        ("; echo 0.0", "its message rejects"),
        ("; exit 255", "the checker failed: exit code 255"),
        ("; kill -SEGV $$", "the checker failed: killed by SIGSEGV"),
    ] {
        let dir = problem(&format!("{swapped} {ending}"));
        judge(&dir, "test", "./wrong").is(2, cause).is(2, hint);
        let stress = format!("{STRESS} --reference ./right");
        judge(&dir, &stress, "./wrong").is(2, cause).is(2, hint);
    }
    let dir = problem(&format!("set -- $1 $3 $2; {swapped}"));
    judge(&dir, "test", "./wrong").is(1, "1 WA");
    judge(&dir, "test", "./right").is(0, "1 of 1");

    // These helpers get other arguments.
    for script in ["exit 255", "echo WA >&2"] {
        dir.script("other", script);
        for option in ["--interactor", "--output-validator"] {
            let failed = dir.judge("test", &[option, "./other", "--", "./right"]);
            assert!(!failed.is(2, "error").stderr.contains("INPUT"));
        }
    }
}

#[test]
fn a_checker_that_walks_along_an_empty_answer_asks_for_a_reference() {
    let dir = problem("cmp -s -n $(wc -c < $3) $2 $3");
    dir.write("1.out", "");
    for words in ["test", STRESS] {
        judge(&dir, words, "./wrong")
            .is(2, REFUSAL)
            .is(2, "give a correct solution with --reference");
        let words = format!("{words} --reference ./right");
        judge(&dir, &words, "./wrong").is(1, "WA");
        judge(&dir, &words, "./right").is(0, "accepted");
    }
}

#[test]
fn the_rerun_of_a_case_passes_once_the_output_is_its_answer() {
    // Like many sound checkers, it takes any word but Yes for No.
    let dir = problem("[ $(grep -c Yes $2) = $(grep -c Yes $3) ]");
    dir.write("1.out", "No\n");
    dir.script("program", "read n; echo Yes");
    let failed = judge(&dir, "test", "./program");
    let rerun = failed.is(1, "1 WA").line("  rerun: judge ");
    dir.script("program", "read n; echo No");
    dir.judge(rerun, &[]).is(0, "1 of 1");
    let stress = format!("{STRESS} --reference ./program");
    judge(&dir, &stress, "./program").is(0, "5 of 5");
    dir.script("program", "read n; echo Maybe");
    dir.judge(rerun, &[]).is(2, REFUSAL);
}

#[test]
fn only_a_pass_warns_of_a_checker_that_has_rejected_no_decoy() {
    let warning = "warning: the checker `./check` rejected no decoy (an output with spoiled words), so this pass shows only that the outputs equal the answers\n";
    let has_no_warning = |outcome: &Outcome| !outcome.stdout.contains("warning");
    let dir = problem("");
    dir.write("1.out", "2 20\n");
    dir.write("2.in", "22\n");
    dir.write("2.out", "2 21\n");
    dir.script("crash", "./wrong; mkdir once");
    let stress = format!("{STRESS} --reference ./wrong");
    for words in ["test", &stress] {
        dir.script("check", &format!("{IS_RIGHT}; exit 0"));
        judge(&dir, words, "./wrong").is(0, warning);
        // The first run passes, so the checker gets decoys.
        assert!(has_no_warning(judge(&dir, words, "./crash").is(1, "RE")));
        std::fs::remove_dir(dir.path("once")).unwrap();
        let anything = dir.judge(words, &["--checker", "true", "--", "./wrong"]);
        assert!(has_no_warning(anything.is(0, "accepted")));
        dir.script("check", "cmp -s $2 $3");
        assert!(has_no_warning(
            judge(&dir, words, "./wrong").is(0, "accepted")
        ));
    }
}

#[test]
fn a_program_that_prints_nothing_passes_only_a_checker_that_can_reject() {
    let stress = format!("{STRESS} --reference ./right");
    for words in ["test", &stress] {
        let dir = problem("cmp -s $2 $3 && echo OK || echo FAIL");
        judge(&dir, words, "true")
            .is(2, REFUSAL)
            .is(2, "the program's output:\n  (empty)\n");
        dir.script("check", "[ ! -s $2 ]");
        judge(&dir, words, "true").is(0, "accepted");
    }
}

#[test]
fn a_sound_checker_pays_one_more_run() {
    let dir = problem(&format!("echo >> log; {IS_RIGHT}"));
    judge(&dir, &format!("{STRESS} -j 3"), "./right").is(0, "5 of 5");
    assert_eq!(dir.read("log").len(), 5 + 1);
}

#[test]
fn both_remedies_for_a_decoy_that_is_right_work() {
    // The task is to print any number that differs from the input by less than 30.
    let dir = problem("[ $(($(cat $1) - $(cat $2))) -lt 30 ]");
    judge(&dir, "test", "cat")
        .is(2, "add an input for which a decoy is wrong")
        .is(2, "rewrite the checker as an --output-validator");
    dir.script(
        "validate",
        "[ $(($(cat $1) - $(cat))) -lt 30 ] && exit 42; exit 43",
    );
    dir.judge("test --output-validator ./validate -- cat", &[])
        .is(0, "1 of 1");
    dir.write("2.in", "50");
    dir.write("2.out", "50");
    judge(&dir, "test", "cat").is(0, "2 of 2");
}

#[test]
fn true_and_a_checker_behind_an_interactor_are_not_tried() {
    let dir = problem("true");
    for checker in ["true", "/bin/true"] {
        dir.judge("test --checker", &[checker, "--", "./wrong"])
            .is(0, "1 of 1");
    }
    dir.script("talk", "cat $1; head -n 1 > $2");
    judge(&dir, "test --interactor ./talk", "./right").is(0, "1 of 1");
}
