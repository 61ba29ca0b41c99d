//! An empty stored answer may only stand in for a missing one.

use super::TestDir;

const HINT: &str = "hint: the answer is empty; if the right answer is needed here, give a correct solution with --reference\n";

#[test]
fn a_failure_or_a_checkers_error_on_a_saved_empty_answer_leads_to_the_reference() {
    for (checker, code) in [
        ("cmp -s $2 $3", 1),
        ("[ -s $3 ] || exit 3; cmp -s $2 $3", 2),
    ] {
        let dir = TestDir::new(&[("judge.toml", "checker = './check'")]);
        dir.script("check", checker);
        let stress = "stress --generator echo --save bug --";
        dir.judge(stress, &["false"])
            .is(1, "saved bug.in and bug.out");
        dir.judge("stress --generator echo -- cat", &[])
            .is(code, HINT);
        dir.judge("test -- cat", &[]).is(code, HINT);
        dir.judge("test --reference cat -- cat", &[])
            .is(0, "1 of 1 accepted")
            .is(0, "note: bug.out is empty, so the reference is asked");
        let wrong = dir.judge("test --reference cat -- true", &[]);
        assert!(!wrong.is(1, "1 WA").stdout.contains(HINT));
        dir.write("judge.toml", "checker = './check'\nreference = 'cat'");
        dir.judge("test -- cat", &[]).is(0, "1 of 1 accepted");
        assert_eq!(dir.read("bug.out"), "");
    }
}

#[test]
fn where_outputs_are_compared_only_the_option_replaces_an_empty_answer() {
    let dir = TestDir::with_case("5\n", "\n");
    dir.write("t/judge.toml", "reference = 'cat'");
    dir.test("", "cat").is(1, HINT);
    dir.test("", "sed d").is(0, "1 of 1");
    dir.test("--reference cat", "cat").is(0, "1 of 1");
    dir.test("--reference cat", "sed d").is(1, "1 WA");
}

#[test]
fn a_reference_that_fails_is_an_error_only_if_the_empty_answer_is_not_enough() {
    let dir = TestDir::with_case("5\n", "");
    let warning = "warning: t/1.in was judged with its empty answer, because the reference `false` failed: exit code 1\n";
    dir.test("--reference false --checker true", "cat")
        .is(0, "1 of 1")
        .is(0, warning);
    dir.test("--reference false --checker true", "false")
        .is(1, "1 RE")
        .is(1, warning);
    dir.test("--reference false", "sed d").is(0, warning);
    dir.test("--reference false --checker false", "cat")
        .is(2, "the reference `false` failed");
}
