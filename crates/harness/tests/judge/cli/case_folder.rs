//! Which cases a program gets without a PROBLEM and without `--cases`.

use super::{Outcome, TestDir, finish, targets::checkout};
use std::fs;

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

/// Makes each `X.in` with its `X.out`, each `.rs` file as a program that copies its input, and any
/// other file empty.
pub(super) fn layout(paths: &str) -> TestDir {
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
pub(super) fn test_as(dir: &TestDir, folder: &str, source: &str) -> Outcome {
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
fn every_case_below_the_programs_folder_is_run_and_their_folder_is_named() {
    // The first path is the source.
    for (paths, cases, folder) in [
        ("a.py 1.in", "1", None),
        ("a.py t/1.in", "1", Some("t")),
        ("brute.py paint.py paint.in", "paint", None),
        ("sol_v2.py paint.py paint.in", "paint", None),
        ("paint2.py paint.py paint1.py paint1.in", "paint1", None),
        ("sol2.py sol1.py 1.in", "1", None),
        (
            "Main.java paint.py paint.cpp paint.in paint2.in bug.in",
            "bug paint paint2",
            None,
        ),
        ("a.py data/sample/1.in", "1", Some("data/sample")),
        (
            "a.py tests/in/1.txt tests/out/1.txt",
            "in/1.txt",
            Some("tests"),
        ),
        (
            "A.py tests/01/A.INP tests/01/A.OUT",
            "A.INP",
            Some("tests/01"),
        ),
        (
            "a.py t/1.in t/invalid_input/1.in",
            "1 invalid_input/1",
            Some("t"),
        ),
        (
            "a.py problem.yaml data/1.in data/invalid_input/1.in",
            "1",
            Some("data"),
        ),
        ("a.py 01/x.in 02/x.in", "01/x 02/x", None),
        (
            "a.py samples/1.in tests/sub1/1.in tests/odd/1.in",
            "samples/1 tests/odd/1 tests/sub1/1",
            None,
        ),
        (
            "a.py 1.in stress/bug.in stress/slow.py",
            "1 stress/bug",
            None,
        ),
        (
            "a.py 1.in tricky/1.in tricky/gen_big.py",
            "1 tricky/1",
            None,
        ),
        ("a.py 1.in a-sum/1.in a-sum/judge.toml", "1 a-sum/1", None),
        (
            "a.py judge.toml odd/1.in strict/1.in strict/judge.toml",
            "odd/1 strict/1",
            None,
        ),
        (
            "a.py two-sum/1.in two-sum/judge.toml two-sum/gen.py",
            "1",
            Some("two-sum"),
        ),
        ("src/main.py src/bug.in tests/1.in", "src/bug tests/1", None),
        (
            "src/bin/a.py src/bug.in tests/1.in",
            "src/bug tests/1",
            None,
        ),
        (
            "mine/a.py tests/1.in tests/judge.toml tests/sol.py",
            "1",
            Some("tests"),
        ),
        ("b/src/b.py a/tests/x.in b/tests/y.in", "y", Some("b/tests")),
        (
            "b/b.py bug.in b/sample/1.in b/secret/1.in",
            "sample/1 secret/1",
            Some("b"),
        ),
        (
            "p/all/a.py p/all/b.py p/problem.yaml p/data/a/1.in p/data/b/1.in",
            "a/1 b/1",
            Some("p/data"),
        ),
    ] {
        let outcome = test_as(&layout(paths), "", paths.split(' ').next().unwrap());
        let mut lines = outcome.stdout.lines();
        let named = lines.find_map(|line| line.strip_prefix("note: using the folder "));
        assert_eq!((&judged(&outcome)[..], named), (cases, folder), "{paths}");
    }
}

#[test]
fn the_folder_above_src_is_searched_from_inside_src_too() {
    let dir = layout("src/a.py src/bug.in tests/1.in");
    assert_eq!(judged(&test_as(&dir, "src", "a.py")), "src/bug tests/1");
}

#[test]
fn a_source_from_elsewhere_gets_its_own_cases_only_if_there_are_none_here() {
    let dir = layout("a/of-a.in b/of-b.in b/b.py b/mine/b.py empty/notes c.py new/c.py");
    for source in ["../b/b.py", "../b/mine/b.py"] {
        assert_eq!(judged(&test_as(&dir, "empty", source)), "of-b");
        test_as(&dir, "a", source).is(2, "/b or --cases .");
    }
    for source in ["../c.py", "../new/c.py"] {
        assert!(
            !test_as(&dir, "a", source)
                .is(0, "of-a  AC")
                .stdout
                .contains("note")
        );
    }
    dir.write("empty/judge.toml", "");
    test_as(&dir, "empty", "../b/b.py").is(2, "/b\n");
    let dir = layout("a.py b.py t/a1.in t/b1.in");
    test_as(&dir, "t", "../a.py").is(0, "1 of 1 accepted, 1 left out");
}

#[test]
fn cases_of_several_problems_or_of_another_are_refused_with_an_option_that_works() {
    for (paths, message, option) in [
        ("b/b.py a/1.in", "a seems to be another problem", "a"),
        (
            "b.py a-echo/1.in a-echo/judge.toml",
            "another problem",
            "a-echo",
        ),
        ("maze/b.py sum/1.in", "another problem", "sum"),
        ("b.py sum/1.in sum/src/sol.cpp", "another problem", "sum"),
        (
            "new/c.py old.py old.in",
            "old.in is named after old.py",
            ".",
        ),
        ("c.py a.py a1.in 1.in", "a1.in is named after a.py", "."),
        ("1878B.py 1878A.py 1878A.in", "named after 1878A.py", "."),
        ("task2.py task1.py task1.in", "named after task1.py", "."),
        ("1851.py 1850.py t/1850/1.in", "named after 1850.py", "."),
        (
            "day1part2.py day1part1.py day1part1.in",
            "named after day1part1.py",
            ".",
        ),
        ("sol_b.py sol_a.py sol_a.in", "named after sol_a.py", "."),
        (
            "hay.py milk.py milk.in paint.py paint.in",
            "paint.in is named after paint.py",
            ".",
        ),
        (
            "src/c.py old.py c.in old.in",
            "old.in is named after old.py",
            ".",
        ),
        ("b.py a/1.in b/1.in", "such as b and a", "b"),
        ("x.py sum/1.in maze/1.in", "such as maze and sum", "maze"),
        ("x.py week/A/1.in week/B/1.in", "several problems", "week/A"),
        (
            "sum.py tests/sum/1.in tests/maze/1.in",
            "several problems",
            "tests/sum",
        ),
        (
            "x.py bug.in sum/1.in sum/judge.toml",
            "sum and the current folder",
            "sum",
        ),
        (
            "x.py bug.in p1/problem.yaml p1/data/1.in",
            "several problems",
            "p1",
        ),
        (
            "a.py judge.toml 1.in b-maze/1.in",
            "several problems",
            "b-maze",
        ),
        (
            "a.py problem.yaml data/1.in bug.in",
            "move it into data/secret",
            ".",
        ),
        (
            "a.py 1.in t/big/input.txt t/big/output.txt",
            "a case or a scratch file",
            "t/big/input.txt",
        ),
        (
            "12/t12.py 12/input.txt 12/output.txt 13/t13.py",
            "another problem",
            "12",
        ),
        (
            "b.py a/valid_output/1.in",
            "another problem",
            "a/valid_output/1.in",
        ),
        (
            "a.py problem.yaml data/notes bug.in",
            "outside its data",
            "bug.in",
        ),
        ("a.py -x/1.in -y/1.in", "several problems", "-x"),
    ] {
        let (dir, source) = (layout(paths), paths.split(' ').next().unwrap());
        let option = format!("--cases {option}").replace(" -", "=-");
        test_as(&dir, "", source).is(2, message).is(2, &option);
        dir.judge(&format!("test {option} -- cat"), &[]).is(0, "AC");
    }
    let dir = checkout(&["sum", "maze"]);
    dir.judge("test -- cat", &[])
        .is(2, "such as testdata/maze and testdata/sum");
}

#[test]
fn a_folder_without_cases_is_refused() {
    test_as(&layout("a/1.in b/judge.toml b/b.py"), "", "b/b.py").is(2, "no cases in b");
    test_as(&layout("b/b.py"), "", "b/b.py").is(2, "no cases in the current folder: add X.in");
}

#[test]
fn half_a_case_is_refused_with_its_remedy_unless_a_tool_made_it() {
    let dir = layout("1.in mine/1000.cpp");
    fs::copy("/bin/cat", dir.path("mine/1000")).unwrap();
    for file in [
        "mine/env/MANIFEST.in",
        "env/lib/site-packages/x/grammar.in",
        "lib/config.h.in",
        "nohup.out",
    ] {
        dir.write(file, "");
    }
    for options in ["", "--reference cat"] {
        let outcome = dir.judge(&format!("test {options} -- sh -c cat mine/1000.cpp"), &[]);
        assert_eq!(judged(&outcome), "1");
    }
    dir.write("old/other.out", "");
    dir.judge("test -- cat", &[]).is(
        2,
        "old/other.out has no input file (.in); add one, or move it out of the current folder",
    );
    fs::rename(dir.path("old/other.out"), dir.path("old/other.in")).unwrap();
    dir.judge("test -- cat", &[])
        .is(2, "old/other.in has no answer file; add old/other.ans,");
    dir.write("old/other.ans", "");
    dir.judge("test -- cat", &[]).is(0, "2 of 2");
    // A complete case counts wherever it lies.
    assert_eq!(
        judged(&test_as(&layout("1.in venv/MANIFEST.in"), "", "")),
        "1 venv/MANIFEST"
    );
}

#[test]
fn the_search_has_a_limit_that_a_named_folder_does_not_have() {
    let dir = layout("a.py 1.in");
    for n in 0..1000 {
        dir.write(&format!("files/{n}.md"), "");
    }
    for n in 0..50 {
        std::os::unix::fs::symlink("files", dir.path(&format!("link-{n}"))).unwrap();
    }
    test_as(&dir, "", "a.py").is(
        2,
        "over 50000 files and folders, too many to search; give --cases",
    );
    dir.judge("test --cases . -- cat", &[]).is(0, "1 of 1");
    dir.judge("stress --runs 1 --generator echo -- cat", &[])
        .is(0, "too many to search");
}

#[test]
fn only_cases_that_are_named_after_another_source_are_left_out_and_they_are_counted() {
    for (paths, cases, left_out) in [
        ("a.py b.cpp a1.in b1.in b2.in bug.in", "a1 bug", 2),
        ("B.py A.py testA.in test_b.in", "test_b", 1),
        ("a.py b.py a/1.in b-two/1.in bug.in", "a/1 bug", 1),
        (
            "A.py B.py tests/A/1.in tests/B/1.in tests/B/judge.toml",
            "1",
            1,
        ),
        (
            "A.py B.py A_input0.txt A_output0.txt B_input0.txt B_output0.txt",
            "A_input0.txt",
            1,
        ),
        (
            "A.py B_Make_It_Zero.py A_1.in B_Make_It_Zero_1.in",
            "A_1",
            1,
        ),
        ("src/c2.py src/c1.py t/c1-1.in t/c2-1.in", "c2-1", 1),
        ("a_slow.py a.py b.py a1.in b1.in", "a1", 1),
        ("a.py a2.py a1.in a2.in", "a1 a2", 0),
        ("a.py b.py a.in big.in", "a big", 0),
        ("a.py a.in b.in", "a b", 0),
        (
            "a.py gen.py test.py a.in gen1.in test1.in",
            "a gen1 test1",
            0,
        ),
        ("1.py 2.py sample-1.in sample-2.in", "sample-1 sample-2", 0),
    ] {
        let outcome = test_as(&layout(paths), "", paths.split(' ').next().unwrap());
        let end = match left_out {
            0 => " accepted\n".into(),
            count => format!(" accepted, {count} left out\n"),
        };
        assert_eq!(judged(outcome.is(0, &end)), cases, "{paths}");
    }
    // A fault in the other problem stops nothing.
    let dir = layout("A.py B.py A1.in B1.in");
    dir.write("B2.out", "");
    test_as(&dir, "", "A.py").is(0, "named after B.py; --cases . takes all\n");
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
            (outcome.stdout + &outcome.stderr)
                .matches("in.txt is")
                .count(),
            1,
            "{paths}"
        );
    }
}

#[test]
fn the_refusal_of_a_scratch_pair_gives_the_option_that_runs_it() {
    for (folder, options) in [("", ""), ("my tests/", "--cases 'my tests'")] {
        let dir = TestDir::new(&[]);
        for file in ["input.txt", "output.txt"] {
            dir.write(&format!("{folder}{file}"), "1");
        }
        let test = |options: &str| finish(&mut dir.bash(&format!("$0 test {options} -- cat")));
        let refusal = test(options);
        let (_, option) = refusal
            .is(2, "scratch")
            .stderr
            .split_once("give only ")
            .unwrap();
        test(option.trim_end()).is(0, "1 of 1");
    }
}

#[test]
fn a_named_folder_with_a_number_keeps_its_input_txt_unless_it_is_the_programs_scratch_file() {
    let dir =
        layout("12/input.txt 12/output.txt 12/2.in 12/a.py b.py old/input.txt old/output.txt");
    let test =
        |cases, source| dir.judge(&format!("test --cases {cases} -- sh -c cat {source}"), &[]);
    assert_eq!(judged(&test("12", "b.py")), "2 input.txt");
    assert_eq!(judged(&test("12", "12/a.py")), "2");
    test("old", "b.py").is(2, "looks like a scratch file");
}

#[test]
fn a_source_without_a_case_is_told_whose_cases_are_there_and_how_to_get_its_own() {
    for (paths, code, message, own) in [
        (
            "hay.py paint.py paint.in",
            0,
            "note: using the cases that are named after paint.py; if hay.py solves another",
            "hay",
        ),
        (
            "p/hay.py p/paint.py p/t/paint/1.in",
            0,
            "named after p/paint.py",
            "p/hay",
        ),
        ("2.py 1.py 1.in", 2, "1.in is named after 1.py", "2"),
        ("src/B.py src/A.py t/A1.in", 2, "named after src/A.py", "B"),
    ] {
        let (dir, source) = (layout(paths), paths.split(' ').next().unwrap());
        test_as(&dir, "", source)
            .is(code, message)
            .is(code, &format!("such as {own}.in with {own}.ans"));
        for extension in ["in", "ans"] {
            dir.write(&format!("{own}.{extension}"), "1");
        }
        let outcome = test_as(&dir, "", source);
        let said = &outcome.is(0, "1 of 1 accepted, 1 left out").stdout;
        assert!(!said.contains("solves another"), "{said}");
    }
    let second_version = test_as(&layout("paint2.py paint.py paint.in"), "", "paint2.py");
    assert!(!second_version.is(0, "1 of 1").stdout.contains("note"));
}

#[test]
fn a_case_that_every_source_of_a_contest_gets_is_named() {
    let note = "note: every source here gets bug.in;";
    test_as(&layout("A.py B.py A.in B.in bug.in"), "", "B.py")
        .is(0, note)
        .is(0, "as in A-bug.in\n");
    for paths in ["A.py B.py A.in B.in A-bug.in", "B.py B.in bug.in"] {
        let outcome = test_as(&layout(paths), "", "B.py");
        assert!(!outcome.is(0, "accepted").stdout.contains("every source"));
    }
}
