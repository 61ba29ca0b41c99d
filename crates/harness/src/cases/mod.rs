//! Finds, reads and saves cases.

mod answer;
mod name;
mod pairing;
mod save;
mod survey;
mod text;
mod walk;

pub(crate) use answer::Answer;
pub(crate) use save::Destination;
pub use survey::{Case, find_cases};
pub(crate) use survey::{Stored, Survey, survey};
pub(crate) use text::{Reader, Start, Text};
