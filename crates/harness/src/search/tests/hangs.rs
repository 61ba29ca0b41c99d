//! What takes too long to show through the command, whose limits for helpers are wide.

use crate::process::{Command, Limits, Pool, Worker};
use crate::search::{generator::GeneratorArgs, *};
use crate::verdict::{Comparison, Criteria, Judge, Validation, Verdict};
use std::time::Duration;

const BRIEF: Limits = Limits {
    time: Duration::from_millis(20),
    memory: 1 << 30,
    output: 1 << 20,
};

fn hang() -> Command {
    Command::new("sh").with_args(["-c", "sleep 100"])
}

#[test]
fn a_generator_or_reference_that_hangs_is_no_verdict() {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let input = worker.write_temp_file(&b""[..]).unwrap();
    let args = GeneratorArgs { seed: 1, size: 1 };
    let errors = [
        (
            "generator",
            Generator::Command(hang(), Recorder::install(scratch.path()).unwrap())
                .input(&mut worker, args, BRIEF)
                .err(),
        ),
        (
            "reference",
            Reference::of_command(hang(), &Validation::Compare(Comparison::TOKENS))
                .answer_within(&mut worker, &input, BRIEF)
                .err(),
        ),
    ];
    for (role, error) in errors {
        let report = crate::report::error(&error.unwrap());
        assert!(
            report.contains(role) && report.contains("after 0.28 s"),
            "{report}"
        );
    }
}

#[test]
fn shrinking_gives_up_on_a_hanging_program_after_8_s() {
    let scratch = tempfile::tempdir().unwrap();
    let criteria = Criteria {
        time: BRIEF.time,
        megabytes: 256,
        output_megabytes: None,
        validation_time: None,
        validation: Validation::Compare(Comparison::TOKENS),
    };
    let search = Search {
        generator: Generator::Command(
            Command::new("echo"),
            Recorder::install(scratch.path()).unwrap(),
        ),
        reference: None,
        judge: Judge::new(hang(), criteria),
        pool: Pool {
            jobs: 1,
            keeps_whole_stderr: false,
            scratch: scratch.path(),
        },
        seed: 1,
        runs: 1,
    };
    let first = search.explore(|_| ()).unwrap().failure.unwrap();
    let mut state = ShrinkState::new(&search, Progress::new(first), &|_| ());
    state.start -= Duration::from_secs(8);
    assert!(!shrink(&mut state).unwrap().in_time);
    assert_eq!(state.best().judged.verdict, Verdict::TimeLimit);
}
