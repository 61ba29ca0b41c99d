//! Turns untrusted bytes into text that is safe on a terminal and hides nothing.

/// Escapes unprintable characters, and keeps the letters of every alphabet.
pub(crate) fn visible(bytes: impl AsRef<[u8]>) -> String {
    const PLAIN: [char; 3] = ['\\', '\'', '"'];
    escape(bytes.as_ref(), |text, shown| {
        // `--verbose` may send megabytes through here.
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return shown.push_str(text);
        }
        for piece in text.split_inclusive(PLAIN) {
            let body = piece.trim_end_matches(PLAIN);
            shown.extend(body.escape_debug());
            shown.push_str(&piece[body.len()..]);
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
