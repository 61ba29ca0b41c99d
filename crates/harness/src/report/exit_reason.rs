//! Says why a run is over.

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
            (None, Some(code)) => format!("exit code {code}"),
            (None, None) => status.to_string(),
        },
    }
}
