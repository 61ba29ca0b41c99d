//! Replaces a version manager's shim with the interpreter or the JVM that it starts.

use super::tool;
use crate::process::{Command, Worker};
use std::{collections::BTreeMap, fs};

/// What an interpreter or a JVM says about itself.
pub(super) struct Description {
    /// Its path is in the first line. The other lines have what a wrapper might have changed.
    pub(super) settings: String,
    variables: BTreeMap<String, String>,
}

impl Description {
    /// Runs a command that prints its settings, and then a NUL and `NAME=VALUE` for each variable.
    pub(super) fn printed_by(worker: &mut Worker, command: Command) -> Option<Self> {
        let bytes = fs::read(tool::output(worker, command).ok()?).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let mut parts = text.split('\0');
        let settings = parts.next()?.into();
        // Each run of a tool gets a temporary folder of its own.
        let variables = (parts.filter_map(|part| part.split_once('=')))
            .filter(|(name, _)| !["", "TMPDIR"].contains(name))
            .map(|(name, value)| (name.into(), value.into()))
            .collect();
        Some(Self {
            settings,
            variables,
        })
    }
}

/// Returns `real` with the environment that the shim gives it, or `None` if the shim changes more
/// than that.
pub(super) fn replacement(
    shim: &Description,
    mut real: Command,
    mut describe: impl FnMut(&Command) -> Option<Description>,
) -> Option<Command> {
    let alone = describe(&real)?;
    for (name, value) in &shim.variables {
        if alone.variables.get(name) != Some(value) {
            real = real.with_env(name, value);
        }
    }
    for name in alone.variables.keys() {
        if !shim.variables.contains_key(name) {
            real = real.with_env(name, "");
        }
    }
    // A variable such as `PYTHONOPTIMIZE` changes the settings too.
    let is_same = alone.settings == shim.settings || describe(&real)?.settings == shim.settings;
    is_same.then_some(real)
}
