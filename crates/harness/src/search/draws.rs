//! Shrinks a failing input by changing the generator's random draws and running it again. The
//! generator itself prints every candidate, so the input keeps its format.
//!
//! Take a program that fails when two numbers are equal, and this generator:
//!
//! ```text
//! n = randint(1, 9)                                  # site A
//! print(n, *(randint(1, 99) for _ in range(n)))      # site B
//! ```
//!
//! A *site* is a place in the generator that draws. A *count* is a draw that decides how often a
//! loop runs, and a *round* is one iteration of that loop. A candidate is kept only if it is
//! smaller and still fails. Starting from `6 | 40 17 83 17 52 9`, the passes work like this:
//!
//! 1. `redraw` tries a few new inputs made of very small draws, such as `2 | 3 1`. That often
//!    finds a tiny failure at once. Suppose that all of them pass here.
//! 2. `cut_counts` finds the counts by halving the first draw of each site. Halving A gives
//!    `3 | 40 17 83`, which is shorter, so A is a count. Halving B changes no length.
//! 3. `cut` lowers the count by 5, then by 2, then by 1. A lower count drops the last rounds:
//!    `4 | 40 17 83 17` still fails, and is kept.
//! 4. `drop_rounds` runs when that loses the bug, as `3 | 40 17 83` does. It removes the same
//!    number of rounds from other places: first `3 | 17 83 17`, and then `2 | 17 17`.
//! 5. `lower_values` makes the remaining numbers small. `zero_runs` sets whole runs of one site's
//!    draws to their minimum, which gives `2 | 1 1`. If that passed, `lower` would use binary
//!    search, first on equal draws together and then on each draw alone.
//! 6. `redraw` runs again with one count lowered and most other draws new, as in `1 | 8`. This
//!    finds a smaller failure that has a different shape.
//!
//! Passes 2 to 6 repeat until the input gets no shorter. `trial.rs` explains how a replay works.

use super::trial::{Draw, Plan, Trial};
use crate::build::hash;
use std::collections::HashSet;

/// Rounds are removed at no more than this many places in a loop.
const PLACES: usize = 12;
/// This many redraws are tried at the start, and this many before the shrinker gives up.
const FIRST_REDRAWS: u32 = 10;
const LAST_REDRAWS: u32 = 90;
/// Draws are lowered one by one only if there are at most this many. More would take too long.
const READABLE: usize = 64;
/// Up to this value, binary search finds the exact minimum. A larger value is lowered only if it
/// can lose a digit.
const EXACT: u64 = 1024;

/// The time for shrinking has run out.
pub(super) struct OutOfTime;

pub(super) trait Replayer {
    /// Runs the generator on a plan. Returns `None` if the generator fails or loops.
    fn replay(&mut self, plan: &Plan) -> Result<Option<Trial>, OutOfTime>;

    /// Whether the program fails on the input of the last replay. It is called only for a trial
    /// that is smaller than the best one.
    fn shows_bug(&mut self) -> bool;
}

/// Returns the smallest trial. The replayer sees each improvement in `shows_bug`, so none is lost
/// if time runs out.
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
    /// The plan was tried before, or the generator failed.
    Skipped,
}

struct Shrinker<'a, S> {
    replayer: &'a mut S,
    best: Trial,
    tried: HashSet<u64>,
    /// The sites whose draws are counts.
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

    /// Finds the counts by halving them, and lowers each one.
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
            // Two lengths may have to stay equal, so also lower all the counts of this site
            // together.
            self.cut(raised)?;
        }
        Ok(())
    }

    /// Lowers the counts at these positions. The step is halved each time that it loses the bug.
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
                // The count may be a scaled fraction. Then small steps change nothing, so stop.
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

    /// Tries to remove rounds from other places than the end. `shorter` shows how many rounds each
    /// loop must lose. All loops lose them at the same place, so that parallel lists stay aligned.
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
            // If the count is the width of a grid, each row must lose `step` cells.
            let rows = lost / step as usize;
            if rows > 1 && lost < all && all.is_multiple_of(rows) {
                let width = all / rows;
                columns.extend(
                    (0..rows).map(|row| (&rounds[row * width..=(row + 1) * width], step as usize)),
                );
            }
        }
        // The caller has already tried without the end of the loop, but not without the end of each
        // row.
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

    /// Sets a site's draws to their minimum: first all at once, and then in shorter and shorter
    /// runs. It stops after three lengths without an improvement.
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

    /// Lowers equal draws together, by binary search.
    fn lower(&mut self, positions: &[usize]) -> Result<(), OutOfTime> {
        let Some(&Draw { value, top, .. }) = self.best.draws.get(positions[0]) else {
            return Ok(());
        };
        let base = self.best.clone();
        // If the smallest draw prints a negative number, assume that zero is in the middle of the
        // range, and move toward that.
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
            // The geometric mean finds the number of digits first.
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

    /// Tries new draws, because the smallest failure may have a different shape. Either all draws
    /// are new and small, or one count is lowered and most other draws are new.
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
