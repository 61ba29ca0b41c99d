//! The least that a judge can do: `bare_loop FOLDER PROGRAM` spawns and compares, with no limits.

use std::fs::{self, File};
use std::{env, io, process::Command};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    for entry in fs::read_dir(&arguments[1])? {
        let input = entry?.path();
        if input.extension().is_some_and(|ending| ending == "in") {
            let stdin = File::open(&input)?;
            let run = Command::new(&arguments[2]).stdin(stdin).output()?;
            assert_eq!(run.stdout, fs::read(input.with_extension("out"))?);
        }
    }
    Ok(())
}
