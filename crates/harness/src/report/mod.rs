//! Words the results. Nothing here prints.

mod excerpt;
mod screen;
mod visible;

pub(crate) use screen::Screen;
pub(crate) use visible::{shell_word, visible};

use crate::process::{MB, Memory, Run, signal_name};
use crate::verdict::{Comparison, Difference, Judged, Rules, Verdict, same_but_for_whitespace};
use console::{Alignment, pad_str, style};
use excerpt::{around, head, line_number, tail};
use std::{collections::BTreeMap, time::Duration};

/// What is kept of a case for its line and the summary.
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) verdict: Verdict,
    pub(crate) cpu: Duration,
    pub(crate) memory: Memory,
}

pub(crate) fn row(row: &Row, name_width: usize) -> String {
    let name = pad_str(&row.name, name_width, Alignment::Left, None);
    let verdict = label(row.verdict);
    let verdict = pad_str(&verdict, 3, Alignment::Left, None);
    format!(
        "{name}  {verdict} {:>8} {:>10}\n",
        time(row.cpu),
        memory(row.memory)
    )
}

pub(crate) fn summary(rows: &[Row], rules: &Rules) -> String {
    let mut counts: BTreeMap<Verdict, usize> = BTreeMap::new();
    for row in rows {
        *counts.entry(row.verdict).or_default() += 1;
    }
    let accepted = counts.remove(&Verdict::Accepted).unwrap_or(0);
    let mut text = format!("{accepted} of {} accepted", rows.len());
    for (verdict, count) in counts {
        text += &format!(", {count} {}", label(verdict));
    }
    let slowest = rows.iter().max_by_key(|row| row.cpu);
    let heaviest = rows.iter().max_by_key(|row| match row.memory {
        Memory::Unknown => 0,
        Memory::AtMost(bytes) | Memory::Exactly(bytes) => bytes,
    });
    if let Some((slow, heavy)) = slowest.zip(heaviest) {
        let (used, limit) = (time(slow.cpu), rules.time.as_secs_f64());
        text += &format!("\nslowest:  {used} of {limit} s ({})", slow.name);
        let (used, limit) = (memory(heavy.memory), rules.megabytes);
        text += &format!("\nheaviest: {used} of {limit} MB ({})", heavy.name);
    }
    text + "\n"
}

/// Why a run failed. `input` may be only the start of an input of `size` bytes.
pub(crate) fn failure(judged: &Judged, input: &[u8], size: u64, rerun: &str) -> String {
    let Judged { run, limits, .. } = judged;
    let cause = match judged.verdict {
        Verdict::OutputLimit => format!("printed more than {} bytes", limits.output),
        Verdict::TimeLimit if run.cpu <= limits.time => {
            format!("still running after {} s", limits.deadline().as_secs_f64())
        }
        Verdict::TimeLimit => format!("used more than {} s of CPU", limits.time.as_secs_f64()),
        Verdict::MemoryLimit => format!("used more than {} MB", limits.memory / MB),
        _ => ending(run),
    };
    let details = details(input, size, &judged.answer, run, judged.difference);
    indent(&format!("{cause}\n{details}rerun: {rerun}\n"))
}

/// `None` if a run succeeded, printed exactly `answer` and was silent on standard error;
/// otherwise a report of what it did.
pub fn mismatch(input: &[u8], answer: &[u8], run: &Run) -> Option<String> {
    let difference = Comparison::Bytes.difference(answer, &run.stdout);
    let clean = difference.is_none() && run.status.success() && run.stderr.is_empty();
    let details = || details(input, input.len() as u64, answer, run, difference);
    (!clean).then(|| format!("{}\n{}", ending(run), details()))
}

pub(crate) fn compile_error(message: &str) -> String {
    let message = head(
        message.trim_end().as_bytes(),
        60,
        message.trim_end().len() as u64,
    );
    format!("{}\n{message}", label(Verdict::CompileError))
}

pub(crate) fn label(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => style("AC").green(),
        Verdict::WrongAnswer => style("WA").red(),
        Verdict::TimeLimit => style("TLE").yellow(),
        Verdict::MemoryLimit => style("MLE").yellow(),
        Verdict::OutputLimit => style("OLE").yellow(),
        Verdict::RuntimeError => style("RE").red(),
        Verdict::CompileError => style("CE").red(),
    }
    .to_string()
}

fn details(input: &[u8], size: u64, answer: &[u8], run: &Run, at: Option<Difference>) -> String {
    let mut text = format!("input:\n{}", head(input, 20, size));
    if let Some(at) = at {
        let line = line_number(&run.stdout, at.in_output);
        text += &format!("expected:\n{}", around(answer, at.in_answer));
        text += &format!("got, first differing at line {line}:\n");
        text += &around(&run.stdout, at.in_output);
        if same_but_for_whitespace(answer, &run.stdout) {
            text += "hint: only whitespace differs\n";
        }
    } else {
        text += &format!(
            "expected, and got:\n{}",
            head(answer, 5, answer.len() as u64)
        );
    }
    if !run.stderr.is_empty() {
        text += &format!("standard error:\n{}", tail(&run.stderr, 10));
    }
    text
}

fn ending(run: &Run) -> String {
    match (signal_name(run.status), run.status.code()) {
        _ if run.overdue => "stopped at the deadline".into(),
        (Some(signal), _) => format!("killed by {signal}"),
        (None, Some(code)) => format!("exit code {code}"),
        (None, None) => run.status.to_string(),
    }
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

fn indent(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}
