//! One side of an interaction. With arguments it asks, 100,000 times; with none it answers.

use std::io::{self, BufRead, Write};

fn main() -> io::Result<()> {
    let (mut lines, mut out) = (io::stdin().lock().lines(), io::stdout().lock());
    let asks = std::env::args().len() > 1;
    for number in 0..100_000 {
        if asks {
            writeln!(out, "{number}")?;
        }
        assert_eq!(lines.next().transpose()?, Some(number.to_string()));
        if !asks {
            writeln!(out, "{number}")?;
        }
    }
    Ok(())
}
