//! A verdict depends on the program, and not on the judge, the machine or its load.

use super::{JUDGE, TestDir, figure, finish, fixture, state, wait_until};
use crate::common::LIMITS;
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::process::{Command, Stdio};
use std::{thread, time::Duration};

/// Computes until it has used 0.06 s of CPU time.
const WORK: &str = "while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ u s _ </proc/$$/stat; [ $((u + s)) -lt 6 ]; do :; done";

#[test]
fn the_stack_is_as_large_as_the_memory_limit_if_the_system_allows() {
    let (dir, recurse) = (TestDir::with_case("100", "1"), fixture("recurse"));
    fs::copy(&recurse.path, dir.path("recurse")).unwrap();
    let judge = |ulimit: &str, rest: &str| {
        finish(&mut dir.bash(&format!(
            "ulimit {ulimit}; exec $0 test --cases t --time-limit 9 {rest}"
        )))
    };
    judge("-Ss 8192", "-- ./recurse").is(0, "AC");
    judge("-Ss 8192", "--memory-limit 4000000000 -- ./recurse").is(0, "AC");
    judge("-Ss 8192", "--memory-limit 64 -- ./recurse").is(1, "1 MLE");
    judge("-s 20000; ulimit -Ss 8192", "-- sh -c 'ulimit -s'").is(1, r#""20000\n""#);
    assert_eq!(recurse.run_on(b"100", LIMITS).unwrap().stdout, b"1\n");
}

#[test]
fn waiting_for_a_core_does_not_count_but_sleeping_does() {
    // A twelfth of a core makes 0.06 s of work outlast the deadline of 0.4 s.
    let crowded =
        "taskset -pc $(awk '/Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status) $$ >/dev/null
        for _ in {1..11}; do (while [ -e busy ]; do :; done) & done; trap 'rm busy; wait' EXIT
        $0 test --cases t --time-limit 0.1 -- sh";
    let dir = TestDir::new(&[
        ("busy", ""),
        ("t/work.in", WORK),
        ("t/work.out", ""),
        ("t/sleep.in", "sleep 100"),
        ("t/sleep.out", ""),
    ]);
    let outcome = finish(&mut dir.bash(crowded));
    outcome
        .is(1, "work   AC")
        .is(1, "sleep  TLE")
        .is(1, "waiting, not computing");
}

#[test]
fn children_that_nobody_waits_for_are_charged_too() {
    let dir = TestDir::new(&[("t/1.in", ""), ("t/1.out", ""), ("work", WORK)]);
    let words = "test --cases t --time-limit 0.15 -- env --ignore-signal=CHLD awk";
    let twenty = r#"BEGIN { while (n++ < 20) system("sh work") }"#;
    dir.judge(words, &[twenty]).is(1, "more than 0.15 s of CPU");
}

#[test]
fn ctrl_z_pauses_the_whole_program_and_costs_it_nothing() {
    let dir = TestDir::with_case("", "");
    let program = "setsid sh -c 'echo $PPID $$ > new; mv new pids; until [ -e go ]; do sleep 0.01; done' & wait";
    let mut judge = Command::new(JUDGE);
    judge
        .args("test --cases t -- sh -c".split(' '))
        .arg(program);
    let judge = judge
        .current_dir(dir.0.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| dir.path("pids").exists());
    kill_process(Pid::from_child(&judge), Signal::TSTP).unwrap();
    wait_until(|| state(&judge.id().to_string()) == Some('T'));
    dir.write("go", "");
    // Longer than the deadline.
    thread::sleep(Duration::from_secs(2));
    let states = Vec::from_iter(dir.read("pids").split_whitespace().map(state));
    kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
    let output = judge.wait_with_output().unwrap();
    // A shell shows as D while its child is stopped between vfork and exec.
    assert!(
        matches!(states[..], [Some('T'), Some('T' | 'D')]),
        "{states:?}"
    );
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_program_never_waits_for_a_paused_judge() {
    let text = "1234567\n".repeat(100_000);
    let dir = TestDir::with_case(&text, &text);
    let script =
        "$0 test --cases t --time-limit 0.1 -- sh -c 'kill -STOP $0; cat; touch done' $BASHPID";
    let held_up = format!(
        "(exec {script}) & until [ -e done ] || ((SECONDS > 30)); do sleep 0.01; done
        sleep 0.5; ls done; kill -CONT $!; wait $!"
    );
    finish(&mut dir.bash(&held_up)).is(0, "done\n1  AC");
}

#[test]
fn the_judges_own_size_never_hides_a_programs() {
    // Thousands of long names make the judge far larger than the program.
    let dir = TestDir::with_case("", "1");
    let deep = format!("t/{}", format!("{}/", "x".repeat(250)).repeat(12));
    (0..1500).for_each(|n| dir.write(&format!("{deep}in{n}"), ""));
    fs::copy(fixture("allocate").path, dir.path("fill")).unwrap();
    // Linux caches a file just linked in large pieces and maps them whole, so that even an idle
    // unoptimised judge is as large as this program. A copy written page by page is not.
    let script = "dd if=\"$0\" of=judge bs=4k status=none && chmod +x judge &&
        ./judge test --cases t --memory-limit 7 -- ./fill 6";
    let outcome = finish(&mut dir.bash(script));
    assert!(
        figure(outcome.is(1, "1 MLE"), " MB") < 10.0,
        "{}",
        outcome.stdout
    );
}

#[test]
fn a_broken_toolchain_is_no_compile_error() {
    let dir = TestDir::with_case("", "");
    dir.write("a.rs", "fn main() {}");
    for (script, message) in [
        ("exit 1", "even on an empty program"),
        (
            "exec rustc -Clinker=absent \"$@\"",
            "linker `absent` not found",
        ),
        ("echo No space left on device >&2; exit 1", "No space left"),
        ("kill -KILL $$", "killed by SIGKILL"),
    ] {
        dir.script("rustc", script);
        finish(&mut dir.bash("RUSTC=./rustc $0 test --cases t --source a.rs")).is(2, message);
    }
}

#[test]
fn output_that_cannot_be_written_gives_an_error() {
    let text = "1234567\n".repeat(10_000);
    let dir = TestDir::with_case(&text, &text);
    finish(&mut dir.bash("ulimit -f 20; $0 test --cases t -- cat"))
        .is(2, "cannot write a temporary file");
}

#[test]
fn a_run_outlives_a_rebuild_of_the_judge() {
    let dir = TestDir::new(&[
        ("t/1.in", ""),
        ("t/1.out", ""),
        ("t/2.in", ""),
        ("t/2.out", ""),
    ]);
    dir.write("a.rs", "fn main() {}");
    dir.script("rustc", "rm -f copy; exec rustc \"$@\"");
    let script = "cp $0 copy; RUSTC=./rustc ./copy test --cases t -j 2 --source a.rs";
    finish(&mut dir.bash(script)).is(0, "2 of 2 accepted");
    assert!(!dir.path("copy").exists());
}
