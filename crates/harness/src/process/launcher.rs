//! On Linux, each worker starts its programs through a launcher: a second, idle copy of the judge.
//!
//! A child's peak memory starts at its parent's, and an orphan is adopted by the nearest subreaper.
//! A launcher stays small and serves one worker. So each program's memory and descendants can be
//! measured, however much memory the judge uses and however many workers run.

use super::parent::{Exit, Parent};
use super::tree::{self, ProcessTree};
use super::{command::Command, kernel, outcome::TICK};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::net::{self, RecvAncillaryMessage, RecvFlags, SendAncillaryMessage, SendFlags};
use rustix::process::{self, Signal, WaitOptions};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::os::unix::{ffi::OsStrExt, net::UnixStream};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, thread, time::Duration};

/// The name by which a copy of the judge knows that it is a launcher.
const NAME: &str = "judge-launcher";

/// Whether this executable is the judge. Another one, such as a test, cannot be a launcher.
pub(super) static AVAILABLE: AtomicBool = AtomicBool::new(false);

/// A request is `[stack, length, variables, 0]` with three open files, and then the command's
/// folder, variables and words with NULs between.
/// The replies are `[pid, errno, 0, 0]` and later `[status, cpu, peak, own]`.
type Message = [u64; 4];

fn encode(message: Message) -> Vec<u8> {
    message.map(u64::to_ne_bytes).concat()
}

fn decode(bytes: [u8; size_of::<Message>()]) -> Message {
    std::array::from_fn(|i| u64::from_ne_bytes(bytes.as_chunks().0[i]))
}

pub(super) struct Launcher {
    process: Child,
    socket: UnixStream,
}

impl Launcher {
    pub(super) fn new() -> io::Result<Self> {
        let (socket, theirs) = UnixStream::pair()?;
        socket.set_read_timeout(Some(TICK))?;
        // A rebuild may replace the executable, but this path always leads to the running one.
        let mut command = Command::new("/proc/self/exe").to_std();
        // The subcommand is passed on, in case another program's `main` uses it to decide to call
        // the judge.
        command.arg0(NAME).args(env::args_os().nth(1));
        command.stdin(OwnedFd::from(theirs));
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let (process, _) = tree::spawn(&mut command, 0)?;
        Ok(Self { process, socket })
    }

    fn reply(&mut self) -> io::Result<Option<Message>> {
        let mut bytes = [0; size_of::<Message>()];
        match self.socket.read_exact(&mut bytes) {
            Ok(()) => Ok(Some(decode(bytes))),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Err(_) => Err(io::Error::other("its parent process was killed")),
        }
    }
}

impl Parent for Launcher {
    fn start(
        &mut self,
        command: &Command,
        streams: [&File; 3],
        stack: u64,
    ) -> io::Result<ProcessTree> {
        let mut words = vec![command.folder.as_os_str().as_bytes()];
        for (name, value) in &command.variables {
            words.extend([name.as_bytes(), value.as_bytes()]);
        }
        words.extend(command.words().map(OsStr::as_bytes));
        if words.iter().any(|word| word.contains(&0)) {
            return Err(io::Error::other("its command contains a NUL byte"));
        }
        let words = words.join(&0);
        let header = [stack, words.len() as u64, command.variables.len() as u64, 0];
        let request = [encode(header), words].concat();
        let streams = streams.map(File::as_fd);
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut files = net::SendAncillaryBuffer::new(&mut space);
        files.push(SendAncillaryMessage::ScmRights(&streams));
        let parts = [IoSlice::new(&request)];
        let sent = net::sendmsg(&self.socket, &parts, &mut files, SendFlags::empty())?;
        self.socket.write_all(&request[sent..])?;
        loop {
            match self.reply()? {
                Some([0, errno, ..]) => return Err(io::Error::from_raw_os_error(errno as i32)),
                Some([leader, ..]) => {
                    return Ok(ProcessTree::new(leader as u32, self.process.id()));
                }
                None => {}
            }
        }
    }

    fn wait(&mut self) -> io::Result<Option<Exit>> {
        Ok(self.reply()?.map(|[status, cpu, peak, own]| Exit {
            status: ExitStatus::from_raw(status as i32),
            cpu: Duration::from_micros(cpu),
            peak,
            own: own == 1,
        }))
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// If this process is a launcher, serves the judge until that exits, and never returns.
pub(crate) fn serve_if_launcher() {
    if env::args_os().next().is_some_and(|name| name == NAME) {
        std::process::exit(serve().is_err().into());
    }
    AVAILABLE.store(true, Relaxed);
}

fn serve() -> io::Result<()> {
    process::set_child_subreaper(Some(process::getpid()))?;
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    // However the judge ends, even by `kill -9`, its side of the socket closes.
    thread::Builder::new().spawn(|| {
        while poll(&mut [PollFd::new(&io::stdin(), PollFlags::HUP)], None).is_err() {}
        loop {
            kernel::signal_descendants(std::process::id(), Signal::KILL);
            thread::sleep(TICK);
        }
    })?;
    while let Some((mut command, stack)) = request(&mut socket)? {
        match tree::spawn(&mut command, stack) {
            Ok((child, _)) => {
                // Even if the judge has exited, the program must still be waited for.
                let _ = socket.write_all(&encode([child.id().into(), 0, 0, 0]));
                let exit = Exit::of(child)?;
                kill_orphans();
                let (status, cpu) = (exit.status.into_raw() as u64, exit.cpu.as_micros() as u64);
                socket.write_all(&encode([status, cpu, exit.peak, exit.own.into()]))?;
            }
            Err(error) => {
                let errno = error.raw_os_error().ok_or(error)?;
                socket.write_all(&encode([0, errno as u64, 0, 0]))?;
            }
        }
    }
    Ok(())
}

fn request(socket: &mut UnixStream) -> io::Result<Option<(std::process::Command, u64)>> {
    let mut header = [0; size_of::<Message>()];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut files = net::RecvAncillaryBuffer::new(&mut space);
    let parts = &mut [IoSliceMut::new(&mut header)];
    net::recvmsg(&*socket, parts, &mut files, RecvFlags::CMSG_CLOEXEC)?;
    let Some(RecvAncillaryMessage::ScmRights(mut streams)) = files.drain().next() else {
        return Ok(None);
    };
    let [stack, length, variables, _] = decode(header);
    let mut words = vec![0; length as usize];
    socket.read_exact(&mut words)?;
    let mut words = words.split(|&byte| byte == 0).map(OsStr::from_bytes);
    let mut word = || words.next().unwrap_or_default().to_owned();
    let command = Command {
        folder: word().into(),
        variables: (0..variables).map(|_| (word(), word())).collect(),
        path: word(),
        ..Command::default()
    };
    let mut command = command.with_args(words).to_std();
    let mut stream = || streams.next().ok_or(ErrorKind::InvalidData);
    command.stdin(stream()?);
    command.stdout(stream()?).stderr(stream()?);
    Ok(Some((command, stack)))
}

/// Kills and reaps the processes that a program left behind. If there are none, /proc is not read.
fn kill_orphans() {
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            // A process of another user cannot be killed, so do not wait for it.
            if !kernel::signal_descendants(std::process::id(), Signal::KILL) {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}
