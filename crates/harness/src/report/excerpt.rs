//! Cuts a text of any size down to the few lines worth showing, and marks every cut.

use super::visible::{quoted, visible};
use crate::cases::{Prefix, Text};
use crate::verdict::Position;
use anyhow::Result;
use std::io::{self, BufRead, Read};

/// At most this many bytes are shown from one part of a line.
const WIDTH: usize = 160;

#[derive(Default)]
pub(super) struct Excerpt {
    pub(super) lines: Vec<String>,
    pub(super) is_cut: bool,
}

impl Excerpt {
    /// Takes the first `count` lines.
    pub(super) fn head(start: &Prefix, count: usize) -> Self {
        let mut excerpt = Self::default();
        for line in lines(&start.bytes).take(count) {
            excerpt.is_cut |= line.len() > WIDTH;
            excerpt.lines.push(line_start(line));
        }
        if lines(&start.bytes).nth(count).is_some() || !start.is_all {
            excerpt.mark(format!("... {} bytes in all", start.size));
        }
        excerpt
    }

    /// Takes the `first` and the `last` lines. Of a long line, it takes both ends.
    pub(super) fn ends(text: &[u8], first: usize, last: usize) -> Self {
        let mut excerpt = Self::default();
        let skipped = first..lines(text).count().saturating_sub(last);
        for (number, line) in lines(text).enumerate() {
            if skipped.contains(&number) {
                if number == first {
                    excerpt.mark("...".into());
                }
            } else if line.len() > 2 * WIDTH {
                let start = visible(&line[..boundary(line, WIDTH)]);
                excerpt.mark(start + &clip(line, line.len(), |part| visible(part)));
            } else {
                excerpt.lines.push(visible(line));
            }
        }
        excerpt
    }

    /// Takes the line at a position, which is marked, and two lines on each side.
    pub(super) fn around(text: Text, at: Position) -> Result<Self> {
        let (mut reader, mut excerpt) = (text.open()?, Self::default());
        let first = at.line.saturating_sub(2);
        for _ in 0..first {
            reader.skip_until(b'\n')?;
        }
        if first > 0 {
            excerpt.mark("  ...".into());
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
            excerpt.is_cut |= line.len() > WIDTH;
            let line = match line[..] {
                [] if number == at.line => "(nothing)".into(),
                [] => continue,
                _ => clip(&line, focus - skipped, quoted),
            };
            excerpt
                .lines
                .push(format!("{mark} {:>3} | {line}", number + 1));
        }
        if !reader.fill_buf()?.is_empty() {
            excerpt.mark("  ...".into());
        }
        Ok(excerpt)
    }

    fn mark(&mut self, line: String) {
        self.lines.push(line);
        self.is_cut = true;
    }
}

/// Escapes a line, and cuts it if it is long.
pub(super) fn line_start(line: &[u8]) -> String {
    clip(line, 0, |part| visible(part))
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| without_line_end(line, cfg!(windows)))
}

/// CRLF is the normal line end on Windows. Elsewhere a CR may be the bug, so it stays visible.
pub(super) fn without_line_end(line: &[u8], is_windows: bool) -> &[u8] {
    let without_crlf = line.strip_suffix(b"\r\n").filter(|_| is_windows);
    without_crlf.or(line.strip_suffix(b"\n")).unwrap_or(line)
}

/// Moves a cut back to the start of a UTF-8 character, which is at most three bytes away.
fn boundary(line: &[u8], at: usize) -> usize {
    let starts = |i: &usize| *i == 0 || line.get(*i).is_none_or(|byte| byte & 0xc0 != 0x80);
    (at.saturating_sub(3)..=at).rfind(starts).unwrap_or(at)
}

/// Shows the part of a line that holds byte `focus`.
fn clip(line: &[u8], focus: usize, show: fn(&[u8]) -> String) -> String {
    let end = line.len().min(WIDTH.max(focus + WIDTH / 2));
    let (start, end) = (
        boundary(line, end.saturating_sub(WIDTH)),
        boundary(line, end),
    );
    let dots = |cut_off: bool| if cut_off { "..." } else { "" };
    [
        dots(start > 0),
        &show(&line[start..end]),
        dots(end < line.len()),
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cr_before_the_line_end_is_hidden_only_on_windows() {
        assert_eq!(without_line_end(b"a\r\n", true), b"a");
        assert_eq!(without_line_end(b"a\r\n", false), b"a\r");
        assert_eq!(without_line_end(b"a\rb\r", true), b"a\rb\r");
    }
}
