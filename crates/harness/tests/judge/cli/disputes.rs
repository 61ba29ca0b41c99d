//! If the stored cases speak against the reference, the verdict is withheld, but the failure is shown.

use super::witnesses::{REFUSAL, add_case, problem, stress};
use super::{Outcome, TestDir, containment::JUDGES_PID, finish};
use std::{fs, os::unix::fs::PermissionsExt, path::Path};

const KEPT: &str = "note: the whole input is in ";

/// Checks that the report has this input and the two outputs, and that nothing is judged or saved.
#[track_caller]
fn shows_without_verdict(dir: &TestDir, outcome: &Outcome, [input, expected, got]: [&str; 3]) {
    let said = &outcome.stdout;
    let line = |text| format!(r#">   1 | "{text}\n""#);
    assert_eq!(outcome.section("input:"), [input], "{said}");
    assert_eq!(outcome.section("expected:"), [line(expected)]);
    assert_eq!(
        outcome.section("got, first differing at line 1:"),
        [line(got)]
    );
    assert!(said.contains("disputed output"), "{said}");
    assert!(!said.contains("WA") && !outcome.stderr.contains("WA"));
    assert!(!dir.path("bug.in").exists());
}

#[test]
fn the_input_is_shrunk_and_shown_with_both_outputs_before_the_refusal() {
    let dir = problem(&[("1", 5000)]);
    dir.script("small", "read n; echo $((2 * n % 4096))");
    dir.script("bad", "read n; echo $((n > 8 && n <= 100 ? -1 : 2 * n))");
    dir.script("size", "echo $1");
    let words = "stress --runs 2 --reference ./small --save bug --generator";
    let refused = dir.judge(words, &["./size {size}", "--", "./bad"]);
    // The search finds 100, and 9 is the only shorter input that fails.
    shows_without_verdict(&dir, &refused, ["9", "18", "-1"]);
    refused.is(2, "disagrees with the stored case 1.in");
    assert!(refused.line("  rerun: ").contains("--seed"));
}

#[test]
fn an_error_in_shrinking_is_named_and_the_refusal_stays() {
    let dir = problem(&[("1", 21)]);
    dir.script("gen", "mkdir once && echo 30");
    let refused = stress(&dir, "--reference ./stale --save bug -- ./right");
    shows_without_verdict(&dir, refused.is(2, REFUSAL), ["30", "37", "60"]);
    let cause = refused.line("warning: shrinking stopped: the generator `./gen ");
    assert!(cause.ends_with("failed: exit code 1"), "{cause}");
}

#[test]
fn a_cut_input_is_kept_whole_in_a_private_file_that_is_no_case() {
    let dir = problem(&[("1", 21)]);
    let judge = |line: &str| {
        let refused = finish(dir.bash(line).env("TMPDIR", dir.path("")));
        refused.is(2, REFUSAL);
        refused
    };
    let stress = "$0 stress --generator ./gen --reference ./stale";
    // The generator ignores its seed, and `log` gets every input that it has printed.
    for (start, size) in [("seq 30 99", 210), ("echo 30; seq -s , 100 999", 3603)] {
        let random = "od -An -N8 -tx8 /dev/urandom";
        dir.script("gen", &format!("({start}; {random}) | tee -a log"));
        for line in [
            format!("{stress} -- ./right"),
            "./gen | $0 test --cases - --reference ./stale -- ./right".into(),
        ] {
            let refused = judge(&line);
            let file = Path::new(refused.line(KEPT));
            let whole = fs::read_to_string(file).unwrap();
            assert!(whole.len() == size + 18 && dir.read("log").contains(&whole));
            let folder = file.parent().unwrap().metadata().unwrap();
            assert_eq!(folder.permissions().mode() & 0o077, 0);
        }
    }
    dir.judge("test -- ./right", &[]).is(0, "1 of 1");

    // Nothing is copied if the input is shown in full, or is stored already.
    dir.write("new.in", "5\n".repeat(21));
    let count_files = || fs::read_dir(dir.path("")).unwrap().count();
    let before = count_files();
    let stored = judge("$0 test --reference ./stale -- ./right");
    assert_eq!(stored.line(KEPT), "new.in");
    let verbose = judge(&format!("{stress} --verbose -- ./right"));
    dir.script("gen", "seq 30 49");
    for whole in [verbose, judge(&format!("{stress} -- ./right"))] {
        assert!(!whole.stdout.contains("note:"), "{}", whole.stdout);
    }
    assert_eq!(count_files(), before);
}

#[test]
fn a_cut_input_is_kept_after_ctrl_c_too() {
    let dir = problem(&[("1", 21)]);
    let ctrl_c = format!("{{ kill -INT {JUDGES_PID}; sleep 100; }}");
    dir.script(
        "gen",
        &format!("mkdir once || {ctrl_c}; yes 30 | head -n 99"),
    );
    let line =
        "exec env --default-signal $0 stress --generator ./gen --reference ./stale -- ./right";
    let outcome = finish(dir.bash(line).env("TMPDIR", dir.path("")));
    assert!(outcome.code.is_none() && outcome.stderr.contains(REFUSAL));
    assert_eq!(dir.read(outcome.line(KEPT)), "30\n".repeat(99));
}

#[test]
fn ctrl_c_shows_the_failure_and_saves_it_unless_a_stored_case_has_disagreed() {
    let ctrl_c = format!("{{ kill -INT {JUDGES_PID}; sleep 100; }}");
    let interrupted = |dir: &TestDir| {
        let line = "exec env --default-signal $0 stress --generator ./gen --reference ./brute --save bug -- ./wrong";
        let outcome = finish(&mut dir.bash(line));
        assert_eq!(outcome.code, None, "{}{}", outcome.stdout, outcome.stderr);
        outcome
    };
    let brute = format!("read n; [ $n != 100 ] || {ctrl_c}; echo $((n == 7 ? 0 : 2 * n))");

    let dir = problem(&[("1", 21), ("2", 100)]);
    dir.script("brute", &brute);
    let said = interrupted(&dir).stdout;
    assert!(
        said.contains("run 1 of 1000 failed") && said.contains("WA after"),
        "{said}"
    );
    assert_eq!([dir.read("bug.in"), dir.read("bug.out")], ["30\n", "60\n"]);

    let dir = problem(&[("1", 7), ("2", 100)]);
    dir.script("brute", &brute);
    let outcome = interrupted(&dir);
    shows_without_verdict(&dir, &outcome, ["30", "60", "0"]);
    assert!(
        outcome
            .stderr
            .contains("1.in, which the program passes; the check of")
    );

    // Now the signal comes during the shrinking.
    add_case(&dir, "2", 7);
    dir.script("gen", &format!("mkdir once || {ctrl_c}; echo 30"));
    let outcome = interrupted(&dir);
    shows_without_verdict(&dir, &outcome, ["30", "60", "0"]);
    assert!(outcome.stderr.contains("the same on all 2 cases"));
}

#[test]
fn test_shows_a_disputed_output_too_even_after_many_failures() {
    let dir = problem(&[("1", 21)]);
    dir.write("new.in", "5\n");
    let test = || dir.judge("test --reference ./stale -- ./right", &[]);
    shows_without_verdict(&dir, test().is(2, REFUSAL), ["5", "12", "10"]);
    for name in 2..6 {
        dir.write(&format!("{name}.in"), "1\n");
        dir.write(&format!("{name}.out"), "1\n");
    }
    let shown = "new  disputed output\n  exit code 0\n  input:\n    5\n  expected:";
    assert!(test().is(2, REFUSAL).stdout.contains(shown));
}
