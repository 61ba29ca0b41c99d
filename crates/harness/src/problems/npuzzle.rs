//! NPUZZLE, as DMOJ and Kattis judge it.

use super::{Model, Problem, Rules};
use proptest::{bool::weighted, collection::vec, prelude::*};
use std::time::Duration;

pub(super) const PROBLEM: Problem = Problem {
    name: "npuzzle",
    rules: Rules {
        time: Duration::from_secs(1),
        megabytes: 32,
        cfg_online_judge: false,
        java_online_judge: false,
        ..Rules::USUAL
    },
    model: Some(Model { generator, oracle }),
};

const SOLVED: &[u8; 16] = b"ABCDEFGHIJKLMNO.";

fn generator() -> BoxedStrategy<String> {
    let shuffled = |tiles: &[u8]| Just(tiles.to_vec()).prop_shuffle();
    // With every tile in the quarter opposite its own, the scatter is at or near its maximum.
    let farthest = [b"KLO.", b"IJMN", b"CDGH", b"ABEF"]
        .map(|quarter| shuffled(quarter))
        .prop_map(|quarters| {
            let [a, b, c, d] = quarters.each_ref().map(|quarter| quarter.split_at(2));
            [a.0, b.0, a.1, b.1, c.0, d.0, c.1, d.1].concat()
        });
    let board = prop_oneof![1 => farthest, 9 => shuffled(SOLVED)];
    // All flags start true. Shrinking one sends a tile home, which leaves all but one other tile
    // where it was, so a few passes strip a board down to the tiles that matter.
    let stays = vec(weighted(1.0), 3 * 16);
    (board, 0..48_usize, stays)
        .prop_map(|(mut board, loose, stays)| {
            let shrunk = (0..stays.len()).filter(|&i| !stays[i]).map(|i| i % 16);
            for home in (loose..16).chain(shrunk) {
                let cell = board.iter().position(|&tile| tile == SOLVED[home]);
                board.swap(home, cell.expect("a board holds every tile"));
            }
            let row = |row: &[u8]| format!("{}\n", row.escape_ascii());
            board.chunks(4).map(row).collect()
        })
        .boxed()
}

/// Walks each tile home across the grid and counts the steps.
fn oracle(input: &str) -> String {
    let goal = ["ABCD", "EFGH", "IJKL", "MNO."];
    let mut steps = 0;
    for (y, row) in input.lines().enumerate() {
        for (x, tile) in row.char_indices().filter(|&(_, tile)| tile != '.') {
            let (mut x, mut y) = (x, y);
            while !goal[y][x..].starts_with(tile) {
                match goal[y].find(tile) {
                    Some(column) if column < x => x -= 1,
                    Some(_) => x += 1,
                    None if goal[..y].concat().contains(tile) => y -= 1,
                    None => y += 1,
                }
                steps += 1;
            }
        }
    }
    format!("{steps}\n")
}
