//! Records the data in two pipes. Each line starts with the name of its writer.

use super::lock::lock;
use super::streams::WHOLE;
use std::fs::File;
use std::io::{self, PipeReader, Read, Seek, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::{path::Path, thread, time::Duration};

pub(super) struct TranscriptWriter {
    log: Arc<Mutex<Log>>,
    /// Nothing is sent: the receiver only waits for every tap to drop its sender.
    taps: (Sender<()>, Receiver<()>),
}

struct Log {
    file: File,
    /// The prefix of the writer whose last line is not finished.
    open_line: Option<&'static str>,
}

impl TranscriptWriter {
    pub(super) fn new(path: &Path) -> io::Result<Self> {
        let log = Log {
            file: File::create(path)?,
            open_line: None,
        };
        Ok(Self {
            log: Arc::new(Mutex::new(log)),
            taps: mpsc::channel(),
        })
    }

    /// Returns a pipe with the same data as `source`, and records that data.
    pub(super) fn tap(
        &self,
        mut source: PipeReader,
        prefix: &'static str,
    ) -> io::Result<PipeReader> {
        let (reader, mut writer) = io::pipe()?;
        let (log, running) = (self.log.clone(), self.taps.0.clone());
        thread::Builder::new().spawn(move || -> io::Result<()> {
            let (_running, mut buffer) = (running, [0; 8192]);
            while let length @ 1.. = source.read(&mut buffer)? {
                lock(&log).add(prefix, &buffer[..length])?;
                writer.write_all(&buffer[..length])?;
            }
            Ok(())
        })?;
        Ok(reader)
    }

    /// Waits for the remaining data, but only briefly, because a leftover process may hold a pipe
    /// open.
    pub(super) fn finish(self) {
        drop(self.taps.0);
        let _ = self.taps.1.recv_timeout(Duration::from_secs(1));
    }
}

impl Log {
    fn add(&mut self, prefix: &'static str, bytes: &[u8]) -> io::Result<()> {
        let mut text = Vec::new();
        if self.file.stream_position()? > WHOLE {
            self.file.set_len(0)?;
            self.file.rewind()?;
            text.extend(b"...");
            self.open_line = Some("");
        }
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.open_line != Some(prefix) {
                text.extend(self.open_line.map(|_| b'\n'));
                text.extend(prefix.bytes());
            }
            text.extend(line);
            self.open_line = (!line.ends_with(b"\n")).then_some(prefix);
        }
        self.file.write_all(&text)
    }
}
