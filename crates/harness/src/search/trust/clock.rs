//! Refuses a pass with a generator that is seeded by the clock. With `srand(time(0))`, a thousand runs
//! try only one input for each second.

use crate::process::Command;
use crate::search::generator::GeneratorArgs;
use crate::verdict::UntrustedHelper;
use anyhow::{Result, bail};
use std::collections::HashSet;
use std::thread;
use std::time::{Duration, Instant};

/// A generator with few possible inputs and no seed is likely to repeat an input within this many runs.
const RERUNS: usize = 8;

/// Waits until `time(0)` has another value than it had at `then`.
pub(crate) fn wait_for_the_clock(then: Instant) {
    // That function may read a clock that is a few milliseconds behind.
    thread::sleep(Duration::from_millis(1020).saturating_sub(then.elapsed()));
}

/// One run of the generator, with the fingerprint of its input.
#[derive(Clone, Copy)]
struct Run {
    args: GeneratorArgs,
    input: u64,
    time: Instant,
}

impl Run {
    fn can_be_repeated(
        &self,
        mut generate: impl FnMut(GeneratorArgs) -> Result<u64>,
    ) -> Result<bool> {
        for _ in 0..RERUNS {
            if generate(self.args)? == self.input {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The inputs of a search.
#[derive(Default)]
pub(crate) struct SeenInputs {
    distinct: HashSet<u64>,
    runs: u32,
    /// How many runs gave the previous input again, and how many gave an earlier one.
    repeats: u32,
    comebacks: usize,
    first: Option<Run>,
    last: Option<Run>,
}

impl SeenInputs {
    pub(crate) fn add(&mut self, args: GeneratorArgs, input: u64) {
        let is_repeat = self.last.is_some_and(|last| last.input == input);
        let is_new = self.distinct.insert(input);
        self.runs += 1;
        self.repeats += u32::from(is_repeat);
        self.comebacks += usize::from(!is_repeat && !is_new);
        let time = Instant::now();
        self.last = Some(Run { args, input, time });
        self.first = self.first.or(self.last);
    }

    pub(crate) fn runs(&self) -> u32 {
        self.runs
    }

    pub(crate) fn distinct(&self) -> usize {
        self.distinct.len()
    }

    /// `generate` returns the fingerprint of the input for these arguments.
    pub(crate) fn ensure_no_clock(
        &self,
        generator: &Command,
        jobs: usize,
        mut generate: impl FnMut(GeneratorArgs) -> Result<u64>,
    ) -> Result<()> {
        // Parallel runs may be out of order around each tick, so a few inputs come back with a clock too.
        let has_few_inputs = self.comebacks > 2 * jobs * self.distinct();
        if self.repeats <= self.runs / 2 || has_few_inputs {
            return Ok(());
        }
        // The first run has the size 1, for which there may be only one input.
        let last = self.last.filter(|_| GeneratorArgs::has_size(generator));
        for run in self.first.iter().chain(&last) {
            wait_for_the_clock(run.time);
            if !run.can_be_repeated(&mut generate)? {
                bail!(self.refusal(generator));
            }
        }
        Ok(())
    }

    fn refusal(&self, generator: &Command) -> UntrustedHelper {
        UntrustedHelper {
            reason: format!(
                "every run passed, but the generator `{}` seems to follow the clock and not its seed: {} of {} runs repeated the previous input",
                generator.label,
                self.repeats,
                self.runs
            ),
            evidence: Vec::new(),
            remedies: vec![
                "make it use the seed, which is its last argument unless the command has {seed}".into(),
                // `signed` is `int`, also after `#define int long long`.
                "in C and C++, write `signed main(signed argc, char** argv)`, and inside main replace `time(0)` with `atoi(argv[argc - 1])`; leave a global such as `mt19937 rng(time(0));` as it is, and start main with `rng.seed(atoi(argv[argc - 1]));`".into(),
                "in Python, remove the call of `random.seed`, because the judge seeds that module".into(),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is an input. `later` holds those that the generator gives after the search.
    fn is_refused(generator: &str, jobs: usize, inputs: &str, later: &str) -> bool {
        let mut seen = SeenInputs::default();
        for input in inputs.bytes() {
            seen.add(GeneratorArgs { seed: 1, size: 1 }, input.into());
        }
        for run in seen.first.iter_mut().chain(&mut seen.last) {
            run.time -= Duration::from_secs(2);
        }
        let mut later = later.bytes().cycle();
        let generate = |_| Ok(later.next().unwrap().into());
        let generator = Command::parse(generator).unwrap();
        seen.ensure_no_clock(&generator, jobs, generate).is_err()
    }

    #[test]
    fn only_a_generator_that_keeps_an_input_for_a_while_and_then_drops_it_is_refused() {
        for (what, generator, jobs, inputs, later, expected) in [
            ("a clock", "gen", 1, "aaaabbbbcc", "c", true),
            ("within one second", "gen", 1, "aaaa", "b", true),
            ("out of order", "gen", 2, "aaaababbbbbb", "c", true),
            (
                "one input of size 1",
                "gen {size}",
                1,
                "aaabbb",
                "acccccccc",
                true,
            ),
            ("fixed", "gen", 1, "aaaa", "a", false),
            ("only the size", "gen {size}", 1, "aaabbb", "ab", false),
            ("a fine clock", "gen", 1, "abcdef", "g", false),
            ("few inputs", "gen", 1, "aaabbb", "bba", false),
            (
                "a rare first input",
                "gen",
                1,
                "abbbbabbbbabbbbabbbb",
                "b",
                false,
            ),
        ] {
            assert_eq!(
                is_refused(generator, jobs, inputs, later),
                expected,
                "{what}"
            );
        }
    }
}
