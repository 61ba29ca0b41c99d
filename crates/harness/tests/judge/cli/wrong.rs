//! The mistakes that people make, each rejected by testdata alone.

use super::{command, finish, root};
use crate::common::compile;

pub const FOLDER: &str = "crates/harness/tests/fixtures/wrong";

/// What shows that a solution is wrong only in the way its name says.
enum Proof {
    /// A case that the mistake does not touch.
    Passes(&'static str),
    /// What the mistake leads to on the case that exposes it, worked out from the statement.
    Prints(&'static str),
}
use Proof::{Passes, Prints};

/// Each wrong solution, with a case that exposes it.
const MISTAKES: [(&str, &str, Proof); 11] = [
    (
        "g2048/32-bit",
        "score-past-32-bits",
        Passes("largest-real-game"),
    ),
    ("g2048/fours-ignored", "sample", Passes("largest-score")),
    ("g2048/one-line", "sample", Prints("4 2")),
    (
        "g2048/starting-tiles-forgotten",
        "start-with-twos",
        Prints("2"),
    ),
    (
        "g2048/tiles-capped",
        "tile-past-game-maximum",
        Passes("largest-real-game"),
    ),
    ("kingmoves/corner-missed", "corner-h1", Passes("corner-h8")),
    ("kingmoves/edge-missed", "edge-top", Passes("edge-bottom")),
    (
        "npuzzle/far-tiles",
        "far-corners-swapped",
        Passes("sample-2-unsolvable"),
    ),
    ("npuzzle/gap-counted", "one-slide", Passes("transposed")),
    // The answer is 2, and this fault is known for being 74 too high.
    ("npuzzle/return-scored", "crlf", Prints("76")),
    ("npuzzle/rows-for-columns", "solved", Prints("40")),
];

#[test]
fn testdata_rejects_every_wrong_solution() {
    for (file, exposed_by, proof) in MISTAKES {
        let problem = file.split('/').next().unwrap();
        let source = root().join(format!("{FOLDER}/{file}.rs"));
        let program = compile(&source, "-O", &file.replace('/', "-")).path;
        let judge = |case: &str| {
            let words = format!("test {problem} --cases testdata/{problem}/{case}.in --");
            finish(&mut command(&root(), &words, &[program.to_str().unwrap()]))
        };
        let exposed = judge(exposed_by);
        exposed.is(1, "0 of 1 accepted, 1 WA");
        match proof {
            Passes(case) => judge(case).is(0, "1 of 1 accepted"),
            Prints(line) => exposed.is(1, &format!("| \"{line}\\n\"")),
        };
    }
}

#[test]
fn every_wrong_solution_is_listed() {
    let problems = root().join(FOLDER).read_dir().unwrap();
    let files = problems.flat_map(|problem| problem.unwrap().path().read_dir().unwrap());
    assert_eq!(files.count(), MISTAKES.len());
}
