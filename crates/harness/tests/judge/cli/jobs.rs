//! `--jobs`, `--fail-fast`, and reports on many cases.

use super::{TestDir, figure};

/// Makes each script the input of a case whose answer is empty.
fn with_scripts(scripts: &[&str]) -> TestDir {
    let dir = TestDir::new(&[]);
    for (index, script) in scripts.iter().enumerate() {
        dir.write(&format!("t/{}.in", index + 1), script);
        dir.write(&format!("t/{}.out", index + 1), "");
    }
    dir
}

#[test]
fn jobs_run_side_by_side_and_rows_keep_their_order() {
    let dir = with_scripts(&[
        "until [ -e 4 ]; do sleep 0.01; done",
        "echo",
        "exit 3",
        "touch 4; echo x",
    ]);
    let outcome = dir.judge("test --cases t -j 2 --time-limit 20 -- sh", &[]);
    let rows = outcome
        .is(1, "failed:   3, 4\n")
        .stdout
        .lines()
        .filter(|line| !line.starts_with(' '));
    let rows = Vec::from_iter(rows.take(4).map(|line| &line[..5]));
    assert_eq!(rows, ["1  AC", "2  AC", "3  RE", "4  WA"]);
}

#[test]
fn a_report_shows_only_its_own_cases_standard_error() {
    let dir = with_scripts(&["seq 100000 >&2", "echo mine >&2; false"]);
    let outcome = dir.judge("test --cases t -- sh", &[]);
    assert_eq!(outcome.is(1, "2  RE").section("standard error:"), ["mine"]);
}

#[test]
fn one_job_is_the_default() {
    let alone = "mkdir busy && sleep 0.05 && rmdir busy";
    with_scripts(&[alone; 3])
        .judge("test --cases t -- sh", &[])
        .is(0, "3 of 3");
}

#[test]
fn each_job_measures_and_kills_only_its_own_orphans() {
    let dir = with_scripts(&[
        // Its orphan must outlive the other worker's case, and only its own worker may measure it.
        "(setsid sh -c 'touch ready; until [ -e 3 ]; do sleep 0.1; done; touch alive' &)
        until [ -e alive ]; do sleep 0.1; done",
        "until [ -e ready ]; do sleep 0.1; done
        (setsid dd if=/dev/zero of=/dev/null bs=64M &); sleep 100",
        "touch 3",
    ]);
    let outcome = dir.judge(
        "test --cases t --jobs 2 --time-limit 9 --memory-limit 32 -- sh",
        &[],
    );
    outcome.is(1, "1  AC").is(1, "2  MLE").is(1, "3  AC");
    assert!(figure(&outcome, " MB") < 8.0, "{}", outcome.stdout);
}

#[test]
fn fail_fast_starts_nothing_after_a_failure_and_ends_what_runs() {
    let dir = with_scripts(&["", "echo x", "touch ran"]);
    dir.judge("test --cases t --fail-fast -- sh", &[])
        .is(1, "1 of 3 accepted, 1 WA, 1 not judged");
    assert!(!dir.path("ran").exists());
    let dir = with_scripts(&[
        "until [ -e 2 ]; do sleep 0.01; done; echo x",
        "touch 2; sleep 100",
    ]);
    dir.judge("test --cases t --fail-fast -j 2 --time-limit 99 -- sh", &[])
        .is(1, "0 of 2 accepted, 1 WA, 1 not judged");
}

#[test]
fn only_the_first_failures_are_explained() {
    let outcome = with_scripts(&["echo x"; 50]).judge("test --cases t -j 3 -- sh", &[]);
    outcome
        .is(1, "failed:   1, 2, 3, 4, ")
        .is(1, " 40, and 10 more\n");
    let reruns = outcome
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("  rerun: judge test "));
    assert!(
        reruns.eq((1..=3).map(|n| format!("--cases t/{n}.in --jobs 3 -- sh"))),
        "{}",
        outcome.stdout
    );
}
