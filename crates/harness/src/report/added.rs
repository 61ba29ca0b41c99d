//! Formats the lines about a problem that was added, and the command to run next.

use super::visible::visible;
use crate::{
    process::{Command, NamedFiles, command_line},
    workspace::{AddedProblem, ProblemInfo},
};

pub(crate) fn added(added: &AddedProblem) -> String {
    let places = added.source.iter().chain([&added.cases]);
    let places = Vec::from_iter(places.map(|path| visible(path.display().to_string())));
    let (name, places) = (&added.name, places.join(" and "));
    match (added.is_new, &added.taken_name) {
        (false, _) => format!("{name} already exists, so nothing was overwritten: {places}\n"),
        (true, None) => format!("added {name}: {places}\n"),
        (true, Some(taken)) => format!(
            "added {name}: {places}\n  note: a different problem named {taken} already exists, so this one is {name}\n"
        ),
    }
}

/// Returns notes on what a received problem needs beyond the usual.
pub(crate) fn problem_notes(info: &ProblemInfo) -> String {
    let mut text = String::new();
    if info.is_interactive {
        text += "  note: it is interactive, so its samples are not saved; add inputs, and name an interactor in judge.toml\n";
    } else if info.samples.is_empty() {
        text += "  note: it came with no samples\n";
    }
    let NamedFiles { input, output } = &info.named_files;
    for (verb, name) in [("read", input), ("write", output)] {
        text.extend(name.iter().map(|name| {
            format!(
                "  note: the program must {verb} the file {}\n",
                visible(name)
            )
        }));
    }
    if info.has_unnamed_file {
        text += "  note: its judge uses a file that has no fixed name of its own, so here the program gets a standard stream for it\n";
    }
    text
}

pub(crate) fn next_command(judge: Command, added: &AddedProblem) -> String {
    let test = match added.source {
        // The name of a problem that was added earlier may be the short name of a later one.
        Some(ref source) if !added.is_new => judge.with_args(["test"]).with_args([source]),
        Some(_) => judge.with_args(["test", &added.name]),
        None => judge
            .with_args(["test", "--cases"])
            .with_args([&added.cases])
            .with_args(["--source", "mine.cpp"]),
    };
    format!("next: {}\n", command_line(&test))
}
