//! `judge stress` with the user's own generator and reference.

use super::{JUDGE, Outcome, TestDir, command, finish, wait_until};
use rustix::process::{Pid, Signal, kill_process};
use std::collections::BTreeSet;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

/// A count from 1 to 40, and that many numbers from 1 to 50.
const NUMBERS: &str =
    "awk -v s={seed} 'function below(n) { s = s * 48271 % 2147483647; return s % n }
    BEGIN { print n = 1 + below(40); while (n--) printf \"%d \", 1 + below(50) }'";
const SUM: &str = "awk 'NR == 2 { for (i = 1; i <= NF; i++) s += $i; print s }'";
const DROPS_REPEATS: &str =
    "awk 'NR == 2 { for (i = 1; i <= NF; i++) if (!seen[$i]++) s += $i; print s }'";

/// A line of `{size}` zeros. A search through seeds runs it 300 times, so it starts no shell.
const ZEROS: &str = "printf '%0{size}d%.0s\\n' 0 {seed}";

impl TestDir {
    fn stress(&self, options: &str, [generator, reference, script]: [&str; 3]) -> Outcome {
        let more = [
            "--generator",
            generator,
            "--reference",
            reference,
            "--",
            "sh",
            "-c",
            script,
        ];
        self.judge(&format!("stress {options}"), &more)
    }
}

#[test]
fn a_failure_ends_small_and_valid_and_the_same_for_any_number_of_jobs() {
    let reports = ["1", "3"].map(|jobs| {
        let dir = TestDir::new(&[]);
        let outcome = dir.stress(
            &format!("--seed 1 --save bug -j {jobs}"),
            [NUMBERS, SUM, DROPS_REPEATS],
        );
        outcome.is(1, "WA after shrinking\n");
        let input = dir.read("bug.in");
        let numbers = Vec::from_iter(
            input
                .split_whitespace()
                .map(|n| n.parse::<usize>().unwrap()),
        );
        let (count, numbers) = numbers.split_first().unwrap();
        assert!(*count == numbers.len() && *count <= 8, "{input}");
        assert!(BTreeSet::from_iter(numbers).len() < *count, "{input}");
        assert_eq!(
            dir.read("bug.out"),
            format!("{}\n", numbers.iter().sum::<usize>())
        );
        let again = finish(Command::new("bash").args(["-c", outcome.line("  generator: ")]));
        assert_eq!(again.stdout, input);
        outcome.stdout.replace(&format!(" --jobs {jobs}"), "")
    });
    assert_eq!(reports[0], reports[1]);
}

#[test]
fn seeds_are_distinct_and_fit_an_int_and_sizes_grow_from_1_to_100() {
    let log = |options: &str, generator: &str| {
        let dir = TestDir::new(&[]);
        let outcome = dir.stress(
            &format!("--runs 12 {options}"),
            [generator, "cat", "tee -a log"],
        );
        outcome.is(0, "12 of 12 accepted\n12 distinct inputs\n");
        dir.read("log")
    };
    let lines = log("--seed 18446744073709551615", "echo {size}");
    for (run, line) in lines.lines().enumerate() {
        let (size, seed) = line.split_once(' ').unwrap();
        assert_eq!(size, (1 + 9 * run).to_string());
        assert!(seed.parse::<i32>().is_ok_and(|seed| seed >= 0), "{seed}");
    }
    let twice = log("--seed 18446744073709551615", "echo {size} {seed}x{seed}");
    let expected = lines
        .lines()
        .map(|line| format!("{line}x{}", line.split(' ').nth(1).unwrap()));
    assert!(twice.lines().eq(expected), "{twice}");
    let other = log("--seed 0", "echo");
    assert!(other.lines().all(|seed| !lines.contains(seed)));
}

#[test]
fn shrinking_lowers_the_size_and_runs_the_programs_only_on_shorter_inputs() {
    // With two runs, the sizes are 1 and 100. The program fails from 7 lines up.
    let dir = TestDir::new(&[]);
    let programs = [
        "sh -c 'seq {size}'",
        "sh -c 'wc -l | tee -a log'",
        "head -n 6 | wc -l",
    ];
    let outcome = dir.stress("--runs 2", programs);
    assert_eq!(
        outcome.is(1, "run 2 of 2 failed").section("input:").len(),
        7
    );
    let log = dir.read("log");
    let mut after = log.lines().skip_while(|&lines| lines != "7").skip(1);
    assert!(after.all(|lines| lines.parse::<u8>().unwrap() < 7), "{log}");
}

#[test]
fn a_problem_fills_in_what_is_not_given() {
    let dir = TestDir::new(&[]);
    let judge = |words: &str, more| dir.judge(&format!("stress kingmoves --runs 3 {words}"), more);
    judge("--generator", &["sh -c 'echo a1'", "--", "echo", "3"]).is(
        0,
        "1 distinct input\nwarning: the generator gave the same input",
    );
    judge("--reference cat -- cat", &[]).is(0, "3 of 3 accepted");
    judge("--generator", &["printf %.1s", "--", "cat"]).is(2, "the oracle panicked");
}

#[test]
fn the_rules_of_test_apply() {
    let dir = TestDir::new(&[]);
    let judge = |options| {
        dir.stress(
            &format!("--runs 2 {options}"),
            ["echo", "echo 0.5", "echo 0.51"],
        )
    };
    judge("--tolerance 0.1").is(0, "2 of 2");
    judge("--checker true").is(0, "2 of 2");
    judge("--tolerance 0.001 --seed 4 -j 2").is(1, "rerun: judge stress --generator echo --reference 'echo 0.5' --seed 4 --runs 2 --tolerance 0.001 --jobs 2 --");
    let large = "dd if=/dev/zero of=/dev/null bs=40M count=1 status=none";
    let words = "stress npuzzle --runs 1 --checker true --time-limit 9 --memory-limit 64 -- sh -c";
    dir.judge(words, &[large]).is(0, "1 of 1");
}

#[test]
fn a_generator_or_reference_that_fails_or_floods_is_no_verdict() {
    let dir = TestDir::new(&[]);
    let (five, broken) = ("echo 5 {size} {seed}", "sh -c 'seq 99 >&2; exit 3'");
    for (generator, reference, messages) in [
        (
            broken,
            "cat",
            ["the generator `sh -c 'seq 99 >&2; exit 3' ", "  98\n  99\n"],
        ),
        (
            five,
            broken,
            ["the reference `sh -c", "exit code 3\ninput:\n  5 1 "],
        ),
        (
            "./absent",
            "cat",
            ["the generator", "cannot start ./absent"],
        ),
        (
            five,
            "truncate -s 300M /dev/stdout",
            ["from `echo 5 1 ", "printed more than"],
        ),
    ] {
        let outcome = dir.stress("", [generator, reference, "cat"]);
        outcome.is(2, messages[0]).is(2, messages[1]);
    }
}

#[test]
fn an_error_while_shrinking_does_not_lose_the_failure() {
    let dir = TestDir::new(&[]);
    let outcome = dir.stress(
        "--save bug",
        ["sh -c 'mkdir once && echo 7'", "cat", "true"],
    );
    assert!(
        outcome
            .is(2, "the generator")
            .stdout
            .contains("WA after shrinking stopped with an error")
    );
    assert_eq!(dir.read("bug.in"), "7\n");
}

#[test]
fn a_failure_that_does_not_repeat_is_reported_as_such() {
    let flaky = "mkdir once 2>/dev/null && echo x; cat";
    TestDir::new(&[])
        .stress("", ["sh -c 'echo 1'", "cat", flaky])
        .is(1, "it does not repeat");
}

#[test]
fn ctrl_c_while_shrinking_shows_and_saves_the_smallest_failure_so_far() {
    // The first seed gives three lines and the next ones two. The fourth never ends.
    let dir = TestDir::new(&[(
        "gen",
        "echo $1 >> seeds; n=$(sort -u seeds | wc -l); [ $n = 4 ] || exec seq $((n > 1 ? 2 : 3)); mkdir 3; sleep 100",
    )]);
    let report = interrupted(&dir, "--reference cat --save bug -- true");
    assert!(
        report.contains("was interrupted\n  exit code 0\n  input:\n    1\n    2\n  exp"),
        "{report}"
    );
    assert_eq!([dir.read("bug.in"), dir.read("bug.out")], ["1\n2\n"; 2]);
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_hint_at_a_missing_flush() {
    let dir = TestDir::new(&[("gen", "mkdir once && exec echo 1; mkdir 3; sleep 100")]);
    dir.script("waits", "read line");
    let report = interrupted(&dir, "--time-limit 0.1 --interactor ./waits -- cat");
    assert!(report.contains("was interrupted"), "{report}");
    assert!(report.contains("does the program flush"), "{report}");
}

/// Returns the output of `stress`, which gets Ctrl-C when the script `gen` has made the folder `3`.
fn interrupted(dir: &TestDir, words: &str) -> String {
    let mut judge = Command::new("env");
    judge.args(["--default-signal", JUDGE, "stress", "--generator", "sh gen"]);
    judge.args(words.split(' '));
    let judge = judge
        .current_dir(dir.0.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| dir.path("3").exists());
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::INT.as_raw()));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_seed_means_the_same_whatever_the_environment_holds() {
    let inputs = |algorithm: &str, number: &str| {
        let dir = TestDir::new(&[]);
        let mut judge = command(
            dir.0.path(),
            "stress npuzzle --seed 1 --runs 5 --reference cat -- tee -a log",
            &[],
        );
        judge
            .env("PROPTEST_RNG_ALGORITHM", algorithm)
            .env("PROPTEST_RNG_SEED", number)
            .env("PROPTEST_CASES", number);
        finish(&mut judge).is(0, "5 of 5");
        dir.read("log")
    };
    let usual = inputs("cc", "1");
    assert_eq!([inputs("pt", "2"), inputs("xs", "0")], [&usual[..]; 2]);
}

#[test]
fn with_no_reference_crashes_are_found_a_checker_is_used_and_the_summary_says_so() {
    let dir = TestDir::new(&[]);
    let judge = |options: &str, script| {
        dir.judge(
            &format!("stress --runs 9 {options} --generator"),
            &["sh -c 'echo {size}'", "--", "sh", "-c", script],
        )
    };
    judge("", "cat").is(
        0,
        "warning: with no reference, the answers were not compared",
    );
    judge("--checker false", "cat")
        .is(1, "WA")
        .is(1, "not compared");
    judge("--save bug", "[ $(cat) -lt 30 ]")
        .is(1, "RE after")
        .is(1, "saved bug.in\n");
    assert!(dir.read("bug.in").trim().parse::<u8>().unwrap() >= 30);
    assert!(!dir.path("bug.out").exists());
}

#[test]
fn shrinking_keeps_the_verdict_that_it_started_from() {
    // The sizes are 1 and 100. From 3 up the answer is wrong, and from 2 up the program crashes.
    let program = "read x; [ ${#x} -ge 3 ] && echo x || [ $x = 0 ]";
    let outcome = TestDir::new(&[]).stress("--runs 2 -j 4", [ZEROS, "sed d", program]);
    assert_eq!(
        outcome.is(1, "WA after shrinking\n").section("input:"),
        ["000"]
    );
    outcome.is(1, "hint: for a smaller input");
}

#[test]
fn the_first_failure_is_reported_if_the_smaller_one_does_not_repeat() {
    let program = "read x; [ ${#x} = 100 ] && exit 1; [ $x = 0 ] || ! mkdir once";
    let outcome = TestDir::new(&[]).stress("--runs 2", [ZEROS, "sed d", program]);
    assert_eq!(
        outcome.is(1, "RE after shrinking\n").section("input:"),
        ["0".repeat(100)]
    );
}

#[test]
fn a_generator_that_ignores_its_seed_gets_no_command_that_would_not_repeat() {
    for generator in ["sh -c 'date +%N'", "sh -c 'date +%s'"] {
        let outcome = TestDir::new(&[]).stress("", [generator, "cat", "true"]);
        let report = &outcome.is(1, "the generator ignores its seed").stdout;
        assert!(
            !report.contains("generator:") && !report.contains("rerun:"),
            "{report}"
        );
    }
}
