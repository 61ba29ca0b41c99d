//! Formats the hint for a source that seems to open its input and output by name.

use super::visible::visible;
use crate::search::{FileEvidence, FileSign, Role};
use crate::{named_files::FileHint, process::option};

pub(super) fn for_error(evidence: &FileEvidence) -> Vec<String> {
    let role = match evidence.role {
        Role::Program => "the program",
        Role::Reference => "the reference",
    };
    let mut lines = match &evidence.sign {
        FileSign::Names(hint) => lines(role, hint),
        FileSign::UnreadBySource { input_file: None } => vec![format!(
            "hint: if {role} opens files by name, give their names with --input-file and --output-file"
        )],
        FileSign::UnreadBySource {
            input_file: Some(name),
        } => vec![visible(format!(
            "hint: the judge was given {name}; if {role} opens another file, use the problem's name in both places"
        ))],
        FileSign::UnreadByCommand => vec![for_command(role)],
    };
    if evidence.output.is_some() {
        lines.push("hint: it always works to make the reference read standard input; for one fixed answer, use echo or printf, as in --reference 'echo OK'".into());
    }
    lines
}

/// A command has no source in which to look for the names.
pub(super) fn for_command(role: &str) -> String {
    format!(
        "hint: if {role} opens files by name, give its source file instead of a command, with --input-file and --output-file"
    )
}

/// `role` says whose source it is, such as "the program".
pub(super) fn lines(role: &str, hint: &FileHint) -> Vec<String> {
    let FileHint { opened, given, .. } = hint;
    let mut lines = Vec::new();
    if let Some(cause) = hint.why_no_online_judge {
        lines.push(format!(
            "hint: ONLINE_JUDGE is not defined, because {cause}"
        ));
    }
    // The given name may be the problem's, and then an option with the other one would hide a bug.
    for names in [
        (&opened.input, &given.input),
        (&opened.output, &given.output),
    ] {
        if let (Some(opened), Some(given)) = names {
            lines.push(visible(format!(
                "hint: {role} seems to open {opened}, but the judge was given {given}; use the problem's name in both places"
            )));
        }
    }
    let missing = hint.missing();
    let options = [
        ("input-file", missing.input),
        ("output-file", missing.output),
    ]
    .into_iter()
    .filter_map(|(key, name)| Some(option(key, name?.as_ref())));
    let options = Vec::from_iter(options).join(" ");
    if !options.is_empty() {
        lines.push(format!(
            "hint: {role} seems to open files by name; if the problem does not ask for that, remove that code; if it does, add {options}"
        ));
    }
    lines
}
