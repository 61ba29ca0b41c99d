#[cfg(unix)]
mod checkers;
mod comparisons;
mod decisions;
#[path = "../../../tests/common/seeded.rs"]
mod seeded;
