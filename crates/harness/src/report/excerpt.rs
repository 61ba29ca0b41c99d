//! Cuts a text of any size down to the few lines worth showing. Every line is indented.

use super::visible::{quoted, visible};
use crate::{
    cases::{Start, Text},
    verdict::Position,
};
use anyhow::Result;
use std::io::{self, BufRead, Read};

/// The most bytes shown of one line.
const WIDTH: usize = 160;

/// The first `count` lines.
pub(super) fn head(text: Text, count: usize) -> Result<String> {
    Ok(first_lines(&text.start()?, count))
}

pub(super) fn first_lines(start: &Start, count: usize) -> String {
    let Start {
        bytes: start,
        size,
        is_all,
    } = start;
    let mut shown: String = lines(start)
        .take(count)
        .map(|line| plain(line, 0))
        .collect();
    if lines(start).nth(count).is_some() || !is_all {
        shown += &format!("  ... {size} bytes in all\n");
    } else if start.is_empty() {
        shown += "  (empty)\n";
    }
    shown
}

/// The last `count` lines, and of a long line its end.
pub(super) fn tail(text: &[u8], count: usize) -> String {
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

/// The line at a position, marked, between two neighbours on each side.
pub(super) fn around(text: Text, at: Position) -> Result<String> {
    let (mut reader, mut shown) = (text.open()?, String::new());
    let first = at.line.saturating_sub(2);
    for _ in 0..first {
        reader.skip_until(b'\n')?;
    }
    for number in first..=at.line + 2 {
        let (mark, focus) = if number == at.line {
            ('>', at.column)
        } else {
            (' ', 0)
        };
        // A little more is read on each side than is shown, so that `clip` sees what it cuts.
        let (skipped, mut line) = (focus.saturating_sub(2 * WIDTH), Vec::new());
        io::copy(&mut reader.by_ref().take(skipped as u64), &mut io::sink())?;
        reader
            .by_ref()
            .take(4 * WIDTH as u64)
            .read_until(b'\n', &mut line)?;
        if !line.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
        }
        let line = match line[..] {
            [] if number == at.line => "(nothing)".into(),
            [] => continue,
            _ => clip(&line, focus - skipped, quoted),
        };
        shown += &format!("  {mark} {:>3} | {line}\n", number + 1);
    }
    Ok(shown)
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
