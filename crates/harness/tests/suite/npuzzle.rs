use crate::support::{for_all, generated, must, solution};
use proptest::prelude::*;

const SOLVED: [u8; 16] = *b"ABCDEFGHIJKLMNO.";

fn text(board: &[u8; 16]) -> String {
    board
        .chunks(4)
        .map(|row| format!("{}\n", row.escape_ascii()))
        .collect()
}

fn swapped(mut board: [u8; 16], a: usize, b: usize) -> [u8; 16] {
    board.swap(a, b);
    board
}

#[test]
fn any_permutation_matches_the_oracle() {
    let npuzzle = solution("npuzzle");
    for_all(Just(SOLVED).prop_shuffle(), |board| {
        npuzzle.agrees_with_oracle(&text(&board))
    });
}

#[test]
fn every_tile_in_every_cell_matches_the_oracle() {
    for a in 0..16 {
        for b in a..16 {
            must(solution("npuzzle").agrees_with_oracle(&text(&swapped(SOLVED, a, b))));
        }
    }
}

#[test]
fn one_slide_changes_the_scatter_by_one() {
    let npuzzle = solution("npuzzle");
    for_all(
        (Just(SOLVED).prop_shuffle(), 0..12_usize),
        |(board, choice)| {
            let gap = board.iter().position(|&tile| tile == b'.').unwrap();
            let beside = |c: &usize| (c / 4).abs_diff(gap / 4) + (c % 4).abs_diff(gap % 4) == 1;
            let tile = (0..16).filter(beside).cycle().nth(choice).unwrap();
            let (before, after) = (text(&board), text(&swapped(board, gap, tile)));
            match npuzzle.numbers(&after)?[0] - npuzzle.numbers(&before)?[0] {
                -1 | 1 => Ok(()),
                change => {
                    Err(npuzzle.blame(before.as_bytes(), &format!("{change} on to {after:?}")))
                }
            }
        },
    );
}

#[test]
fn the_scatter_is_zero_only_when_solved() {
    let npuzzle = solution("npuzzle");
    // Few swaps, since the boards that could be mistaken for solved are the nearly solved ones.
    for_all(
        prop::collection::vec((0..16_usize, 0..16_usize), 0..4),
        |swaps| {
            let board = swaps
                .iter()
                .fold(SOLVED, |board, &(a, b)| swapped(board, a, b));
            let scatter = npuzzle.numbers(&text(&board))?[0];
            match (scatter == 0) == (board == SOLVED) {
                true => Ok(()),
                false => Err(npuzzle.blame(text(&board).as_bytes(), &format!("scatter {scatter}"))),
            }
        },
    );
}

#[test]
fn the_generator_reaches_the_least_and_the_largest_scatter() {
    let oracle = solution("npuzzle").model().oracle;
    let scatters: Vec<String> = generated("npuzzle")
        .iter()
        .map(|input| oracle(input))
        .collect();
    for extreme in ["0\n", "60\n"] {
        assert!(
            scatters.iter().any(|scatter| scatter == extreme),
            "{extreme}"
        );
    }
}
