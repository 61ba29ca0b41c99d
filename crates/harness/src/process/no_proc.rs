//! Systems without Linux's /proc: a program is measured only once it has exited.

use super::Sample;

pub(super) fn sample(_pid: u32) -> Sample {
    Sample::default()
}

pub(super) fn own_peak() -> u64 {
    0
}

#[cfg(unix)]
pub(super) fn reset_own_peak() {}

#[cfg(unix)]
pub(super) fn adopt_strays() -> std::io::Result<()> {
    Ok(())
}

#[cfg(unix)]
pub(super) fn under_nohup() -> bool {
    false
}

#[cfg(unix)]
pub(super) fn end_strays() {}
