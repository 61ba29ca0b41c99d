//! Builds the `--cases` that a message tells the user to type.

use crate::process::option;
use std::path::Path;

pub(crate) fn cases_option(path: &Path) -> String {
    // This drops a final separator.
    let path = path.components().as_path().as_os_str();
    option("cases", if path.is_empty() { ".".as_ref() } else { path })
}
