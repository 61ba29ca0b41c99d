//! `judge.toml`, and its priority among the other settings.

use super::{TestDir, finish};

fn with_judge_toml(toml: &str) -> TestDir {
    let dir = TestDir::with_case("Yes 0.50001", "Yes 0.5");
    dir.write("t/judge.toml", toml);
    dir
}

#[test]
fn the_first_line_names_the_file_its_rules_and_what_was_assumed() {
    let dir =
        with_judge_toml("\u{feff}# Saved by Notepad\r\ntolerance = 1e-3\r\ntime-limit = 2.5\r\n");
    for path in ["t", "t/1.in"] {
        let outcome = dir.judge("test --cases", &[path, "--", "cat"]);
        let first = outcome.is(0, "of 2.5 s").stdout.lines().next().unwrap();
        assert_eq!(
            first,
            "rules from t/judge.toml: 2.5 s, 256 MB (assumed), tokens, tolerance 1e-3"
        );
    }
}

#[test]
fn an_option_overrides_the_file_and_the_file_the_module() {
    for (toml, options, code, text) in [
        ("tolerance = 1e-3", "--relative-tolerance 1e-9", 1, "WA"),
        ("tolerance = 1e-3", "--compare exact", 1, "WA"),
        ("tolerance = 1e-3", "--checker false", 1, "WA"),
        (
            "tolerance = 1e-3",
            "--ignore-case",
            0,
            "any letter case, tolerance 1e-3",
        ),
        (
            "tolerance = 1e-3\nignore-case = true",
            "--ignore-case=false",
            0,
            "tokens, tolerance",
        ),
        (
            "checker = 'true'",
            "--ignore-case",
            1,
            "warning: a comparison was requested",
        ),
        (
            "checker = 'true'\nmemory-limit = 64",
            "--memory-limit 99",
            0,
            "of 99 MB",
        ),
        (
            "checker = 'true'\nmemory-limit = 64",
            "g2048",
            0,
            "1 s (assumed), 64 MB, checker `true`",
        ),
        ("", "--validator-args=case_sensitive", 1, "WA"),
    ] {
        with_judge_toml(toml).test(options, "cat").is(code, text);
    }
}

#[test]
fn an_unknown_key_or_a_bad_value_is_refused_with_file_and_key() {
    for (toml, message) in [
        (
            "tolerence = 1",
            "unknown field `tolerence`, expected one of `time-limit`, ",
        ),
        ("[limits]\ntime-limit = 1", "unknown field `limits`"),
        (
            "time-limit = -1",
            "line 1, `time-limit = -1`: expected seconds",
        ),
        ("\ntime-limit = 2s", "line 2, `time-limit = 2s`"),
        ("memory-limit = 1.5", "memory-limit"),
        ("checker = true", "`checker = true`: expected a string"),
        (
            "ignore-case = 'yes'",
            "`ignore-case = 'yes'`: expected true or false",
        ),
        ("compare = 'bytes'", "tokens, lines, exact"),
        (
            "checker = 'x'\ntolerance = 1",
            "checker cannot be used with tolerance",
        ),
        (
            "compare = 'exact'\ntolerance = 1",
            "cannot be used with a tolerance",
        ),
    ] {
        with_judge_toml(toml)
            .test("", "cat")
            .is(2, "error: t/judge.toml: ")
            .is(2, message);
    }
}

#[test]
fn paths_are_relative_to_the_file() {
    let dir =
        with_judge_toml("checker = ['sh', 'my check']\nflags = '@arguments'\nreference = 'answer'");
    dir.write("t/my check", "grep -q right $2 && grep -q . $3");
    dir.write("t/arguments", "--cfg=x");
    dir.write("t/2.in", "");
    dir.script("t/answer", "echo 1");
    dir.write("a.rs", "#[cfg(x)] fn main() { println!(\"right\") }");
    dir.judge("test --cases t --source a.rs", &[])
        .is(0, "2 of 2");
}

#[test]
fn the_nearest_file_applies_and_a_rerun_keeps_it() {
    let dir = with_judge_toml("tolerance = 1e-3\ntime-limit = 7");
    for folder in ["t/plain", "t/strict"] {
        dir.write(&format!("{folder}/1.in"), "0.50001");
        dir.write(&format!("{folder}/1.out"), "0.5");
    }
    dir.write("t/strict/judge.toml", "");
    dir.test("", "cat").is(1, "failed:   strict/1\n");
    dir.judge("test --cases t/plain -- cat", &[]).is(0, "AC");
    dir.judge_in("t/plain", "test --cases . -- cat").is(1, "WA");
    let outcome = dir.test("", "true");
    let rerun = outcome
        .stdout
        .lines()
        .find_map(|line| line.strip_prefix("  rerun: judge test --cases t/plain"))
        .unwrap();
    finish(&mut dir.bash(&format!("$0 test --cases t/plain{rerun}"))).is(1, "of 7 s");
}

#[test]
fn stress_reads_the_judge_toml_in_the_current_folder() {
    let dir = TestDir::new(&[(
        "judge.toml",
        "generator = 'echo'\nreference = 'own'\nruns = 4\njobs = 2",
    )]);
    dir.script("own", "cat");
    dir.judge("stress -- cat", &[])
        .is(0, "rules from judge.toml")
        .is(0, "4 of 4");
    dir.judge("stress kingmoves -- cat", &[])
        .is(1, "of 1000 failed");
}

#[test]
fn a_reference_answers_only_the_inputs_that_have_no_answer() {
    let dir = TestDir::new(&[
        ("t/1.in", "1"),
        ("t/2.in", "2"),
        ("t/2.out", "7"),
        ("t/in3.txt", "3"),
        ("t/input.txt", ""),
        ("edge", "4"),
    ]);
    dir.test("--reference cat", "cat")
        .is(1, "2 of 3 accepted, 1 WA\nfailed:   2\n");
    dir.judge("test --cases edge --reference cat -- true", &[])
        .is(1, r#"1 | "4""#);
    dir.test("--reference false", "cat")
        .is(2, "case 1: the reference `false` failed");
    dir.test("", "cat").is(
        2,
        "t/1.in has no answer file; add t/1.ans, or give --reference",
    );
}

#[test]
fn a_command_that_is_not_found_names_the_folder_that_was_searched() {
    for (toml, words, message) in [
        ("checker = 'check.py'", "test", "/t and the PATH)"),
        ("interactor = './talk'", "test", "/t)"),
        ("generator = 'gen.py 5'", "stress", "/t and the PATH)"),
    ] {
        let dir = with_judge_toml(toml);
        dir.write("check.py", "");
        dir.judge(words, &["--", "cat"])
            .is(2, "(searched /")
            .is(2, message);
    }
}

#[test]
fn a_limit_that_is_exceeded_says_if_it_was_assumed() {
    let dir = TestDir::with_case("", "");
    let (spin, time) = (
        "while :; do :; done",
        "time limit is assumed; if the problem allows more, give --time-limit",
    );
    let (fill, memory) = (
        "dd if=/dev/zero of=/dev/null bs=300M count=1",
        "memory limit is assumed",
    );
    for (options, script, verdict, note) in [
        ("", spin, "1 TLE", Some(time)),
        ("g2048", spin, "1 TLE", Some(time)),
        ("kingmoves", spin, "1 TLE", None),
        ("--time-limit 0.1", spin, "1 TLE", None),
        ("--time-limit 20", fill, "1 MLE", Some(memory)),
        ("", "false", "1 RE", None),
    ] {
        let outcome = dir.test(options, script);
        outcome.is(1, verdict).is(1, note.unwrap_or_default());
        assert_eq!(
            outcome.stdout.contains("assumed"),
            note.is_some(),
            "{options}"
        );
    }
    let stress = "stress --runs 1 --time-limit 20 --generator echo -- sh -c";
    dir.judge(stress, &[fill]).is(1, memory);
}
