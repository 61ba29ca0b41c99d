//! Finds, adds and receives problems, in a checkout or in plain folders.

mod added_time;
mod adding;
mod case_folder;
mod catalog;
pub(crate) mod companion;
mod folder_signs;
mod lock;
mod lookup;
mod names;
mod new_case;
mod other_problems;
mod packages;
pub(crate) mod pasting;
mod remedies;
pub(crate) mod server;
mod source_names;
mod source_signs;
mod template;

pub(crate) use adding::{AddedProblem, ProblemInfo, ProblemStore};
pub(crate) use case_folder::{CaseFolder, ChosenCases};
pub(crate) use catalog::WorkspaceProblem;
pub(crate) use lookup::ProblemChoice;
pub(crate) use new_case::{NewCase, Reach};
pub(crate) use remedies::add_own_case;
pub(crate) use template::Template;
