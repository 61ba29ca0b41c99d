use crate::common::seeded::config;
use crate::support::{Checked, generated, must, solution};
use proptest::{collection::vec, prelude::*};

/// A board, or one tile, with everything that happened to make it.
#[derive(Clone, Debug, Default)]
struct History {
    tiles: Vec<u64>,
    score: u64,
    spawns: u64,
    fours: u64,
}

fn text(tiles: &[u64], fours: u64) -> String {
    let cell = |i: usize| {
        format!(
            "{}{}",
            tiles.get(i).unwrap_or(&0),
            [" ", " ", " ", "\n"][i % 4]
        )
    };
    format!("{}{fours}\n", (0..16).map(cell).collect::<String>())
}

/// Holds the oracle to the same account as the solution.
fn check(input: &str, score: u64, turns: u64) -> Checked {
    let (g2048, answer) = (solution("g2048"), format!("{score}\n{turns}\n"));
    let oracle = (g2048.model().oracle)(input);
    prop_assert_eq!(&oracle, &answer, "the oracle on {:?}", input);
    g2048.answers(input, answer)
}

/// Pushes every line towards one of the four sides, and returns the points won.
fn slide(board: &mut [u64; 16], side: usize) -> u64 {
    let mut points = 0;
    for line in 0..4 {
        let cells = [0, 1, 2, 3].map(|i| {
            [
                4 * line + i,
                4 * line + 3 - i,
                4 * i + line,
                4 * (3 - i) + line,
            ][side]
        });
        let mut tiles = cells
            .map(|cell| board[cell])
            .into_iter()
            .filter(|&v| v > 0)
            .peekable();
        for cell in cells {
            board[cell] = tiles.next().unwrap_or(0);
            if tiles.next_if_eq(&board[cell]).is_some() {
                board[cell] *= 2;
                points += board[cell];
            }
        }
    }
    points
}

/// Which of the empty cells gets a new tile, and whether that is a 4.
fn spawn() -> impl Strategy<Value = (usize, bool)> {
    (0..16_usize, prop::bool::weighted(0.3))
}

impl History {
    fn spawned(value: u64) -> Self {
        Self {
            tiles: vec![value],
            score: 0,
            spawns: 1,
            fours: u64::from(value == 4),
        }
    }

    fn beside(&self, other: &Self) -> Self {
        Self {
            tiles: [&self.tiles[..], &other.tiles].concat(),
            score: self.score + other.score,
            spawns: self.spawns + other.spawns,
            fours: self.fours + other.fours,
        }
    }

    fn merged(&self, other: &Self) -> Self {
        let mut both = self.beside(other);
        both.tiles = vec![both.tiles.iter().sum()];
        both.score += both.tiles[0];
        both
    }

    /// One tile, doubled once for each choice of how to pair two ways of making the last size.
    fn built(choices: &[[usize; 4]]) -> Self {
        let two = Self::spawned(2);
        let mut ways = [two.merged(&two), Self::spawned(4)];
        for &[a, b, c, d] in choices {
            ways = [ways[a].merged(&ways[b]), ways[c].merged(&ways[d])];
        }
        ways[0].clone()
    }

    fn check(&self) -> Checked {
        check(&text(&self.tiles, self.fours), self.score, self.spawns - 2)
    }
}

fn built_board() -> impl Strategy<Value = History> {
    let tile = vec(prop::array::uniform4(0..2_usize), 0..=29).prop_map(|c| History::built(&c));
    vec(tile, 1..=16).prop_map(|tiles| tiles.iter().fold(History::default(), |a, b| a.beside(b)))
}

#[test]
fn sixteen_largest_tiles_built_by_merging() {
    for choice in [[0; 4], [1; 4], [0, 1, 1, 1]] {
        let tile = History::built(&[choice; 29]);
        let board = (0..16).fold(History::default(), |board, _| board.beside(&tile));
        assert_eq!(board.tiles, [1 << 31; 16]);
        must(board.check());
    }
}

#[test]
fn rows_of_any_one_width_are_read_alike() {
    let cells: Vec<&str> = "0 0 0 0 0 4 0 0 0 0 0 0 4 4 0 0".split(' ').collect();
    for width in [1, 2, 4, 8, 16] {
        let rows: Vec<String> = cells.chunks(width).map(|row| row.join(" ")).collect();
        for fours in [" 2\n", "\n2\n"] {
            must(solution("g2048").answers(rows.join("\n") + fours, "4\n2\n"));
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn games_played_move_by_move(start in [spawn(), spawn()], moves in vec((0..4_usize, spawn()), 0..400)) {
        let (mut board, mut score, mut turns, mut fours) = ([0; 16], 0, 0, 0);
        let mut add = |board: &mut [u64; 16], (choice, four): (usize, bool)| {
            let cell = (0..16).filter(|&cell| board[cell] == 0).cycle().nth(choice);
            board[cell.unwrap()] = if four { 4 } else { 2 };
            fours += u64::from(four);
        };
        start.into_iter().for_each(|spawn| add(&mut board, spawn));
        for (side, spawn) in moves {
            let before = board;
            score += slide(&mut board, side);
            if board != before {
                turns += 1;
                add(&mut board, spawn);
            }
        }
        check(&text(&board, fours), score, turns)?;
    }

    #[test]
    fn boards_built_by_merging(board in built_board()) {
        board.check()?;
    }

}

#[test]
fn the_generator_reaches_the_extremes() {
    let inputs = generated("g2048");
    for extreme in [text(&[1 << 31; 16], 0), text(&[1 << 31; 16], 1 << 33)] {
        assert!(inputs.contains(&extreme), "{extreme}");
    }
    let oracle = solution("g2048").model().oracle;
    assert!(inputs.iter().any(|input| oracle(input) == "0\n0\n"));
}
