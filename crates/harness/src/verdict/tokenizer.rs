//! Splits a text into the tokens that a comparison must match, using bounded memory.

use crate::cases::Reader;
use std::io::{self, BufRead};

/// A longer word comes in several pieces.
pub(super) const LONGEST_TOKEN: usize = 1 << 20;

/// Which whitespace matters.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum Spacing {
    /// The same tokens, with any whitespace between them
    Tokens,
    /// The same tokens on each line; blank lines are ignored
    Lines,
    /// The same bytes; one final newline is optional
    Exact,
    /// The same bytes
    #[value(skip)]
    Bytes,
}

/// A line and a byte within it, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Position {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

/// Unlike `is_ascii_whitespace`, judges count a vertical tab.
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub(super) struct Tokenizer<'a> {
    reader: Reader<'a>,
    spacing: Spacing,
    next: Position,
    /// The current token is a word, or one byte of whitespace that matters. It is empty at the end.
    pub(super) token: Vec<u8>,
}

impl<'a> Tokenizer<'a> {
    pub(super) fn new(reader: Reader<'a>, spacing: Spacing) -> Self {
        Self {
            reader,
            spacing,
            next: Position::default(),
            token: Vec::new(),
        }
    }

    /// Reads the next token, and returns where it starts.
    pub(super) fn advance(&mut self) -> io::Result<Position> {
        let (first, after_newline) = (self.token.is_empty(), self.token == b"\n");
        let cut = self.token.len() == LONGEST_TOKEN;
        self.token.clear();
        let (start, mut line_break) = (self.next, None);
        loop {
            let at = self.next;
            let Some(&byte) = self.reader.fill_buf()?.first() else {
                // The final newline is optional, so add one to a text that lacks it.
                if self.spacing == Spacing::Exact && !after_newline {
                    self.token.push(b'\n');
                }
                return Ok(at);
            };
            if !is_space(byte) {
                break;
            }
            self.reader.consume(1);
            self.next = match byte {
                b'\n' => Position {
                    line: at.line + 1,
                    column: 0,
                },
                _ => Position {
                    column: at.column + 1,
                    ..at
                },
            };
            match (self.spacing, byte) {
                (Spacing::Exact | Spacing::Bytes, _) => {
                    self.token.push(byte);
                    return Ok(at);
                }
                (Spacing::Lines, b'\n' | b'\r') if !first => line_break = line_break.or(Some(at)),
                _ => {}
            }
        }
        if let Some(at) = line_break {
            self.token.push(b'\n');
            return Ok(at);
        }
        // The space marks the rest of a long word, so that it cannot match a separate word or a
        // number.
        if cut && self.next == start {
            self.token.push(b' ');
        }
        self.read_word()
    }

    fn read_word(&mut self) -> io::Result<Position> {
        let start = self.next;
        loop {
            let bytes = self.reader.fill_buf()?;
            let fitting = bytes.iter().take(LONGEST_TOKEN - self.token.len());
            let length = fitting.take_while(|&&byte| !is_space(byte)).count();
            if length == 0 {
                return Ok(start);
            }
            self.token.extend_from_slice(&bytes[..length]);
            self.reader.consume(length);
            self.next.column += length;
        }
    }
}
