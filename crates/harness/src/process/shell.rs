//! Quotes commands and options, so that they can be pasted into a POSIX shell.

use super::command::Command;
use std::ffi::OsStr;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

pub(crate) fn command_line(program: &Command) -> String {
    Vec::from_iter(program.words().map(shell_word)).join(" ")
}

/// Returns a long option with its value.
pub(crate) fn option(name: &str, value: &OsStr) -> String {
    let is_like_option = value.as_encoded_bytes().starts_with(b"-");
    let separator = if is_like_option { "=" } else { " " };
    format!("--{name}{separator}{}", shell_word(value))
}

pub(crate) fn shell_word(word: &OsStr) -> String {
    let printable = word.to_str().filter(|text| text.chars().all(is_printable));
    match printable.map(shlex::try_quote) {
        Some(Ok(text)) => text.into_owned(),
        // shlex would pass control codes through.
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// Whether a terminal shows this character as it is.
pub(crate) fn is_printable(c: char) -> bool {
    // Rust escapes combining marks, but many alphabets need them in ordinary words.
    "\\'\"".contains(c)
        || c.escape_debug().len() == 1
        || c.general_category_group() == GeneralCategoryGroup::Mark
}
