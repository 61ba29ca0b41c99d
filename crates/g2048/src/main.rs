//! 2048 scores: https://www.codingame.com/training/medium/2048-scores
//!
//! Built from 2s alone, a tile v takes v/2 spawns and scores v on each of its log2(v) - 1
//! levels of merges. Each tile that spawned as a 4 saves one spawn and one 4-point merge,
//! and every spawn but the first two is a turn. Cost: one pass over 16 cells, in 64 bits.

use std::io::{self, Read, Write};

fn main() {
    let answer = read(|words| words.len() >= 17, parse).map(score_and_turns);
    finish(answer.map(|(score, turns)| format!("{}\n{}", score, turns)));
}

/// The tiles on the board, and how many tiles spawned as a 4.
struct Game(Vec<u64>, u64);

fn score_and_turns(Game(tiles, fours): Game) -> (u64, u64) {
    let merges = |v: &u64| v * u64::from(v.trailing_zeros() - 1);
    let score = tiles.iter().map(merges).sum::<u64>() - 4 * fours;
    (score, tiles.iter().sum::<u64>() / 2 - fours - 2)
}

fn parse(words: &[&str]) -> Parsed<Game> {
    let expected = |what: &str, word: &str| format!("expected {}, found {:?}", what, word);
    let mut tiles = Vec::with_capacity(16);
    for word in words.iter().take(16) {
        match word.parse::<u64>() {
            Ok(0) => {}
            Ok(v @ 2..=2_147_483_648) if v.is_power_of_two() => tiles.push(v),
            _ => return Err(expected("0 or a power of two from 2 to 2^31", word)),
        }
    }
    let word = match words.len() {
        17 => words[16],
        n @ 0..=16 => return Err(format!("expected 16 tiles and FOURS, found {} of 17", n)),
        _ => return Err(expected("nothing after 16 tiles and FOURS", words[17])),
    };
    let room: u64 = tiles.iter().map(|v| v / 4).sum();
    let fours = word.parse().ok().filter(|&fours| fours <= room);
    let fours = fours.ok_or_else(|| expected(&format!("FOURS from 0 to {}", room), word))?;
    match tiles.iter().sum::<u64>() / 2 - fours {
        n @ 0..=1 => Err(format!("expected 2 starting tiles, but {} ever spawned", n)),
        _ => Ok(Game(tiles, fours)),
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
        let words = super::split("0 0 0 0\n0 4 0 0\n0 0 0 0\n4 4 0 0\n2\n");
        assert_eq!(super::parse(&words).map(super::score_and_turns), Ok((4, 2)));
    }
}
