//! NPUZZLE, COCI 2006/2007 contest 3: https://dmoj.ca/problem/coci06c3p2
//!
//! Number the cells 0 to 15 in reading order, so tile A belongs in cell 0 and O in cell 14.
//! Cell i is in row i / 4 and column i % 4, and the scatter sums each tile's distance from
//! home along both. The board need not be solvable. Cost: one pass over 16 cells.

use std::io::{self, BufRead, BufReader, Write};

const SOLVED: &str = "ABCDEFGHIJKLMNO.";
const GAP: i32 = 15;

/// `homes` gives, for each cell, the cell where its tile belongs.
fn scatter(homes: &[i32]) -> i32 {
    let distance = |a: i32, b: i32| (a / 4 - b / 4).abs() + (a % 4 - b % 4).abs();
    let tiles = (0..).zip(homes).filter(|&(_, &home)| home != GAP);
    tiles.map(|(cell, &home)| distance(cell, home)).sum()
}

fn solve(input: &str) -> Result<i32, String> {
    let cells = cells(input);
    let mut homes = Vec::new();
    for tile in cells.chars().take(16) {
        let home = SOLVED.find(tile.to_ascii_uppercase());
        let home = home.ok_or_else(|| format!("expected A to O or '.', found {:?}", tile))? as i32;
        if homes.contains(&home) {
            return Err(format!("{:?} is repeated", tile));
        }
        homes.push(home);
    }
    match cells.len() {
        16 => Ok(scatter(&homes)),
        count @ 0..=15 => Err(format!("expected 16 cells, found {}", count)),
        _ => Err(format!("surplus after 16 cells: {:?}", &cells[16..])),
    }
}

fn cells(input: &str) -> String {
    input.split_whitespace().collect()
}

fn is_complete(input: &str) -> bool {
    cells(input).len() >= 16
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
    fn samples() {
        assert_eq!(super::solve("ABCD\nEFGH\nIJKL\nM.NO\n"), Ok(2));
        assert_eq!(super::solve(".BCD\nEAGH\nIJFL\nMNOK\n"), Ok(6));
    }
}
