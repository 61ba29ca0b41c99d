//! Runs programs within limits and measures them. All platform code is below this module.
//!
//! A file imports only from those after it: pool, probe, interaction, transcript, worker,
//! launcher, parent, tree, kernel, connection, files, outcome, shell, command, run_folder,
//! read_mark, streams, lock.

mod command;
mod connection;
mod files;
mod interaction;
mod kernel;
#[cfg(target_os = "linux")]
mod launcher;
mod lock;
mod outcome;
mod parent;
mod pool;
mod probe;
mod read_mark;
mod run_folder;
mod shell;
mod streams;
mod transcript;
mod tree;
mod worker;

pub(crate) use command::{Arguments, Command};
pub(crate) use files::{change_time, make_executable, private_folder};
pub(crate) use interaction::{Interaction, Participant};
#[cfg(target_os = "linux")]
pub(crate) use launcher::serve_if_launcher;
pub(crate) use lock::lock;
pub(crate) use outcome::{ExitReason, HelperFailure, Limit, MB, Memory, Outcome, TICK};
pub use outcome::{Limits, Run};
pub(crate) use pool::Pool;
pub(crate) use probe::probe_stdin;
pub(crate) use run_folder::{FileUse, NamedFiles, OwnFolder};
pub(crate) use shell::{command_line, is_printable, option, shell_word};
pub(crate) use streams::{read_ends, whole_lines};
pub(crate) use tree::{signal_name, stack_flag, supervise};
pub(crate) use worker::Worker;

#[cfg(not(target_os = "linux"))]
pub(crate) fn serve_if_launcher() {}
