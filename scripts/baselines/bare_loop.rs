//! The least that a judge can do: `bare_loop THREADS FOLDER PROGRAM` spawns and compares, with
//! no limits.

use std::fs::{self, File};
use std::{env, io, process::Command, sync::Mutex, thread};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let entries = Mutex::new(fs::read_dir(&arguments[2])?);
    let next = || entries.lock().unwrap().next();
    let work = || -> io::Result<()> {
        while let Some(entry) = next() {
            let input = entry?.path();
            if input.extension().is_some_and(|extension| extension == "in") {
                let stdin = File::open(&input)?;
                let run = Command::new(&arguments[3]).stdin(stdin).output()?;
                assert_eq!(run.stdout, fs::read(input.with_extension("out"))?);
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        for _ in 1..arguments[1].parse().unwrap() {
            scope.spawn(|| work().unwrap());
        }
        work()
    })
}
