//! Makes names that are valid for a folder, a crate and a module on every platform.

use super::lock;
use anyhow::Result;
use std::path::Path;

const LONGEST: usize = 32;
pub(super) const SEPARATORS: [char; 2] = ['-', '_'];

/// These are Rust's keywords, and the names that Cargo, Windows and the judge reserve.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield std core alloc test proc_macro build deps examples incremental \
    con prn aux nul judge";

/// A valid name stays unchanged. Returns `None` if the text has no letter or digit in any alphabet.
pub(super) fn valid(text: &str) -> Option<String> {
    let ascii = deunicode::deunicode_with_tofu(text, " ").to_ascii_lowercase();
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric());
    let mut name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    if text.replace('_', "-") == name {
        name = text.into();
    }
    let is_port =
        name.len() == 4 && ["com", "lpt"].contains(&name.trim_end_matches(char::is_numeric));
    if name.chars().next()?.is_ascii_digit() {
        name.insert(0, 'p');
    } else if is_port
        || RESERVED
            .split(' ')
            .any(|word| word == name.replace('-', "_"))
    {
        name.insert_str(0, "p-");
    }
    name.truncate(LONGEST);
    Some(name.trim_end_matches(SEPARATORS).into())
}

/// Like `valid`, but it also avoids the names of the dependencies of the checkout at `root`.
pub(super) fn for_crate(root: &Path, text: &str) -> Result<Option<String>> {
    Ok(match valid(text) {
        Some(name) if lock::is_dependency(root, &name)? => valid(&format!("p-{name}")),
        name => name,
    })
}

/// Returns the rest of `name` if it starts with `text`, in either case. The `p` before a digit may
/// be left out.
pub(super) fn rest_after(name: &str, text: &str) -> Option<String> {
    let (name, text) = (name.to_lowercase(), text.to_lowercase());
    let is_number = text.starts_with(|c: char| c.is_ascii_digit());
    let name = name
        .strip_prefix('p')
        .filter(|_| is_number)
        .unwrap_or(&name);
    name.strip_prefix(&text).map(String::from)
}

/// Whether the name is only a problem's place in its contest, such as `a` or `d1`. Every contest has
/// one, so it is a short name even if a problem has it as its whole name.
pub(super) fn is_letter(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'0'..=b'9'])
}

/// Whether `listen` would give `name` to another problem that is also called `original`.
pub(super) fn is_numbered_twin(name: &str, original: &str) -> bool {
    let number = name.rsplit_once('-').and_then(|(_, end)| end.parse().ok());
    original.is_ascii() && number.is_some_and(|number| numbered(original, number) == name)
}

/// Adds a suffix like `-2` to the name, unless `number` is 1.
pub(super) fn numbered(name: &str, number: u32) -> String {
    if number == 1 {
        return name.into();
    }
    let suffix = format!("-{number}");
    let room = name.len().min(LONGEST - suffix.len());
    name[..room].trim_end_matches(SEPARATORS).to_owned() + &suffix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_becomes_a_valid_name() {
        for (text, name) in [
            ("two_sum-2", "two_sum-2"),
            ("A", "a"),
            ("1878A", "p1878a"),
            ("../../B. Ещё", "b-eshchio"),
            ("C - 数列", "c-shu-lie"),
            ("Match", "p-match"),
            ("proc-macro", "p-proc-macro"),
            ("COM1", "p-com1"),
            (
                "a very long title that goes and goes on",
                "a-very-long-title-that-goes-and",
            ),
        ] {
            assert_eq!(valid(text).as_deref(), Some(name));
        }
        assert_eq!(valid("../?"), None);
        assert_eq!(
            numbered("a-very-long-title-that-goes-o-nn", 2),
            "a-very-long-title-that-goes-o-2"
        );
    }
}
