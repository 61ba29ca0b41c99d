//! Chooses the cases that a plain folder gives to a source. `program_folder.rs` finds and reads the
//! folder. From then on, `rule.rs` and the signs look only at that listing, and not at the disk.

mod folder_signs;
mod listing;
mod new_case;
mod objection;
mod other_problems;
mod program_folder;
mod remedies;
mod rule;
mod source_names;
mod source_signs;
#[cfg(test)]
mod tests;

pub(crate) use new_case::{ChosenWithCase, Placement, place_case};
pub(crate) use program_folder::ProgramFolder;
pub(crate) use remedies::add_own_case;
pub(crate) use rule::ChosenCases;
