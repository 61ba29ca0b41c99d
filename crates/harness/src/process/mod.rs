//! Measured, contained runs of programs. All platform code is below this module.

mod function;
mod job;
#[cfg(target_os = "linux")]
mod launcher;
mod outcome;
mod parent;
mod pool;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_proc.rs")]
mod proc;
mod program;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub(crate) use function::call;
pub(crate) use job::{Job, read_end};
pub(crate) use outcome::{Fault, Limit, MB, Memory, Outcome, ending};
pub use outcome::{Limits, Run};
pub(crate) use pool::Pool;
pub(crate) use proc::serve_if_launcher;
pub use program::Program;
pub(crate) use system::{stack_flag, supervise};
