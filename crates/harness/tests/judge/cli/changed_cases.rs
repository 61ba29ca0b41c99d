//! A case that changes during a run gives no verdict, and is not lost.

use super::{Outcome, TestDir, case_folder::layout, finish, targets::checkout};
use std::fs;

fn two_cases() -> TestDir {
    TestDir::new(&[("a.in", "1"), ("a.out", "1"), ("b.in", "2"), ("b.out", "2")])
}

/// Runs `judge WORDS SCRIPT`. The copies go into the test's folder, so that they are removed with it.
fn judge(dir: &TestDir, words: &str, script: &str) -> Outcome {
    let line = format!("mkdir -p tmp; TMPDIR=$PWD/tmp exec env --default-signal $0 {words} \"$1\"");
    finish(dir.bash(&line).arg(script))
}

/// Reads the file in which, by the message, the old contents of `name` are.
fn old_contents(outcome: &Outcome, name: &str) -> String {
    let start = format!("{name} changed during the run, and its old contents are in ");
    let said = outcome.stdout.clone() + &outcome.stderr;
    let (_, rest) = said.split_once(&start).expect(&said);
    fs::read_to_string(rest.split(';').next().unwrap()).unwrap()
}

#[test]
fn a_changed_case_gets_no_verdict_and_the_message_leads_to_its_old_contents() {
    for (options, script, file) in [
        ("", "echo 6; printf 6 > a.out", "a.out"),
        ("", "cat; printf 6 > b.out", "b.out"),
        ("-j 2", "cat; rm -f b.in", "b.in"),
        ("", "cat; rm b.in; mkdir b.in", "b.in"),
        ("", "grep 1 || { echo 2; echo 3 > a.in; }", "a.in"),
        ("--checker ./spoil", "cat", "a.out"),
        ("--cases a.in", "cat; echo 6 > b.out", "b.out"),
    ] {
        let dir = two_cases();
        let before = dir.read(file);
        dir.script("spoil", "echo >> \"$3\"");
        let outcome = judge(&dir, &format!("test {options} -- sh -c"), script);
        assert_eq!(old_contents(outcome.is(2, "no verdict"), file), before);
        assert_ne!(fs::read_to_string(dir.path(file)).ok(), Some(before));
        assert!(!outcome.stdout.contains("accepted"), "{script}");
        assert!(file != "a.out" || outcome.stdout.is_empty(), "{script}");
    }
}

#[test]
fn every_changed_file_is_kept_also_beside_a_judge_toml() {
    let dir = two_cases();
    dir.write("t/judge.toml", "generator = 'sh -c \"echo 9 | tee a.in\"'");
    dir.write("t/a.in", "inner");
    for n in 10..30 {
        dir.write(&format!("x{n}.in"), n.to_string());
    }
    let words = "stress --rules t/judge.toml --runs 2 -- sh -c";
    let outcome = judge(&dir, words, "rm -f *.in");
    assert_eq!(old_contents(outcome.is(2, "13 more"), "t/a.in"), "inner");
    assert_eq!(old_contents(&outcome, ": a.in"), "1");
    let (_, folder) = outcome.stderr.split_once("all copies are in ").unwrap();
    let last = folder.split(';').next().unwrap().to_owned() + "/x29.in";
    assert_eq!(fs::read_to_string(last).unwrap(), "29");
    assert!(!outcome.stdout.contains("accepted"));
}

#[test]
fn the_same_contents_are_no_change() {
    let resave = "cat; touch a.in; cp b.out new; mv new b.out";
    judge(&two_cases(), "test -- sh -c", resave).is(0, "2 of 2");
    let words = "stress --runs 2 --generator echo --reference cat -- sh -c";
    judge(&two_cases(), words, resave).is(0, "2 of 2");
}

#[test]
fn a_case_past_the_limit_has_no_copy_and_takes_no_room_from_the_others() {
    let dir = two_cases();
    dir.write("a.in", vec![b'1'; 16 << 20]);
    let outcome = judge(&dir, "test -- sh -c", "echo | tee a.in b.in");
    outcome.is(2, "a.in changed during the run, and there was no room");
    assert_eq!(old_contents(&outcome, "b.in"), "2");
}

#[test]
fn stress_shows_and_saves_its_failure_first_and_checks_after_shrinking() {
    let words = "stress --generator 'sh -c \"echo 5\"' --reference cat --save bug -- sh -c";
    // The first run fails, so the second one is part of the shrinking.
    for script in ["echo 6 > a.out", "[ -e ran ] && echo 6 > a.out; touch ran"] {
        let dir = two_cases();
        let outcome = judge(&dir, words, script);
        assert_eq!(old_contents(outcome.is(2, "no verdict"), "a.out"), "1");
        assert!(outcome.stdout.contains("WA after shrinking"), "{script}");
        assert_eq!(dir.read("bug.out"), "5\n");
    }
}

#[test]
fn ctrl_c_does_not_lose_the_old_contents() {
    // The shell's parent is its launcher, and above that is the judge.
    let script = "echo 6 > a.out; kill -INT $(cut -d' ' -f4 /proc/$PPID/stat); sleep 100";
    for words in ["test", "stress --generator echo"] {
        let dir = two_cases();
        let outcome = judge(&dir, &format!("{words} --time-limit 60 -- sh -c"), script);
        assert_eq!(outcome.code, None);
        assert_eq!(old_contents(&outcome, "a.out"), "1");
    }
}

#[test]
fn only_the_user_can_read_the_old_contents_and_the_files_of_a_run() {
    let dir = two_cases();
    let script = "stat -c %a tmp/.tmp* > mode; echo 6 > a.out";
    let line = "umask 0; mkdir tmp; TMPDIR=tmp $0 test -- sh -c \"$1\"; stat -c %a tmp/.judge-*";
    let outcome = finish(dir.bash(line).arg(script));
    assert_eq!([dir.read("mode"), outcome.stdout], ["700\n", "700\n"]);
}

#[test]
fn a_change_during_a_search_is_an_error_for_the_programs_own_case_and_else_a_warning() {
    let refused = "a.py contest/a/1.in contest/b/1.in";
    for (paths, file, code) in [
        ("a.py tests/1.in", "tests/1.in", 2),
        ("a.py t/in/1.txt t/out/1.txt", "t/out/1.txt", 2),
        ("a.py b.py t/a1.in t/b1.in", "t/a1.out", 2),
        ("a.py b.py t/a1.in t/b1.in", "t/b1.out", 0),
        ("a.py b.py a1.in b1.in", "b1.out", 2),
        (refused, "contest/a/1.in", 2),
        (refused, "contest/b/1.in", 0),
        ("x.py contest/a/1.in contest/b/1.in", "contest/b/1.in", 2),
        ("A/a.py A/1.in B/1.in", "A/1.in", 2),
        ("A/a.py A/1.in B/1.in", "B/1.in", 0),
    ] {
        for change in ["echo 7 >", "rm -f"] {
            let (dir, source) = (layout(paths), paths.split(' ').next().unwrap());
            dir.write(file, "old");
            let words = format!("stress --runs 2 --generator \"$1\" -- true {source}");
            let outcome = judge(&dir, &words, &format!("sh -c '{change} {file}; echo $0'"));
            let (said, count) = match code {
                0 => (format!("warning: {file} changed"), "2 of 2 accepted\n"),
                _ => ("no verdict".into(), "2 of 2 runs found no failure\n"),
            };
            assert_eq!(old_contents(outcome.is(code, &said), file), "old");
            assert!(outcome.stdout.contains(count), "{}", outcome.stdout);
        }
    }
    let dir = checkout(&["sum"]);
    let line = "cd crates; TMPDIR=.. $0 stress sum --runs 1 --generator echo -- rm ../testdata/sum/of-sum.in";
    finish(&mut dir.bash(line)).is(2, "testdata/sum/of-sum.in changed");
}

#[test]
fn another_problems_old_case_is_kept_however_the_search_ends() {
    let interrupt = "kill -INT $(cut -d' ' -f4 /proc/$PPID/stat); sleep 100";
    for (options, script, code) in [
        ("", "exit 1", Some(1)),
        ("--checker 'sh -c \"exit 3\"'", "cat", Some(2)),
        ("--time-limit 60", interrupt, None),
    ] {
        let dir = layout("A/a.py A/1.in B/1.in");
        dir.write("B/1.in", "old");
        dir.write("A/a.py", format!("echo new > B/1.in; {script}"));
        let outcome = judge(
            &dir,
            &format!("stress --generator echo {options} -- sh"),
            "A/a.py",
        );
        assert_eq!(outcome.code, code);
        assert_eq!(old_contents(&outcome, "warning: B/1.in"), "old");
    }
}

#[test]
fn stress_names_the_folder_that_has_too_many_files_and_watches_the_others() {
    let dir = layout("tests/1.in");
    (0..10_000).for_each(|n| dir.write(&format!("many/{n}.in"), ""));
    let words = "stress --runs 1 --generator echo -- sh -c";
    judge(&dir, words, "cat").is(0, "the cases in many are not watched");
    judge(&dir, words, "rm tests/1.in").is(2, "tests/1.in changed");
}

#[test]
fn many_folders_that_are_not_watched_get_one_note() {
    let dir = layout("a/a.py a/1.in");
    (0..1000).for_each(|n| dir.write(&format!("files/{n}.md"), ""));
    for (folders, note) in [
        (0..12, "more folders are not watched"),
        (12..50, "cannot be searched"),
    ] {
        for n in folders {
            std::os::unix::fs::symlink("../files", dir.path(&format!("a/link-{n}"))).unwrap();
        }
        let outcome = judge(&dir, "stress --runs 1 --generator echo -- sh", "a/a.py");
        let said = &outcome.is(0, note).stdout;
        assert_eq!(said.matches("not watched").count(), 1, "{said}");
    }
}
