//! Which cases and rules a program gets without a PROBLEM and without `--cases`.

use super::{Outcome, TestDir, targets::checkout};

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn a_program_alone_is_judged_by_the_cases_and_rules_of_the_current_folder() {
    let toml = "tolerance = 0.5\ngenerator = 'echo'\nreference = 'cat'\nruns = 2";
    let dir = TestDir::new(&[
        ("1.in", "1"),
        ("1.out", "1.1"),
        ("judge.toml", toml),
        ("a.rs", ECHO),
        ("a.js", ""),
    ]);
    for program in ["a.rs", "--source a.rs", "-- cat"] {
        dir.judge(&format!("test {program}"), &[]).is(0, "1 of 1");
        dir.judge(&format!("stress {program}"), &[]).is(0, "2 of 2");
    }
    let failed = dir.judge("test a.rs --tolerance 0", &[]);
    dir.judge(failed.is(1, "WA").line("  rerun: judge "), &[])
        .is(1, "WA");
    dir.judge("test a.rs -- cat", &[]).is(2, "two programs");
    dir.judge("test a.js", &[]).is(2, "give `-- COMMAND`");
}

#[test]
fn the_cases_may_be_in_one_subfolder_but_a_whole_contest_is_refused() {
    for [input, answer] in [
        ["1.in", "1.out"],
        ["tests/1.in", "tests/1.out"],
        ["in/1.txt", "out/1.txt"],
    ] {
        TestDir::new(&[(input, "1"), (answer, "1"), ("input.txt", "scratch")])
            .judge("test -- cat", &[])
            .is(0, "1 of 1");
    }
    TestDir::new(&[
        ("problem.yaml", ""),
        ("data/sample/1.in", "a"),
        ("data/sample/1.ans", "A"),
    ])
    .judge("test -- cat", &[])
    .is(0, "1 of 1");
    let dir = checkout(&["a", "b"]);
    dir.judge_in("", "test -- cat")
        .is(2, "no cases in the current folder");
    dir.judge_in("testdata", "test -- cat")
        .is(2, "several folders here hold cases, such as a and b");
}

/// Makes each `X.in` with its `X.out`, each `.rs` file as a program that copies its input, and any
/// other file empty.
fn layout(paths: &str) -> TestDir {
    let dir = TestDir::new(&[]);
    for path in paths.split_whitespace() {
        dir.write(path, if path.ends_with(".rs") { ECHO } else { "" });
        if let Some(stem) = path.strip_suffix(".in") {
            dir.write(&format!("{stem}.out"), "");
        }
    }
    dir
}

/// Judges `cat`, with the source as a word of the command, so that nothing is compiled.
fn test_as(dir: &TestDir, folder: &str, source: &str) -> Outcome {
    dir.judge_in(folder, &format!("test -- sh -c cat {source}"))
}

/// Returns the names of the cases, which must all be accepted.
fn judged(outcome: &Outcome) -> String {
    let rows = outcome.is(0, "accepted").stdout.lines();
    let names = rows.filter_map(|row| Some(row.split_once("  AC")?.0.trim()));
    Vec::from_iter(names).join(" ")
}

#[test]
fn a_source_belongs_to_the_nearest_folder_with_cases_however_it_is_given() {
    let dir = layout("a/of-a.in b/of-b.in b/src/b.rs bug.in");
    let absolute = dir.path("b/src/b.rs").display().to_string();
    for program in [
        "b/src/b.rs",
        "--source ./a/../b/src/b.rs",
        "-- b/src/b.rs",
        &absolute,
    ] {
        let outcome = dir.judge(&format!("test {program}"), &[]);
        assert_eq!(judged(outcome.is(0, "note: using the folder b\n")), "of-b");
    }
}

#[test]
fn the_folder_is_named_unless_it_is_the_current_one() {
    for (paths, current, source, cases, folder) in [
        ("1.in a.py", "", "a.py", "1", None),
        ("t/1.in a.py", "t", "../a.py", "1", None),
        ("t/1.in mine/a.py", "t", "../mine/a.py", "1", None),
        (
            "t/1.in t/judge.toml src/main.py",
            "",
            "src/main.py",
            "1",
            Some("t"),
        ),
        (
            "tests/1.in tests/judge.toml tests/sol.py mine/a.py",
            "",
            "mine/a.py",
            "1",
            Some("tests"),
        ),
        (
            "two-sum/1.in two-sum/judge.toml two-sum/gen.py a.py",
            "",
            "a.py",
            "1",
            Some("two-sum"),
        ),
        (
            "a/tests/x.in b/tests/y.in b/src/b.py",
            "",
            "b/src/b.py",
            "y",
            Some("b/tests"),
        ),
        (
            "p/problem.yaml p/data/big/1.in p/data/big/x.py p/submissions/accepted/a.py",
            "",
            "p/submissions/accepted/a.py",
            "big/1",
            Some("p"),
        ),
    ] {
        let outcome = test_as(&layout(paths), current, source);
        let mut lines = outcome.stdout.lines();
        let named = lines.find_map(|line| line.strip_prefix("note: using the folder "));
        assert_eq!((&judged(&outcome)[..], named), (cases, folder), "{paths}");
    }
}

#[test]
fn a_source_from_elsewhere_gets_its_own_cases_only_if_there_are_none_here() {
    let dir = layout("a/of-a.in b/of-b.in b/b.py empty/notes");
    assert_eq!(judged(&test_as(&dir, "empty", "../b/b.py")), "of-b");
    test_as(&dir, "a", "../b/b.py").is(2, "/b, but the current folder has cases too; give --cases");
}

#[test]
fn a_source_without_cases_never_gets_those_of_another_problem() {
    for (paths, source, message) in [
        ("a/1.in b/judge.toml b/b.py", "b/b.py", "no cases in b"),
        (
            "a/1.in b/b.py",
            "b/b.py",
            "b/b.py has no cases of its own, and a looks like another problem",
        ),
        (
            "sum/1.in sum/judge.toml maze/b.py",
            "maze/b.py",
            "sum looks like another",
        ),
        (
            "sum/1.in sum/sum.cpp b.py",
            "b.py",
            "sum looks like another",
        ),
        (
            "sum/1.in maze/judge.toml b.py",
            "b.py",
            "such as maze and sum",
        ),
        (
            "bug.in b/sample/1.in b/secret/1.in b/b.py",
            "b/b.py",
            "such as b/sample and b/secret",
        ),
        (
            "b/b.py",
            "b/b.py",
            "no cases in the current folder or beside b/b.py",
        ),
    ] {
        test_as(&layout(paths), "", source).is(2, message);
    }
}

#[test]
fn a_compiled_program_named_by_a_number_is_not_a_case() {
    let dir = layout("1.in mine/1000.cpp");
    std::fs::copy("/bin/cat", dir.path("mine/1000")).unwrap();
    assert_eq!(judged(&test_as(&dir, "", "mine/1000.cpp")), "1");
}

#[test]
fn subfolders_that_are_other_problems_are_left_out_and_groups_stay() {
    let dir = layout(
        "mine.py bug.in big/1.in big/gen.py secret/1.in secret/judge.toml subtask-2/1.in subtask-2/sol.py
        posted/1.in posted/judge.toml solved/tests/1.in solved/src/main.cpp
        week/package/problem.yaml week/package/data/secret/1.in",
    );
    // A fault in another problem stops nothing.
    dir.write("posted/unanswered.in", "");
    let outcome = test_as(&dir, "", "mine.py");
    assert_eq!(judged(&outcome), "big/1 bug secret/1 subtask-2/1");
    outcome.is(
        0,
        "other problems: posted, solved, week/package; --cases . takes all\n",
    );
    dir.judge("test --cases . --run-unanswered -- cat", &[])
        .is(0, "7 of 7");

    // Under a problem's own rules, a judge.toml only changes them for a group.
    let dir =
        layout("a.py judge.toml 1.in strict/1.in strict/judge.toml b-maze/1.in b-maze/judge.toml");
    assert_eq!(judged(&test_as(&dir, "", "a.py")), "1 strict/1");
}

#[test]
fn a_loose_case_in_a_checkout_does_not_bring_in_its_problems() {
    let dir = checkout(&["a", "b"]);
    for file in ["bug.in", "bug.out", "target/CACHEDIR.TAG", "target/1.in"] {
        dir.write(file, "");
    }
    let outcome = dir.judge("test -- cat", &[]);
    assert_eq!(judged(outcome.is(0, "testdata/a, testdata/b;")), "bug");
}

#[test]
fn cases_that_are_named_after_another_source_are_left_out() {
    for (paths, source, cases, is_noted) in [
        ("a.py b.cpp a1.in b1.in bug.in", "a.py", "a1 bug", true),
        ("A.py B.py testA.in test_b.in", "B.py", "test_b", true),
        (
            "a.py b.py a/1.in b-two/1.in bug.in",
            "a.py",
            "a/1 bug",
            true,
        ),
        (
            "src/c1.py src/c2.py t/c1-1.in t/c2-1.in",
            "src/c2.py",
            "c2-1",
            true,
        ),
        ("a.py a_slow.py b.py a1.in b1.in", "a_slow.py", "a1", true),
        ("a.py a2.py a1.in a2.in", "a.py", "a1 a2", false),
        ("a.py b.py a.in big.in", "a.py", "a big", false),
        ("a.py a.in b.in", "a.py", "a b", false),
        (
            "a.py gen.py test.py a.in gen1.in test1.in",
            "a.py",
            "a gen1 test1",
            false,
        ),
        (
            "1.py 2.py sample-1.in sample-2.in",
            "1.py",
            "sample-1 sample-2",
            false,
        ),
    ] {
        let outcome = test_as(&layout(paths), "", source);
        let has_note = outcome.stdout.contains("note: left out the cases");
        assert_eq!(
            (&judged(&outcome)[..], has_note),
            (cases, is_noted),
            "{paths}"
        );
    }
    let dir = layout("A.py B.py C.py A_input0.txt A_output0.txt B_input0.txt B_output0.txt");
    test_as(&dir, "", "A.py")
        .is(0, "named after B.py; --cases . takes all\n")
        .is(0, "1 of 1");
    test_as(&dir, "", "C.py").is(0, "warning: some cases are named after A.py, B.py and none");
    dir.judge("test --cases . -- sh -c cat A.py", &[])
        .is(0, "2 of 2");
}

#[test]
fn stress_takes_the_rules_that_test_takes() {
    const TOML: &str = "tolerance = 0.1";
    const YAML: &str = "output_validator_args: [float_tolerance, '0.1']";
    for (paths, source, file, text) in [
        ("tests/1.in a.py", "a.py", "tests/judge.toml", TOML),
        ("tests/1.in a.py bug.in", "a.py", "tests/judge.toml", TOML),
        (
            "a-sum/1.in b-max/1.in b-max/judge.toml a.py bug.in",
            "a.py",
            "a-sum/judge.toml",
            TOML,
        ),
        ("sum/1.in a.py bug.in", "a.py", "sum/judge.toml", TOML),
        (
            "tests/1.in a.py judge.toml",
            "a.py",
            "tests/judge.toml",
            TOML,
        ),
        ("a/1.in a/judge.toml b/b.py", "b/b.py", "b/judge.toml", TOML),
        (
            "problem.yaml data/sample/1.in data/secret/1.in",
            "",
            "data/secret/test_group.yaml",
            YAML,
        ),
        (
            "problem.yaml data/sample/1.in data/secret/g/1.in",
            "",
            "data/secret/g/testdata.yaml",
            YAML,
        ),
    ] {
        let dir = layout(paths);
        dir.write(file, text);
        let more = ["echo 1", "--", "sh", "-c", "echo 1.01", source];
        dir.judge("stress --runs 1 --generator echo --reference", &more)
            .is(0, "1 of 1");
    }
}

#[test]
fn stress_says_which_folder_it_took_or_why_it_took_none() {
    for (paths, text) in [
        ("t/1.in", "note: using the folder t\n"),
        (
            "bug.in b/1.in b/judge.toml",
            "look like other problems: b\n",
        ),
        (
            "a/1.in b/1.in",
            "warning: only the current folder is searched for rules, because several",
        ),
        (
            "judge.toml 1.in big/judge.toml big/1.in",
            "warning: the stored cases have different rules",
        ),
    ] {
        layout(paths)
            .judge("stress --runs 1 --generator echo -- cat", &[])
            .is(0, text);
    }
    let dir = layout("tests/judge.toml tests/1.in");
    dir.write("judge.toml", "generator = 'echo'\nruns = 2");
    dir.judge("stress -- cat", &[])
        .is(0, "rules from judge.toml and tests/judge.toml")
        .is(0, "2 of 2");
}

#[test]
fn a_scratch_pair_that_is_left_out_is_named_once() {
    for (paths, source, code) in [
        ("in.txt out.txt 1.in a.py", "a.py", 0),
        ("in.txt out.txt t/1.in a.py", "a.py", 0),
        ("src/in.txt src/out.txt t/1.in src/a.py", "src/a.py", 0),
        ("src/in.txt src/out.txt 1.in src/a.py", "src/a.py", 0),
        ("b/in.txt b/out.txt b/1.in b/a.py", "./b/a.py", 0),
        ("in.txt out.txt a.py", "a.py", 2),
    ] {
        let outcome = test_as(&layout(paths), "", source);
        outcome.is(
            code,
            "in.txt is ignored, because it looks like a scratch file",
        );
        assert_eq!(
            (outcome.stdout + &outcome.stderr).matches("in.txt").count(),
            1,
            "{paths}"
        );
    }
    layout("in.txt out.txt")
        .judge("test --cases in.txt -- cat", &[])
        .is(0, "1 of 1");
}
