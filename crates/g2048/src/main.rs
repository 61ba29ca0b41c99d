//! 2048 scores: https://www.codingame.com/training/medium/2048-scores
//!
//! Built from 2s alone, a tile v takes v/2 spawns and scores v on each of its log2(v) - 1
//! levels of merges. Each tile that spawned as a 4 saves one spawn and one 4-point merge,
//! and every spawn but the first two is a turn. Cost: one pass over 16 cells, in 64 bits.

use std::io::{self, BufRead, BufReader, Write};

/// `None` if fewer than the two starting tiles ever spawned.
fn score_and_turns(tiles: &[u64], fours: u64) -> Option<(u64, u64)> {
    // An empty cell has 64 trailing zeros, but they are multiplied by its value, 0.
    let points = |v: &u64| v * u64::from(v.trailing_zeros() - 1);
    let score = tiles.iter().map(points).sum::<u64>() - 4 * fours;
    let spawns = tiles.iter().sum::<u64>() / 2 - fours;
    Some((score, spawns.checked_sub(2)?))
}

fn solve(input: &str) -> Result<String, String> {
    let words = words(input)?;
    let mut tiles = Vec::with_capacity(16);
    for word in words.iter().take(16) {
        tiles.push(parse_tile(word)?);
    }
    let word = match words.len() {
        17 => words[16],
        n @ 0..=16 => return Err(format!("expected 16 tiles and FOURS, found {} of 17", n)),
        _ => return Err(format!("surplus after FOURS: {:?}", words[17])),
    };
    let room: u64 = tiles.iter().map(|v| v / 4).sum();
    let fours = word.parse().ok().filter(|&fours| fours <= room);
    let fours = fours.ok_or_else(|| format!("FOURS must be 0 to {}, not {:?}", room, word))?;
    let (score, turns) = score_and_turns(&tiles, fours).ok_or("fewer than 2 tiles ever spawned")?;
    Ok(format!("{}\n{}", score, turns))
}

fn parse_tile(word: &str) -> Result<u64, String> {
    match word.parse::<u64>() {
        Ok(v) if v == 0 || v.is_power_of_two() && v > 1 && v <= 1 << 31 => Ok(v),
        _ => Err(format!("expected 0, 2, 4, 8 ... 2^31, found {:?}", word)),
    }
}

/// The rows of the board must be even, or a cell could pass for FOURS.
fn words(input: &str) -> Result<Vec<&str>, String> {
    let mut words = Vec::with_capacity(17);
    let mut top = None;
    for (text, line) in input.lines().zip(1..).filter(|(text, _)| text.trim() != "") {
        let before = words.len();
        words.extend(text.split_whitespace());
        let cells = words.len().min(16).saturating_sub(before);
        let (top_line, width) = *top.get_or_insert((line, cells));
        if before < 16 && cells != width {
            return Err(format!(
                "uneven rows: line {} has width {}, but line {} has width {}",
                top_line, width, line, cells
            ));
        }
    }
    Ok(words)
}

fn is_complete(input: &str) -> bool {
    input.split_whitespace().count() >= 17
}

// Input and output: the same in every solution, since each is pasted alone.

fn main() {
    let printed = read().and_then(|input| solve(&input)).and_then(|answer| {
        let written = writeln!(io::stdout(), "{}", answer).and_then(|_| io::stdout().flush());
        written.map_err(|e| format!("cannot write the answer: {}", e))
    });
    if let Err(cause) = printed {
        let _ = writeln!(io::stderr(), "error: {:.120}", cause);
        std::process::exit(1);
    }
}

/// The text up to the end of the input, or of the line that completes it.
fn read() -> Result<String, String> {
    const SPACES: &[char] = &[',', ';', '\x1a', '\u{feff}', '\u{fffd}'];
    let mut stdin = BufReader::with_capacity(1 << 17, io::stdin());
    let mut bytes = Vec::new();
    loop {
        let copied = stdin.fill_buf().and_then(|chunk| bytes.write(chunk));
        let new = copied.map_err(|e| format!("cannot read the input: {}", e))?;
        stdin.consume(new);
        if bytes.len() > 64 * 1024 {
            return Err("the input is over 64 KiB".into());
        }
        // Without its NULs, ASCII in UTF-16 is ASCII. Bytes that are not UTF-8 become U+FFFD.
        let text = String::from_utf8_lossy(&bytes).replace('\0', "");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.replace(SPACES, " ");
        if new == 0 || is_complete(&text[..text.rfind('\n').unwrap_or(0)]) {
            return Ok(text);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn sample() {
        let input = "0 0 0 0\n0 4 0 0\n0 0 0 0\n4 4 0 0\n2\n";
        assert_eq!(super::solve(input), Ok("4\n2".into()));
    }
}
