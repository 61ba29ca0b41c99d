//! King Moves, Codeforces 710A: https://codeforces.com/problemset/problem/710/A
//!
//! A king reaches a block of squares 3 files wide and 3 ranks high, cut to 2 at an edge of
//! the board. It can move to all of the block but its own square. Cost: constant.

use std::io::{self, BufRead, BufReader, Write};

/// `file` and `rank` each run from 0 to 7.
fn king_moves(file: u8, rank: u8) -> u8 {
    let span = |line: u8| if line == 0 || line == 7 { 2 } else { 3 };
    span(file) * span(rank) - 1
}

fn solve(input: &str) -> Result<u8, String> {
    let found = input.trim();
    match *square(input).to_ascii_lowercase().as_bytes() {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(king_moves(file - b'a', rank - b'1')),
        _ => Err(format!("expected one square, a1 to h8, found {:?}", found)),
    }
}

fn square(input: &str) -> String {
    input.split_whitespace().collect()
}

fn is_complete(input: &str) -> bool {
    square(input).len() >= 2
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
        assert_eq!(super::solve("e4\n"), Ok(8));
    }
}
