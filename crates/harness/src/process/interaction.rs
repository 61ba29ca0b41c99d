//! Runs two programs at once, each reading what the other prints.
//!
//! The judge keeps both ends of both pipes. So neither side sees the other go before the judge
//! has, which tells who ended first, and neither dies of writing to one that has gone.

use super::outcome::{Limits, Outcome};
use super::worker::{Connection, ParticipantState, Worker};
use super::{command::Command, files::pipe_as_file, transcript::TranscriptWriter};
use anyhow::{Context, Result};
use std::io::{self, PipeReader, PipeWriter};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{path::Path, thread};

pub(crate) struct Participant<'a> {
    pub(crate) command: &'a Command,
    pub(crate) limits: Limits,
    /// What starts its lines in a transcript.
    pub(crate) prefix: &'static str,
    /// Whether the other side need not go on after this one has ended so.
    pub(crate) stops_other: fn(&Outcome) -> bool,
}

pub(crate) struct Interaction {
    pub(crate) outcomes: [Outcome; 2],
    pub(crate) second_ended_first: bool,
}

impl Interaction {
    /// For a `transcript`, every message passes through the judge, which doubles its delay.
    pub(crate) fn run(
        worker: &mut Worker,
        [first, second]: [Participant; 2],
        transcript: Option<&Path>,
    ) -> Result<Self> {
        let transcript = transcript.map(TranscriptWriter::new).transpose()?;
        let channel = |from: &Participant| {
            let (reader, writer) = io::pipe()?;
            match &transcript {
                Some(transcript) => Ok((transcript.tap(reader, from.prefix)?, writer)),
                None => io::Result::Ok((reader, writer)),
            }
        };
        let (second_in, first_out) = channel(&first).context("cannot make a pipe")?;
        let (first_in, second_out) = channel(&second).context("cannot make a pipe")?;
        let (a, b, is_over) = (
            ParticipantState::default(),
            ParticipantState::default(),
            AtomicBool::new(false),
        );
        let [first, second] = worker
            .with_partner(|worker, partner| {
                thread::scope(|scope| {
                    let second = || {
                        run_participant(
                            partner,
                            second,
                            (second_in, second_out),
                            [&b, &a],
                            &is_over,
                        )
                    };
                    let second = thread::Builder::new().spawn_scoped(scope, second)?;
                    let first =
                        run_participant(worker, first, (first_in, first_out), [&a, &b], &is_over);
                    io::Result::Ok([first, second.join().expect("a worker does not panic")])
                })
            })?
            .context("cannot start a worker")?;
        let ((first, _), (second, second_ended_first)) = (first?, second?);
        if let Some(transcript) = transcript {
            transcript.finish();
        }
        Ok(Self {
            outcomes: [first, second],
            second_ended_first,
        })
    }
}

/// The outcome, and whether it came first.
fn run_participant(
    worker: &mut Worker,
    participant: Participant,
    (stdin, stdout): (PipeReader, PipeWriter),
    [own, other]: [&ParticipantState; 2],
    is_over: &AtomicBool,
) -> Result<(Outcome, bool)> {
    let (mut stdin, pipe) = (pipe_as_file(stdin), pipe_as_file(stdout));
    let outcome = worker.run_from(
        participant.command,
        &stdin,
        Some(Connection {
            pipe: &pipe,
            own,
            other,
        }),
        participant.limits,
    );
    let is_first = !is_over.swap(true, Relaxed);
    own.is_computing.store(false, Relaxed);
    other.must_end.store(
        outcome.as_ref().map_or(true, participant.stops_other),
        Relaxed,
    );
    if is_first {
        // What the other still writes must not fill the pipe.
        let _ = thread::Builder::new().spawn(move || io::copy(&mut stdin, &mut io::sink()));
    }
    Ok((outcome?, is_first))
}
