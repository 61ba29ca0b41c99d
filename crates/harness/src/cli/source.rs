//! Turns the file of `--source` into a program, or says why not.

use super::Invocation;
use crate::problems::Rules;
use crate::process::{Command, Job, stack_flag};
use crate::report::{self, shell_word};
use anyhow::{Result, bail};
use std::{env, fs, path::Path};

/// `None` after reporting a compile error.
pub(super) fn compile(
    source: &Path,
    rules: &Rules,
    memory: u64,
    invocation: &Invocation,
) -> Result<Option<Command>> {
    let stack = stack_flag(memory);
    let flags = Vec::from_iter(rules.rustc_flags.iter().copied().chain(stack.as_deref()));
    let binary = invocation
        .scratch
        .join("solution")
        .with_extension(env::consts::EXE_EXTENSION);
    invocation.screen.progress("compiling".into());
    match crate::build::compile(&mut Job::new(invocation.scratch)?, source, &flags, &binary)? {
        Ok(program) => Ok(Some(program)),
        Err(_) if !is_rust(source) => bail!(
            "--source compiles only Rust; in its place, {}",
            advice(source)
        ),
        Err(message) => invocation
            .screen
            .page(|page| report::compile_error(page, &message))
            .map(|()| None),
    }
}

fn is_rust(source: &Path) -> bool {
    source
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("rs"))
        || fs::read_to_string(source).is_ok_and(|text| text.contains("fn main"))
}

fn advice(source: &Path) -> String {
    let file = shell_word(source.as_os_str());
    let built = |compiler| format!("run `{compiler} -O2 {file} -o mine` and give `-- ./mine`");
    match source.extension().unwrap_or_default().as_encoded_bytes() {
        b"c" => built("gcc"),
        b"cpp" | b"cc" | b"cxx" | b"c++" | b"C" => built("g++"),
        b"java" => format!("run `javac -d . {file}` and give `-- java` with its main class"),
        b"py" => format!("give `-- python3 {file}`"),
        b"js" => format!("give `-- node {file}`"),
        _ => format!("give `-- COMMAND`, with the command that runs {file}"),
    }
}
