#[cfg(unix)]
mod checkers;
mod commands;
mod comparisons;
mod decisions;
#[cfg(unix)]
mod decoys;
#[cfg(unix)]
mod idle;
#[cfg(unix)]
mod interactors;
#[cfg(unix)]
mod other_answers;
#[cfg(unix)]
mod scripts;
#[path = "../../../tests/common/seeded.rs"]
pub(crate) mod seeded;
mod tolerances;
#[cfg(unix)]
mod unanswered;
#[cfg(unix)]
mod warnings;

use super::{Comparison, Criteria, Validation};

const USUAL: Criteria = Criteria {
    time: std::time::Duration::from_secs(1),
    megabytes: 256,
    output_megabytes: None,
    validation_time: None,
    validation: Validation::Compare(Comparison::TOKENS),
};
