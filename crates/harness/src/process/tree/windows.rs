//! A program and its children as a Windows job, which dies when its handle closes.

use crate::process::kernel::Usage;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::{cell::Cell, io};
use win32job::{ExtendedLimitInfo, Job};

pub(crate) struct ProcessTree(Cell<Option<Job>>);

/// The job's handle closes however this process ends, so the tree needs no supervision.
pub(crate) type SupervisedTree = ProcessTree;

impl ProcessTree {
    pub(crate) fn start(start: impl FnOnce() -> io::Result<Self>) -> io::Result<Self> {
        start()
    }

    pub(crate) fn kill(&self) {
        self.0.take();
    }

    /// Nothing is known until it exits, so all of its wall time counts toward its deadline.
    pub(crate) fn sample(&self, _usage: &mut Usage) -> bool {
        false
    }
}

/// The size of the stack is in the executable: see `stack_flag`.
pub(crate) fn spawn(command: &mut Command, _stack: u64) -> io::Result<(Child, ProcessTree)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = command.spawn()?;
    // A program that has already exited cannot join a job, and need not.
    if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
        && child.try_wait()?.is_none()
    {
        child.kill()?;
        return Err(error.into());
    }
    Ok((child, ProcessTree(Cell::new(Some(job)))))
}

/// The flag with which Microsoft's or GNU's linker gives a program a stack of this size.
pub(crate) fn stack_flag(bytes: u64, msvc: bool) -> Option<String> {
    let flag = if msvc { "/STACK:" } else { "-Wl,--stack," };
    (bytes > 0).then(|| format!("{flag}{}", bytes.min(1 << 30)))
}

/// Ctrl-C ends this process at once, and the programs with it.
pub(crate) fn supervise(_before_exit: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub(crate) fn signal_name(_status: ExitStatus) -> Option<&'static str> {
    None
}
