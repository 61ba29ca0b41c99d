use crate::support::{generated, must, solution};
use std::collections::BTreeSet;

fn square(file: usize, rank: usize) -> String {
    format!("{}{}\n", &"abcdefgh"[file..=file], rank + 1)
}

#[test]
fn all_64_squares_match_the_oracle() {
    for cell in 0..64 {
        must(solution("kingmoves").agrees_with_oracle(&square(cell / 8, cell % 8)));
    }
}

#[test]
fn the_table_has_the_symmetries_of_the_board() {
    let moves = |file, rank| must(solution("kingmoves").numbers(&square(file, rank)))[0];
    let table: [[i64; 8]; 8] = std::array::from_fn(|r| std::array::from_fn(|f| moves(f, r)));
    let mut picture = String::from("  a b c d e f g h\n");
    for rank in (0..8).rev() {
        picture += &(rank + 1).to_string();
        for file in 0..8 {
            // These two reflections generate all eight symmetries.
            let images = [table[rank][7 - file], table[file][rank]];
            assert_eq!(
                images,
                [table[rank][file]; 2],
                "kingmoves on {}",
                square(file, rank)
            );
            picture += &format!(" {}", table[rank][file]);
        }
        picture += "\n";
    }
    insta::assert_snapshot!("table", picture);
}

#[test]
fn the_generator_reaches_every_square() {
    assert_eq!(BTreeSet::from_iter(generated("kingmoves")).len(), 64);
}
