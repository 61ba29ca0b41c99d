//! Decides what a run has earned.

mod compare;

pub(crate) use compare::{Comparison, Difference, same_but_for_whitespace};

use crate::cases::fold_crlf;
use crate::process::{Limits, MB, Memory, Run};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// A run with its verdict, and what a report needs to explain that.
pub(crate) struct Judged {
    pub(crate) verdict: Verdict,
    pub(crate) run: Run,
    pub(crate) answer: Vec<u8>,
    pub(crate) difference: Option<Difference>,
    pub(crate) limits: Limits,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) time: Duration,
    pub(crate) megabytes: u32,
    pub(crate) comparison: Comparison,
    pub(crate) rustc_flags: &'static [&'static str],
}

impl Rules {
    /// What is assumed of a judge unless its problem says otherwise.
    pub(crate) const USUAL: Self = Self {
        time: Duration::from_secs(1),
        megabytes: 256,
        comparison: Comparison::Tokens,
        rustc_flags: &["--edition=2021", "-O"],
    };

    pub(crate) fn limits(&self, answer: &[u8]) -> Limits {
        Limits {
            time: self.time,
            memory: u64::from(self.megabytes) * MB,
            output: (8 << 20).max(2 * answer.len()),
        }
    }

    pub(crate) fn judge(&self, mut run: Run, answer: Vec<u8>) -> Judged {
        let limits = self.limits(&answer);
        let flooded = run.stdout.len() > limits.output;
        if cfg!(windows) {
            run.stdout = fold_crlf(&run.stdout);
        }
        let difference = self.comparison.difference(&answer, &run.stdout);
        // Limits come first, since a program stopped at one also looks crashed and wrong.
        let verdict = if flooded {
            Verdict::OutputLimit
        } else if run.overdue || run.cpu > limits.time {
            Verdict::TimeLimit
        } else if matches!(run.memory, Memory::Exactly(peak) if peak > limits.memory) {
            Verdict::MemoryLimit
        } else if !run.status.success() {
            Verdict::RuntimeError
        } else if difference.is_some() {
            Verdict::WrongAnswer
        } else {
            Verdict::Accepted
        };
        Judged {
            verdict,
            run,
            answer,
            difference,
            limits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    #[cfg(unix)]
    use std::os::unix::process::ExitStatusExt;
    #[cfg(windows)]
    use std::os::windows::process::ExitStatusExt;
    use std::process::ExitStatus;

    /// A right answer that uses every limit to the full.
    fn at_the_limits() -> Run {
        let mut stdout = vec![b'7'; 1];
        stdout.resize(8 * 1024 * 1024, b' ');
        Run {
            status: ExitStatus::from_raw(0),
            stdout,
            stderr: b"debugging".into(),
            cpu: Duration::from_secs(1),
            memory: Memory::Exactly(256 * 1024 * 1024),
            overdue: false,
        }
    }

    fn verdict(changes: &[fn(&mut Run)]) -> Verdict {
        let mut run = at_the_limits();
        changes.iter().for_each(|change| change(&mut run));
        Rules::USUAL.judge(run, b"7\n".into()).verdict
    }

    #[test]
    fn each_fault_outranks_those_before_it() {
        let faults: [fn(&mut Run); 5] = [
            |run| run.stdout[0] = b'8',
            |run| run.status = ExitStatus::from_raw(9),
            |run| run.memory = Memory::Exactly(256 * 1024 * 1024 + 1),
            |run| run.cpu += Duration::from_nanos(1),
            |run| run.stdout.push(b' '),
        ];
        let ranks = [
            Accepted,
            WrongAnswer,
            RuntimeError,
            MemoryLimit,
            TimeLimit,
            OutputLimit,
        ];
        for (count, expected) in ranks.into_iter().enumerate() {
            assert_eq!(verdict(&faults[..count]), expected);
        }
    }

    #[test]
    fn the_deadline_counts_without_any_cpu_time() {
        let asleep = |run: &mut Run| (run.overdue, run.cpu) = (true, Duration::ZERO);
        assert_eq!(verdict(&[asleep]), TimeLimit);
    }

    #[test]
    fn memory_that_may_be_the_harnesss_own_is_no_fault() {
        assert_eq!(
            verdict(&[|run| run.memory = Memory::AtMost(u64::MAX)]),
            Accepted
        );
    }

    #[test]
    fn a_large_answer_raises_the_output_limit() {
        assert_eq!(Rules::USUAL.limits(&vec![0; 5_000_000]).output, 10_000_000);
    }
}
