//! The process that starts a program and waits for it: the judge itself, or a launcher.

use super::tree::{self, ProcessTree};
use super::{command::Command, kernel, outcome::TICK};
use std::fs::File;
use std::io;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{thread, time::Duration};
use wait4::{ResUse, Wait4};

pub(super) trait Parent: Send {
    /// `streams` become standard input, output and error; `stack` is in bytes.
    fn start(
        &mut self,
        command: &Command,
        streams: [&File; 3],
        stack: u64,
    ) -> io::Result<ProcessTree>;

    /// Waits for one tick at most.
    fn wait(&mut self) -> io::Result<Option<Exit>>;
}

pub(super) struct Exit {
    pub(super) status: ExitStatus,
    pub(super) cpu: Duration,
    pub(super) peak: u64,
    /// Whether `peak` is known to be the program's own. Otherwise it may be the parent's.
    pub(super) own: bool,
}

impl Exit {
    pub(super) fn of(child: Child) -> io::Result<Self> {
        let ResUse { status, rusage } = child.wait4()?;
        Ok(Self {
            status,
            cpu: rusage.utime + rusage.stime,
            peak: rusage.maxrss,
            own: kernel::is_own_peak(rusage.maxrss),
        })
    }
}

/// Starts programs as children of this process.
#[derive(Default)]
pub(super) struct DirectParent(Option<Receiver<io::Result<Exit>>>);

impl Parent for DirectParent {
    fn start(
        &mut self,
        command: &Command,
        streams: [&File; 3],
        stack: u64,
    ) -> io::Result<ProcessTree> {
        let [stdin, stdout, stderr] = streams.map(File::try_clone);
        let mut command = command.to_std();
        command.stdin(stdin?).stdout(stdout?).stderr(stderr?);
        let (child, tree) = tree::spawn(&mut command, stack)?;
        let (sender, receiver) = mpsc::channel();
        let waiter = thread::Builder::new().spawn(move || sender.send(Exit::of(child)).is_ok());
        waiter.inspect_err(|_| tree.kill())?;
        self.0 = Some(receiver);
        Ok(tree)
    }

    fn wait(&mut self) -> io::Result<Option<Exit>> {
        match self.0.as_ref().map(|exit| exit.recv_timeout(TICK)) {
            Some(Ok(exit)) => exit.map(Some),
            Some(Err(RecvTimeoutError::Timeout)) => Ok(None),
            _ => Err(io::Error::other("no program is running")),
        }
    }
}
