//! The measurements that only Linux offers, and their fallbacks on other systems.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
pub(super) use linux::*;
#[cfg(not(target_os = "linux"))]
pub(super) use portable::*;

use std::time::Duration;

/// The resources that a running program has used, as far as the samples show.
#[derive(Default)]
pub(crate) struct Usage {
    pub(super) cpu: Duration,
    pub(super) memory: u64,
    /// The CPU time of each process, as last seen.
    #[cfg(target_os = "linux")]
    members: std::collections::HashMap<i32, Duration>,
}
