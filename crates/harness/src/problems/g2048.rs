//! 2048 scores, as CodinGame judges it. No time limit was found, so the usual one is assumed.

use super::{Comparison, Model, Problem, Rules};
use crate::verdict::Spacing;
use proptest::{collection::vec, prelude::*};

pub(super) const PROBLEM: Problem = Problem {
    name: "g2048",
    rules: Rules {
        megabytes: 768,
        comparison: Comparison::of(Spacing::Exact),
        rustc_flags: &["--edition=2024", "-O"],
        ..Rules::USUAL
    },
    model: Some(Model { generator, oracle }),
};

fn generator() -> BoxedStrategy<String> {
    // Exponents are cut off at 31, so a high ceiling gives nearly every tile the top value.
    let up_to = |ceiling: u32| (0..=ceiling).prop_map(|e| (1_u64 << e.min(31)) & !1);
    let any_size = prop_oneof![
        vec(up_to(3), 0..=4),
        vec(up_to(11), 16),
        vec(up_to(31), 0..=16),
        vec(up_to(999), 16),
    ];
    // Shrinking ends by trying the first choice, so an overflow that took many middling tiles
    // is found again with three large ones.
    let tiles = prop_oneof![1 => vec(up_to(999), 3), 9 => any_size];
    // The share of possible FOURS, overshooting so that none and all are both common.
    const ALL: i128 = 1 << 33;
    let share = (-ALL / 4..ALL * 5 / 4).prop_map(|share| share.clamp(0, ALL));
    (tiles, share, 0..16_usize)
        .prop_map(|(mut tiles, share, shift)| {
            tiles.resize(16, 0);
            if tiles.iter().sum::<u64>() < 4 {
                tiles.fill(0);
                tiles[..2].fill(2);
            }
            tiles.rotate_right(shift);
            let room: u64 = tiles.iter().map(|tile| tile / 4).sum();
            let most = room.min(tiles.iter().sum::<u64>() / 2 - 2);
            let row = |r: &[u64]| format!("{} {} {} {}\n", r[0], r[1], r[2], r[3]);
            let board: String = tiles.chunks(4).map(row).collect();
            format!("{board}{}\n", i128::from(most) * share / ALL)
        })
        .boxed()
}

/// Undoes the merges from the largest value down, until only spawned tiles are left.
fn oracle(input: &str) -> String {
    let numbers = input.split_whitespace().map(str::parse::<u128>);
    let numbers: Vec<u128> = numbers.map(|n| n.expect("a valid input")).collect();
    let (board, fours) = (&numbers[..16], numbers[16]);
    let on_board = |value: u128| board.iter().filter(|&&tile| tile == value).count() as u128;
    let (mut score, mut halves) = (0, 0);
    for value in (2..=31).rev().map(|exponent| 1 << exponent) {
        let spawned = if value == 4 { fours } else { 0 };
        let merges = halves + on_board(value) - spawned;
        score += merges * value;
        halves = 2 * merges;
    }
    let twos = halves + on_board(2);
    format!("{score}\n{}\n", twos + fours - 2)
}
