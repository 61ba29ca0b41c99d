//! What Linux adds: a look at a running program, and a hold on children that leave its group.

use super::{MB, Sample};
use procfs::process::{Process, Stat, all_processes};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

/// Set once orphans come to this process. Holds the children it had before, such as the `tee`
/// of a shell's `> >(tee log)`, which are not ours to end.
static INHERITED: OnceLock<Vec<i32>> = OnceLock::new();

pub(super) fn adopt_strays() -> io::Result<()> {
    process::set_child_subreaper(Some(process::getpid()))?;
    INHERITED.get_or_init(|| processes().filter(is_child).map(|p| p.pid).collect());
    Ok(())
}

/// Whether SIGHUP, the lowest bit of the mask, is being ignored.
pub(super) fn under_nohup() -> bool {
    let status = Process::myself().and_then(|me| me.status());
    status.is_ok_and(|status| status.sigign & 1 != 0)
}

/// Kills and reaps adopted processes. Their children are adopted in turn, hence the loop.
pub(super) fn end_strays() {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    // Most runs leave no child at all, and this is far cheaper than reading /proc.
    while INHERITED.get().is_some() && process::waitid(WaitId::All, peek).is_ok() {
        let killed: Vec<Pid> = processes()
            .filter(is_adopted)
            .filter_map(|stray| Pid::from_raw(stray.pid))
            .filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok())
            .collect();
        if killed.is_empty() {
            break;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}

/// The CPU time of a program and its descendants, and the size of the largest.
pub(super) fn sample(pid: u32) -> Sample {
    let (mut family, mut rest): (Vec<Stat>, Vec<Stat>) =
        processes().partition(|p| p.pid.cast_unsigned() == pid || is_adopted(p));
    let (mut ticks, mut pages) = (0, 0);
    while let Some(member) = family.pop() {
        ticks += member.utime + member.stime + (member.cutime + member.cstime).cast_unsigned();
        pages = pages.max(member.rss);
        family.extend(rest.extract_if(.., |p| p.ppid == member.pid));
    }
    Sample {
        cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        memory: pages * procfs::page_size(),
    }
}

/// Forgets this process's past peak, which every later child would otherwise report as its own.
pub(super) fn reset_own_peak() {
    let _ = fs::write("/proc/self/clear_refs", "5");
}

/// The most that a child's peak can owe to this process. The kernel's count is approximate.
pub(super) fn own_peak() -> u64 {
    // procfs parses all of this file, which would double the instructions spent on a case.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    kilobytes.map_or(0, |kilobytes: u64| kilobytes * 1024 + MB)
}

/// Processes that vanish while the list is read are left out.
fn processes() -> impl Iterator<Item = Stat> {
    all_processes()
        .into_iter()
        .flatten()
        .filter_map(|p| p.ok()?.stat().ok())
}

fn is_child(stat: &Stat) -> bool {
    stat.ppid.cast_unsigned() == std::process::id()
}

fn is_adopted(stat: &Stat) -> bool {
    INHERITED
        .get()
        .is_some_and(|old| is_child(stat) && !old.contains(&stat.pid))
}
