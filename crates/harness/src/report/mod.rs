//! Words the results, and shows them on the screen.

mod ending;
mod error;
mod excerpt;
mod failure;
mod table;
mod visible;

#[cfg(test)]
pub(crate) use ending::cause;
pub(crate) use error::error;
pub use failure::mismatch;
pub(crate) use failure::{compile_error, failure};
pub(crate) use table::{Row, dangling, doubts, notes, summary, variety};
pub(crate) use visible::{command_line, shell_word, visible};

use crate::verdict::Verdict;
use console::style;

pub(crate) fn label(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => style("AC").green(),
        Verdict::WrongAnswer => style("WA").red(),
        Verdict::TimeLimit => style("TLE").yellow(),
        Verdict::MemoryLimit => style("MLE").yellow(),
        Verdict::OutputLimit => style("OLE").yellow(),
        Verdict::RuntimeError => style("RE").red(),
        Verdict::CompileError => style("CE").red(),
    }
    .to_string()
}
