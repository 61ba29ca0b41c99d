//! Reads inputs, answers and outputs of any size as streams.

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

pub(crate) type Reader<'a> = BufReader<Box<dyn Read + 'a>>;

/// A source of bytes that can be opened many times. The variant decides how a file is decoded.
#[derive(Clone, Copy)]
pub(crate) enum Text<'a> {
    /// The file is read unchanged.
    Raw(&'a Path),
    /// A BOM is removed, UTF-16 becomes UTF-8, and CRLF becomes LF.
    Answer(&'a Path),
    /// A program's output. CRLF becomes LF only on Windows.
    Output(&'a Path),
    Memory(&'a [u8]),
}

/// The start of a text, which is enough for an excerpt.
#[derive(Debug)]
pub(crate) struct Prefix {
    pub(crate) bytes: Vec<u8>,
    /// The size of the whole text, before decoding.
    pub(crate) size: u64,
    pub(crate) is_all: bool,
}

impl<'a> Text<'a> {
    pub(crate) fn open(self) -> Result<Reader<'a>> {
        let open = |path| File::open(path).with_context(|| cannot_read(path));
        let source: Box<dyn Read> = match self {
            Self::Answer(path) => {
                let mut decoder = DecodeReaderBytesBuilder::new();
                let decoded = decoder
                    .utf8_passthru(true)
                    .strip_bom(true)
                    .build(open(path)?);
                Box::new(FoldCrlf(BufReader::new(decoded)))
            }
            Self::Output(path) => match cfg!(windows) {
                true => Box::new(FoldCrlf(BufReader::new(open(path)?))),
                false => Box::new(open(path)?),
            },
            Self::Raw(path) => Box::new(open(path)?),
            Self::Memory(bytes) => Box::new(bytes),
        };
        Ok(BufReader::with_capacity(64 << 10, source))
    }

    /// Returns the size in bytes, before decoding.
    pub(crate) fn size(self) -> Result<u64> {
        match self {
            Self::Raw(path) | Self::Answer(path) | Self::Output(path) => {
                Ok(path.metadata().with_context(|| cannot_read(path))?.len())
            }
            Self::Memory(bytes) => Ok(bytes.len() as u64),
        }
    }

    pub(crate) fn prefix(self) -> Result<Prefix> {
        let (mut reader, mut bytes) = (self.open()?, Vec::new());
        reader.by_ref().take(8192).read_to_end(&mut bytes)?;
        Ok(Prefix {
            bytes,
            size: self.size()?,
            is_all: reader.fill_buf()?.is_empty(),
        })
    }

    /// Returns the end of the text for an excerpt. It starts with dots if the text is longer.
    pub(crate) fn end(self) -> Result<Vec<u8>> {
        let (mut reader, skipped) = (self.open()?, self.size()?.saturating_sub(8192));
        io::copy(&mut reader.by_ref().take(skipped), &mut io::sink())?;
        let mut bytes = if skipped > 0 {
            b"...".to_vec()
        } else {
            Vec::new()
        };
        reader.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Whether the two hold the same bytes.
    pub(crate) fn equals(self, other: Text) -> Result<bool> {
        let (mut left, mut right) = (self.open()?, other.open()?);
        loop {
            let (a, b) = (left.fill_buf()?, right.fill_buf()?);
            let length = a.len().min(b.len());
            if length == 0 || a[..length] != b[..length] {
                return Ok(a.is_empty() && b.is_empty());
            }
            left.consume(length);
            right.consume(length);
        }
    }

    /// Reads the whole text into memory.
    pub(crate) fn load(self) -> Result<String> {
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

pub(crate) fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Drops each CR that comes before an LF.
struct FoldCrlf<R>(R);

impl<R: BufRead> Read for FoldCrlf<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        if !buffer[..length].contains(&b'\r') {
            return Ok(length);
        }
        let (mut kept, following) = (0, self.0.fill_buf()?.first().copied());
        for i in 0..length {
            let next = buffer[..length].get(i + 1).copied().or(following);
            buffer[kept] = buffer[i];
            kept += usize::from((buffer[i], next) != (b'\r', Some(b'\n')));
        }
        // Returning 0 would mean the end of the file.
        if kept == 0 {
            self.read(buffer)
        } else {
            Ok(kept)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_file_reads_differently_in_each_role() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "\u{feff}a\r\n").unwrap();
        let printed = ["\u{feff}a\r\n", "\u{feff}a\n"][usize::from(cfg!(windows))];
        for (text, expected) in [
            (Text::Raw(file.path()), "\u{feff}a\r\n"),
            (Text::Answer(file.path()), "a\n"),
            (Text::Output(file.path()), printed),
        ] {
            assert!(text.equals(Text::Memory(expected.as_bytes())).unwrap());
            assert_eq!(text.size().unwrap(), 6);
        }
    }

    #[test]
    fn the_end_of_a_long_text_is_marked_and_a_missing_file_is_named() {
        let text = [&b"a"[..], &[b'b'; 8192]].concat();
        assert_eq!(Text::Memory(&text[1..]).end().unwrap(), text[1..]);
        assert_eq!(
            Text::Memory(&text).end().unwrap(),
            [b"...", &text[1..]].concat()
        );
        let missing = Text::Raw(Path::new("absent")).size().unwrap_err();
        assert_eq!(missing.to_string(), "cannot read absent");
    }

    #[test]
    fn only_a_return_before_a_newline_is_folded_however_the_text_is_cut() {
        for size in 1..12 {
            let source = BufReader::with_capacity(size, &b"a\r\nb\rc\r\r\n\r"[..]);
            let folded = io::read_to_string(FoldCrlf(source)).unwrap();
            assert_eq!(folded, "a\nb\rc\r\n\r", "{size} bytes at a time");
        }
    }
}
