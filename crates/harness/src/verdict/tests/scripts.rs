//! Judges shell scripts on the input 10.

use super::USUAL;
use crate::cases::Answer;
use crate::process::{Command, Worker};
use crate::verdict::{Criteria, Finding, Judge, Validation, empty_answers_warning};
use std::time::Duration;

pub(super) enum Given {
    Stored(&'static str),
    Printed(&'static str),
    Absent,
}

pub(super) fn shell(script: &str) -> Command {
    Command::new("sh").with_args(["-c", script, "sh"])
}

pub(super) fn judged_by(validation: Validation, answer: Given, script: &str) -> String {
    let time = Duration::from_secs(5);
    judged_under(
        Criteria {
            time,
            validation,
            ..USUAL
        },
        answer,
        script,
    )
}

/// The verdict, the checker's message and the start of each warning, or else the error.
pub(super) fn judged_under(criteria: Criteria, answer: Given, script: &str) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let store = |text: &str| worker.write_temp_file(text.as_bytes()).unwrap();
    let input = store("10\n");
    let answer = match answer {
        Given::Stored(text) => Some(Answer::Stored(store(text).keep().unwrap())),
        Given::Printed(text) => Some(Answer::Printed(store(text))),
        Given::Absent => None,
    };
    let judge = Judge::new(shell(script), criteria);
    match judge.judge(&mut worker, &input, answer.as_ref()) {
        Ok(judged) => {
            let mut words = vec![format!("{:?}", judged.verdict)];
            let said = match judged.finding {
                Finding::Rejected(said) => Some(said),
                Finding::Interacted => Some(judged.interactor_message),
                _ => None,
            };
            words.extend(said.map(|said| said.escape_ascii().to_string()));
            let mut warnings = judge.warnings();
            warnings.extend(empty_answers_warning([&judge]).map(String::from));
            let first_clause = |text: &String| text.split([',', ';']).next().unwrap().to_owned();
            words.extend(warnings.iter().map(first_clause));
            words.join(" ")
        }
        Err(error) => {
            let report = crate::report::error(&error).replace("standard error:", "");
            Vec::from_iter(report.split_whitespace().skip(1)).join(" ")
        }
    }
}
