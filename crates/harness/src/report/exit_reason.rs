//! Describes why a run ended.

use crate::process::{ExitReason, Limit, MB, signal_name};

pub(crate) fn cause(exit_reason: ExitReason) -> String {
    match exit_reason {
        ExitReason::Exceeded(limit, limits) => match limit {
            Limit::Output => format!("printed more than {} bytes", limits.output),
            Limit::Cpu => format!("used more than {} s of CPU", limits.time.as_secs_f64()),
            Limit::Deadline => format!(
                "still running after {} s: it was waiting, not computing",
                limits.deadline().as_secs_f64()
            ),
            Limit::Memory => format!("used more than {} MB", limits.memory / MB),
        },
        ExitReason::Exited(status) => match (signal_name(status), status.code()) {
            (Some(signal), _) => format!("killed by {signal}"),
            (None, Some(code)) => exit_code(code),
            (None, None) => status.to_string(),
        },
    }
}

/// Windows reports a crash as an exit code, an NTSTATUS value. No Unix exit code is that large.
fn exit_code(code: i32) -> String {
    let status = code.cast_unsigned();
    let crash = match status {
        0xC000_0005 => "access violation",
        0xC000_0017 => "out of memory",
        0xC000_001D => "illegal instruction",
        0xC000_0094 => "integer division by zero",
        0xC000_0095 => "integer overflow",
        0xC000_00FD => "stack overflow",
        0xC000_0135 => "a DLL was not found",
        0xC000_0139 => "a function was not found in a DLL",
        0xC000_0374 => "heap corruption",
        0xC000_0409 => "abort, or stack buffer overrun",
        0x8000_0003 => "breakpoint",
        _ => return format!("exit code {code}"),
    };
    format!("crashed: {crash} ({status:#010X})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_crash_is_named() {
        assert_eq!(
            exit_code(-1_073_741_819),
            "crashed: access violation (0xC0000005)"
        );
        assert_eq!(
            exit_code(-1_073_741_571),
            "crashed: stack overflow (0xC00000FD)"
        );
        assert_eq!(exit_code(-1), "exit code -1");
    }
}
