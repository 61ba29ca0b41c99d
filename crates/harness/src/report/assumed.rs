//! Says when a program has exceeded a limit that no one has stated.

use crate::{settings::ResolvedConfig, verdict::Verdict};

pub(crate) fn assumed_limit_note(
    config: &ResolvedConfig,
    verdict: Verdict,
) -> Option<&'static str> {
    match verdict {
        Verdict::TimeLimit if config.assumes_time => {
            Some("the time limit is assumed; if the problem allows more, give --time-limit")
        }
        Verdict::MemoryLimit if config.assumes_memory => {
            Some("the memory limit is assumed; if the problem allows more, give --memory-limit")
        }
        _ => None,
    }
}
