//! How small `judge stress` makes a failing input.

use super::{TestDir, root, solution, wrong::FOLDER};
use crate::common::{LIMITS, compile};

/// The shrunk inputs that break a wrong solution, over several seeds. Each must still be valid.
/// A search that starts from a crash has found another bug, and is left out.
fn shrunk(problem: &str, mistake: &str) -> Vec<String> {
    let source = root().join(format!("{FOLDER}/{problem}/{mistake}.rs"));
    let program = compile(&source, "-O", &format!("wrong-{mistake}")).path;
    let right = solution(problem);
    let inputs = (1..=7).filter_map(|seed| {
        let words = format!("stress {problem} --seed {seed} --");
        let outcome = TestDir::new(&[]).judge(&words, &[program.to_str().unwrap()]);
        let input = outcome
            .is(1, "after shrinking\n")
            .section("input:")
            .join("\n")
            + "\n";
        let answered = right.run_on(input.as_bytes(), LIMITS).unwrap();
        assert!(answered.status.success(), "{input}");
        outcome.stdout.contains("WA after").then_some(input)
    });
    let inputs = Vec::from_iter(inputs);
    assert!(inputs.len() >= 3, "{inputs:?}");
    inputs
}

#[test]
fn an_overflow_ends_at_three_tiles_or_fewer() {
    for input in shrunk("g2048", "32-bit") {
        let tiles = input
            .split_whitespace()
            .take(16)
            .filter(|&tile| tile != "0");
        assert!(tiles.count() <= 3, "{input}");
    }
}

#[test]
fn a_far_tile_ends_with_at_most_four_cells_out_of_place() {
    for input in shrunk("npuzzle", "far-tiles") {
        let cells = input.chars().zip("ABCD\nEFGH\nIJKL\nMNO.\n".chars());
        assert!(
            cells.filter(|(found, home)| found != home).count() <= 4,
            "{input}"
        );
    }
}
