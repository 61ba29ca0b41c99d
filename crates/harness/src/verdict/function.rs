//! Calls a function of a problem's module, which may panic or hang like any other program.

use crate::process::TICK;
use anyhow::{Context, Result, bail};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{error::Error, fmt, thread, time::Duration};

/// Brute force often recurses deeply.
const STACK: usize = 256 << 20;

/// The function has panicked or timed out.
#[derive(Debug)]
pub(super) struct FunctionFailure(String);

impl fmt::Display for FunctionFailure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Error for FunctionFailure {}

/// A thread cannot be killed, so a function that times out runs on until the judge exits.
pub(crate) fn call<T: Send + 'static>(
    role: &str,
    time: Duration,
    function: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, result) = mpsc::channel();
    let thread = thread::Builder::new().stack_size(STACK);
    let started = thread.spawn(move || sender.send(function()).is_ok());
    started.with_context(|| format!("cannot start {role}"))?;
    // Counting ticks instead of reading the clock means that a pause by Ctrl-Z does not count.
    for _ in 0..=time.div_duration_f64(TICK) as u64 {
        match result.recv_timeout(TICK) {
            Ok(value) => return Ok(value),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                bail!(FunctionFailure(format!("{role} panicked")))
            }
        }
    }
    let seconds = time.as_secs_f64();
    bail!(FunctionFailure(format!(
        "{role} was still running after {seconds} s"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_may_use_a_large_stack() {
        let large = || std::hint::black_box(&[1_u8; 16 << 20].clone())[9];
        assert_eq!(call("it", Duration::from_secs(60), large).unwrap(), 1);
    }

    #[test]
    fn a_panic_or_a_hang_is_an_error() {
        let long = Duration::from_secs(60);
        assert_eq!(call("it", long, || 7).unwrap(), 7);
        let panicked = call("it", long, || "x".parse::<u8>().unwrap());
        let hung = call("it", TICK, move || thread::sleep(long));
        for (error, message) in [
            (panicked.unwrap_err(), "it panicked"),
            (hung.unwrap_err(), "it was still running after 0.02 s"),
        ] {
            assert_eq!(error.to_string(), message);
            assert!(crate::verdict::untrusted::is_helper_fault(&error));
        }
    }
}
