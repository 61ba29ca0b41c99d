//! Shrinks a failing input.

use crate::verdict::{Judged, Verdict};
use anyhow::Result;
use proptest::strategy::ValueTree;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// Each try on a hanging program costs a whole deadline, so shrinking has to give up.
const SHRINK_TIME: Duration = Duration::from_secs(30);
const SHRINK_TIME_IF_HANGING: Duration = Duration::from_secs(8);

pub(crate) struct Failure {
    pub(crate) input: String,
    pub(crate) files: [tempfile::TempPath; 2],
    pub(crate) judged: Judged,
}

/// The simplest failure found, and whether the search finished. The tree is walked here because
/// proptest's runner would take the harness's own faults for failures to shrink.
pub(crate) fn shrink(
    mut tree: impl ValueTree<Value = String>,
    mut simplest: Failure,
    mut attempt: impl FnMut(String) -> Result<Option<Failure>>,
) -> Result<(Failure, bool)> {
    let start = Instant::now();
    // Many steps give an input already tried, since generators clamp.
    let mut passed: HashSet<String> = HashSet::new();
    let mut moved = tree.simplify();
    while moved {
        let allowed = match simplest.judged.verdict {
            Verdict::TimeLimit => SHRINK_TIME_IF_HANGING,
            _ => SHRINK_TIME,
        };
        if start.elapsed() > allowed {
            return Ok((simplest, false));
        }
        let input = tree.current();
        moved = if input == simplest.input {
            tree.simplify()
        } else if passed.contains(&input) {
            tree.complicate()
        } else if let Some(failure) = attempt(input.clone())? {
            simplest = failure;
            tree.simplify()
        } else {
            passed.insert(input);
            tree.complicate()
        };
    }
    Ok((simplest, true))
}
