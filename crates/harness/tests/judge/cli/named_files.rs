//! `--input-file` and `--output-file`.

use super::{TestDir, finish};

const BOTH: &str = "--input-file sum.in --output-file sum.out";

/// Makes `a.rs` a program that runs `a.sh`, and `b.rs` one that runs `b.sh`. So a test can change
/// what a source does without compiling it again.
fn with_script(script: &str) -> TestDir {
    let dir = TestDir::new(&[("sum.in", "2 3\n"), ("sum.out", "5\n"), ("a.sh", script)]);
    for name in ["a", "b"] {
        let script = dir.path(&format!("{name}.sh"));
        let run = format!("std::process::Command::new(\"sh\").arg({script:?}).status()");
        let main = format!("fn main() {{ assert!({run}.unwrap().success()) }}");
        dir.write(&format!("{name}.rs"), main);
    }
    dir
}

#[test]
fn each_option_replaces_its_stream_and_the_users_folder_is_unchanged() {
    let dir = with_script("");
    let missing = "the program wrote no file sum.out, and standard output is not judged";
    for (options, script, code, text) in [
        (
            BOTH,
            "read a b < sum.in; echo $((a + b)) > sum.out; echo debug",
            0,
            "1 of 1",
        ),
        (
            BOTH,
            "read a b < sum.in; echo $((a * b)) > sum.out; echo 5",
            1,
            r#""6\n""#,
        ),
        (BOTH, "read a b; echo $((a + b)) > sum.out", 1, r#""0\n""#),
        (BOTH, "echo 0 > sum.in; echo 5 > sum.out", 0, "1 of 1"),
        (BOTH, "echo 5 > sum.out; exit 1", 1, "1 RE"),
        (BOTH, "echo 5", 1, missing),
        (BOTH, "mkfifo sum.out", 1, missing),
        (BOTH, "echo 5 > Sum.out", 1, "seems to open Sum.out"),
        (
            "--input-file x",
            "read a b < x; echo $((a + b))",
            0,
            "1 of 1",
        ),
        (
            "--output-file x",
            "read a b; echo $((a + b)) > x",
            0,
            "1 of 1",
        ),
        (
            "--output-file x --checker ./check",
            "echo five > x",
            0,
            "1 of 1",
        ),
        (
            "--output-file x --checker ./check",
            "echo five; echo six > x",
            1,
            "1 WA",
        ),
        ("--output-file sum.out --checker true", "echo 5", 1, missing),
        (
            "--output-file x --time-limit 20",
            "exec yes > x",
            1,
            "1 OLE",
        ),
        ("--output-file x", "head -c 9M /dev/zero > x", 1, "1 OLE"),
        (
            "",
            "echo 5 > sum.out; touch log",
            1,
            "add --output-file sum.out",
        ),
    ] {
        dir.script("check", "grep -q five \"$2\"");
        dir.write("a.sh", script);
        let before = dir.state();
        dir.judge(&format!("test a.rs {options}"), &[])
            .is(code, text);
        assert_eq!(dir.state(), before, "{script}");
    }
}

#[test]
fn a_missing_file_fails_even_if_the_answer_is_empty_or_absent() {
    let dir = with_script("");
    dir.write("sum.out", "");
    for words in [
        "test a.rs",
        "test a.rs --cases a.sh --run-unanswered",
        "stress a.rs --runs 1 --generator echo",
    ] {
        dir.judge(words, &["--output-file", "x"])
            .is(1, "wrote no file x");
    }
    dir.write("a.sh", "read a; touch x");
    dir.judge("test a.rs --output-file x", &[]).is(0, "1 of 1");
}

#[test]
fn the_keys_apply_to_parallel_cases_to_stress_and_to_a_lone_reference() {
    let dir = with_script("cp in out");
    dir.write(
        "judge.toml",
        "input-file = 'in'\noutput-file = 'out'\njobs = 4",
    );
    for n in 1..=12 {
        dir.write(&format!("{n}.in"), n.to_string());
    }
    dir.write("sum.out", "2 3");
    dir.write("b.sh", "cat in > out");
    dir.judge("test a.rs --reference b.rs", &[])
        .is(0, "input from in, output to out")
        .is(0, "13 of 13");
    let stress = |reference| {
        dir.judge(
            "stress a.rs --runs 8 --generator echo --reference",
            &[reference],
        )
    };
    stress("b.rs").is(0, "8 of 8");
    stress("cat").is(0, "note: the reference is not a lone source file");
    dir.write(
        "b.sh",
        "[ \"$(cat in)\" -gt 12 ] 2>&- && echo x > out || cp in out",
    );
    stress("b.rs").is(1, r#""x\n""#);
    for either_way in ["cat", "cat in", "cat > out", "cat in > out; echo debug"] {
        dir.write("b.sh", either_way);
        stress("b.rs").is(0, "8 of 8");
    }
}

#[test]
fn a_reference_that_only_writes_a_file_gives_no_empty_answer() {
    with_script("read n; echo 5 > sum.out")
        .judge("stress a.rs --generator echo --reference a.rs", &[])
        .is(2, "add --output-file sum.out");
}

#[test]
fn the_only_file_of_a_reference_that_prints_nothing_is_its_answer() {
    let dir = with_script("cp sum.in sum.out");
    let stress = format!("stress a.rs --runs 3 --generator echo --reference b.rs {BOTH}");
    for (reference, code, text) in [
        ("cat sum.in > sum.ans", 0, "3 of 3"),
        ("cat sum.in > sum.out; echo 1 > log", 0, "3 of 3"),
        ("cat sum.in; echo 1 > sum.ans", 0, "3 of 3"),
        ("read n; echo other > sum.ans", 1, r#""other\n""#),
        (
            "tee log > sum.ans",
            2,
            "seems to open sum.ans, but the judge was given sum.out",
        ),
        ("cat > sum.ans; false", 2, "`b.rs` failed"),
        ("read n; truncate -s 300M sum.ans", 2, "printed more than"),
    ] {
        dir.write("b.sh", reference);
        dir.judge(&stress, &[]).is(code, text);
    }
    // The program has no such freedom.
    dir.write("a.sh", "echo 5 > sum.ans");
    dir.judge(&format!("test a.rs {BOTH}"), &[])
        .is(1, "wrote no file sum.out");
}

#[test]
fn a_path_a_command_and_an_interactor_are_refused() {
    let dir = with_script("");
    let before = dir.state();
    for name in ["../x", "/tmp/x", r"a\b", "C:x", "..", "", "a\nb"] {
        dir.judge("test a.rs --input-file", &[name])
            .is(2, "a plain file name");
    }
    for (words, message) in [
        ("test --input-file x -- true", "need a source file"),
        ("test --output-file x -- a.rs", "need a source file"),
        (
            "stress --generator echo --output-file x -- true",
            "need a source file",
        ),
        (
            "test a.rs --input-file x --interactor true",
            "interactive problem",
        ),
        (
            "test a.rs --input-file x --output-file X",
            "different names",
        ),
    ] {
        dir.judge(words, &[]).is(2, message);
    }
    assert_eq!(dir.state(), before);
    dir.write("judge.toml", "output-file = '../x'");
    dir.judge("test a.rs", &[])
        .is(2, "output-file")
        .is(2, "a plain file name");
}

#[test]
fn a_lone_reference_with_only_one_answer_gives_no_pass() {
    let dir = with_script("echo NO");
    let stress = |words: &str| dir.judge(&format!("stress a.rs --generator echo {words}"), &[]);
    dir.write("b.sh", "read n; echo NO");
    let refused = stress("--reference b.rs --runs 10 -j 2");
    refused
        .is(2, "every run passed")
        .is(2, "one answer for all 10 distinct inputs")
        .is(2, "--input-file")
        .is(2, "generator is too weak")
        .is(2, "answer:\n  NO\n");
    assert!(!refused.stdout.contains("accepted"));
    stress("--reference b.rs --runs 9").is(0, "9 of 9");
    stress("--reference b.rs --runs 10 --checker true").is(0, "10 of 10");
    dir.script("no", "read n; echo NO");
    stress("--reference ./no --runs 10").is(0, "10 of 10");
    dir.judge(
        "stress a.rs --reference b.rs --runs 10 --generator",
        &["sh -c 'echo 1'"],
    )
    .is(0, "1 distinct input");

    // Only the twelfth call of this script says YES.
    let late_yes = |name: &str| {
        let calls = dir.path(name);
        format!("read n; echo >> {calls:?}; [ $(wc -l < {calls:?}) = 12 ] && echo YES || echo NO")
    };
    dir.write("a.sh", late_yes("alone"));
    stress("--reference b.rs --runs 12").is(1, "run 12 of 12 failed");
    dir.write("a.sh", late_yes("program"));
    dir.write("b.sh", late_yes("reference"));
    stress("--reference b.rs --runs 13").is(0, "13 of 13");
}

#[test]
fn the_command_that_the_refusal_of_one_answer_gives_is_accepted() {
    let dir = with_script("");
    let stress = "stress a.rs --generator echo --runs 10";
    for (answer, remedy) in [
        ("NO", ": --reference 'echo NO'\n"),
        ("-1", ": --reference 'echo -1'\n"),
        ("-n", ", which reads the input and prints that answer\n"),
        ("1\n2", ", which reads the input and prints that answer\n"),
        ("", ", which reads the input and prints that answer\n"),
    ] {
        dir.script("a.sh", &format!("read n; printf '%s\\n' '{answer}'"));
        dir.judge(stress, &["--reference", "a.rs"]).is(2, remedy);
        let option = remedy.strip_prefix(": ").unwrap_or("--reference ./a.sh");
        finish(&mut dir.bash(&format!("$0 {stress} {option}"))).is(0, "10 of 10");
    }
}

#[test]
fn an_answer_that_the_program_may_have_written_gets_a_warning() {
    let dir = with_script("echo 5 | tee sum.out");
    dir.write("mine/a.rs", dir.read("a.rs"));
    for case in ["mine/sum", "tests/sum", "1"] {
        dir.write(&format!("{case}.in"), "2 3");
        dir.write(&format!("{case}.out"), "5");
    }
    for (words, answer) in [
        ("a.rs --cases sum.in", Some("sum.out")),
        ("mine/a.rs --cases ./sum.in", Some("./sum.out")),
        ("mine/a.rs", Some("mine/sum.out")),
        ("a.rs --cases mine", None),
        ("a.rs --cases tests", None),
        ("a.rs --cases 1.in", None),
    ] {
        let outcome = dir.judge(&format!("test {words} {BOTH}"), &[]);
        let mut lines = outcome.is(0, "1 of 1").stdout.lines();
        let warning = lines.find_map(|line| line.strip_prefix("warning: the answer "));
        let named = warning.and_then(|text| text.split(" may be the program's own").next());
        assert_eq!(named, answer, "{words}");
    }
    dir.write("sum.ans", "5");
    let outcome = dir.judge(&format!("test a.rs --cases sum.in {BOTH}"), &[]);
    assert!(!outcome.is(0, "1 of 1").stdout.contains("warning"));
}
