//! Tells of a problem that was added, and what to do next.

use super::visible::{command_line, visible};
use crate::{process::Command, workspace::Added};

pub(crate) fn added(added: &Added) -> String {
    let places = added.source.iter().chain([&added.cases]);
    let places = Vec::from_iter(places.map(|path| visible(path.display().to_string())));
    let (name, places) = (&added.name, places.join(" and "));
    match added.is_new {
        true => format!("added {name}: {places}\n"),
        false => format!("{name} is there already, so nothing was overwritten: {places}\n"),
    }
}

pub(crate) fn next_command(judge: Command, added: &Added) -> String {
    let test = match added.source {
        Some(_) => judge.with(["test", &added.name]),
        None => judge
            .with(["test", "--cases"])
            .with([&added.cases])
            .with(["--source", "mine.cpp"]),
    };
    format!("next: {}\n", command_line(&test))
}
