//! One measured, contained run of a program. All platform code is below this module.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
mod program;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_proc.rs")]
mod watch;

pub(crate) use family::{signal_name, supervise};
pub use program::Program;

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

pub(crate) const MB: u64 = 1 << 20;
const STDERR_KEPT: usize = 64 << 10;
const TICK: Duration = Duration::from_millis(10);
/// How long a killed program may take to go, and its pipes to close.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
}

impl Limits {
    /// The wall time that ends a waiting program, with slack for a busy machine.
    pub(crate) fn deadline(&self) -> Duration {
        self.time * 3 / 2 + Duration::from_millis(250)
    }
}

pub struct Run {
    pub status: ExitStatus,
    /// Cut off soon after the output limit.
    pub stdout: Vec<u8>,
    /// Only the end, if it is long.
    pub stderr: Vec<u8>,
    pub(crate) cpu: Duration,
    pub(crate) memory: Memory,
    /// It was still running at the deadline.
    pub(crate) overdue: bool,
}

/// Peak resident bytes of a program's largest process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Memory {
    Unknown,
    /// Linux starts a child's peak at its parent's, which hides anything smaller.
    AtMost(u64),
    Exactly(u64),
}

/// What a look at the running program found.
#[derive(Default)]
struct Sample {
    cpu: Duration,
    memory: u64,
}

enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Exit(io::Result<ResUse>),
}

/// Runs a command until it exits or passes a limit, then ends whatever it started.
fn run(mut command: Command, stdin: Option<File>, limits: Limits) -> Result<Run> {
    let name = command.get_program().display().to_string();
    command.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    // Printing a backtrace takes a panicking solution from 2 MB to over 40.
    command.env_remove("RUST_BACKTRACE");
    let spawned = family::Family::spawn(&mut command);
    let (mut child, mut family) = spawned.with_context(|| format!("cannot start {name}"))?;
    let (start, pid) = (Instant::now(), child.id());

    let (sender, events) = mpsc::sync_channel(16);
    forward(child.stdout.take(), Event::Stdout, sender.clone())?;
    forward(child.stderr.take(), Event::Stderr, sender.clone())?;
    thread::Builder::new().spawn(move || sender.send(Event::Exit(child.wait4())))?;
    let own_peak = watch::own_peak();

    let (mut stdout, mut stderr, mut exit) = (Vec::new(), Vec::new(), None);
    let (mut seen, mut overdue) = (Sample::default(), false);
    let (mut sampled, mut ended) = (start, None::<Instant>);
    while ended.is_none_or(|at| at.elapsed() < GRACE) {
        match events.recv_timeout(TICK) {
            Ok(Event::Stdout(bytes)) if stdout.len() <= limits.output => stdout.extend(bytes),
            Ok(Event::Stderr(bytes)) => {
                stderr.extend(bytes);
                stderr.drain(..stderr.len().saturating_sub(STDERR_KEPT));
            }
            Ok(Event::Exit(usage)) => {
                family.end();
                exit = Some(usage?);
                ended = Some(Instant::now());
            }
            Ok(Event::Stdout(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if ended.is_some() {
            continue;
        }
        if sampled.elapsed() >= TICK {
            let now = watch::sample(pid);
            (seen.cpu, seen.memory) = (seen.cpu.max(now.cpu), seen.memory.max(now.memory));
            sampled = Instant::now();
        }
        overdue = start.elapsed() >= limits.deadline();
        let flooding = stdout.len() > limits.output;
        if overdue || flooding || seen.cpu > limits.time || seen.memory > limits.memory {
            family.kill();
            ended = Some(Instant::now());
        }
    }

    let ResUse { status, rusage } = exit.with_context(|| format!("cannot stop {name}"))?;
    // The samples count as well, since a killed wrapper's own figures leave out its children.
    let cpu = seen.cpu.max(rusage.utime + rusage.stime);
    let memory = match seen.memory.max(rusage.maxrss) {
        0 => Memory::Unknown,
        peak if peak > own_peak || seen.memory > limits.memory => Memory::Exactly(peak),
        peak => Memory::AtMost(peak),
    };
    Ok(Run {
        status,
        stdout,
        stderr,
        cpu,
        memory,
        overdue,
    })
}

/// Drains a pipe on a thread of its own, so that neither stream can block the other.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    event: fn(Vec<u8>) -> Event,
    sender: SyncSender<Event>,
) -> Result<()> {
    let mut pipe = BufReader::new(pipe.context("the stream is not piped")?);
    thread::Builder::new().spawn(move || {
        while let Ok(bytes @ [_, ..]) = pipe.fill_buf().as_deref() {
            let length = bytes.len();
            if sender.send(event(bytes.to_vec())).is_err() {
                break;
            }
            pipe.consume(length);
        }
    })?;
    Ok(())
}
