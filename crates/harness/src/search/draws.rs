//! Shrinks the random draws of a generator, which then builds a smaller input that is still valid.

use super::trial::{Draw, Plan, Trial};
use crate::build::hash;
use std::collections::HashSet;

/// How many places in a loop a cut of one length is tried at.
const PLACES: usize = 12;
/// How many redraws look for a tiny input at the start, and how many end the search.
const FIRST_REDRAWS: u32 = 10;
const LAST_REDRAWS: u32 = 90;
/// With more draws than this, lowering each by itself takes too long, and nobody reads them.
const READABLE: usize = 64;
/// A larger value is lowered only if it can lose a digit, and not to its very least.
const EXACT: u64 = 1024;

/// Time is up.
pub(super) struct OutOfTime;

pub(super) trait Replayer {
    /// `None` if the generator fails or loops.
    fn replay(&mut self, plan: &Plan) -> Result<Option<Trial>, OutOfTime>;

    /// Whether the input of the last replay shows the bug. It is asked only of a better trial.
    fn shows_bug(&mut self) -> bool;
}

/// Repeats its moves until none gains. The subject has seen each gain by then.
pub(super) fn shrink(replayer: &mut impl Replayer, first: Trial) -> Result<Trial, OutOfTime> {
    let mut shrinker = Shrinker {
        replayer,
        best: first,
        tried: HashSet::new(),
        counts: HashSet::new(),
        redrawn: 0,
    };
    for _ in 0..FIRST_REDRAWS {
        shrinker.redraw()?;
    }
    shrinker.cut_counts()?;
    loop {
        let before = shrinker.best.length();
        shrinker.lower_values()?;
        shrinker.cut_counts()?;
        for _ in 0..LAST_REDRAWS {
            if shrinker.best.length() != before || shrinker.raised_counts().is_empty() {
                break;
            }
            shrinker.redraw()?;
        }
        if shrinker.best.length() == before {
            return Ok(shrinker.best);
        }
    }
}

enum Attempt {
    Improved,
    Rejected(Trial),
    /// It was tried before, or the generator failed.
    Skipped,
}

struct Shrinker<'a, S> {
    replayer: &'a mut S,
    best: Trial,
    tried: HashSet<u64>,
    /// The sites whose draws say how long something is.
    counts: HashSet<u32>,
    redrawn: u32,
}

impl<S: Replayer> Shrinker<'_, S> {
    fn follow(&mut self, plan: Plan) -> Result<Attempt, OutOfTime> {
        if !self.tried.insert(hash(&plan)) {
            return Ok(Attempt::Skipped);
        }
        Ok(match self.replayer.replay(&plan)? {
            Some(trial) if trial.is_smaller_than(&self.best) && self.replayer.shows_bug() => {
                self.best = trial;
                Attempt::Improved
            }
            trial => trial.map_or(Attempt::Skipped, Attempt::Rejected),
        })
    }

    fn improves(&mut self, kept: Vec<Draw>) -> Result<bool, OutOfTime> {
        Ok(matches!(
            self.follow(Plan::keeping(kept))?,
            Attempt::Improved
        ))
    }

    /// Finds the counts by halving them, and cuts each.
    fn cut_counts(&mut self) -> Result<(), OutOfTime> {
        for site in self.best.sites() {
            let raised = |best: &Trial| best.positions(|draw| draw.site == site && draw.value > 0);
            let Some(&first) = raised(&self.best).first() else {
                continue;
            };
            if !self.counts.contains(&site) {
                let before = self.best.length();
                let kept = self
                    .best
                    .with_value(&[first], self.best.draws[first].value / 2);
                let probe = self.replayer.replay(&Plan::keeping(kept))?;
                if probe.is_some_and(|probe| probe.length() >= before) {
                    continue;
                }
                self.counts.insert(site);
            }
            self.zero_runs(site)?;
            let mut from = 0;
            while let Some(at) = raised(&self.best).into_iter().find(|&at| at >= from) {
                self.cut(|_| vec![at])?;
                from = at + 1;
            }
            // One length may have to match another.
            self.cut(raised)?;
        }
        Ok(())
    }

    /// Lowers counts in halving steps, and takes the rounds that this saves from any place.
    fn cut(&mut self, counts: impl Fn(&Trial) -> Vec<usize>) -> Result<(), OutOfTime> {
        let mut step = u64::MAX;
        loop {
            let (positions, mut lowered) = (counts(&self.best), self.best.draws.clone());
            let values = positions
                .iter()
                .map(|&at| lowered.get(at).map_or(0, |draw| draw.value));
            step = step.min(values.min().unwrap_or(0));
            if step == 0 {
                return Ok(());
            }
            positions.iter().for_each(|&at| lowered[at].value -= step);
            let before = self.best.length();
            let improved = match self.follow(Plan::keeping(lowered.clone()))? {
                // A fraction has many steps that change nothing.
                Attempt::Improved if self.best.length() == before => return Ok(()),
                Attempt::Rejected(trial) if trial.length() == before => return Ok(()),
                Attempt::Improved => true,
                Attempt::Rejected(trial) => self.drop_rounds(&positions, step, &lowered, &trial)?,
                Attempt::Skipped => false,
            };
            if !improved {
                step /= 2;
            }
        }
    }

    /// `shorter` shows how many rounds each loop loses. All lose them at the same place, so that
    /// lists which belong together stay in step.
    fn drop_rounds(
        &mut self,
        counts: &[usize],
        step: u64,
        lowered: &[Draw],
        shorter: &Trial,
    ) -> Result<bool, OutOfTime> {
        let (mut runs, mut columns) = (Vec::new(), Vec::new());
        let loops = Vec::from_iter(counts.iter().flat_map(|&at| self.best.loops_after(at)));
        let (before, after) = (self.best.tally(), shorter.tally());
        for rounds in &loops {
            let site = lowered[rounds[0]].site;
            let lost = before[&site].saturating_sub(*after.get(&site).unwrap_or(&0)) / counts.len();
            let all = rounds.len() - 1;
            if (1..all).contains(&lost) {
                runs.push((&rounds[..], lost));
            }
            // If the count is the width of a grid, each row loses a step.
            let rows = lost / step as usize;
            if rows > 1 && lost < all && all.is_multiple_of(rows) {
                let width = all / rows;
                columns.extend(
                    (0..rows).map(|row| (&rounds[row * width..=(row + 1) * width], step as usize)),
                );
            }
        }
        // A replay by itself ends a loop early, but not each row.
        for (losses, to_the_end) in [(runs, false), (columns, true)] {
            let left = |&(rounds, lost): &(&[usize], usize)| rounds.len() - 1 - lost;
            let places = losses.iter().map(|loss| left(loss).div_ceil(loss.1)).max();
            let places = places.unwrap_or(0).min(PLACES);
            for place in 0..places + usize::from(to_the_end && places > 0) {
                let mut is_kept = vec![true; lowered.len()];
                for loss @ (rounds, lost) in &losses {
                    let first = left(loss) * place / places;
                    is_kept[rounds[first]..rounds[first + lost]].fill(false);
                }
                let kept = lowered.iter().zip(is_kept).filter(|pair| pair.1);
                if self.improves(kept.map(|pair| *pair.0).collect())? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Sets a site's draws to their least: all at once, and then in ever shorter runs while that gains.
    fn zero_runs(&mut self, site: u32) -> Result<(), OutOfTime> {
        let own = |best: &Trial| best.positions(|draw| draw.site == site);
        let (mut length, mut idle) = (own(&self.best).len(), 0);
        while length > 1 && idle < 3 {
            idle += 1;
            let (mut positions, mut from) = (own(&self.best), 0);
            while from < positions.len() {
                let run = &positions[from..positions.len().min(from + length)];
                let is_raised = run.iter().any(|&at| self.best.draws[at].value > 0);
                if is_raised && self.improves(self.best.with_value(run, 0))? {
                    (positions, idle) = (own(&self.best), 0);
                }
                from += length;
            }
            length = length.div_ceil(2);
        }
        Ok(())
    }

    fn lower_values(&mut self) -> Result<(), OutOfTime> {
        for site in self.best.sites() {
            self.zero_runs(site)?;
        }
        let mut at = 0;
        while let Some(&Draw { value, top, .. }) = self
            .best
            .draws
            .get(at)
            .filter(|_| self.best.draws.len() <= READABLE)
        {
            let equal = self
                .best
                .positions(|other| (other.value, other.top) == (value, top));
            if equal.len() > 1 && equal[0] == at {
                self.lower(&equal)?;
            }
            self.lower(&[at])?;
            at += 1;
        }
        Ok(())
    }

    /// Lowers draws of one value together, by bisection.
    fn lower(&mut self, positions: &[usize]) -> Result<(), OutOfTime> {
        let Some(&Draw { value, top, .. }) = self.best.draws.get(positions[0]) else {
            return Ok(());
        };
        let base = self.best.clone();
        // A range that starts below zero is taken to have zero in its middle.
        let is_signed = match self.follow(Plan::keeping(base.with_value(positions, 0)))? {
            Attempt::Rejected(least) => least.has_minus,
            _ => self.best.has_minus,
        };
        let origin = if is_signed { top / 2 } else { 0 };
        let at = |distance: u64| {
            if value < origin {
                origin - distance
            } else {
                origin + distance
            }
        };
        let (mut low, mut high) = (0, value.abs_diff(origin));
        let is_there = self
            .best
            .draws
            .get(positions[0])
            .is_some_and(|draw| draw.value == origin);
        if is_there || high > EXACT && !self.improves(base.with_value(positions, at(high / 10)))? {
            return Ok(());
        }
        while low < high && (high <= EXACT || low < high / 2) {
            // The length of the number is found first.
            let geometric = (u128::from(low) * u128::from(high)).isqrt() as u64;
            let middle = if low < high / 4 {
                geometric
            } else {
                low.midpoint(high)
            };
            match self.improves(base.with_value(positions, at(middle)))? {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        Ok(())
    }

    /// Draws afresh, for a bug whose least input has another shape than the best so far: either
    /// everything from small values, or all but the counts with one of those lowered.
    fn redraw(&mut self) -> Result<Attempt, OutOfTime> {
        self.redrawn += 1;
        let (seed, counts) = (self.redrawn, self.raised_counts());
        let pick = |what: u32, among: usize| hash((seed, what)) as usize % among;
        if counts.is_empty() || seed.is_multiple_of(3) {
            let ceiling = [1, 2, 3, 5, 9][seed as usize % 5];
            return self.follow(Plan {
                kept: Vec::new(),
                seed,
                ceiling,
            });
        }
        let at = counts[pick(0, counts.len())];
        let mut kept = self.best.with_value(&[at], self.best.draws[at].value - 1);
        kept.retain(|draw| self.counts.contains(&draw.site) || pick(draw.site, 4) == 0);
        self.follow(Plan {
            kept,
            seed,
            ceiling: [2, 9, u64::MAX][pick(1, 3)],
        })
    }

    fn raised_counts(&self) -> Vec<usize> {
        self.best
            .positions(|draw| self.counts.contains(&draw.site) && draw.value > 0)
    }
}
