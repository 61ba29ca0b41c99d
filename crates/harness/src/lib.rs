//! Compiles a solution as a judge does, runs it within limits and compares its output.
//!
//! Data flows one way: problem, cases, program, run, verdict, report. Only what the `judge`
//! binary and the tests use is public.

#![warn(unreachable_pub)]

mod cases;
mod checkout;
mod cli;
mod compare;
mod entry;
mod excerpt;
mod judging;
mod problems;
mod process;
mod program;
mod report;
mod save;
mod screen;
mod stress;
mod verdict;
mod visible;

pub use cases::{Case, find_cases};
pub use checkout::checkout_root;
pub use cli::judge;
pub use problems::{Model, PROBLEMS, Problem};
pub use process::{Limits, Run};
pub use program::Program;
pub use report::mismatch;
