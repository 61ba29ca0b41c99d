//! Compiles a solution as a judge does, runs it within limits and compares its output.
//!
//! A module imports only from those after it: cli, report, search, named_files, workspace, choice,
//! settings, problems, verdict, cases, build, process. Only what the `judge` binary and the tests use is
//! public.

#![warn(unreachable_pub)]

mod build;
mod cases;
mod choice;
mod cli;
mod named_files;
mod problems;
mod process;
mod report;
mod search;
mod settings;
mod verdict;
mod workspace;

pub use build::Program;
pub use cases::{Case, find_cases};
pub use cli::judge;
pub use problems::{Model, PROBLEMS, Problem, checkout_root};
pub use process::{Limits, Run};
pub use report::mismatch;
