//! King Moves, as Codeforces judges it.

use super::{Model, Problem, Rules};
use proptest::prelude::*;
use std::time::Duration;

pub(super) const PROBLEM: Problem = Problem {
    name: "kingmoves",
    rules: Rules {
        time: Duration::from_secs(1),
        ..Rules::USUAL
    },
    model: Some(Model { generator, oracle }),
};

fn generator() -> BoxedStrategy<String> {
    (b'a'..=b'h', 1..=8)
        .prop_map(|(file, rank)| format!("{}{rank}\n", char::from(file)))
        .boxed()
}

/// Tries every square of the board as the destination.
fn oracle(input: &str) -> String {
    let king = input.as_bytes();
    let moves = (b'a'..=b'h')
        .flat_map(|file| (b'1'..=b'8').map(move |rank| (file, rank)))
        .filter(|(file, rank)| file.abs_diff(king[0]).max(rank.abs_diff(king[1])) == 1);
    format!("{}\n", moves.count())
}
