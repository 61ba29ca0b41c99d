//! The judge's own tests.

#[cfg(target_os = "linux")]
mod cli;
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
#[path = "../common/mod.rs"]
mod common;
mod pairing;

#[cfg(not(target_os = "linux"))]
#[test]
#[ignore = "the tests of the judge command need Linux"]
fn linux_only() {
    panic!("run these tests on Linux");
}
