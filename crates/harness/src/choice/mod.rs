//! Chooses the cases that a plain folder gives to a source.

mod case_folder;
mod folder_signs;
mod new_case;
mod other_problems;
mod packages;
mod remedies;
mod source_names;
mod source_signs;

pub(crate) use case_folder::{CaseFolder, ChosenCases};
pub(crate) use new_case::{NewCase, Reach};
pub(crate) use remedies::add_own_case;
