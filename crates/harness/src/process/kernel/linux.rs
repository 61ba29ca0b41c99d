//! Measures a running program and its descendants through Linux's /proc.

use super::Usage;
use crate::process::outcome::MB;
use procfs::process::{Process, Stat, all_processes};
use rustix::fs::{FallocateFlags, fallocate};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs::File, io::PipeWriter};
use std::{ops::Range, path::Path, sync::LazyLock, time::Duration};

/// A process that is asleep in this many samples in a row is only waiting.
pub(crate) const IDLE_SAMPLES: u32 = 5;

/// Updates `usage` from the descendants of `root`, and from `root` itself if it is the `leader`.
/// Says whether any thread is on a core or waiting for one.
pub(crate) fn sample(root: u32, leader: u32, usage: &mut Usage) -> bool {
    let time = |ticks: u64| Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
    let (mut total, mut busy) = (0, false);
    for Member { stat, runnable, .. } in tree(root, *LISTS_CHILDREN) {
        let Some(stat) = stat else { continue };
        busy |= runnable;
        if root == leader || stat.pid.cast_unsigned() != root {
            let own = stat.utime + stat.stime;
            total += own + (stat.cutime + stat.cstime).cast_unsigned();
            usage.members.insert(stat.pid, time(own));
            usage.memory = usage.memory.max(stat.rss * procfs::page_size());
        }
    }
    // The first sum lacks children that nobody waited for, and the second those never seen.
    usage.cpu = usage.cpu.max(time(total)).max(usage.members.values().sum());
    busy
}

/// Returns whether a descendant that can get signals may still exist.
pub(crate) fn signal_descendants(root: u32, signal: Signal) -> bool {
    signal_all(&tree(root, *LISTS_CHILDREN)[1..], signal)
}

/// A member that has gone counts too. Its children have moved to the root, perhaps after the root's were
/// listed, so only the next call will find them.
fn signal_all(members: &[Member], signal: Signal) -> bool {
    let pids = members
        .iter()
        .filter_map(|member| Pid::from_raw(member.pid));
    let results = pids.map(|pid| kill_process(pid, signal));
    results.filter(|sent| *sent != Err(Errno::PERM)).count() > 0
}

/// A kernel can be built without these lists. All of /proc is read then, which is far slower.
static LISTS_CHILDREN: LazyLock<bool> =
    LazyLock::new(|| Path::new("/proc/thread-self/children").exists());

struct Member {
    pid: i32,
    /// This is `None` if the process has gone since its parent listed it.
    stat: Option<Stat>,
    runnable: bool,
}

/// Lists a process and its descendants. A parent is read before its children, so that the time of a
/// child that is reaped in between does not count twice.
fn tree(root: u32, lists_children: bool) -> Vec<Member> {
    let everyone = (!lists_children).then(all_processes).into_iter().flatten();
    let everyone = Vec::from_iter(everyone.flatten().filter_map(|p| p.ok()?.stat().ok()));
    let (mut members, mut pending) = (Vec::new(), vec![root.cast_signed()]);
    while let Some(pid) = pending.pop() {
        let Ok((stat, threads)) = Process::new(pid).and_then(|p| Ok((p.stat()?, p.tasks()?)))
        else {
            members.push(Member {
                pid,
                stat: None,
                runnable: false,
            });
            continue;
        };
        let mut runnable = stat.state == 'R';
        for thread in threads.flatten() {
            runnable = runnable || thread.tid != pid && thread.stat().is_ok_and(|s| s.state == 'R');
            let children = lists_children.then(|| thread.children().unwrap_or_default());
            pending.extend(children.into_iter().flatten().map(u32::cast_signed));
        }
        pending.extend(everyone.iter().filter(|p| p.ppid == pid).map(|p| p.pid));
        members.push(Member {
            pid,
            stat: Some(stat),
            runnable,
        });
    }
    members
}

/// Whether a child's peak memory is really its own. Linux starts it at about the peak of this
/// process.
pub(crate) fn is_own_peak(peak: u64) -> bool {
    // The floor only rises, so it need not be read again for a peak that was below it.
    static FLOOR: AtomicU64 = AtomicU64::new(0);
    if peak > FLOOR.load(Relaxed) {
        let kilobytes = Process::myself()
            .and_then(|me| me.status())
            .map(|me| me.vmhwm);
        FLOOR.store(kilobytes.ok().flatten().unwrap_or(0) * 1024 + MB, Relaxed);
    }
    peak > FLOOR.load(Relaxed)
}

/// Each new thread gets a stack as large as the stack limit, and cannot start if that exceeds the
/// memory.
pub(crate) fn largest_stack() -> u64 {
    let system = rustix::system::sysinfo();
    (system.totalram as u128 * u128::from(system.mem_unit) / 2) as u64
}

/// Frees the disk space of a part of a file that is still being written.
pub(crate) fn discard(file: &File, part: Range<u64>) {
    if !part.is_empty() {
        let flags = FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE;
        let _ = fallocate(file, flags, part.start, part.end - part.start);
    }
}

/// Lets a pipe hold 1 MiB, as problemtools does. If the system refuses, the pipe keeps its size.
pub(crate) fn enlarge_pipe(pipe: &PipeWriter) {
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
}

pub(crate) fn has_unread_bytes(pipe: &File) -> bool {
    rustix::io::ioctl_fionread(pipe).is_ok_and(|count| count > 0)
}

/// Whether SIGHUP, the lowest bit of the mask, is being ignored.
pub(crate) fn under_nohup() -> bool {
    let status = Process::myself().and_then(|me| me.status());
    status.is_ok_and(|status| status.sigign & 1 != 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    #[test]
    fn descendants_are_found_with_or_without_the_kernels_lists() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "sh -c 'sleep 100 & echo $PPID $$ $!; wait'; :"]);
        let mut shell = shell
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(shell.stdout.take().unwrap()).lines();
        let pids = lines.next().unwrap().unwrap();
        let found = [*LISTS_CHILDREN, false].map(|lists| {
            let members = tree(shell.id(), lists).into_iter();
            Vec::from_iter(members.map(|member| member.pid.to_string())).join(" ")
        });
        assert!(signal_descendants(shell.id(), Signal::KILL));
        shell.wait().unwrap();
        assert_eq!(found, [&pids[..]; 2]);
    }

    #[test]
    fn a_process_that_has_gone_during_the_listing_may_have_left_children() {
        // Linux gives no process such a large id.
        let gone = tree(1 << 30, *LISTS_CHILDREN);
        assert!(signal_all(&gone, Signal::CONT));
        assert!(!signal_all(&[], Signal::CONT));
    }
}
