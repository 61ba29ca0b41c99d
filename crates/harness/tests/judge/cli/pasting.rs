//! A problem's `main.rs` that could not be pasted into a judge by itself.

use super::targets::checkout;

const WARNING: &str = "warning: main.rs cannot be pasted alone, because its build reads ";

#[test]
fn each_other_file_that_the_build_reads_is_named_with_or_without_the_cache() {
    let dir = checkout(&["a"]);
    assert!(
        !dir.judge("test a", &[])
            .is(0, "AC")
            .stdout
            .contains("warning")
    );
    for file in ["crates/a/src/work.rs", "my lib.rs", "crates/a/table.txt"] {
        dir.write(file, "");
    }
    let main = r#"mod work; #[path = "../../../my lib.rs"] mod lib; #[cfg(not(ONLINE_JUDGE))] mod local;
        fn main() { print!("1{}{:.0}", include_str!("../table.txt"), include_str!("../src/main.rs")) }"#;
    dir.write("crates/a/src/main.rs", main);
    // The second run is cached, and -L turns the cache off.
    for words in [
        "test a",
        "test a",
        "test a --flags=-L.",
        "stress a --runs 1 --generator echo",
    ] {
        let outcome = dir.judge(words, &[]);
        let lines = outcome.is(0, "1 of 1").stdout.lines();
        let named = lines.filter_map(|line| line.strip_prefix(WARNING)?.rsplit('/').next());
        assert_eq!(
            Vec::from_iter(named),
            ["my lib.rs", "table.txt", "work.rs"],
            "{words}"
        );
    }
    // Any other source may have modules.
    dir.write("crates/a/src/other.rs", main);
    let other = dir.judge("test a --source crates/a/src/other.rs", &[]);
    assert!(!other.is(0, "AC").stdout.contains("warning"));
}

#[test]
fn a_compile_error_in_a_crate_with_dependencies_says_how_to_judge_it() {
    let dir = checkout(&["a"]);
    dir.write("crates/a/src/main.rs", "use proconio::input; fn main() {}");
    for (manifest, is_noted) in [
        ("[dependencies]\nproconio = '0.4'", true),
        (
            "\u{feff}[target.'cfg(unix)'.dependencies.proconio]\r\nversion = '0.4'",
            true,
        ),
        (
            "[dependencies]\n[dev-dependencies]\nproconio = '0.4'",
            false,
        ),
    ] {
        dir.write("crates/a/Cargo.toml", manifest);
        let outcome = dir.judge("test a", &[]);
        for text in ["with only the standard library", "`-- target/release/a`"] {
            assert_eq!(
                outcome.is(1, "CE").stdout.contains(text),
                is_noted,
                "{manifest}"
            );
        }
    }
}
