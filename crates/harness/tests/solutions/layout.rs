//! The crates, the testdata and the modules match, and each solution can be pasted.

use crate::support::{BUNDLED, SKIP_HINT, folders, has_setting, problems, read};
use harness::{PROBLEMS, checkout_root};

#[test]
fn crates_testdata_and_modules_agree() {
    assert_eq!(folders("testdata"), problems(), "testdata/ against crates/");
    let mut left = problems();
    for name in PROBLEMS.iter().map(|problem| problem.name) {
        assert!(
            left.remove(name),
            "the module of {name} is listed twice, or has no crate"
        );
    }
}

#[test]
fn no_solution_has_dependencies() {
    let root = checkout_root().unwrap();
    for name in problems() {
        if has_setting(&root, &name, "skip") && !BUNDLED.contains(&&name[..]) {
            continue;
        }
        let manifest: toml::Table = read(&format!("crates/{name}/Cargo.toml"))
            .unwrap()
            .parse()
            .unwrap();
        let adds_some = |key: &String| key.ends_with("dependencies") || key == "target";
        assert!(
            !manifest.keys().any(adds_some),
            "{name} has dependencies. {SKIP_HINT}"
        );
    }
}

#[test]
fn the_reader_is_the_same_in_the_bundled_solutions() {
    let reader = |name: &str| {
        let source = read(&format!("crates/{name}/src/main.rs")).unwrap();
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
