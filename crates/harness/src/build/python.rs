//! Finds the Python interpreter, checks a script's syntax, and gives the command that runs it.

use super::compiler::{BuildOptions, Built, Compiler};
use super::languages::PYTHON;
use super::tool::{self, path_argument};
use crate::process::{Command, Worker};
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Prints the interpreter's path, the path of the program that really runs, and then everything that
/// a wrapper script might have changed.
const DESCRIBE: &str = "import os, sys
print(sys.executable)
print(os.name == 'nt' and getattr(sys, '_base_executable', '') or sys.executable)
print(sys.flags, sys.warnoptions, sys._xoptions, sys.path)
print(sorted(v for v in os.environ.items() if v[0].startswith(('PYTHON', 'LD_', 'DYLD_'))))";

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
fn without_shim(worker: &mut Worker, named: &Command, description: &str) -> Result<Command> {
    let options = interpreter_options(&named.arguments);
    let real = real_interpreter(description).with_args(options);
    let empty = worker.create_temp_folder()?;
    let mut is_same = |python: &Command| describe(worker, python).as_deref() == Some(description);
    let is_shim = match options.len() == named.arguments.len() {
        true => which::which(&named.path).is_ok_and(|path| path != real.path),
        // A command like `pyenv exec python` is a shim if it depends on the current folder.
        false => !is_same(&named.clone().in_folder(empty.path())),
    };
    Ok(if is_shim && is_same(&real) {
        real
    } else {
        named.clone()
    })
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

fn describe(worker: &mut Worker, python: &Command) -> Option<String> {
    let command = in_utf8(python.clone()).with_args(["-c", DESCRIBE]);
    fs::read_to_string(tool::output(worker, command).ok()?).ok()
}

/// On Windows, a virtual environment's `python.exe` only starts the real one as its child, which
/// would not be measured. It names the environment in this variable.
fn real_interpreter(description: &str) -> Command {
    let mut lines = description.lines();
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
