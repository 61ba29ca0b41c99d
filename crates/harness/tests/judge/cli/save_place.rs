//! Where `stress --save` may put a failure.

use super::{TestDir, case_folder::layout, targets::checkout};

#[test]
fn a_saved_failure_fails_the_next_test_or_a_place_that_works_is_named() {
    let is_saved = |dir: &TestDir, target: &str, source: &str, given: &str, place: &str| {
        let judge = |words: &str| dir.judge(words, &["--", "sh", "-c", "cat", source]);
        let stress = |path: &str| {
            judge(&format!(
                "stress {target} --generator echo --reference wc --save {path}"
            ))
        };
        let before = dir.state();
        if given != place {
            let outcome = stress(given);
            assert_eq!(
                outcome.is(2, &format!("; give --save {place}\n")).stdout,
                ""
            );
            assert_eq!(dir.state(), before);
        }
        judge(&format!("test {target}")).is(0, "accepted");
        stress(place).is(1, "saved");
        judge(&format!("test {target}")).is(1, "1 WA");
    };
    for (paths, given, place) in [
        ("a.py 1.in", "bug", "bug"),
        ("a.py tests/1.in", "bug", "bug"),
        ("a.py tests/1.in judge.toml", "new/bug", "new/bug"),
        ("a.py tests/1.in tests/judge.toml", "bug", "tests/bug"),
        ("a.py tests/bug.in tests/judge.toml", "bug", "tests/bug-2"),
        ("a.py 1.in", ".old/bug", "bug"),
        (
            "a.py problem.yaml data/secret/1.in",
            "bug",
            "data/secret/bug",
        ),
        ("b/b.py b/1.in", "bug", "b/bug"),
        ("mine/a.py 1.in judge.toml", "mine/bug", "bug"),
        ("a.py b.py a1.in b1.in", "b2", "a-b2"),
        ("sol/a.py tests/1.in", "sol/bug", "bug"),
        ("sol.py paint.py paint.in", "bug", "bug"),
        ("sol/a.py tests/1.in", "sol/more/bug", "bug"),
        (
            "sol/a.py tests/1.in tests/judge.toml",
            "sol/bug",
            "tests/bug",
        ),
    ] {
        let source = paths.split(' ').next().unwrap();
        is_saved(&layout(paths), "", source, given, place);
    }
    is_saved(&checkout(&["sum"]), "sum", "", "bug", "testdata/sum/bug");
}

#[test]
fn an_old_answer_does_not_replace_the_saved_one() {
    let dir = layout("p/1.in p/bug.ans q/notes");
    let stress = |folder, place| {
        let words = format!("stress --generator echo --reference cat --save {place} -- true");
        dir.judge_in(folder, &words)
    };
    stress("q", "../p/bug").is(2, "; give --save ../p/bug-2\n");
    stress("q", "../p/bug-2").is(1, "saved");
    // Here no other name helps, because `test` refuses an answer without an input.
    stress("p", "bug").is(
        2,
        "bug.ans would be taken as its answer, unless you move it away",
    );
    std::fs::rename(dir.path("p/bug.ans"), dir.path("q/bug.ans")).unwrap();
    stress("p", "bug").is(1, "saved");
    dir.judge_in("p", "test -- true").is(1, "2 WA");
}

#[test]
fn a_failure_may_be_saved_outside_where_no_place_works() {
    let dir = layout("contest/a/1.in contest/b/1.in");
    let stress = |path| {
        dir.judge_in(
            "contest",
            &format!("stress --generator echo --save {path} -- false"),
        )
    };
    stress("bug")
        .is(2, "several problems")
        .is(2, "save outside the current folder");
    stress("../bug")
        .is(1, "warning: `test` finds the saved case only if")
        .is(1, "saved ../bug.in");
}
