//! The random draws of one run of a generator.
//!
//! Each draw belongs to a site, the place in the generator that asked for it. In a replay, a site
//! gets its next kept draw, modulo the size of the range, and the draws in between are skipped. So
//! a lower count simply ends its loops early. When a site has no draw left, it gets a new one.

use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) struct Draw {
    pub(super) site: u32,
    pub(super) value: u64,
    /// The highest value that this draw could have had. The lowest is 0.
    pub(super) top: u64,
}

#[derive(Hash)]
pub(super) struct Plan {
    pub(super) kept: Vec<Draw>,
    /// The seed for new draws. Their values are at most `ceiling`.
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

    /// Returns the sites in the order of their first draws.
    pub(super) fn sites(&self) -> Vec<u32> {
        let mut seen = HashSet::new();
        self.draws
            .iter()
            .map(|draw| draw.site)
            .filter(|&site| seen.insert(site))
            .collect()
    }

    /// Counts the draws of each site.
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

    /// Finds the loops between the draw at `at` and the next draw from its site. For each loop, it
    /// returns the position where each round starts, and then the end of the last round. Sites
    /// whose draws alternate are in the same loop.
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
