//! Bugs in each kind of input, with the fewest words that can show them, worked out by hand.

use super::model::{Random, shrunk};
use crate::verdict::tests::seeded::config;
use proptest::prelude::*;
use std::collections::BTreeSet;

const BILLION: i64 = 1_000_000_000;

/// Every seed must end on the fewest words, and within the replays that a few seconds allow.
#[track_caller]
fn ends_on(
    fewest: usize,
    generator: fn(&mut Random) -> Option<Vec<i64>>,
    has_bug: fn(&[i64]) -> bool,
) {
    for seed in 1..=3 {
        let result = shrunk(seed, generator, has_bug);
        assert!(has_bug(&result.best), "seed {seed}: {:?}", result.best);
        assert_eq!(result.best.len(), fewest, "seed {seed}: {:?}", result.best);
        assert!(
            result.replays < 400,
            "seed {seed}: {} replays",
            result.replays
        );
    }
}

fn counted(list: Vec<i64>) -> Vec<i64> {
    [vec![list.len() as i64], list].concat()
}

fn has_repeat<T: Ord>(items: impl ExactSizeIterator<Item = T>) -> bool {
    items.len() > BTreeSet::from_iter(items).len()
}

fn array<const LOW: i64, const HIGH: i64>(random: &mut Random) -> Option<Vec<i64>> {
    let n = random.int("n", 1, 1000)?;
    Some(counted(random.list("a", n, LOW, HIGH)?))
}

#[test]
fn arrays() {
    ends_on(3, array::<1, 100_000>, |a| has_repeat(a[1..].iter()));
    ends_on(4, array::<1, BILLION>, |a| {
        a[1..].iter().sum::<i64>() > i32::MAX.into()
    });
    ends_on(2, array::<1, 5000>, |a| a[1..].contains(&4321));
    ends_on(2, array::<{ -BILLION }, BILLION>, |a| {
        a[1..].iter().any(|&x| x > 9 * BILLION / 10)
    });
    ends_on(102, array::<1, 50>, |a| a[0] > 100);
}

#[test]
fn a_length_that_is_drawn_as_a_fraction() {
    let scaled = |random: &mut Random| {
        let n = 1 + (random.int("n", 0, 1 << 53)? >> 43);
        random.list("a", n, 1, 2000)
    };
    ends_on(2, scaled, |a| a.contains(&5) && a.contains(&1234));
}

#[test]
fn two_arrays_that_belong_together() {
    let pairs = |random: &mut Random| {
        let n = random.int("n", 1, 1000)?;
        let a = random.list("a", n, 1, 2000)?;
        Some([vec![n], a, random.list("b", n, 1, 2000)?].concat())
    };
    ends_on(3, pairs, |words| {
        let (a, b) = words[1..].split_at(words[0] as usize);
        a.iter().zip(b).any(|(a, b)| a + b == 2001)
    });
}

#[test]
fn grids() {
    let grid = |random: &mut Random| {
        let (rows, width) = (random.int("rows", 1, 30)?, random.int("width", 1, 30)?);
        Some(
            [
                vec![rows, width],
                random.list("cells", rows * width, 0, 19)?,
            ]
            .concat(),
        )
    };
    ends_on(6, grid, |words| {
        let (width, cells) = (words[1] as usize, &words[2..]);
        (width..cells.len()).any(|i| i % width > 0 && cells[i] == 19 && cells[i - width - 1] == 19)
    });
}

#[test]
fn strings() {
    let overlaps = |a: &[i64]| a[1..].windows(5).any(|letters| letters == [0, 1, 0, 1, 0]);
    ends_on(6, array::<0, 7>, overlaps);
    ends_on(4, array::<0, 25>, |a| {
        a[1..].windows(3).any(|w| w[0] == 25 && w[2] == 25)
    });
}

#[test]
fn permutations() {
    let permutation = |random: &mut Random| {
        let n = random.int("n", 1, 1000)?;
        Some(counted(random.permutation(n)?))
    };
    // A cycle of three or more, and then the pattern 2 4 1 3 side by side.
    ends_on(4, permutation, |p| {
        (1..p.len()).any(|i| p[p[i] as usize] != i as i64)
    });
    ends_on(5, permutation, |p| {
        p[1..]
            .windows(4)
            .any(|w| w[2] < w[0] && w[0] < w[3] && w[3] < w[1])
    });
}

/// The count, and then each edge as a parent and its child, under shuffled labels.
fn tree(random: &mut Random) -> Option<Vec<i64>> {
    let n = random.int("n", 2, 1000)?;
    let (labels, mut words) = (random.permutation(n)?, vec![n]);
    for child in 1..n {
        words.extend([
            labels[random.int("parent", 0, child - 1)? as usize],
            labels[child as usize],
        ]);
    }
    Some(words)
}

#[test]
fn trees() {
    ends_on(9, tree, |words| {
        let mut depth = vec![0; words[0] as usize + 1];
        words[1..]
            .chunks(2)
            .for_each(|edge| depth[edge[1] as usize] = depth[edge[0] as usize] + 1);
        depth.contains(&4)
    });
    ends_on(9, tree, |words| {
        (1..=words[0]).any(|v| words[1..].iter().filter(|&&end| end == v).count() >= 4)
    });
}

/// A simple graph by rejection: n, m, and each edge with its weight.
fn graph<const N: i64>(random: &mut Random) -> Option<Vec<i64>> {
    let n = random.int("n", 2, N)?;
    let m = random.int("m", 1, (n * (n - 1) / 2).min(300))?;
    let (mut seen, mut words) = (BTreeSet::new(), vec![n, m]);
    while (seen.len() as i64) < m {
        let (u, v) = (random.int("u", 1, n)?, random.int("v", 1, n)?);
        if u != v && seen.insert((u.min(v), u.max(v))) {
            words.extend([u.min(v), u.max(v), random.int("weight", 1, 100)?]);
        }
    }
    Some(words)
}

#[test]
fn graphs_built_by_rejection() {
    // A path of two edges that is shorter than the direct one.
    ends_on(11, graph::<100>, |words| {
        let mut weight = vec![[999; 101]; 101];
        for edge in words[2..].chunks(3) {
            (
                weight[edge[0] as usize][edge[1] as usize],
                weight[edge[1] as usize][edge[0] as usize],
            ) = (edge[2], edge[2]);
        }
        words[2..].chunks(3).any(|edge| {
            weight
                .iter()
                .any(|by| by[edge[0] as usize] + by[edge[1] as usize] < edge[2])
        })
    });
    ends_on(8, graph::<100>, |words| {
        has_repeat(words[2..].chunks(3).map(|edge| edge[2]))
    });
}

#[test]
fn queries() {
    // n, q, the array, and then `1 i x` to set or `2 l r` to ask.
    let queries = |random: &mut Random| {
        let (n, q) = (random.int("n", 1, 1000)?, random.int("q", 1, 1000)?);
        let mut words = [vec![n, q], random.list("a", n, 1, BILLION)?].concat();
        for _ in 0..q {
            let (kind, at) = (random.int("kind", 1, 2)?, random.int("at", 1, n)?);
            let last = if kind == 1 {
                random.int("value", 1, BILLION)?
            } else {
                random.int("end", at, n)?
            };
            words.extend([kind, at, last]);
        }
        Some(words)
    };
    // A cell that is set twice, and then asked about.
    ends_on(12, queries, |words| {
        let mut sets = vec![0; words[0] as usize + 1];
        words[2 + words[0] as usize..].chunks(3).any(|query| {
            sets[query[1] as usize] += 2 - query[0];
            query[0] == 2
                && sets[query[1] as usize..=query[2] as usize]
                    .iter()
                    .any(|&count| count > 1)
        })
    });
}

fn sub_tests<const LEAST: i64>(random: &mut Random) -> Option<Vec<i64>> {
    let mut words = vec![random.int("t", LEAST, 100)?];
    for _ in 0..words[0] {
        let n = random.int("n", 1, 20)?;
        words.extend(counted(random.list("a", n, 1, 10_000)?));
    }
    Some(words)
}

fn each_test(words: &[i64]) -> Vec<&[i64]> {
    let mut rest = &words[1..];
    let next = |_| {
        let test = &rest[1..=rest[0] as usize];
        rest = &rest[1 + test.len()..];
        test
    };
    (0..words[0]).map(next).collect()
}

#[test]
fn inputs_of_many_sub_tests() {
    let repeats = |words: &[i64]| each_test(words).iter().any(|test| has_repeat(test.iter()));
    ends_on(4, sub_tests::<1>, repeats);
    ends_on(202, sub_tests::<100>, repeats);
    // What a longer test left behind is read by the next.
    ends_on(6, sub_tests::<1>, |words| {
        each_test(words)
            .windows(2)
            .any(|two| two[0].get(two[1].len()).is_some_and(|&x| x > 9900))
    });
}

#[test]
fn negative_numbers_end_near_zero() {
    let result = shrunk(1, array::<{ -BILLION }, BILLION>, |a| {
        a[1..].iter().any(|&x| x < 0) && a[0] > 1
    });
    assert!(
        result.best.iter().all(|word| word.abs() < 10),
        "{:?}",
        result.best
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_few_needed_values_are_all_that_is_left(seed: u32, needed in prop::collection::vec(1..=99_i64, 1..4)) {
        let has_bug = |a: &[i64]| {
            let mut rest = a[1..].iter();
            needed.iter().all(|value| rest.any(|other| other == value))
        };
        prop_assert_eq!(shrunk(seed, array::<1, 99>, has_bug).best, counted(needed.clone()));
    }

    /// The bug is noise, so nothing about it can be learned.
    #[test]
    fn the_result_always_fails_is_never_longer_and_is_repeatable(seed: u32, modulus in 1..40_i64) {
        let has_bug = |words: &[i64]| words.iter().sum::<i64>() % modulus == 0;
        let [once, again] = [(); 2].map(|()| shrunk(seed, graph::<6>, has_bug));
        prop_assert!(has_bug(&once.best) && once.best.len() <= once.first_length);
        prop_assert_eq!((&once.best, once.replays), (&again.best, again.replays));
    }
}
