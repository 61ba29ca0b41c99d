//! One test binary, so that each solution is compiled once and slow tests overlap with the rest.

mod bundled;
mod g2048;
#[cfg(target_os = "linux")]
mod judge;
mod kingmoves;
mod layout;
mod npuzzle;
mod pairing;
mod problems;
mod refusals;
mod seeded;
mod spellings;
mod support;

#[cfg(not(target_os = "linux"))]
#[test]
#[ignore = "the tests of the judge command and of failing streams need Linux"]
fn linux_only() {
    panic!("run these tests on Linux");
}
