//! NPUZZLE, COCI 2006/2007 contest 3: https://dmoj.ca/problem/coci06c3p2
//!
//! Number the cells 0 to 15 in reading order, so tile A belongs in cell 0 and O in cell 14.
//! Cell i is in row i / 4 and column i % 4, and the scatter sums each tile's distance from
//! home along both. The board need not be solvable. Cost: one pass over 16 cells.

use std::io::{self, Read, Write};

fn main() {
    let board = read(|words| words.concat().len() >= 16, parse);
    finish(board.map(|board| scatter(board).to_string()));
}

/// For each cell, the cell where its tile belongs.
struct Board(Vec<i32>);

const GAP: i32 = 15;

fn scatter(Board(homes): Board) -> i32 {
    let distance = |(a, b): (i32, i32)| (a / 4 - b / 4).abs() + (a % 4 - b % 4).abs();
    let tiles = (0..).zip(homes).filter(|&(_, home)| home != GAP);
    tiles.map(distance).sum()
}

fn parse(words: &[&str]) -> Parsed<Board> {
    let (cells, mut homes) = (words.concat(), Vec::new());
    for (at, c) in cells.char_indices() {
        match "ABCDEFGHIJKLMNO.".find(c.to_ascii_uppercase()) {
            _ if at == 16 => return Err(format!("surplus after 16 cells: {:?}", &cells[at..])),
            None => return Err(format!("expected A to O or '.', found {:?}", c)),
            Some(i) if homes.contains(&(i as i32)) => return Err(format!("{:?} is repeated", c)),
            Some(i) => homes.push(i as i32),
        }
    }
    match homes.len() {
        16 => Ok(Board(homes)),
        n => Err(format!("expected 16 cells, found {}", n)),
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
    fn samples() {
        let solve = |rows: &[&str]| super::parse(rows).map(super::scatter);
        assert_eq!(solve(&["ABCD", "EFGH", "IJKL", "M.NO"]), Ok(2));
        assert_eq!(solve(&[".BCD", "EAGH", "IJFL", "MNOK"]), Ok(6));
    }
}
