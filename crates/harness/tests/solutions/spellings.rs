//! The ways that people save one and the same input.

/// Each spelling of a text whose lines end in `\n`, with its name.
/// In a `lettered` input each character is a cell, in either letter case.
pub fn spellings(text: &str, lettered: bool) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let spaced = text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n");
    let between_cells = |gap: &str| {
        let letters = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(gap);
        let row = |line: &str| match lettered {
            true => letters(line) + "\n",
            false => line.replace(' ', gap) + "\n",
        };
        text.lines().map(row).collect::<String>()
    };
    let mut all = vec![
        ("LF", text.into()),
        ("CRLF", crlf.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no final newline", text.trim_end().into()),
        (
            "blank lines",
            format!("\n{}", text.replace('\n', "\n \n")).into(),
        ),
        (
            "extra spaces",
            format!("  {}", text.replace('\n', " \t\n  ")).into(),
        ),
        ("spaces between cells", between_cells("  ").into()),
        ("tabs", between_cells("\t").into()),
        ("commas", between_cells(",").into()),
        ("semicolons", between_cells("; ").into()),
        ("no-break spaces", spaced.clone().into()),
        (
            "Latin-1 no-break spaces",
            spaced.chars().map(|c| c as u8).collect(),
        ),
        (
            "one line",
            (text.trim_end().replace('\n', " ") + "\n").into(),
        ),
        ("UTF-8 BOM", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(&crlf, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&spaced, u16::to_be_bytes)),
        (
            "bytes that are not UTF-8",
            [b"\xd6", text.as_bytes(), b"\xe2\x80"].concat(),
        ),
        ("final Ctrl-Z", format!("{crlf}\x1a").into()),
    ];
    if lettered {
        all.push(("lower case", text.to_lowercase().into()));
        all.push(("upper case", text.to_uppercase().into()));
    }
    all
}

/// The text after a BOM, in the byte order that `bytes` gives.
fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(bytes).collect()
}
