//! Checks that a verdict rests on helpers that were seen to work. The manual's page on stress testing
//! lists these checks. Those of a checker are in `verdict/protocol.rs` and `verdict/decoys.rs`.

pub(super) mod clock;
pub(super) mod dispute;
pub(super) mod file_evidence;
pub(super) mod idle_program;
pub(super) mod one_answer;
pub(super) mod reference_io;
pub(super) mod silent_generator;
pub(super) mod witnesses;
