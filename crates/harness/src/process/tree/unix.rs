//! A program and its children as a Unix process group, which stops and ends with the judge.

use crate::process::kernel::{self, Usage};
use crate::process::lock::lock;
use crate::process::outcome::TICK;
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::{flag, iterator::Signals, low_level};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, RwLock};
use std::{io, ops::Deref, thread};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ProcessTree {
    /// The program, whose id is also that of its group.
    leader: u32,
    /// The common ancestor of all its processes: the launcher, or else the leader.
    root: u32,
}

impl ProcessTree {
    pub(crate) fn new(leader: u32, root: u32) -> Self {
        Self { leader, root }
    }

    pub(crate) fn kill(&self) {
        self.signal(Signal::KILL);
    }

    /// Updates `usage`, and says whether any thread is on a core or waiting for one.
    pub(crate) fn sample(&self, usage: &mut Usage) -> bool {
        kernel::sample(self.root, self.leader, usage)
    }

    /// Sends the signal, and returns whether any descendant of the root may still exist.
    fn signal(&self, signal: Signal) -> bool {
        self.send_leader(process::kill_process_group, signal);
        // It may have moved to another group.
        self.send_leader(process::kill_process, signal);
        kernel::signal_descendants(self.root, signal)
    }

    fn send_leader(&self, send: fn(Pid, Signal) -> rustix::io::Result<()>, signal: Signal) {
        if let Some(leader) = Pid::from_raw(self.leader.cast_signed()) {
            let _ = send(leader, signal);
        }
    }
}

/// Starts a command in a group of its own, with a stack of at least `stack` bytes if allowed.
pub(crate) fn spawn(command: &mut Command, stack: u64) -> io::Result<(Child, ProcessTree)> {
    // A child takes the limit from the whole process, so threads take turns to raise it.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = lock(&TURN);
    let old = process::getrlimit(Resource::Stack);
    if old.current.is_some_and(|size| size < stack) {
        // `None` is no limit, under which a new thread gets a modest stack.
        let wanted = Some(stack).filter(|&size| size <= kernel::largest_stack());
        let current = wanted.into_iter().chain(old.maximum).min();
        let _ = process::setrlimit(Resource::Stack, Rlimit { current, ..old });
    }
    let child = command.process_group(0).spawn();
    let _ = process::setrlimit(Resource::Stack, old);
    let child = child?;
    let tree = ProcessTree::new(child.id(), child.id());
    Ok((child, tree))
}

/// The stack is set when a program starts, so the linker needs no flag.
pub(crate) fn stack_flag(_bytes: u64, _msvc: bool) -> Option<String> {
    None
}

/// This is locked while a signal is handled. So no program starts unnoticed, and none gets a
/// verdict because the signal killed it.
static GATE: RwLock<()> = RwLock::new(());

fn running() -> MutexGuard<'static, Vec<ProcessTree>> {
    static RUNNING: Mutex<Vec<ProcessTree>> = Mutex::new(Vec::new());
    lock(&RUNNING)
}

/// A process tree that also gets the signals sent to the judge. Dropping this kills its process
/// group.
pub(crate) struct SupervisedTree(ProcessTree);

impl SupervisedTree {
    pub(crate) fn start(start: impl FnOnce() -> io::Result<ProcessTree>) -> io::Result<Self> {
        let _gate = GATE.read();
        let tree = start()?;
        running().push(tree);
        Ok(Self(tree))
    }
}

impl Deref for SupervisedTree {
    type Target = ProcessTree;

    fn deref(&self) -> &ProcessTree {
        &self.0
    }
}

impl Drop for SupervisedTree {
    fn drop(&mut self) {
        let _gate = GATE.read();
        self.send_leader(process::kill_process_group, Signal::KILL);
        running().retain(|tree| *tree != self.0);
    }
}

/// Makes Ctrl-Z pause the programs too. A signal that ends this process first kills them, and then
/// calls `before_exit`.
pub(crate) fn supervise(before_exit: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // With a handler, a write past `ulimit -f` returns an error and does not kill the judge.
    flag::register(SIGXFSZ, Arc::default())?;
    let paused = Arc::new(AtomicUsize::new(0));
    flag::register_usize(SIGTSTP, paused.clone(), 1)?;
    flag::register_usize(SIGCONT, paused.clone(), 0)?;
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    if !kernel::under_nohup() {
        signals.add_signal(SIGHUP)?;
    }
    let send = |signal| running().iter().filter(|f| f.signal(signal)).count();
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let _gate = GATE.write();
            if signal == SIGTSTP {
                send(Signal::STOP);
                // SIGCONT may have arrived already.
                if paused.load(Ordering::SeqCst) == 1 {
                    let _ = low_level::emulate_default_handler(signal);
                }
                send(Signal::CONT);
                continue;
            }
            for _ in (0..100).take_while(|_| send(Signal::KILL) > 0) {
                thread::sleep(TICK);
            }
            before_exit();
            let _ = low_level::emulate_default_handler(signal);
            break;
        }
    })?;
    Ok(())
}

pub(crate) fn signal_name(status: ExitStatus) -> Option<&'static str> {
    status.signal().and_then(low_level::signal_name)
}
