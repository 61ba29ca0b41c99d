//! Finds, reads and saves cases.

mod answer;
mod discovery;
mod files;
mod location;
mod named;
mod package;
mod pairing;
mod path;
mod refusal;
mod save;
mod text;
mod walk;
mod watch;
mod watched_file;

pub(crate) use answer::Answer;
pub use discovery::{Case, find_cases};
pub(crate) use discovery::{FoundCase, discover};
pub(crate) use files::{CaseFiles, FileKind};
pub(crate) use location::{is_outside, path_below, real, shown};
pub(crate) use named::{files_for_option, files_named_by};
pub(crate) use package::{MANIFEST, cases_at, is_package, is_package_data, makes_a_package};
pub(crate) use path::{Side, are_pair, is_keyword, side_of, words};
pub(crate) use refusal::{Refusal, cases_option};
pub(crate) use save::SavePaths;
pub(crate) use text::{Prefix, Reader, Text};
pub(crate) use walk::{Listing, Walk};
pub(crate) use watch::CaseWatch;
