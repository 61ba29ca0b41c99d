//! What the two programs of an interaction know about each other while they run.

use std::fs::File;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};

#[derive(Default)]
pub(super) struct ParticipantState {
    pub(super) is_computing: AtomicBool,
    /// For how many samples in a row it has been asleep, with nothing left to read.
    pub(super) idle_samples: AtomicU32,
    pub(super) must_end: AtomicBool,
    pub(super) has_ended: AtomicBool,
}

/// Joins a program to the other one.
#[derive(Clone, Copy)]
pub(crate) struct Connection<'a> {
    /// The program writes to this pipe in place of an output file.
    pub(super) pipe: &'a File,
    pub(super) own: &'a ParticipantState,
    pub(super) other: &'a ParticipantState,
}

impl ParticipantState {
    pub(super) fn record_sample(&self, is_computing: bool, has_unread_input: bool) {
        self.is_computing.store(is_computing, SeqCst);
        if is_computing || has_unread_input {
            self.idle_samples.store(0, SeqCst);
        } else {
            self.idle_samples.fetch_add(1, SeqCst);
        }
    }
}
