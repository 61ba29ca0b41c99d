#[cfg(unix)]
mod checkers;
mod comparisons;
mod decisions;
#[path = "../../../tests/suite/seeded.rs"]
mod seeded;
