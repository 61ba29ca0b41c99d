//! Finds out whether a checker can reject at all. It gets decoys, which are outputs that it has accepted,
//! with their words spoiled. For an empty output, the answer is spoiled instead.
//!
//! A decoy keeps the lines and the number of words, and a number stays a number. Otherwise a broken
//! checker would crash while it parses, and Python's exit code 1 would look like a rejection.
//!
//! An output that equals its answer is right whatever the checker does. So only another output can lead to
//! a refusal. Without one, a pass gets a warning.

use super::checker::Checker;
use super::compare::{Comparison, is_blank};
use super::criteria::Validation;
use super::number::number;
use super::protocol::CHECKER_PROTOCOL;
use super::tokenizer::{Spacing, Tokenizer, is_space};
use super::untrusted::{UntrustedHelper, is_helper_fault};
use crate::cases::{Prefix, Text};
use crate::process::{Command, Limits, Worker, lock};
use anyhow::{Context, Result, bail};
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::{path::Path, sync::Mutex, time::Duration};
use tempfile::TempPath;

/// A small input may allow any output, so each of this many outputs is tried. After them, only the 32nd,
/// the 64th and so on are, and the first that differs from its answer.
const FIRST_OUTPUTS: u32 = 16;

/// The last word is searched in this many bytes at the end of an output.
const TAIL: u64 = 64 << 10;

/// The experiment on one judge's checker.
#[derive(Default)]
pub(crate) struct DecoyTrial {
    /// This is `None` for a kind of checker that is not tried.
    checker: Option<Command>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    has_rejected: bool,
    /// How many outputs the checker has accepted. An empty one with an empty answer does not count.
    outputs: u32,
    /// The error for the first output that differs from its answer.
    refusal: Option<UntrustedHelper>,
}

impl DecoyTrial {
    pub(super) fn new(validation: &Validation) -> Self {
        let checker = match validation {
            // `true` accepts any output on purpose.
            Validation::Checker(Checker::Testlib(command)) if !command.is_system_tool("true") => {
                Some(command.clone())
            }
            _ => None,
        };
        Self {
            checker,
            state: Mutex::default(),
        }
    }

    /// Call this for each output that the checker has accepted. `time_used` is what it needed for that.
    pub(super) fn add(
        &self,
        worker: &mut Worker,
        files: [&Path; 3],
        limits: Limits,
        time_used: Duration,
    ) -> Result<()> {
        let ([input, output, answer], mut state) = (files, lock(&self.state));
        let Some(command) = self.checker.as_ref().filter(|_| !state.has_rejected) else {
            return Ok(());
        };
        let original = match is_blank(Text::Raw(output))? {
            false => output,
            true if is_blank(Text::Raw(answer))? => return Ok(()),
            true => answer,
        };
        state.outputs += 1;
        let is_tried = state.outputs <= FIRST_OUTPUTS || state.outputs.is_power_of_two();
        let is_first_doubt = state.refusal.is_none() && differs(output, answer)?;
        if !is_tried && !is_first_doubt {
            return Ok(());
        }
        // A sound checker may loop on a decoy, and the user should not wait long for that.
        let time = limits.time.min(Duration::from_secs(1) + 4 * time_used);
        let (checker, limits) = (Checker::Testlib(command.clone()), Limits { time, ..limits });
        // Zeros alone are right for some problems, such as "print a sorted array", so the first decoy
        // has only its last word spoiled.
        let last_word = Some(last_word_start(original)?).filter(|&start| start > 0);
        for start in last_word.into_iter().chain([0]) {
            let decoy = write_decoy(worker, original, start)?;
            let Some(message) =
                message_if_passed(checker.check(worker, [input, &decoy, answer], limits))?
            else {
                state.has_rejected = true;
                return Ok(());
            };
            if start == 0 && is_first_doubt {
                state.refusal = Some(refusal(command, files, &decoy, message)?);
            }
        }
        Ok(())
    }

    /// Call this before a pass is reported.
    pub(crate) fn ensure_rejections(trials: &[&Self]) -> Result<()> {
        for trial in Self::without_rejection(trials) {
            if let Some(refusal) = lock(&trial.state).refusal.take() {
                bail!(refusal);
            }
        }
        Ok(())
    }

    /// Returns the warnings for a pass that was not refused. Every output has then equalled its answer.
    pub(crate) fn warnings(trials: &[&Self]) -> Vec<String> {
        Self::without_rejection(trials)
            .filter(|trial| lock(&trial.state).outputs > 0)
            .filter_map(|trial| trial.checker.as_ref())
            .map(|checker| format!(
                "the checker `{}` rejected no decoy (an output with spoiled words), so this pass shows only that the outputs equal the answers",
                checker.label
            ))
            .collect()
    }

    /// Groups of cases may share a checker, and then one rejection is enough for all of them.
    fn without_rejection<'a>(trials: &[&'a Self]) -> impl Iterator<Item = &'a Self> {
        let sound = trials
            .iter()
            .filter(|trial| lock(&trial.state).has_rejected);
        let sound = Vec::from_iter(sound.map(|trial| &trial.checker));
        (trials.iter().copied()).filter(move |trial| !sound.contains(&&trial.checker))
    }
}

/// The checker's copy of the answer is decoded already.
fn differs(output: &Path, answer: &Path) -> Result<bool> {
    let difference = Comparison::TOKENS.difference(Text::Raw(answer), Text::Raw(output))?;
    Ok(difference.is_some())
}

/// Returns `None` if the checker has rejected the decoy or crashed on it. Words such as `WA` with exit
/// code 0 are no rejection.
fn message_if_passed(checked: Result<(bool, Vec<u8>)>) -> Result<Option<Prefix>> {
    match checked.map_err(|error| error.downcast::<UntrustedHelper>()) {
        Ok((true, message)) => Text::Memory(&message).prefix().map(Some),
        Err(Ok(mut only_words)) => Ok(only_words.evidence.pop().map(|(_, message)| message)),
        Err(Err(error)) if !is_helper_fault(&error) => Err(error),
        _ => Ok(None),
    }
}

fn refusal(
    checker: &Command,
    [input, output, answer]: [&Path; 3],
    decoy: &Path,
    message: Prefix,
) -> Result<UntrustedHelper> {
    let mut evidence = vec![
        ("input:", Text::Raw(input).prefix()?),
        ("the answer:", Text::Answer(answer).prefix()?),
        ("the program's output:", Text::Output(output).prefix()?),
        ("one decoy:", Text::Output(decoy).prefix()?),
    ];
    if message.size > 0 {
        evidence.push(("the checker's message for the decoy:", message));
    }
    let mut remedies = vec![CHECKER_PROTOCOL.into()];
    if is_blank(Text::Answer(answer))? {
        remedies.push("the answer was empty; if the checker needs the right answer, give a correct solution with --reference".into());
    }
    remedies.push("if the decoy is right too, add an input for which a decoy is wrong; if there is none, rewrite the checker as an --output-validator, which gets no decoys".into());
    Ok(UntrustedHelper {
        reason: format!(
            "there is no verdict: the checker `{}` exited with 0 for every decoy (an output or an answer with spoiled words), and for an output that differs from the answer",
            checker.label
        ),
        evidence,
        remedies,
    })
}

fn last_word_start(original: &Path) -> io::Result<u64> {
    let (mut file, mut tail) = (File::open(original)?, Vec::new());
    let skipped = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    file.read_to_end(&mut tail)?;
    let from_end = tail.iter().rev().skip_while(|&&byte| is_space(byte));
    Ok(skipped + from_end.skip_while(|&&byte| !is_space(byte)).count() as u64)
}

/// Copies the file, and spoils every word from the byte `start` on.
fn write_decoy(worker: &Worker, original: &Path, start: u64) -> Result<TempPath> {
    let mut reader = Text::Raw(original).open()?;
    let decoy = worker.write_temp_file(reader.by_ref().take(start))?;
    let rest = Tokenizer::new(reader, Spacing::Bytes);
    append_spoiled(rest, &decoy).with_context(|| format!("cannot write {}", decoy.display()))?;
    Ok(decoy)
}

fn append_spoiled(mut words: Tokenizer, decoy: &Path) -> io::Result<()> {
    let mut decoy = BufWriter::new(File::options().append(true).open(decoy)?);
    loop {
        words.advance()?;
        match &words.token[..] {
            [] => return decoy.flush(),
            space @ &[byte] if is_space(byte) => decoy.write_all(space)?,
            word => match number(word) {
                // Under a tolerance, a small number equals 0.
                Some(-0.5..=0.5) => decoy.write_all(b"1")?,
                Some(_) => decoy.write_all(b"0")?,
                None => decoy.write_all(&vec![b'?'; word.len() + 1])?,
            },
        }
    }
}
