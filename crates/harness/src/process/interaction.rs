//! Runs a program and an interactor at once, each reading what the other prints.
//!
//! The judge keeps both ends of both pipes. So it decides when one side sees the end of its input,
//! and neither side gets SIGPIPE for writing to one that has exited.

use super::connection::{Connection, ParticipantState};
use super::outcome::{Limits, Outcome};
use super::{
    command::Command, files::pipe_as_file, kernel, transcript::TranscriptWriter, worker::Worker,
};
use anyhow::{Context, Result};
use std::fs::File;
use std::sync::atomic::Ordering::SeqCst;
use std::{io, path::Path, thread, time::Duration};

pub(crate) struct Participant<'a> {
    pub(crate) command: &'a Command,
    pub(crate) limits: Limits,
    /// This text starts each of its lines in a transcript.
    pub(crate) prefix: &'static str,
    /// The exit code with which it succeeds.
    pub(crate) success_code: i32,
}

pub(crate) struct Interaction {
    pub(crate) program: Outcome,
    pub(crate) interactor: Outcome,
    /// Whether the interactor exited before it could have seen the end of its input.
    pub(crate) interactor_ended_before_eof: bool,
}

impl Interaction {
    /// With a `transcript`, every message passes through the judge, which doubles its delay.
    pub(crate) fn run(
        worker: &mut Worker,
        program: Participant,
        interactor: Participant,
        transcript: Option<&Path>,
    ) -> Result<Self> {
        let transcript = transcript.map(TranscriptWriter::new).transpose()?;
        let pipe_from = |writer: &Participant| -> io::Result<(File, File)> {
            let (mut read_end, write_end) = io::pipe()?;
            kernel::enlarge_pipe(&write_end);
            if let Some(transcript) = &transcript {
                read_end = transcript.tap(read_end, writer.prefix)?;
            }
            Ok((pipe_as_file(read_end), pipe_as_file(write_end)))
        };
        let (interactor_in, program_out) = pipe_from(&program).context("cannot make a pipe")?;
        let (program_in, interactor_out) = pipe_from(&interactor).context("cannot make a pipe")?;
        let states = [ParticipantState::default(), ParticipantState::default()];
        let [program_state, interactor_state] = &states;
        let both = worker.with_second_worker(|worker, second| {
            thread::scope(|scope| {
                let interactor = thread::Builder::new().spawn_scoped(scope, || {
                    let connection = Connection {
                        pipe: &interactor_out,
                        own: interactor_state,
                        other: program_state,
                    };
                    let result = run_interactor(second, &interactor, interactor_in, connection);
                    drop(interactor_out);
                    result
                })?;
                let connection = Connection {
                    pipe: &program_out,
                    own: program_state,
                    other: interactor_state,
                };
                let program = run_program(worker, &program, program_in, connection);
                drop(program_out);
                io::Result::Ok((program, interactor.join().expect("a worker does not panic")))
            })
        });
        let (program, interactor) = both?.context("cannot start a worker")?;
        let ((program, interactor_ended_before_eof), interactor) = (program?, interactor?);
        if let Some(transcript) = transcript {
            transcript.finish();
        }
        Ok(Self {
            program,
            interactor,
            interactor_ended_before_eof,
        })
    }
}

/// Returns when the program's output pipe may be closed, and tells whether the interactor has
/// exited by then.
fn run_program(
    worker: &mut Worker,
    program: &Participant,
    stdin: File,
    connection: Connection,
) -> Result<(Outcome, bool)> {
    let other = connection.other;
    let outcome = run_participant(worker, program, stdin, connection)?;
    // A wrong answer may come just before a crash. The interactor gets time to reject it first, or
    // the verdict would depend on which process is quicker.
    if outcome.code() != Some(program.success_code) {
        other.idle_samples.store(0, SeqCst);
        while !other.has_ended.load(SeqCst)
            && other.idle_samples.load(SeqCst) < kernel::IDLE_SAMPLES
        {
            thread::sleep(Duration::from_millis(1));
        }
    }
    let ended_first = other.has_ended.load(SeqCst);
    Ok((outcome, ended_first))
}

/// Stops the program too, unless the interactor accepts.
fn run_interactor(
    worker: &mut Worker,
    interactor: &Participant,
    stdin: File,
    connection: Connection,
) -> Result<Outcome> {
    let outcome = run_participant(worker, interactor, stdin, connection)?;
    if outcome.code() != Some(interactor.success_code) {
        connection.other.must_end.store(true, SeqCst);
    }
    Ok(outcome)
}

fn run_participant(
    worker: &mut Worker,
    participant: &Participant,
    mut stdin: File,
    connection: Connection,
) -> Result<Outcome> {
    let Connection { own, other, .. } = connection;
    let outcome = worker.run_from(
        participant.command,
        &stdin,
        Some(connection),
        participant.limits,
    );
    own.is_computing.store(false, SeqCst);
    own.has_ended.store(true, SeqCst);
    if !other.has_ended.load(SeqCst) {
        // What the other side still writes must not fill the pipe.
        let _ = thread::Builder::new().spawn(move || io::copy(&mut stdin, &mut io::sink()));
    }
    outcome.inspect_err(|_| other.must_end.store(true, SeqCst))
}
