//! Finds, reads and saves cases.

mod answer;
mod discovery;
mod pairing;
mod path;
mod save;
mod survey;
mod text;
mod walk;
mod watch;

pub(crate) use answer::Answer;
pub use discovery::{Case, find_cases};
pub(crate) use discovery::{FoundCase, discover};
pub(crate) use path::{is_keyword, words};
pub(crate) use save::SavePaths;
pub(crate) use survey::{CaseFile, case_files, files_of_cases_in, holds_inputs, scratch_notes};
pub(crate) use text::{Prefix, Reader, Text};
pub(crate) use watch::WatchedFile;
