//! Inputs that have no answer, `--run-unanswered` and `--cases -`.

use super::{TestDir, case_folder::layout, finish, root, targets::checkout};

fn dir() -> TestDir {
    let dir = TestDir::with_case("8\n", "8\n");
    dir.write("t/big.in", "123456\n");
    dir
}

#[test]
fn without_the_flag_the_run_stops_and_names_it() {
    let dir = dir();
    dir.write("edge", "1");
    for cases in ["t", "t/big.in", "edge"] {
        dir.judge("test --cases", &[cases, "--", "cat"])
            .is(2, "--run-unanswered");
    }
}

#[test]
fn the_refusal_of_a_lone_input_gives_the_options_that_run_it() {
    for (paths, options, input) in [
        ("a.py in1.txt", "", "in1.txt"),
        ("a.py input.txt", "", "input.txt"),
        ("a.py in", "--run-unanswered", "in"),
        ("a.py input.txt a/in.txt out7.txt", "", "input.txt"),
        (
            "B/b.py input.txt A/input.txt B/input.txt",
            "",
            "B/input.txt",
        ),
        ("a.py t/a-input.txt", "--cases t", "t/a-input.txt"),
    ] {
        let (dir, source) = (layout(paths), paths.split(' ').next().unwrap());
        dir.write(input, "5");
        let test = |options: &str| dir.judge(&format!("test {options} -- sh -c cat {source}"), &[]);
        let remedy = format!("--cases {input} --run-unanswered");
        test(options).is(2, &format!("give only {remedy}\n"));
        assert_eq!(test(&remedy).is(0, "RAN").section("output:"), ["5"]);
    }
    let beside_a_case = layout("1.in input.txt").judge("test -- cat", &[]);
    assert!(!beside_a_case.is(0, "1 of 1").stdout.contains("input.txt"));
}

#[test]
fn the_output_is_shown_and_the_input_is_counted_apart() {
    let dir = dir();
    // A checker that accepts anything must not make it AC.
    for options in ["", "--checker true", "--fail-fast -j 2"] {
        let outcome = dir.test(&format!("--run-unanswered {options}"), "cat");
        outcome
            .is(0, "big  RAN")
            .is(0, "\n1 of 1 accepted, 1 run without an answer\nslowest");
        assert_eq!(outcome.section("output:"), ["123456"]);
    }
    dir.judge("test --run-unanswered --cases t/big.in -- cat", &[])
        .is(0, "warning: no input has an answer");
    dir.test("--run-unanswered --reference cat", "cat")
        .is(0, "2 of 2 accepted\n");
}

#[test]
fn every_such_output_is_shown_and_may_be_large() {
    let dir = TestDir::new(&[]);
    (1..=5).for_each(|n| dir.write(&format!("t/{n}.in"), ""));
    let outcome = dir.test(
        "--run-unanswered --time-limit 9",
        "echo start; head -c 9M /dev/zero",
    );
    assert_eq!(
        outcome
            .is(0, "5 run without")
            .stdout
            .matches("    start\n")
            .count(),
        5
    );
}

#[test]
fn it_can_still_fail() {
    let large = "dd if=/dev/zero of=/dev/null bs=60M count=1 status=none";
    for (options, fault, verdict) in [
        ("", "exit 3", "RE"),
        ("--time-limit 0.2", "sleep 9", "TLE"),
        ("--memory-limit 32", large, "MLE"),
    ] {
        let script = format!("read n; echo $n; [ $n = 8 ] || {fault}");
        dir()
            .test(&format!("--run-unanswered {options}"), &script)
            .is(1, &format!("1 of 2 accepted, 1 {verdict}\nfailed:   big\n"));
    }
}

#[test]
fn a_dash_runs_standard_input_under_the_nearest_rules() {
    let dir = TestDir::with_case("8\n", "8\n");
    dir.write("t/judge.toml", "time-limit = 7");
    let judge = |words: &str| finish(&mut dir.bash(&format!("echo 5 | $0 test --cases - {words}")));
    let outcome = judge("-- cat");
    outcome
        .is(0, "stdin  RAN")
        .is(0, "0 of 0 accepted, 1 run without")
        .is(0, "of 7 s");
    assert_eq!(outcome.section("output:"), ["5"]);
    judge("--cases t -- cat").is(0, "1 of 1 accepted, 1 run without");
    judge("--reference cat -- echo 6").is(1, "stdin  WA");
    judge("-- false").is(1, " test --cases - -- false\n");
    // A stored input still needs its answer.
    dir.write("t/big.in", "");
    judge("--cases t -- cat").is(2, "t/big.in has no answer");
    finish(&mut dir.bash("$0 test --cases - -- cat </dev/zero")).is(2, "over 256 MiB");
}

#[test]
fn a_typed_input_gets_the_problems_build_and_the_judges_stack() {
    let dir = checkout(&["a-deep"]);
    let source = std::fs::read(root().join("crates/harness/tests/fixtures/recurse.rs")).unwrap();
    dir.write("crates/a-deep/src/main.rs", source);
    let script = "ulimit -Ss 8192; echo 100 | $0 test a --time-limit 9 --cases -";
    assert_eq!(
        finish(&mut dir.bash(script))
            .is(0, "RAN")
            .section("output:"),
        ["1"]
    );
}
