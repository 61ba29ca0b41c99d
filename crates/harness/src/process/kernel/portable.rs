//! Without Linux's /proc, a program is measured only after it has exited.

use std::{fs::File, io::PipeWriter, ops::Range};

/// Every sample looks idle here, so this is a fixed time: a second, in which Java can start.
pub(crate) const IDLE_SAMPLES: u32 = 50;

/// Says "not busy", so all of a program's wall time counts toward its deadline.
#[cfg(unix)]
pub(crate) fn sample(_root: u32, _leader: u32, _usage: &mut super::Usage) -> bool {
    false
}

pub(crate) fn is_own_peak(_peak: u64) -> bool {
    true
}

pub(crate) fn enlarge_pipe(_pipe: &PipeWriter) {}

pub(crate) fn has_unread_bytes(_pipe: &File) -> bool {
    false
}

pub(crate) fn discard(_file: &File, _part: Range<u64>) {}

#[cfg(unix)]
pub(crate) fn signal_descendants(_root: u32, _signal: rustix::process::Signal) -> bool {
    false
}

#[cfg(unix)]
pub(crate) fn largest_stack() -> u64 {
    u64::MAX
}

#[cfg(unix)]
pub(crate) fn under_nohup() -> bool {
    false
}
