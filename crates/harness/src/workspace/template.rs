//! The text that a new problem's `main.rs` starts with.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use std::fs::{self, File};
use std::{io, path::Path};

/// This file in a crate is a copy of `main.rs` as it was made. It shows whether work has started.
pub(super) const COPY: &str = ".template";

pub(crate) enum Template {
    BuiltIn,
    /// The text of the user's own file. Nothing in it is replaced.
    Custom(String),
}

impl Template {
    pub(crate) fn read(file: &Path) -> Result<Self> {
        let read = || {
            let metadata = fs::metadata(file)?;
            ensure!(
                metadata.is_file() && metadata.len() <= 1 << 20,
                "it is not a file of at most 1 MiB"
            );
            Ok(io::read_to_string(DecodeReaderBytes::new(File::open(
                file,
            )?))?)
        };
        let text =
            read().with_context(|| format!("cannot read the template {}", file.display()))?;
        Ok(Self::Custom(text))
    }

    /// `header` names the problem in the first line of the built-in template.
    pub(super) fn text(&self, header: &str) -> String {
        match self {
            Self::BuiltIn => include_str!("template/main.rs.txt").replace("@HEADER@", header),
            Self::Custom(text) => text.clone(),
        }
    }
}
