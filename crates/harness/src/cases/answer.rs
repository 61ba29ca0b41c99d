//! The expected output for one input.

use super::text::Text;
use crate::process::Worker;
use anyhow::Result;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

pub(crate) enum Answer {
    Stored(PathBuf),
    /// The output of a reference solution or an oracle.
    Printed(TempPath),
}

impl Answer {
    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Stored(path) => path,
            Self::Printed(path) => path,
        }
    }

    pub(crate) fn text(&self) -> Text<'_> {
        Text::Answer(self.path())
    }

    /// Returns the answer as a file that a checker can read: UTF-8, with no BOM and no CRLF. The
    /// file is empty if there is no answer.
    pub(crate) fn write_clean_copy(
        answer: Option<&Self>,
        worker: &Worker,
    ) -> Result<Box<dyn AsRef<Path>>> {
        Ok(match answer {
            Some(answer) if answer.text().equals(Text::Raw(answer.path()))? => {
                Box::new(answer.path().to_owned())
            }
            Some(answer) => Box::new(worker.write_temp_file(answer.text().open()?)?),
            None => Box::new(worker.write_temp_file(&b""[..])?),
        })
    }
}
