//! Programs that misbehave.

use super::{JUDGE, TestDir, figure, finish, fixture, state, wait_until};
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

/// Starts a child in the group and one that leaves it, and records all three processes.
const START_CHILDREN: &str = "trap '' INT TERM HUP; sleep 100 & echo $$ $! > pids
    setsid sh -c 'echo $$ >> pids; touch ready; exec sleep 100' &
    until [ -e ready ]; do sleep 0.01; done";

/// A program's parent is its launcher, whose parent is the judge.
pub(super) const JUDGES_PID: &str = "$(cut -d' ' -f4 /proc/$PPID/stat)";

fn assert_no_survivors(dir: &TestDir) {
    let pids = dir.read("pids");
    assert_eq!(pids.split_whitespace().count(), 3);
    for pid in pids.split_whitespace() {
        assert!(state(pid).is_none(), "{pid} of {pids} survived");
    }
}

#[test]
fn spinning_gets_tle_with_its_cpu_time_even_behind_a_wrapper() {
    let outcome =
        TestDir::with_case("", "1\n").test("--time-limit 0.02", "(while :; do :; done); :");
    outcome
        .is(1, "used more than 0.02 s of CPU")
        .snapshot("spinning");
    assert!(figure(&outcome, " ms") > 20.0, "{}", outcome.stdout);
}

#[test]
fn sleeping_gets_tle_even_after_the_right_answer_and_closing_its_streams() {
    let script = "echo 1; exec >&- 2>&-; sleep 100";
    let outcome = TestDir::with_case("", "1\n").test("--time-limit 0.1", script);
    outcome
        .is(1, "still running after 0.4 s")
        .snapshot("sleeping");
}

#[test]
fn ignoring_sigterm_does_not_help() {
    let dir = TestDir::with_case("", "1\n");
    dir.test("--time-limit 0.6", &format!("{START_CHILDREN}; wait"))
        .is(1, "TLE");
    assert_no_survivors(&dir);
}

#[test]
fn endless_output_gets_ole_and_endless_errors_tle() {
    let dir = TestDir::with_case("", "y\n");
    dir.test("--time-limit 9", "yes")
        .is(1, "more than 8388608 bytes")
        .snapshot("flooding");
    dir.test("--time-limit 0.1", "yes >&2").is(1, "TLE");
}

#[test]
fn the_judge_holds_no_input_answer_or_output_and_no_flood_of_errors() {
    let dir = TestDir::new(&[("t/2.in", ""), ("t/2.out", "")]);
    for file in ["t/1.in", "t/1.out"] {
        fs::File::create(dir.path(file))
            .unwrap()
            .set_len(40 << 20)
            .unwrap();
    }
    // The second case reads the peak that the first has left.
    let script = format!("tee /dev/stderr; echo x; grep VmHWM /proc/{JUDGES_PID}/status > peak");
    dir.test("--time-limit 20 --compare exact", &script)
        .is(1, "41943040 bytes in all");
    let peak = dir.read("peak");
    let kilobytes: u32 = peak.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(kilobytes < 30_000, "{peak}");
}

#[test]
fn a_flood_of_errors_does_not_stay_on_the_disk() {
    let script = "head -c 20000000 /dev/zero >&2; until [ $(stat -Lc %b /proc/$$/fd/2) -lt 10000 ]; do sleep 0.01; done";
    TestDir::with_case("", "")
        .test("--time-limit 5", script)
        .is(0, "AC");
}

#[test]
fn megabytes_on_all_three_streams_pass_and_do_not_count_against_the_next_case() {
    let text = format!("{}\n", "x".repeat(999)).repeat(10_000);
    let dir = TestDir::new(&[
        ("t/1.in", &text),
        ("t/1.out", &text),
        ("t/2.in", ""),
        ("t/2.out", ""),
    ]);
    dir.test("--time-limit 9 --memory-limit 8", "tee /dev/stderr")
        .is(0, "2 of 2 accepted");
}

#[test]
fn allocating_is_measured_and_stopped_at_the_limit() {
    let dir = TestDir::with_case("", "1\n");
    fs::copy(fixture("allocate").path, dir.path("fill")).unwrap();
    let options = "--time-limit 20 --memory-limit 32";
    let within = dir.test(options, "./fill 20");
    assert!(
        (20.0..32.0).contains(&figure(within.is(0, "AC"), " MB")),
        "{}",
        within.stdout
    );
    dir.test(options, "./fill 33").is(1, "MLE");
    let endless = dir.test(options, "./fill 4000; :");
    endless.is(1, "used more than 32 MB").snapshot("allocating");
    assert!(figure(&endless, " MB") < 1000.0, "{}", endless.stdout);
}

#[test]
fn a_right_answer_that_leaves_children_is_accepted_and_they_are_ended() {
    let dir = TestDir::with_case("", "1\n");
    dir.test("--time-limit 9", &format!("{START_CHILDREN}; echo 1"))
        .is(0, "AC");
    assert_no_survivors(&dir);
}

#[test]
fn a_child_that_the_judge_inherited_is_left_alone() {
    let dir = TestDir::with_case("1\n", "1\n");
    let script = "exec \"$0\" test --cases t -- cat > >(cat)";
    let mut bash = Command::new("bash");
    finish(bash.args(["-c", script, JUDGE]).current_dir(dir.0.path())).is(0, "1 of 1 accepted");
}

#[test]
fn a_judge_under_nohup_outlives_a_hangup() {
    let dir = TestDir::with_case("", "");
    let mut nohup = Command::new("nohup");
    nohup.arg(JUDGE).args("test --cases t -- sh -c".split(' '));
    nohup.arg(format!("kill -HUP {JUDGES_PID}; sleep 0.1"));
    finish(nohup.current_dir(dir.0.path())).is(0, "1 of 1 accepted");
}

#[test]
fn nothing_survives_a_signal_to_the_judge() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let dir = TestDir::with_case("", "1\n");
        fs::create_dir(dir.path("tmp")).unwrap();
        let mut judge = Command::new("env");
        judge.args(["--default-signal", JUDGE]);
        judge
            .args("test --cases t --time-limit 30 -- sh -c".split(' '))
            .arg(format!("{START_CHILDREN}; wait"));
        judge
            .current_dir(dir.0.path())
            .env("TMPDIR", dir.path("tmp"));
        let mut judge = judge.stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| dir.path("ready").exists());
        kill_process(Pid::from_child(&judge), signal).unwrap();
        wait_until(|| judge.try_wait().unwrap().is_some());
        let output = judge.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal.as_raw()));
        assert_eq!(output.stdout, b"", "an interrupted run has no verdict");
        assert_no_survivors(&dir);
        assert_eq!(dir.path("tmp").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn nothing_survives_even_kill_9() {
    let dir = TestDir::with_case("", "");
    let mut judge = Command::new(JUDGE);
    judge.args("test --cases t --time-limit 99 -- sh -c".split(' '));
    judge.arg(format!("{START_CHILDREN}; kill -KILL {JUDGES_PID}; wait"));
    let status = judge
        .current_dir(dir.0.path())
        .env("TMPDIR", dir.0.path())
        .status();
    assert_eq!(status.unwrap().signal(), Some(9));
    wait_until(|| {
        dir.read("pids")
            .split_whitespace()
            .all(|pid| state(pid).is_none())
    });
}

#[test]
fn ctrl_c_during_a_compile_leaves_no_compiler_and_no_file() {
    let dir = TestDir::with_case("", "");
    dir.write("a.rs", "");
    dir.script(
        "rustc",
        &format!("mktemp -d; {START_CHILDREN}; kill -INT {JUDGES_PID}; wait"),
    );
    let script = "mkdir tmp; TMPDIR=tmp RUSTC=./rustc exec env --default-signal $0 test --cases t --source a.rs";
    assert_eq!(dir.bash(script).status().unwrap().signal(), Some(2));
    assert_no_survivors(&dir);
    assert_eq!(dir.path("tmp").read_dir().unwrap().count(), 0);
}
