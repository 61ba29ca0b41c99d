//! Formats the row of each case, and the summary.

use super::visible::visible;
use crate::process::{Limits, MB, Memory};
use crate::verdict::{Judged, Verdict};
use console::{Alignment, pad_str, style};
use std::{collections::BTreeMap, time::Duration};

/// At most this many failing cases, notes or warnings are listed.
const NAMED: usize = 40;

/// This stands in place of a WA that may be a helper's fault.
pub(super) const DISPUTED: &str = "disputed output";

/// The data of one case for its row and for the summary.
pub(crate) struct Row {
    name: String,
    pub(crate) verdict: Verdict,
    cpu: Duration,
    memory: Memory,
    limits: Limits,
}

impl Row {
    pub(crate) fn new(name: &str, Judged { verdict, run, .. }: &Judged) -> Self {
        Self {
            name: visible(name),
            verdict: *verdict,
            cpu: run.cpu,
            memory: run.memory,
            limits: run.limits,
        }
    }

    pub(crate) fn disputed_line(&self) -> String {
        format!("{}  {DISPUTED}\n", self.name)
    }

    pub(crate) fn line(&self, name_width: usize) -> String {
        let name = pad_str(&self.name, name_width, Alignment::Left, None);
        let verdict = label(self.verdict);
        let verdict = pad_str(&verdict, 3, Alignment::Left, None);
        format!(
            "{name}  {verdict} {:>8} {:>10}\n",
            time(self.cpu),
            memory(self.memory)
        )
    }
}

pub(super) fn label(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => style("AC").green(),
        Verdict::Unanswered => style("RAN").cyan(),
        Verdict::WrongAnswer => style("WA").red(),
        Verdict::TimeLimit => style("TLE").yellow(),
        Verdict::MemoryLimit => style("MLE").yellow(),
        Verdict::OutputLimit => style("OLE").yellow(),
        Verdict::RuntimeError => style("RE").red(),
        Verdict::CompileError => style("CE").red(),
    }
    .to_string()
}

/// There are fewer rows than `total` if the run stopped early.
pub(crate) fn summary(rows: &[Row], total: usize, left_out: usize, suffix: &str) -> String {
    let mut counts: BTreeMap<Verdict, usize> = BTreeMap::new();
    for row in rows {
        *counts.entry(row.verdict).or_default() += 1;
    }
    let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
    let unanswered = counts.remove(&Verdict::Unanswered).unwrap_or(0);
    let mut text = format!("{accepted} of {} accepted", total - unanswered);
    for (verdict, count) in counts {
        text += &format!(", {count} {}", label(verdict));
    }
    if unanswered > 0 {
        text += &format!(", {unanswered} run without an answer");
    }
    if rows.len() < total {
        text += &format!(", {} not judged", total - rows.len());
    }
    if left_out > 0 {
        text += &format!(", {left_out} left out");
    }
    text += suffix;
    if accepted + unanswered < rows.len() {
        let failed = rows.iter().filter(|row| row.verdict.is_failure());
        let names = shortened(failed.map(|row| row.name.clone()).collect());
        text += &format!("\nfailed:   {}", names.join(", "));
    }
    let slowest = rows.iter().max_by_key(|row| row.cpu);
    let heaviest = rows.iter().max_by_key(|row| match row.memory {
        Memory::Unknown => 0,
        Memory::AtMost(bytes) | Memory::Exactly(bytes) => bytes,
    });
    if let Some((slow, heavy)) = slowest.zip(heaviest) {
        let (used, limit) = (time(slow.cpu), slow.limits.time.as_secs_f64());
        text += &format!("\nslowest:  {used} of {limit} s ({})", slow.name);
        let (used, limit) = (memory(heavy.memory), heavy.limits.memory / MB);
        text += &format!("\nheaviest: {used} of {limit} MB ({})", heavy.name);
    }
    text + "\n"
}

pub(super) fn shortened(mut list: Vec<String>) -> Vec<String> {
    if list.len() > NAMED {
        let more = list.split_off(NAMED).len();
        list.push(format!("and {more} more"));
    }
    list
}

fn time(cpu: Duration) -> String {
    format!("{} ms", cpu.as_micros().div_ceil(1000))
}

fn memory(memory: Memory) -> String {
    let megabytes = |bytes: u64| bytes as f64 / MB as f64;
    match memory {
        Memory::Unknown => "unknown".into(),
        Memory::AtMost(bytes) => format!("<={:.1} MB", megabytes(bytes)),
        Memory::Exactly(bytes) => format!("{:.1} MB", megabytes(bytes)),
    }
}
