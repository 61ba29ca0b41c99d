//! ICPC packages, which are read without conversion.

use super::{TestDir, finish};

const NEW: &str = "problem_format_version: 2025-09\n";

/// Makes a package in `t`. On its one case, `cat` is right except for letter case and a small error.
fn package(manifest: &str, more: &[(&str, &str)]) -> TestDir {
    let dir = TestDir::new(more);
    dir.write("t/problem.yaml", manifest);
    dir.write("t/data/secret/1.in", "Yes 0.50001\n");
    dir.write("t/data/secret/1.ans", "YES 0.5\n");
    dir
}

#[test]
fn a_package_is_found_from_its_root_or_anything_in_its_data() {
    let manifest = "\u{feff}name: X\r\nvalidator_flags: float_tolerance 1e-3\r\n";
    let dir = package(manifest, &[("t/generators/stray.in", "")]);
    let rules_line =
        "problem.yaml: 1 s (assumed), 2048 MB (assumed), tokens, any letter case, tolerance 1e-3\n";
    for path in ["t", "t/data", "t/data/secret", "t/data/secret/1.in"] {
        dir.judge("test --cases", &[path, "--", "cat"])
            .is(0, &format!("rules from t/{rules_line}"))
            .is(0, "1 of 1");
    }
    finish(&mut dir.bash("cd t/data/secret; $0 test --cases 1.in -- cat")).is(0, rules_line);
    finish(&mut dir.bash("cd t; $0 stress --runs 1 --generator echo -- cat")).is(0, rules_line);
}

#[test]
fn limits_come_from_wherever_a_package_keeps_them() {
    for (manifest, file, rules_line) in [
        (
            "limits:\n  time_limit: 2.5\n  memory: 64\n  output: 3",
            (".timelimit", "9"),
            "2.5 s, 64 MB, 3 MB of output,",
        ),
        (
            "limits:\n# memory: 1",
            (".timelimit", "3\r\n"),
            "3 s, 2048 MB (assumed),",
        ),
        (
            "",
            ("domjudge-problem.ini", "name = 'X'\ntimelimit = '1.5'\n"),
            "1.5 s, 2048",
        ),
    ] {
        package(manifest, &[(&format!("t/{}", file.0), file.1)])
            .test("", "cat")
            .is(1, rules_line);
    }
}

#[test]
fn the_default_validator_takes_its_flags() {
    for (flags, output, code) in [
        ("''", "yes  0.5", 0),
        ("case_sensitive", "yes 0.5", 1),
        ("space_change_sensitive", "yes 0.5", 0),
        ("space_change_sensitive", "yes  0.5", 1),
        ("float_absolute_tolerance 0.1", "yes 0.58", 0),
        ("float_relative_tolerance 0.1", "yes 0.58", 1),
        ("float_tolerance 0.3", "yes 0.8", 0),
    ] {
        package(&format!("validator_flags: {flags}"), &[])
            .test("", &format!("echo '{output}'"))
            .is(code, "of 1 accepted");
    }
}

#[test]
fn the_nearest_groups_arguments_apply_unless_a_file_or_an_option_overrides_them() {
    let dir = package(
        NEW,
        &[
            (
                "t/data/test_group.yaml",
                "output_validator_args: [float_tolerance, 1E-3]",
            ),
            ("t/data/secret/test_group.yaml", "max_score: 5"),
            (
                "t/data/sample/testdata.yaml",
                "output_validator_flags: case_sensitive",
            ),
            ("t/data/sample/1.in", "a"),
            ("t/data/sample/1.ans", "A"),
            ("t/data/sample/2.in", "a"),
            ("t/data/sample/2.ans", "A"),
            ("t/data/sample/2.yaml", "output_validator_args: []"),
        ],
    );
    dir.test("", "cat")
        .is(1, "failed:   sample/1\n")
        .is(1, "problem.yaml, for secret/1 and its group: ");
    dir.write("t/judge.toml", "tolerance = 1e-9\nignore-case = true");
    dir.test("", "cat")
        .is(1, "failed:   secret/1\n")
        .is(1, "rules from t/problem.yaml and t/judge.toml");
    dir.test("--tolerance 0.1", "cat").is(0, "3 of 3");
}

#[test]
fn its_own_validator_is_built_and_gets_its_arguments_last() {
    let main = r#"mod code; fn main() { let a: Vec<_> = std::env::args().skip(4).collect(); std::process::exit(if a == ["k", "2"] { code::RIGHT } else { 43 }) }"#;
    let group = ("t/data/secret/testdata.yaml", "output_validator_flags: 2");
    for (manifest, folder) in [
        ("validation: custom score\n", "output_validators/v"),
        (NEW, "output_validator"),
        (NEW, "output_validator/v"),
    ] {
        let dir = package(&format!("{manifest}validator_flags: k"), &[group]);
        for (name, text) in [
            ("main.rs", main),
            ("code.rs", "pub const RIGHT: i32 = 42;"),
            ("tool.py", ""),
            ("README", ""),
        ] {
            dir.write(&format!("t/{folder}/{name}"), text);
        }
        let outcome = dir.test("", "true");
        assert_eq!(
            outcome
                .is(0, "1 of 1")
                .stdout
                .contains("note: this is a scoring"),
            manifest != NEW
        );
        dir.test("--validator-args k", "true").is(1, "WA");
    }
}

#[test]
fn build_and_run_scripts_work_in_a_copy_and_may_be_interactive() {
    let dir = package(
        &format!("{NEW}type: [pass-fail, interactive]"),
        &[
            (
                "t/output_validator/build",
                "#!/bin/sh\necho 'echo hi; read a && exit 42; exit 43' > made",
            ),
            (
                "t/output_validator/run",
                "#!/bin/sh\nexec sh $(dirname $0)/made",
            ),
        ],
    );
    dir.test("", "cat").is(0, "interactive validator");
    dir.test("", "true").is(1, "WA");
    assert_eq!(
        dir.path("t/output_validator").read_dir().unwrap().count(),
        2
    );
}

#[test]
fn an_unsupported_package_is_refused_with_its_cause() {
    let two = [
        ("t/output_validators/a.py", ""),
        ("t/output_validators/b.py", ""),
    ];
    for (manifest, more, message) in [
        ("type: [pass-fail, multi-pass]", &[][..], "multi-pass"),
        ("type: submit-answer", &[], "submit-answer"),
        ("problem_format_version: 2099-01", &[], "2099-01"),
        ("validation: custom", &[], "no output validator"),
        ("validation: custom", &two, "several output validators"),
        ("validator_flags: sloppy", &two, "does not know sloppy"),
        (
            "validator_flags: float_tolerance",
            &[],
            "float_tolerance: expected a number",
        ),
        ("limits: {memory: lots}", &[], "limits.memory"),
        ("limits: [", &[], "line"),
        (
            "",
            &[("t/.timelimit", "soon")],
            ".timelimit: expected seconds",
        ),
    ] {
        package(manifest, more)
            .test("", "cat")
            .is(2, "error: t/problem.yaml: ")
            .is(2, message);
    }
    package(NEW, &[("t/data/secret/1.yaml", "args: [x]")])
        .test("", "cat")
        .is(2, "takes args");
    let flat = TestDir::new(&[("t/1.in", "1"), ("t/1.ans", "1"), ("t/problem.yaml", "")]);
    flat.test("", "cat")
        .is(0, "warning: problem.yaml is not read");
}

#[test]
fn a_packages_settings_override_a_modules() {
    package("limits: {time_limit: 3}", &[])
        .test("g2048", "echo yes  0.5")
        .is(0, ": 3 s, 768 MB, tokens, any letter case\n");
}

#[test]
fn files_that_the_program_does_not_get_are_warned_of() {
    for (file, warning) in [
        ("t/include/cpp/grader.h", "warning: the package's include"),
        ("t/data/secret/1.files/map", "warning: a case's .files"),
    ] {
        package(NEW, &[(file, "")])
            .test("", "echo yes 0.5")
            .is(0, warning);
    }
}

#[test]
fn inputs_for_the_testing_tool_and_bad_inputs_are_not_cases() {
    let others = [
        ("t/data/testing_tool_test/1.in", "1"),
        ("t/data/bad/1.in", "x"),
        ("t/data/secret/bad/1.in", "1"),
        ("t/data/secret/bad/1.ans", "1"),
    ];
    package("validator_flags: float_tolerance 1e-3", &others)
        .test("", "cat")
        .is(0, "2 of 2");
    let not_a_package = TestDir::new(&[("t/data/bad/1.in", "1"), ("t/data/bad/1.out", "1")]);
    not_a_package.test("", "cat").is(0, "1 of 1");
}

#[test]
fn a_validator_gets_the_time_that_the_package_states() {
    let validator = [("t/output_validator/run", "#!/bin/sh\nsleep 1; exit 42")];
    let limits = |seconds| format!("{NEW}limits:\n  validation_time: {seconds}");
    package(&limits("0.1"), &validator)
        .test("", "cat")
        .is(2, "still running after 0.4 s");
    package(&limits("60"), &validator)
        .test("", "cat")
        .is(0, "1 of 1");
    package(&limits("long"), &validator)
        .test("", "cat")
        .is(2, "limits.validation_time: expected seconds");
}

#[test]
fn constants_and_unknown_limits_get_a_warning() {
    let report = |manifest| package(manifest, &[]).test("", "echo yes 0.5");
    report("constants:\n  most: 9").is(0, "warning: the package's constants are not substituted");
    report("limits:\n  time-limit: 2").is(0, "the unknown key `time-limit` under limits");
    let known =
        report("constants: {}\nlimits:\n  time_multipliers: {ac_to_time_limit: 2}\n  code: 9");
    assert!(!known.is(0, "1 of 1").stdout.contains("warning"));
}

#[test]
fn deeply_nested_yaml_is_refused() {
    let nested = |depth| format!("a: {}{}", "[".repeat(depth), "]".repeat(depth));
    package(&nested(100), &[])
        .test("", "echo yes 0.5")
        .is(0, "1 of 1");
    for file in ["t/problem.yaml", "t/data/test_group.yaml"] {
        let dir = package("", &[]);
        dir.write(file, nested(50_000));
        dir.test("", "cat")
            .is(2, ".yaml: brackets are nested more than 100 deep");
    }
}

#[test]
fn quoted_brackets_cannot_hide_deep_nesting() {
    let nested = |depth| format!("a: {}{}", "[']',".repeat(depth), "]".repeat(depth));
    package(&nested(1000), &[])
        .test("", "echo yes 0.5")
        .is(0, "1 of 1");
    package(&nested(1001), &[])
        .test("", "echo yes 0.5")
        .is(2, "problem.yaml: there are more than 1000 opening brackets");
}
