//! Systems without Linux's /proc: a program is measured only once it has exited.

use super::parent::{Direct, Parent};
use super::{job::Seen, system::Family};
use std::{fs::File, io};

pub(super) fn job_parent() -> io::Result<impl Parent> {
    Ok(Direct::default())
}

pub(crate) fn serve_if_launcher() {}

/// Says "not busy", so all of a program's wall time counts toward its deadline.
pub(super) fn look(_family: &Family, _seen: &mut Seen) -> bool {
    false
}

pub(super) fn is_own_peak(_peak: u64) -> bool {
    true
}

pub(super) fn discard_start(_file: &File, _length: u64) {}

#[cfg(unix)]
pub(super) fn signal_descendants(_root: u32, _signal: rustix::process::Signal) -> bool {
    false
}

#[cfg(unix)]
pub(super) fn largest_stack() -> u64 {
    u64::MAX
}

#[cfg(unix)]
pub(super) fn under_nohup() -> bool {
    false
}
