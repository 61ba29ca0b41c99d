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

type Generator = fn(&mut Random) -> Option<Vec<i64>>;

/// Runs the generator on a plan. An input is a list of numbers, each of which is one word.
fn generate(generator: Generator, plan: &Plan) -> Option<(Vec<i64>, Trial)> {
    let seed = [plan.seed.to_le_bytes(); 8].concat();
    let mut random = Random {
        plan,
        next: 0,
        fresh: TestRng::from_seed(RngAlgorithm::ChaCha, &seed),
        draws: Vec::new(),
    };
    let input = generator(&mut random)?;
    let trial = Trial {
        draws: random.draws,
        words: input.len() as u64,
        bytes: input.iter().map(|word| word.to_string().len() as u64).sum(),
        has_minus: input.iter().any(|&word| word < 0),
    };
    Some((input, trial))
}

struct Model<B> {
    generator: Generator,
    has_bug: B,
    last_input: Vec<i64>,
    replays: u32,
}

impl<B: Fn(&[i64]) -> bool> Replayer for Model<B> {
    fn replay(&mut self, plan: &Plan) -> Result<Option<Trial>, OutOfTime> {
        self.replays += 1;
        Ok(generate(self.generator, plan).map(|(input, trial)| {
            self.last_input = input;
            trial
        }))
    }

    fn shows_bug(&mut self) -> bool {
        (self.has_bug)(&self.last_input)
    }
}

pub(super) struct Shrunk {
    /// The input that a new replay of the shrinker's result gives.
    pub(super) best: Vec<i64>,
    pub(super) replays: u32,
    pub(super) first_length: usize,
}

/// Searches from `seed` for a failing input, as `stress` does, and shrinks it.
pub(super) fn shrunk(seed: u32, generator: Generator, has_bug: impl Fn(&[i64]) -> bool) -> Shrunk {
    let plans = (0..9999).map(|run| Plan {
        kept: Vec::new(),
        seed: seed.wrapping_mul(10_000).wrapping_add(run),
        ceiling: u64::MAX,
    });
    let (first_input, first) = plans
        .filter_map(|plan| generate(generator, &plan))
        .find(|(input, _)| has_bug(input))
        .expect("the bug is found");
    let mut model = Model {
        generator,
        has_bug,
        last_input: Vec::new(),
        replays: 0,
    };
    let result = shrink(&mut model, first).ok().expect("there is no clock");
    let (best, _) = generate(generator, &Plan::keeping(result.draws)).expect("the result replays");
    Shrunk {
        best,
        replays: model.replays,
        first_length: first_input.len(),
    }
}
