use super::{USUAL, scripts::shell};
use crate::process::{Command, NamedFiles, OwnFolder, Pool};
use crate::verdict::idle::IdleRuns;

/// Whether the command is found to be idle, after it has run on these inputs.
fn is_idle(command: &Command, inputs: &[&str]) -> bool {
    let scratch = tempfile::tempdir().unwrap();
    let pool = Pool {
        jobs: 1,
        keeps_whole_stderr: false,
        scratch: scratch.path(),
    };
    let (mut worker, limits) = (pool.worker().unwrap(), USUAL.helper_limits());
    let runs = IdleRuns::default();
    for input in inputs {
        let input = worker.write_temp_file(input.as_bytes()).unwrap();
        let run = worker.run(command, Some(&input), limits).unwrap();
        runs.add(command, &input, &run).unwrap();
    }
    runs.confirm(command, pool, limits).unwrap().is_some()
}

#[test]
fn a_command_is_idle_if_no_run_has_read_or_printed_anything() {
    let long = "1\n".repeat(100_000);
    for (script, inputs, expected) in [
        ("true", &["1"][..], true),
        ("echo", &["", &long, "\n"], true),
        ("true", &["", " \n"], false),
        ("echo 1", &["1"], false),
        ("read n", &["1\n"], false),
        ("cat /dev/stdin > /dev/null", &[&long], false),
        (
            "[ -s /dev/stdin -o -p /dev/stdin ] || echo 0",
            &["", "1"],
            false,
        ),
    ] {
        assert_eq!(is_idle(&shell(script), inputs), expected, "{script}");
    }
}

#[test]
fn a_command_with_an_input_file_is_never_idle() {
    for (input, expected) in [(None, true), (Some("cow.in".into()), false)] {
        let mut command = shell("true");
        command.own_folder = Some(Box::new(OwnFolder {
            files: NamedFiles {
                input,
                output: None,
            },
            ..OwnFolder::default()
        }));
        assert_eq!(is_idle(&command, &["1"]), expected);
    }
}
