//! Makes a failing input smaller. Every candidate comes from the generator, never from editing
//! text.

use super::generator::{Generated, Generator, GeneratorArgs, output_of};
use super::{
    draws, replay::GeneratorReplayer, state::ShrinkState, trust::clock::wait_for_the_clock,
};
use crate::{cases::Text, process::Command};
use anyhow::{Result, anyhow};
use proptest::strategy::ValueTree;
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{path::Path, sync::Arc};

/// The search through seeds ends after this many tries without an improvement.
const PATIENCE: u32 = 300;

#[derive(Default)]
pub(crate) struct ShrinkResult {
    pub(crate) in_time: bool,
    /// Whether the program fails on the result once more.
    pub(crate) repeats: bool,
    /// Whether only other seeds could be tried. That rarely finds the smallest input.
    pub(crate) by_seeds: bool,
    /// The error of a reference or a checker that made the search skip a candidate.
    pub(crate) helper_error: Option<anyhow::Error>,
}

pub(crate) fn shrink(state: &mut ShrinkState) -> Result<ShrinkResult> {
    let (search, first) = (state.search, state.best());
    let mut shrunk = ShrinkResult::default();
    match &search.generator {
        &Generator::Strategy(strategy) => {
            let walk = || walk(state, first.generated.args.tree(strategy)?);
            shrunk.in_time = catch_unwind(AssertUnwindSafe(walk))
                .map_err(|_| anyhow!("the generator panicked"))??;
        }
        Generator::Command(template, recorder) => {
            check_repeatability(state, template)?;
            if let Some((mut replayer, trial)) =
                GeneratorReplayer::start(state, template, recorder)?
            {
                shrunk.in_time = draws::shrink(&mut replayer, trial).is_ok();
                shrunk.helper_error = replayer.helper_error;
            } else {
                shrunk.by_seeds = true;
                shrunk.in_time = search_seeds(state)?;
                check_repeatability(state, template)?;
            }
        }
    }
    shrunk.repeats = search.repeats(&state.best())?;
    // The smallest input may be just at a time or memory limit, and pass in another run.
    if !shrunk.repeats && !Arc::ptr_eq(&first, &state.best()) && search.repeats(&first)? {
        state.update(|progress| progress.best = first);
        shrunk.repeats = true;
    }
    Ok(shrunk)
}

/// Finds out whether the same seed gives the best input again: in the judge, and when the
/// generator's command is run alone.
fn check_repeatability(state: &mut ShrinkState, template: &Command) -> Result<()> {
    let (search, best) = (state.search, state.best());
    let (mut worker, limits) = (search.pool.worker()?, search.judge.criteria.helper_limits());
    let own = best.generated.args;
    let is_best = |input: &Path| Text::Raw(input).equals(Text::Raw(&best.generated.input));
    let mut gives_it = |args| is_best(&search.generate(&mut worker, args)?.input);
    // Each check is made twice, because a small input may come up again by chance.
    let mut is_seeded = state.progress.is_seeded != Some(false) && gives_it(own)? && gives_it(own)?;
    if is_seeded && gives_it(own.reseeded()).unwrap_or(false) {
        // The generator may be seeded by the clock, which stays the same for a second.
        wait_for_the_clock(state.start);
        is_seeded = gives_it(own)?;
    }
    let command = own.fill(template);
    let mut alone = || is_best(&output_of(&command, &mut worker, limits)?);
    let repeats_alone = is_seeded && alone()? && alone()?;
    state.update(|progress| {
        progress.is_seeded = Some(is_seeded);
        progress.repeats_alone = repeats_alone;
    });
    Ok(())
}

/// Tries new seeds for a shorter failing input. It alternates between the best input's `{size}` and
/// lower ones.
fn search_seeds(state: &mut ShrinkState) -> Result<bool> {
    let search = state.search;
    let mut used = u64::from(search.runs);
    loop {
        let best = state.best();
        let (length, size) = (
            Text::Raw(&best.generated.input).size()?,
            best.generated.args.size,
        );
        let all_args = (0..PATIENCE)
            .take_while(|_| state.has_time())
            .map(|n| GeneratorArgs {
                seed: search.nth_seed(used + u64::from(n)),
                size: if n % 2 == 0 { 1 + n / 2 % size } else { size },
            });
        let (mut tries, mut shorter) = (0, None);
        search.pool.in_order(
            all_args,
            |worker, args| match search.generate(worker, args)? {
                new if Text::Raw(&new.input).size()? < length => state.attempt(worker, new),
                _ => Ok(None),
            },
            Option::is_some,
            |found| {
                (tries, shorter) = (tries + 1, found);
                Ok(())
            },
        )?;
        used += u64::from(tries);
        match shorter {
            Some(failure) => state.set_best(failure),
            None => return Ok(tries == PATIENCE),
        }
    }
}

/// Shrinks with proptest's value tree. Proptest's own runner would take an error of the judge for a
/// failure of the program.
fn walk(state: &mut ShrinkState, mut tree: impl ValueTree<Value = String>) -> Result<bool> {
    let (mut worker, mut simplest) = (state.search.pool.worker()?, tree.current());
    let args = state.best().generated.args;
    // Many steps give an input that was already tried, because generators clamp their values.
    let mut passed = HashSet::new();
    let mut moved = tree.simplify();
    while moved && state.has_time() {
        let text = tree.current();
        if text != simplest && !passed.contains(&text) {
            let generated = Generated::of_text(&worker, &text, args)?;
            match state.attempt(&mut worker, generated)? {
                Some(failure) => {
                    state.set_best(failure);
                    simplest.clone_from(&text);
                }
                None => drop(passed.insert(text.clone())),
            }
        }
        moved = if text == simplest {
            tree.simplify()
        } else {
            tree.complicate()
        };
    }
    Ok(!moved)
}
