//! A generator's side of a replay, in Rust, so that the shrinker is tested with no process.

use crate::build::hash;
use crate::search::draws::{OutOfTime, Replayer, shrink};
use crate::search::trial::{Draw, Plan, Trial};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Stands for Python's `random`.
pub(super) struct Random<'a> {
    plan: &'a Plan,
    next: usize,
    fresh: TestRng,
    draws: Vec<Draw>,
}

impl Random<'_> {
    /// Draws a number at the site with this name. Returns `None` once the generator has drawn so
    /// much that it must be looping.
    pub(super) fn int(&mut self, name: &str, low: i64, high: i64) -> Option<i64> {
        let site = hash(name) as u32;
        let top = u64::try_from(high - low).ok()?;
        let value = match self.plan.kept[self.next..]
            .iter()
            .position(|draw| draw.site == site)
        {
            Some(skipped) => {
                self.next += skipped + 1;
                self.plan.kept[self.next - 1].value % (top + 1)
            }
            None => self.fresh.random_range(0..=top.min(self.plan.ceiling)),
        };
        self.draws.push(Draw { site, value, top });
        (self.draws.len() < 20_000).then_some(low + value as i64)
    }

    pub(super) fn list(
        &mut self,
        name: &str,
        length: i64,
        low: i64,
        high: i64,
    ) -> Option<Vec<i64>> {
        let mut list = Vec::new();
        for _ in 0..length {
            list.push(self.int(name, low, high)?);
        }
        Some(list)
    }

    pub(super) fn permutation(&mut self, length: i64) -> Option<Vec<i64>> {
        let mut list = Vec::from_iter(1..=length);
        for i in (1..length).rev() {
            list.swap(i as usize, self.int("shuffle", 0, i)? as usize);
        }
        Some(list)
    }
}

/// An input is its words.
pub(super) struct Model<B> {
    generator: fn(&mut Random) -> Option<Vec<i64>>,
    has_bug: B,
    last: Vec<i64>,
    pub(super) best: Vec<i64>,
    pub(super) replays: u32,
    pub(super) first_length: usize,
}

impl<B: Fn(&[i64]) -> bool> Replayer for Model<B> {
    fn replay(&mut self, plan: &Plan) -> Result<Option<Trial>, OutOfTime> {
        self.replays += 1;
        let seed = [plan.seed.to_le_bytes(); 8].concat();
        let fresh = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut random = Random {
            plan,
            next: 0,
            fresh,
            draws: Vec::new(),
        };
        Ok((self.generator)(&mut random).map(|input| {
            let bytes = input.iter().map(|word| word.to_string().len() as u64).sum();
            let words = input.len() as u64;
            let has_minus = input.iter().any(|&word| word < 0);
            self.last = input;
            Trial {
                draws: random.draws,
                words,
                bytes,
                has_minus,
            }
        }))
    }

    fn shows_bug(&mut self) -> bool {
        let shows = (self.has_bug)(&self.last);
        if shows {
            self.best.clone_from(&self.last);
        }
        shows
    }
}

/// Searches from `seed` for a failing input, as `stress` does, and shrinks it.
pub(super) fn shrunk<B: Fn(&[i64]) -> bool>(
    seed: u32,
    generator: fn(&mut Random) -> Option<Vec<i64>>,
    has_bug: B,
) -> Model<B> {
    let mut model = Model {
        generator,
        has_bug,
        last: Vec::new(),
        best: Vec::new(),
        replays: 0,
        first_length: 0,
    };
    let first = (0..9999).find_map(|run| {
        let seed = seed.wrapping_mul(10_000).wrapping_add(run);
        let trial = model
            .replay(&Plan {
                kept: Vec::new(),
                seed,
                ceiling: u64::MAX,
            })
            .ok()??;
        model.shows_bug().then_some(trial)
    });
    (model.replays, model.first_length) = (0, model.best.len());
    let best = shrink(&mut model, first.expect("the bug is found"))
        .ok()
        .unwrap();
    assert_eq!(best.words, model.best.len() as u64);
    model
}
