//! The rules that keep the workspace in step and each file fit to paste.

use crate::support::BUNDLED;
use harness::{PROBLEMS, checkout_root};
use std::{collections::BTreeSet, fs};

fn read(path: &str) -> String {
    fs::read_to_string(checkout_root().unwrap().join(path)).unwrap()
}

#[test]
fn crates_testdata_and_the_list_of_problems_agree() {
    let folders = |parent: &str| -> BTreeSet<String> {
        let entries = checkout_root().unwrap().join(parent).read_dir().unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| !name.starts_with('.')).collect()
    };
    let mut listed: BTreeSet<String> = PROBLEMS.iter().map(|p| p.name.into()).collect();
    assert_eq!(listed.len(), PROBLEMS.len(), "a problem is listed twice");
    assert_eq!(folders("testdata"), listed, "testdata/ against PROBLEMS");
    listed.insert("harness".into());
    assert_eq!(folders("crates"), listed, "crates/ against PROBLEMS");
}

#[test]
fn no_solution_has_dependencies() {
    for name in PROBLEMS.iter().map(|problem| problem.name) {
        let manifest = read(&format!("crates/{name}/Cargo.toml"));
        assert!(
            !manifest.contains("dependencies"),
            "{name} has dependencies"
        );
    }
}

#[test]
fn the_reader_is_the_same_in_the_bundled_solutions() {
    let reader = |name: &str| {
        let source = read(&format!("crates/{name}/src/main.rs"));
        let (start, end) = (
            source.find("// Input and output"),
            source.find("#[cfg(test)]"),
        );
        let (start, end) = start
            .zip(end)
            .unwrap_or_else(|| panic!("{name} lacks reader or tests"));
        source[start..end].to_owned()
    };
    for pair in BUNDLED.windows(2) {
        let (a, b) = (pair[0], pair[1]);
        assert!(reader(a) == reader(b), "the readers of {a} and {b} differ");
    }
}
