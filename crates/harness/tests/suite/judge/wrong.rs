//! The mistakes that people make, each rejected by testdata alone.

use super::{in_checkout, root};

pub const FOLDER: &str = "crates/harness/tests/fixtures/wrong";

/// A wrong solution, a case that exposes it, and one it passes, which shows that it is wrong only
/// in the way its name says.
const MISTAKES: [(&str, &str, Option<&str>); 11] = [
    (
        "g2048/32-bit",
        "score-past-32-bits",
        Some("largest-real-game"),
    ),
    ("g2048/fours-ignored", "sample", Some("largest-score")),
    ("g2048/one-line", "sample", None),
    ("g2048/starting-tiles-forgotten", "start-with-twos", None),
    (
        "g2048/tiles-capped",
        "tile-past-game-maximum",
        Some("largest-real-game"),
    ),
    ("kingmoves/corner-missed", "corner-h1", Some("corner-h8")),
    ("kingmoves/edge-missed", "edge-top", Some("edge-bottom")),
    (
        "npuzzle/far-tiles",
        "far-corners-swapped",
        Some("sample-2-unsolvable"),
    ),
    ("npuzzle/gap-counted", "one-slide", Some("transposed")),
    ("npuzzle/return-scored", "crlf", Some("sample-1")),
    ("npuzzle/rows-for-columns", "solved", None),
];

#[test]
fn testdata_rejects_every_wrong_solution() {
    for (file, exposed_by, passes) in MISTAKES {
        let problem = file.split('/').next().unwrap();
        let outcome = in_checkout(&format!("test {problem} --source {FOLDER}/{file}.rs"));
        let report = &outcome.is(1, "WA").stdout;
        let verdict = |case: &str| {
            let row = report
                .lines()
                .find_map(|line| line.strip_prefix(&format!("{case} ")));
            row.and_then(|row| row.split_whitespace().next())
        };
        assert_eq!(verdict(exposed_by), Some("WA"), "{file}:\n{report}");
        assert_eq!(
            passes.and_then(verdict),
            passes.map(|_| "AC"),
            "{file}:\n{report}"
        );
        if file == "npuzzle/return-scored" {
            // The answer is 2, and this fault is known for being 74 too high.
            outcome.is(1, r#""76\n""#);
        }
    }
}

#[test]
fn every_wrong_solution_is_listed() {
    let problems = root().join(FOLDER).read_dir().unwrap();
    let files = problems.flat_map(|problem| problem.unwrap().path().read_dir().unwrap());
    assert_eq!(files.count(), MISTAKES.len());
}
