//! `stress`, `test` and `test --cases` agree on the rules.

use super::{Outcome, TestDir, case_folder::layout, targets::checkout};
use std::os::unix::fs::symlink;

const TOML: &str = "tolerance = 0.1";
const YAML: &str = "output_validator_args: [float_tolerance, '0.1']";

/// The program's answer is right only within a tolerance. `source` is a word of its command.
fn judge(dir: &TestDir, words: &str, source: &str) -> Outcome {
    dir.judge(
        words,
        &[
            "--reference",
            "echo 1",
            "--",
            "sh",
            "-c",
            "echo 1.01",
            source,
        ],
    )
}

const STRESS: &str = "stress --runs 1 --generator echo";

#[test]
fn stress_takes_the_rules_that_test_takes() {
    for (paths, file, text, code) in [
        ("a.py tests/1.in", "tests/judge.toml", TOML, 0),
        ("a.py tests/1.in judge.toml", "tests/judge.toml", TOML, 0),
        ("a.py tests/1.in tests/judge.toml", "judge.toml", TOML, 1),
        (
            "a.py tests/1.in tests/big/1.in",
            "tests/judge.toml",
            TOML,
            0,
        ),
        (
            "a.py b.py a-sum/1.in b-max/1.in b-max/judge.toml",
            "a-sum/judge.toml",
            TOML,
            0,
        ),
        (
            "a.py b.py a-sum/1.in b-max/1.in",
            "b-max/judge.toml",
            TOML,
            1,
        ),
        ("b/b.py b/1.in a/1.in a/judge.toml", "b/judge.toml", TOML, 0),
        ("b/b.py b/1.in", "judge.toml", TOML, 0),
        ("b/b.py b/1.in b/judge.toml", "judge.toml", TOML, 1),
        (
            "a.py judge.toml 1.in approx/1.in",
            "approx/judge.toml",
            TOML,
            1,
        ),
        (
            "a.py problem.yaml data/secret/1.in",
            "data/secret/test_group.yaml",
            YAML,
            0,
        ),
        (
            "a.py pkg/problem.yaml pkg/data/secret/g/1.in",
            "pkg/data/secret/g/testdata.yaml",
            YAML,
            0,
        ),
        (
            "a.py problem.yaml data/secret/1.in data/sample/1.in",
            "data/sample/testdata.yaml",
            YAML,
            1,
        ),
    ] {
        let (dir, source) = (layout(paths), paths.split(' ').next().unwrap());
        dir.write(file, text);
        for case in paths.split(' ').filter_map(|path| path.strip_suffix(".in")) {
            dir.write(&format!("{case}.out"), "1");
        }
        for words in ["test", STRESS] {
            let outcome = judge(&dir, words, source);
            assert_eq!(
                outcome.code,
                Some(code),
                "{words} in {paths}: {}{}",
                outcome.stdout,
                outcome.stderr
            );
        }
    }
}

#[test]
fn named_cases_get_the_rules_up_to_the_current_folder_and_none_from_above() {
    let dir = layout("p/data/big/1.in far/1.in");
    for answer in ["p/data/big/1.out", "far/1.out"] {
        dir.write(answer, "1");
    }
    dir.write("p/judge.toml", TOML);
    symlink("../far", dir.path("p/link")).unwrap();
    let test = |folder, cases| dir.judge_in(folder, &format!("test --cases {cases} -- echo 1.01"));
    let absolute = dir.path("p/data").display().to_string();
    for cases in [
        "data",
        "./data/big/",
        "data/big/1.in",
        "../p/data",
        "link",
        &absolute,
    ] {
        test("p", cases).is(0, "rules from judge.toml: ");
    }
    test("", "p/data/big").is(0, "rules from p/judge.toml: ");
    for (folder, cases) in [
        ("p/data", "big"),
        ("p", "data/../../far"),
        ("far", "../p/data"),
    ] {
        test(folder, cases).is(1, "1 WA");
    }
}

#[test]
fn a_problems_own_cases_get_the_rules_up_to_its_testdata_from_any_folder() {
    let dir = checkout(&["sum"]);
    dir.write("testdata/sum/loose/deep/2.in", "");
    dir.write("testdata/sum/loose/deep/2.out", "1");
    let test = |folder, cases| dir.judge_in(folder, &format!("test sum {cases} -- echo 1.01"));
    dir.write("judge.toml", TOML);
    for cases in ["", "--cases testdata/sum/loose"] {
        assert!(!test("", cases).is(1, "WA").stdout.contains("rules from"));
    }
    dir.write("testdata/sum/loose/judge.toml", TOML);
    test("crates", "--cases ../testdata/sum/loose/deep").is(0, "1 of 1");
}

#[test]
fn a_packages_secret_cases_decide_and_no_other_group_lends_its_tolerance() {
    let dir = layout("problem.yaml data/sample/1.in data/secret/1.in");
    dir.write("data/secret/test_group.yaml", YAML);
    judge(&dir, STRESS, "").is(0, "1 of 1");
    for group in ["tests", "secret"] {
        let dir = layout(&format!("1.in {group}/1.in"));
        dir.write(&format!("{group}/judge.toml"), TOML);
        let option = format!("--rules {group}/judge.toml");
        judge(&dir, STRESS, "").is(2, &format!("different rules; give {option},"));
        judge(&dir, &format!("{STRESS} {option}"), "").is(0, "1 of 1");
        dir.write("judge.toml", "");
        judge(&dir, STRESS, "").is(1, "warning: the stored cases have different rules");
    }
}

#[test]
fn where_test_refuses_stress_takes_no_subfolders_rules_and_names_the_option_for_them() {
    for (paths, source, why, file) in [
        ("a/1.in b/1.in", "", "several problems", "a/judge.toml"),
        ("", "", "no cases", "a/judge.toml"),
        (
            "b.py round/a/1.in round/a/judge.toml round/b/1.in",
            "b.py",
            "several",
            "round/b/judge.toml",
        ),
        (
            "b.py a.py a/1.in",
            "b.py",
            "named after a.py",
            "a/judge.toml",
        ),
    ] {
        let dir = layout(paths);
        dir.write(file, TOML);
        let outcome = judge(&dir, STRESS, source);
        outcome
            .is(1, "warning: no rules are taken from any subfolder")
            .is(1, why)
            .is(1, &format!("as in --rules {file}"));
        assert!(!outcome.stdout.contains("--cases"), "{}", outcome.stdout);
        let outcome = judge(&dir, &format!("{STRESS} --rules {file}"), source);
        assert!(!outcome.is(0, "1 of 1").stdout.contains("warning"));
    }
}

#[test]
fn stress_leads_to_the_rules_of_a_source_elsewhere_and_of_one_of_several_packages() {
    let dir = layout("a/1.in b/b.py p/x/problem.yaml p/x/data/1.in p/y/problem.yaml p/y/data/1.in");
    dir.write("b/judge.toml", TOML);
    dir.write("p/x/problem.yaml", "validator_flags: float_tolerance 0.1");
    dir.script("one", "read n; echo 1");
    dir.script("near", "echo 1.01");
    let stress = |folder, options: &str, source: &str| {
        let [one, near] = ["one", "near"].map(|name| dir.path(name).display().to_string());
        dir.judge_in(
            folder,
            &format!("{STRESS} --reference {one} {options} -- {near} {source}"),
        )
    };
    stress("a", "", "../b/b.py").is(1, "as in --rules ../b/judge.toml\n");
    stress("a", "--rules ../b/judge.toml", "../b/b.py").is(0, "1 of 1");
    stress("p", "", "").is(1, "run the judge in its folder");
    stress("p/x", "", "").is(0, "1 of 1");
}

#[test]
fn the_file_in_the_programs_folder_lends_only_its_helpers() {
    let dir = layout("tests/judge.toml tests/1.in");
    dir.write(
        "judge.toml",
        "generator = 'echo'\nreference = 'cat'\nruns = 2\ntime-limit = 9",
    );
    dir.judge("stress -- cat", &[])
        .is(
            0,
            "rules from tests/judge.toml: 1 s (assumed), 256 MB (assumed), tokens, reference `cat`",
        )
        .is(0, "2 of 2");
}
