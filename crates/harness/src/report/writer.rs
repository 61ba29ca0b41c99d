//! Writes texts under their headings: as excerpts, or whole for `--verbose`.

use super::excerpt::{Excerpt, without_line_end};
use super::visible::visible;
use crate::cases::Text;
use anyhow::{Context, Result};
use std::io::{BufRead, Read, Write};

/// How many lines are shown from each end of standard error.
pub(super) const END: usize = 10;

pub(crate) struct ReportWriter<'a> {
    out: &'a mut dyn Write,
    pub(super) verbose: bool,
    pub(super) margin: &'static str,
    /// Whether anything was left out that `--verbose` would show.
    pub(crate) is_cut: bool,
}

impl<'a> ReportWriter<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, verbose: bool) -> Self {
        Self {
            out,
            verbose,
            margin: "",
            is_cut: false,
        }
    }

    /// Returns a report as a string. `write` must not read any file.
    pub(super) fn written(write: impl FnOnce(&mut ReportWriter) -> Result<()>) -> String {
        let mut bytes = Vec::new();
        write(&mut ReportWriter::new(&mut bytes, false)).expect("memory can be read and written");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub(crate) fn write(&mut self, text: &str) -> Result<()> {
        self.out
            .write_all(text.as_bytes())
            .context("cannot write the report")
    }

    pub(super) fn line(&mut self, line: &str) -> Result<()> {
        self.write(&format!("{}{line}\n", self.margin))
    }

    pub(super) fn excerpt(&mut self, heading: &str, excerpt: Excerpt) -> Result<()> {
        self.is_cut |= excerpt.is_cut && !self.verbose;
        self.line(heading)?;
        if excerpt.lines.is_empty() {
            self.line("  (empty)")?;
        }
        excerpt
            .lines
            .iter()
            .try_for_each(|line| self.line(&format!("  {line}")))
    }

    pub(super) fn head(&mut self, heading: &str, text: Text, count: usize) -> Result<()> {
        let start = text.prefix()?;
        if !self.verbose || start.bytes.is_empty() {
            return self.excerpt(heading, Excerpt::head(&start, count));
        }
        self.line(heading)?;
        let mut reader = text.open()?;
        while !reader.fill_buf()?.is_empty() {
            self.write(&format!("{}  ", self.margin))?;
            self.copy_line(&mut reader)?;
        }
        Ok(())
    }

    pub(super) fn tail(&mut self, heading: &str, text: Text) -> Result<()> {
        match self.verbose {
            true => self.head(heading, text, 0),
            false => self.excerpt(heading, Excerpt::ends(&text.end()?, 0, END)),
        }
    }

    /// Copies a line in pieces, because one line may be most of a large file.
    fn copy_line(&mut self, reader: &mut impl BufRead) -> Result<()> {
        let mut piece = Vec::new();
        while reader.take(8192).read_until(b'\n', &mut piece)? > 0 && !piece.ends_with(b"\n") {
            // The last bytes may be the start of a character or of a CRLF, so they wait.
            let last_chunk = piece.utf8_chunks().last();
            let waiting = last_chunk.map_or(0, |chunk| chunk.invalid().len())
                + usize::from(piece.ends_with(b"\r"));
            self.write(&visible(piece.drain(..piece.len() - waiting).as_slice()))?;
        }
        self.write(&(visible(without_line_end(&piece, cfg!(windows))) + "\n"))
    }

    /// Shows both ends, because a Java exception starts with its cause and a Python one ends with
    /// it.
    pub(super) fn standard_error(&mut self, bytes: &[u8]) -> Result<()> {
        match bytes {
            [] => Ok(()),
            _ => self.excerpt("standard error:", Excerpt::ends(bytes, END, END)),
        }
    }
}
