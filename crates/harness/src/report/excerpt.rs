//! Cuts a text of any size down to the few lines worth showing. Every line is indented.

use super::visible::{quoted, visible};

/// The most bytes shown of one line.
const WIDTH: usize = 160;

/// The first `count` lines. `size` is that of the whole text, if `text` is only its start.
pub(crate) fn head(text: &[u8], count: usize, size: u64) -> String {
    let mut shown: String = lines(text).take(count).map(|line| plain(line, 0)).collect();
    if lines(text).nth(count).is_some() || size > text.len() as u64 {
        shown += &format!("  ... {size} bytes in all\n");
    } else if text.is_empty() {
        shown += "  (empty)\n";
    }
    shown
}

/// The last `count` lines, and of a long line its end.
pub(crate) fn tail(text: &[u8], count: usize) -> String {
    let skipped = lines(text).count().saturating_sub(count);
    let shown: String = lines(text)
        .skip(skipped)
        .map(|line| plain(line, line.len()))
        .collect();
    if skipped > 0 {
        format!("  ...\n{shown}")
    } else {
        shown
    }
}

/// The line at a byte offset, marked, between two neighbours on each side.
pub(crate) fn around(text: &[u8], offset: usize) -> String {
    let marked = line_number(text, offset);
    let column = text[..offset]
        .iter()
        .rev()
        .take_while(|&&b| b != b'\n')
        .count();
    let numbered = (1..).zip(lines(text).map(Some).chain([None]));
    let mut shown = String::new();
    for (number, line) in numbered.take(marked + 2).skip(marked.saturating_sub(3)) {
        let (mark, focus) = if number == marked {
            ('>', column)
        } else {
            (' ', 0)
        };
        let line = match line {
            Some(line) => clip(line, focus, quoted),
            None if number == marked => "(nothing)".into(),
            None => break,
        };
        shown += &format!("  {mark} {number:>3} | {line}\n");
    }
    shown
}

pub(crate) fn line_number(text: &[u8], offset: usize) -> usize {
    1 + text[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn plain(line: &[u8], focus: usize) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    format!("  {}\n", clip(line, focus, |part| visible(part)))
}

/// Shows the part of a line that holds byte `focus`.
fn clip(line: &[u8], focus: usize, show: fn(&[u8]) -> String) -> String {
    // A cut moves back to the start of a UTF-8 character, which is at most three bytes away.
    let cut = |at: usize| {
        let starts = |i: &usize| *i == 0 || line.get(*i).is_none_or(|byte| byte & 0xc0 != 0x80);
        (at.saturating_sub(3)..=at).rfind(starts).unwrap_or(at)
    };
    let end = line.len().min(WIDTH.max(focus + WIDTH / 2));
    let (start, end) = (cut(end.saturating_sub(WIDTH)), cut(end));
    let dots = |cut_off: bool| if cut_off { "..." } else { "" };
    [
        dots(start > 0),
        &show(&line[start..end]),
        dots(end < line.len()),
    ]
    .concat()
}
