//! The random draws of one run of a generator.
//!
//! A draw is known by its site, the place in the generator that asked for it. A replay gives each
//! request the next kept draw of its site, wrapped into range, and skips those in between. So a
//! lower count simply ends its loops early. Where no draw is left, a fresh one is made.

use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) struct Draw {
    pub(super) site: u32,
    pub(super) value: u64,
    /// The highest value that it could have had.
    pub(super) top: u64,
}

#[derive(Hash)]
pub(super) struct Plan {
    pub(super) kept: Vec<Draw>,
    /// Of the fresh draws, which are at most `ceiling`.
    pub(super) seed: u32,
    pub(super) ceiling: u64,
}

impl Plan {
    pub(super) fn keeping(kept: Vec<Draw>) -> Self {
        Self {
            kept,
            seed: 0,
            ceiling: u64::MAX,
        }
    }
}

/// What the generator drew, and the size of the input that it printed.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) draws: Vec<Draw>,
    pub(super) words: u64,
    pub(super) bytes: u64,
    pub(super) has_minus: bool,
}

impl Trial {
    pub(super) fn length(&self) -> (u64, usize) {
        (self.words, self.draws.len())
    }

    pub(super) fn is_smaller_than(&self, other: &Self) -> bool {
        let size = |trial: &Self| (trial.words, trial.bytes, trial.draws.len());
        let [own, others] = [self, other].map(|trial| trial.draws.iter().map(|draw| draw.value));
        size(self)
            .cmp(&size(other))
            .then_with(|| own.cmp(others))
            .is_lt()
    }

    /// In the order of their first draws.
    pub(super) fn sites(&self) -> Vec<u32> {
        let mut seen = HashSet::new();
        self.draws
            .iter()
            .map(|draw| draw.site)
            .filter(|&site| seen.insert(site))
            .collect()
    }

    /// How many draws each site made.
    pub(super) fn tally(&self) -> HashMap<u32, usize> {
        let mut tally = HashMap::new();
        self.draws
            .iter()
            .for_each(|draw| *tally.entry(draw.site).or_default() += 1);
        tally
    }

    pub(super) fn positions(&self, wanted: impl Fn(&Draw) -> bool) -> Vec<usize> {
        (0..self.draws.len())
            .filter(|&at| wanted(&self.draws[at]))
            .collect()
    }

    pub(super) fn with_value(&self, positions: &[usize], value: u64) -> Vec<Draw> {
        let mut draws = self.draws.clone();
        positions.iter().for_each(|&at| draws[at].value = value);
        draws
    }

    /// The loops between a draw and the next from its site: where each round starts, and where the
    /// last ends. Sites whose draws interleave are in one loop.
    pub(super) fn loops_after(&self, at: usize) -> Vec<Vec<usize>> {
        let site = |at: usize| self.draws[at].site;
        let later = (at..self.draws.len()).skip_while(|&i| site(i) == site(at));
        let scope = Vec::from_iter(later.take_while(|&i| site(i) != site(at)));
        let last: HashMap<u32, usize> = scope.iter().map(|&i| (site(i), i)).collect();
        let (mut loops, mut rounds, mut end) = (Vec::new(), Vec::new(), 0);
        for i in scope {
            if rounds.first().is_none_or(|&first| site(first) == site(i)) {
                rounds.push(i);
            }
            end = end.max(last[&site(i)]);
            if end == i {
                rounds.push(i + 1);
                loops.push(std::mem::take(&mut rounds));
            }
        }
        loops
    }
}
