//! A program and its children as a Windows job, which dies when its handle closes.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use win32job::{ExtendedLimitInfo, Job};

pub(super) struct Family(Option<Job>);

impl Family {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        // A program that has already exited cannot join a job, and need not.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, Self(Some(job))))
    }

    pub(super) fn kill(&mut self) {
        drop(self.0.take());
    }

    pub(super) fn end(&mut self) {
        self.kill();
    }
}

/// Nothing to set up: the job's handle closes however this process ends.
pub(crate) fn supervise(_scratch: PathBuf) -> io::Result<()> {
    Ok(())
}

pub(crate) fn signal_name(_status: ExitStatus) -> Option<&'static str> {
    None
}
