//! The evidence that goes with the error of a program or a reference that seems to open its files by
//! name.

use crate::cases::Prefix;
use crate::named_files::FileHint;
use crate::process::{Command, Limits, Outcome, Worker};
use anyhow::{Error, Result};
use std::{fmt, path::Path};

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
    /// A source has not read its input, and no other name was found in it.
    UnreadBySource {
        input_file: Option<String>,
    },
    UnreadByCommand,
}

impl FileEvidence {
    pub(crate) fn of_reference(hint: FileHint) -> Self {
        Self {
            role: Role::Reference,
            sign: FileSign::Names(hint),
            output: None,
        }
    }

    pub(super) fn of_unread_input(role: Role, command: &Command, run: &Outcome) -> Self {
        let sign = match (FileHint::of(command, run), &command.own_folder) {
            (Some(hint), _) => FileSign::Names(hint),
            (None, Some(own)) => FileSign::UnreadBySource {
                input_file: own.files.input.clone(),
            },
            (None, None) => FileSign::UnreadByCommand,
        };
        Self {
            role,
            sign,
            output: None,
        }
    }
}

/// The options of a hint apply to the program too. So if the `error` of a reference proposes names, this
/// runs the program with them, and proposes the program's own names where those differ.
pub(crate) fn prefer_program_names(
    error: &mut Error,
    worker: &mut Worker,
    program: &Command,
    input: &Path,
    limits: Limits,
) -> Result<()> {
    let mut program = program.clone();
    let (
        Some(FileEvidence {
            sign: FileSign::Names(hint),
            ..
        }),
        Some(own),
    ) = (error.downcast_mut(), &mut program.own_folder)
    else {
        return Ok(());
    };
    own.files.input = own.files.input.take().or(hint.missing().input);
    // A program that reads standard input must get its input too.
    own.is_lenient = true;
    let run = worker.run(&program, Some(input), limits)?;
    if let Some(of_program) = FileHint::of(&program, &run) {
        hint.propose(of_program.opened);
    }
    Ok(())
}

impl fmt::Display for FileEvidence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self.role {
            Role::Program => "there is no verdict",
            Role::Reference => "there is no answer",
        })
    }
}
