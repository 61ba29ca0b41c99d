//! A program and its children as a Unix process group.

use super::watch;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{iterator::Signals, low_level};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, thread};

/// The groups that are running, for the signal thread to end.
fn running() -> MutexGuard<'static, Vec<Pid>> {
    static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Family(Option<Pid>);

impl Family {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        // Locked first, so that no signal falls between the start and the record of it.
        let mut running = running();
        watch::reset_own_peak();
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_child(&child);
        running.push(leader);
        Ok((child, Self(Some(leader))))
    }

    /// Kills a program that is still running.
    pub(super) fn kill(&mut self) {
        if let Some(leader) = self.0 {
            let _ = kill_process_group(leader, Signal::KILL);
            // It may have moved to another group.
            let _ = kill_process(leader, Signal::KILL);
        }
    }

    /// Ends what a program left behind when it exited.
    pub(super) fn end(&mut self) {
        if let Some(leader) = self.0.take() {
            let mut running = running();
            let _ = kill_process_group(leader, Signal::KILL);
            watch::end_strays();
            running.retain(|&other| other != leader);
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

/// Makes this process answer for all that it starts, also when a signal ends it; `scratch` is
/// then removed. Only for a process that runs one program at a time.
pub(crate) fn supervise(scratch: PathBuf) -> io::Result<()> {
    watch::adopt_strays()?;
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !watch::under_nohup() {
        signals.add_signal(SIGHUP)?;
    }
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held to the end, so that nothing more starts and the killed run gets no verdict.
            let running = running();
            for &leader in running.iter() {
                let _ = kill_process_group(leader, Signal::KILL);
            }
            watch::end_strays();
            let _ = fs::remove_dir_all(scratch);
            let _ = low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

pub(crate) fn signal_name(status: ExitStatus) -> Option<&'static str> {
    status.signal().and_then(low_level::signal_name)
}
