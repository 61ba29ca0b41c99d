//! King Moves, Codeforces 710A: https://codeforces.com/problemset/problem/710/A
//!
//! A king reaches a block of squares 3 files wide and 3 ranks high, cut to 2 at an edge of
//! the board. It can move to all of the block but its own square. Cost: constant.

use std::io::{self, Read, Write};

fn main() {
    let square = read(|words| words.concat().len() >= 2, parse);
    finish(square.map(|square| king_moves(square).to_string()));
}

/// A file and a rank, each from 0 to 7.
struct Square(u8, u8);

fn king_moves(Square(file, rank): Square) -> u8 {
    let span = |line: u8| if line == 0 || line == 7 { 2 } else { 3 };
    span(file) * span(rank) - 1
}

fn parse(words: &[&str]) -> Parsed<Square> {
    let text = words.join(" ");
    match *words.concat().to_ascii_lowercase().as_bytes() {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(Square(file - b'a', rank - b'1')),
        _ => Err(format!("expected one square, a1 to h8, found {:?}", text)),
    }
}

// Input and output: the same in every solution, since each is pasted alone.

type Parsed<T> = Result<T, String>;

/// Parses the words up to the end of the input, or of the line that makes them `complete`.
fn read<T>(complete: fn(&[&str]) -> bool, parse: fn(&[&str]) -> Parsed<T>) -> Parsed<T> {
    // One large read sees any surplus, and a block this big comes zeroed for free.
    let (mut bytes, mut len) = (vec![0; 1 << 18], 0);
    loop {
        let read = io::stdin().read(&mut bytes[len..]);
        let new = read.map_err(|e| format!("cannot read the input: {}", e))?;
        len += new;
        let text = match decode(&bytes[..len]) {
            _ if len > 65_536 => return Err("the input is over 64 KiB".into()),
            None if new == 0 => return Err("the input ends inside a character".into()),
            None => continue,
            Some(text) => text,
        };
        let open_line = text.rsplit(&['\n', '\r'][..]).next().unwrap_or("");
        let words = split(&text);
        if new == 0 || complete(&words[..words.len() - split(open_line).len()]) {
            return parse(&words);
        }
    }
}

/// Commas, semicolons, a BOM and Ctrl-Z count as space.
fn split(text: &str) -> Vec<&str> {
    let gap = |c: char| match c {
        '0'..='9' => false, // the common case, tried first
        ',' | ';' | '\u{feff}' | '\x1a' => true,
        _ => c.is_whitespace(),
    };
    let mut words = Vec::with_capacity(32);
    words.extend(text.split(gap).filter(|word| !word.is_empty()));
    words
}

/// UTF-16 after its BOM, else UTF-8, else Latin-1. `None` if a character is cut short.
fn decode(bytes: &[u8]) -> Option<String> {
    let latin1 = || bytes.iter().map(|&b| char::from(b)).collect();
    let unit = match (bytes.get(..2), std::str::from_utf8(bytes)) {
        (Some([0xff, 0xfe]), _) => u16::from_le_bytes,
        (Some([0xfe, 0xff]), _) => u16::from_be_bytes,
        (_, Ok(text)) => return Some(text.into()),
        (_, Err(e)) => return e.error_len().map(|_| latin1()),
    };
    let pair = |b: &[u8]| Some(unit([b[0], *b.get(1)?]));
    let units: Option<Vec<u16>> = bytes.chunks(2).map(pair).collect();
    Some(String::from_utf16_lossy(&units?))
}

/// Prints the answer, or else one line on why there is none and exits with status 1.
fn finish(answer: Parsed<String>) {
    let written = answer.and_then(|text| {
        let (mut out, text) = (io::stdout(), text + "\n");
        let result = out.write_all(text.as_bytes()).and_then(|_| out.flush());
        result.map_err(|e| format!("cannot write the answer: {}", e))
    });
    if let Err(cause) = written {
        let _ = writeln!(io::stderr(), "error: {:.120}", cause);
        std::process::exit(1);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn sample() {
        assert_eq!(super::parse(&["e4"]).map(super::king_moves), Ok(8));
    }
}
