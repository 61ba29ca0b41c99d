//! Makes names that are valid for a folder, a crate and a module on every platform.

const LONGEST: usize = 32;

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
    Some(name.trim_end_matches(['-', '_']).into())
}

/// Whether `name` starts with `text`, in either case. The `p` before a digit may be left out.
pub(super) fn starts_with(name: &str, text: &str) -> bool {
    let (name, text) = (name.to_lowercase(), text.to_lowercase());
    let is_number = text.starts_with(|c: char| c.is_ascii_digit());
    name.starts_with(&text) || is_number && name.starts_with(&format!("p{text}"))
}

/// Adds a suffix like `-2` to the name, unless `number` is 1.
pub(super) fn numbered(name: &str, number: u32) -> String {
    if number == 1 {
        return name.into();
    }
    let suffix = format!("-{number}");
    let room = name.len().min(LONGEST - suffix.len());
    name[..room].trim_end_matches(['-', '_']).to_owned() + &suffix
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
