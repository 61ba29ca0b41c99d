//! Finds the Python interpreter, checks a script's syntax, and gives the command that runs it.

use super::compiler::{BuildOptions, Built, Compiler};
use super::languages::PYTHON;
use super::shim::{self, Description};
use super::tool::{self, path_argument};
use crate::process::{Command, Worker};
use anyhow::Result;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Prints the interpreter's path, the path of the program that really runs, and then everything that
/// a wrapper script might have changed.
const DESCRIBE: &str = r"import os, sys
print(sys.executable)
print(os.name == 'nt' and getattr(sys, '_base_executable', '') or sys.executable)
print(sys.flags, sys.warnoptions, sys._xoptions, sys.path)
sys.stdout.write(''.join('\0%s=%s' % pair for pair in os.environ.items()))";

/// Returns the real interpreter. `python3` is often a version manager's shim, a script that takes
/// longer to start than Python does, and that may choose another Python in the run's empty folder.
pub(super) fn find_interpreter(worker: &mut Worker) -> Result<Command> {
    let named = tool::find(PYTHON.tool, PYTHON.variable);
    if let Ok(named) = &named
        && let Some(description) = describe(worker, named)
    {
        return without_shim(worker, named, &description);
    }
    // On Windows, `python` may be absent or only open the Microsoft Store, while `py` works.
    let is_default = PYTHON
        .variable
        .and_then(env::var_os)
        .is_none_or(|value| value.is_empty());
    if cfg!(windows)
        && is_default
        && let Some(description) = describe(worker, &Command::new("py").with_args(["-3"]))
    {
        return Ok(real_interpreter(&description));
    }
    named
}

/// Keeps `named` if the interpreter behind it would run in any other way without it.
fn without_shim(
    worker: &mut Worker,
    named: &Command,
    description: &Description,
) -> Result<Command> {
    let options = interpreter_options(&named.arguments);
    let real = real_interpreter(description);
    let is_shim = if options.len() == named.arguments.len() {
        which::which(&named.path).is_ok_and(|path| path != real.path)
    } else {
        // A command like `pyenv exec python` is a shim if the folder decides which Python it starts.
        let empty = worker.create_temp_folder()?;
        let elsewhere = describe(worker, &named.clone().in_folder(empty.path()));
        elsewhere.is_none_or(|other| real_interpreter(&other) != real)
    };
    if !is_shim {
        return Ok(named.clone());
    }
    let describe = |python: &Command| describe(worker, python);
    let real = shim::replacement(description, real.with_args(options), describe);
    Ok(real.unwrap_or(named.clone()))
}

/// Returns the last arguments that are Python's own options, such as `-O -W ignore`.
fn interpreter_options(arguments: &[OsString]) -> &[OsString] {
    let is_option = |at: usize| arguments[at].as_encoded_bytes().starts_with(b"-");
    let takes_value =
        |at: usize| is_option(at) && arguments[at].to_string_lossy().ends_with(['W', 'X']);
    let last_other = (0..arguments.len())
        .rfind(|&at| !is_option(at) && !at.checked_sub(1).is_some_and(takes_value));
    &arguments[last_other.map_or(0, |at| at + 1)..]
}

fn describe(worker: &mut Worker, python: &Command) -> Option<Description> {
    let command = in_utf8(python.clone()).with_args(["-c", DESCRIBE]);
    Description::printed_by(worker, command)
}

/// On Windows, a virtual environment's `python.exe` only starts the real one as its child, which
/// would not be measured. It names the environment in this variable.
fn real_interpreter(description: &Description) -> Command {
    let mut lines = description.settings.lines();
    let [named, real] = [(); 2].map(|()| lines.next().unwrap_or_default());
    let launcher = if named == real { "" } else { named };
    Command::new(real).with_env("__PYVENV_LAUNCHER__", launcher)
}

/// Makes the standard streams UTF-8, as on a judge, whatever the user's locale is.
fn in_utf8(python: Command) -> Command {
    python.with_env("PYTHONUTF8", "1")
}

pub(super) fn build(worker: &mut Worker, interpreter: &Command, source: &Path) -> Result<Built> {
    let python = in_utf8(interpreter.clone());
    let checker = Compiler::new(PYTHON, python.clone(), &BuildOptions::default());
    let checked = checker.compile(worker, &[source.into()], Path::new("unused"))?;
    // Without -B, the modules that the script imports leave a folder beside it.
    let command = python.with_args([PathBuf::from("-B"), path_argument(source)]);
    // Python repeats its warnings on the standard error of each run.
    Ok(checked.map(|_| command.into()))
}
