//! The evidence that goes with the error of a program or a reference that seems to open its files by
//! name.

use crate::cases::Prefix;
use crate::named_files::FileHint;
use crate::process::{Command, Outcome};
use std::fmt;

#[derive(Debug)]
pub(crate) struct FileEvidence {
    pub(crate) role: Role,
    pub(crate) sign: FileSign,
    /// What a reference printed without its input.
    pub(crate) output: Option<Prefix>,
}

#[derive(Debug)]
pub(crate) enum Role {
    Program,
    Reference,
}

#[derive(Debug)]
pub(crate) enum FileSign {
    Names(FileHint),
    /// A source has read and printed nothing, and no name was found in it.
    IdleSource,
    IdleCommand,
}

impl FileEvidence {
    pub(crate) fn of_idle(role: Role, command: &Command, run: &Outcome) -> Self {
        let sign = match FileHint::of(command, run) {
            Some(hint) => FileSign::Names(hint),
            None if command.own_folder.is_some() => FileSign::IdleSource,
            None => FileSign::IdleCommand,
        };
        Self {
            role,
            sign,
            output: None,
        }
    }
}

impl fmt::Display for FileEvidence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self.role {
            Role::Program => "there is no verdict",
            Role::Reference => "there is no answer",
        })
    }
}
