//! Says where the whole of a disputed input is. The remedy needs it, and a generator that follows the clock
//! cannot give it again.

use super::screen::Screen;
use crate::process::private_folder;
use crate::report::{cuts_input, visible};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Call this after the report of a disputed output. An input that `is_temporary` is removed when the judge
/// exits, so this keeps a copy.
pub(super) fn note_cuts(screen: &Screen, input: &Path, is_temporary: bool) -> Result<()> {
    if !screen.verbose && cuts_input(input)? {
        let file = match is_temporary {
            true => keep(input),
            false => Ok(input.into()),
        };
        match file.map(|file| visible(file.display().to_string())) {
            Ok(file) => screen.print(&format!("note: the whole input is in {file}\n"))?,
            // The refusal must still be shown.
            Err(error) => screen.warn(&format!("the whole input cannot be kept: {error}"))?,
        }
    }
    screen.note_cuts()
}

fn keep(input: &Path) -> io::Result<PathBuf> {
    // With the dot, a search for cases in the temporary folder does not find the copy.
    let folder = private_folder(".judge-disputed-")?;
    let name = "disputed.in";
    fs::copy(input, folder.path().join(name))?;
    Ok(folder.keep().join(name))
}
