//! Each verdict of `judge test`, and what its report shows.

use super::{TestDir, command, finish, in_checkout, root};

#[test]
fn a_problem_is_judged_by_its_own_limits_from_any_folder_of_the_checkout() {
    let folder = root().join("crates/harness/src");
    for (words, limit) in [("test npuzzle", "of 32 MB"), ("test g2048", "of 768 MB")] {
        finish(&mut command(&folder, words, &[])).is(0, limit);
    }
}

#[test]
fn the_comparison_is_the_problems_own() {
    let dir = TestDir::with_case("", "4\n2\n");
    for (output, exact) in [
        (r"4\n2", 0),
        (r"4\n2\n\n", 1),
        (r"4 \n2\n", 1),
        (r"4\r\n2\r\n", 1),
    ] {
        let script = format!("printf '{output}'");
        dir.test("g2048", &script)
            .is(exact, ["AC", "hint: only whitespace"][exact as usize]);
        for tokens in ["npuzzle", "kingmoves", ""] {
            dir.test(tokens, &script).is(0, "AC");
        }
    }
}

#[test]
fn wrong_answer_deep_in_the_output() {
    let numbers: String = (1..=1000).map(|n| format!("{n}\n")).collect();
    let outcome = TestDir::with_case(&numbers, &numbers).test("", "sed s/^500$/499/");
    outcome.is(1, "line 500").snapshot("deep_difference");
}

#[test]
fn wrong_answer_far_along_a_line() {
    let line = |middle: &str| format!("{}{middle}{}\n", "é ".repeat(5000), " я".repeat(5000));
    let outcome = TestDir::with_case(&line("bad"), &line("good")).test("", "cat");
    outcome
        .is(1, "é good я")
        .is(1, "é bad я")
        .snapshot("long_line");
}

#[test]
fn wrong_answer_in_whitespace_alone() {
    let outcome = TestDir::with_case("a\tb\r\n", "4\n2\n").test("g2048", r"printf '4 \r\n2\n'");
    outcome.is(1, r#""4 \r\n""#).snapshot("whitespace");
}

#[test]
fn wrong_answer_with_too_little_or_too_much() {
    let dir = TestDir::with_case("", "1\n2\n");
    dir.test("", "echo 1").is(1, "WA").snapshot("too_little");
    dir.test("", "seq 3").is(1, "WA").snapshot("too_much");
}

#[test]
fn control_codes_never_reach_the_terminal() {
    let codes = "\x1b[2J\x07\u{9b}\u{202e}";
    let dir = TestDir::new(&[("t/\x1b[1m.in", codes), ("t/\x1b[1m.out", "1\n")]);
    let outcome = dir.test("", "tee /dev/stderr; printf '\\377'\n");
    let raw = |c: char| c != '\n' && (c.is_control() || c == '\u{202e}');
    assert!(!outcome.stdout.contains(raw), "{:?}", outcome.stdout);
    outcome.is(1, "WA").snapshot("control_codes");
}

#[test]
fn runtime_error_even_with_the_right_answer() {
    let dir = TestDir::with_case("", "1\n");
    dir.test("", "echo 1; seq 100000 >&2; exit 3")
        .is(1, "exit code 3")
        .snapshot("exit_code");
    dir.test("", "kill -SEGV $$")
        .is(1, "killed by SIGSEGV")
        .snapshot("signal");
}

#[test]
fn a_panic_prints_no_backtrace_whatever_the_environment_asks() {
    let dir = TestDir::with_case("", "1\n");
    dir.write("my solution.v2.rs", "fn main() { panic!(\"boom\") }");
    let mut judge = command(
        dir.0.path(),
        "test npuzzle --cases t --source",
        &["my solution.v2.rs"],
    );
    let outcome = finish(judge.env("RUST_BACKTRACE", "1"));
    outcome
        .is(1, " RE ")
        .is(1, "boom")
        .is(1, "run with `RUST_BACKTRACE=1`");
}

#[test]
fn compile_error_shows_the_compilers_message() {
    let dir = TestDir::with_case("", "1\n");
    dir.write("bad.rs", "fn main() { let n: u8 = \"one\"; }");
    for words in [
        "test --cases t --source bad.rs",
        "stress g2048 --source bad.rs",
    ] {
        let outcome = dir.judge(words, &[]);
        outcome
            .is(1, "CE\n  error[E0308]: mismatched types")
            .is(1, "bad.rs:1:");
    }
}

#[test]
fn the_summary_counts_verdicts_and_names_the_slowest_and_heaviest() {
    let dir = TestDir::new(&[
        ("t/a.in", "echo 1"),
        ("t/b.in", "while :; do :; done"),
        (
            "t/c.in",
            "dd if=/dev/zero of=/dev/null bs=24M count=1 status=none; exit 1",
        ),
    ]);
    ["a", "b", "c"]
        .iter()
        .for_each(|name| dir.write(&format!("t/{name}.out"), "1"));
    let outcome = dir.judge("test --cases t --time-limit 0.3 -- sh", &[]);
    outcome
        .is(1, "1 of 3 accepted, 1 TLE, 1 RE")
        .is(1, "of 0.3 s (b)")
        .is(1, "of 256 MB (c)");
}

#[test]
fn the_rerun_command_judges_that_one_case_again() {
    let dir = TestDir::new(&[
        ("-мои тесты/it's\t1.in", "1"),
        ("-мои тесты/it's\t1.out", "2"),
        ("-мои тесты/fine.in", "3"),
        ("-мои тесты/fine.out", "3"),
    ]);
    let more = [
        "--cases=-мои тесты",
        "--",
        "sh",
        "-c",
        "x=\"$(cat)\"\necho $x",
    ];
    let first = dir.judge("test npuzzle --time-limit 2.5 --memory-limit 99", &more);
    first.is(1, "1 of 2 accepted");
    let mut bash = std::process::Command::new("bash");
    let line = format!("judge() {{ \"$0\" \"$@\"; }}; {}", first.line("  rerun: "));
    let again = finish(
        bash.args(["-c", &line, super::JUDGE])
            .current_dir(dir.0.path()),
    );
    again
        .is(1, "0 of 1 accepted, 1 WA")
        .is(1, "of 2.5 s")
        .is(1, "of 99 MB");
}

#[test]
fn the_alias_is_named_in_the_rerun_command() {
    let mut judge = command(&root(), "test kingmoves -- true", &[]);
    let outcome = finish(judge.env("CARGO_PKG_NAME", "harness"));
    outcome.is(
        1,
        "rerun: cargo judge test kingmoves --cases testdata/kingmoves/corner-a1.in -- true",
    );
}

#[test]
fn usage_errors_and_internal_errors_give_exit_status_2() {
    let dir = TestDir::with_case("", "1\n");
    for (words, message) in [
        ("", "Usage"),
        ("test nonesuch", "the problems are"),
        ("test --cases t", "name a PROBLEM"),
        ("test", "give a program"),
        ("test g2048 -- cat", "give --cases: not inside a checkout"),
        ("test g2048 --cases t", "give a program"),
        ("test --cases t --source a.rs -- cat", "cannot be used with"),
        ("test --cases t --source absent.rs", "cannot read absent.rs"),
        ("test --cases t --source t", "t is not a file"),
        ("test --cases t -- ./absent", "cannot start ./absent"),
        ("test --cases t -- t/1.in", "Permission denied"),
        ("test --time-limit 0", "expected seconds"),
        ("test --time-limit -1", "expected seconds"),
        ("test --time-limit NaN", "expected seconds"),
        ("test --time-limit 1e99", "expected seconds"),
        ("test --memory-limit 0", "--memory-limit"),
        ("stress", "name a PROBLEM"),
        ("stress --reference cat -- cat", "give --generator"),
        ("stress g2048 --runs 0", "--runs"),
        ("stress g2048 -- ./absent", "cannot start ./absent"),
    ] {
        dir.judge(words, &[]).is(2, message);
    }
    finish(command(&root(), "test g2048", &[]).env("RUSTC", "absent")).is(2, "cannot start absent");
}

#[test]
fn help_has_examples() {
    in_checkout("--help")
        .is(0, "not a sandbox")
        .snapshot("help");
    in_checkout("test --help").is(0, "Examples:\n  judge test");
    in_checkout("stress --help").is(0, "Examples:\n  judge stress");
}
