//! The solutions: their testdata, oracles, properties and messages.

mod bundled;
#[path = "../common/mod.rs"]
mod common;
mod g2048;
mod kingmoves;
mod layout;
mod npuzzle;
mod problems;
mod refusals;
mod spellings;
mod support;

#[cfg(not(target_os = "linux"))]
#[test]
#[ignore = "the tests of failing streams need Linux"]
fn linux_only() {
    panic!("run these tests on Linux");
}
