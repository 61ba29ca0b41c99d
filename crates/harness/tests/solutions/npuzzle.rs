use crate::common::seeded::config;
use crate::support::{generated, must, solution};
use proptest::{collection::vec, prelude::*};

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
fn every_tile_in_every_cell_matches_the_oracle() {
    for a in 0..16 {
        for b in a..16 {
            must(solution("npuzzle").agrees_with_oracle(&text(&swapped(SOLVED, a, b))));
        }
    }
}

fn scatter(board: &[u8; 16]) -> Result<i64, TestCaseError> {
    Ok(solution("npuzzle").numbers(&text(board))?[0])
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn one_slide_changes_the_scatter_by_one(board in Just(SOLVED).prop_shuffle(), choice in 0..12_usize) {
        let gap = board.iter().position(|&tile| tile == b'.').unwrap();
        let beside = |c: &usize| (c / 4).abs_diff(gap / 4) + (c % 4).abs_diff(gap % 4) == 1;
        let tile = (0..16).filter(beside).cycle().nth(choice).unwrap();
        let change = scatter(&swapped(board, gap, tile))? - scatter(&board)?;
        prop_assert_eq!(change.abs(), 1, "sliding cell {} of\n{}", tile, text(&board));
    }

    /// Few swaps, since the boards that could be mistaken for solved are the nearly solved ones.
    #[test]
    fn the_scatter_is_zero_only_when_solved(swaps in vec((0..16_usize, 0..16_usize), 0..4)) {
        let board = swaps.iter().fold(SOLVED, |board, &(a, b)| swapped(board, a, b));
        prop_assert_eq!(scatter(&board)? == 0, board == SOLVED, "on\n{}", text(&board));
    }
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
