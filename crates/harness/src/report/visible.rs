//! Turns untrusted bytes into text that is safe on a terminal and hides nothing.

use crate::process::is_printable;

/// Escapes unprintable characters, and keeps the letters of every alphabet.
pub(crate) fn visible(bytes: impl AsRef<[u8]>) -> String {
    escape(bytes.as_ref(), |text, shown| {
        // `--verbose` may send megabytes through here.
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return shown.push_str(text);
        }
        for (at, c) in text.char_indices() {
            // At the start, a combining mark would join the report's own text.
            match is_printable(c) && (at > 0 || c.is_ascii()) {
                true => shown.push(c),
                false => shown.extend(c.escape_debug()),
            }
        }
    })
}

/// Formats the bytes as a string literal, so that spaces and the line end are visible too.
pub(crate) fn quoted(bytes: &[u8]) -> String {
    let inside = escape(bytes, |text, shown| {
        let literal = format!("{text:?}");
        shown.push_str(&literal[1..literal.len() - 1]);
    });
    format!("\"{inside}\"")
}

/// Writes valid UTF-8 with `write`, and any other byte as `\xNN`.
fn escape(bytes: &[u8], write: fn(&str, &mut String)) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        write(chunk.valid(), &mut shown);
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::visible;
    use crate::process::shell_word;

    #[test]
    fn a_combining_mark_stays_in_its_word_but_a_hidden_character_is_escaped() {
        for word in ["हिन्दी", "สวัสดี", "cafe\u{301}"] {
            assert_eq!(visible(word), word);
            assert_eq!(shell_word(word.as_ref()), format!("'{word}'"));
        }
        assert_eq!(visible("\"é\\'"), "\"é\\'");
        assert_eq!(
            visible("\u{301}a\u{200b}\u{202e}\t"),
            r"\u{301}a\u{200b}\u{202e}\t"
        );
    }
}
