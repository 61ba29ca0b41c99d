//! The short ways to say what to judge.

use super::TestDir;

/// Each problem has one case, which is named after the problem.
pub(super) fn checkout(names: &[&str]) -> TestDir {
    let dir = TestDir::checkout();
    for name in names {
        dir.write(
            &format!("crates/{name}/src/main.rs"),
            "fn main() { println!(\"1\") }",
        );
        dir.write(&format!("testdata/{name}/of-{name}.in"), "1");
        dir.write(&format!("testdata/{name}/of-{name}.out"), "1");
    }
    dir
}

#[test]
fn the_start_of_a_name_is_enough_if_it_is_unique() {
    let dir = checkout(&["a-best-pair", "b", "b-2", "c1-easy", "c2-hard", "p1878a"]);
    for (given, name) in [
        ("a", "a-best-pair"),
        ("A-B", "a-best-pair"),
        ("b", "b"),
        ("B", "b"),
        ("C2", "c2-hard"),
        ("1878", "p1878a"),
    ] {
        dir.judge("test", &[given, "--", "cat"])
            .is(0, &format!("of-{name}  AC"));
    }
    dir.judge("stress a --runs 1 --generator echo", &[])
        .is(0, "1 of 1");
    dir.judge("test c", &[])
        .is(2, "the candidates are c1-easy, c2-hard\n");
    // A mistyped file name must not pass for a problem.
    dir.judge("test a.b", &[]).is(2, "no such problem or file");
    dir.judge("test", &[""]).is(2, "the name is empty");
}

#[test]
fn a_path_to_a_crate_or_its_main_names_the_problem() {
    let dir = checkout(&["a", "b"]);
    for (folder, path) in [
        ("", "crates/a/"),
        ("", "crates/a/src/main.rs"),
        ("crates/a", "."),
        ("crates/a/src", "."),
        ("crates/a/src", "main.rs"),
        ("crates/b", "../a"),
        ("testdata/a", "."),
    ] {
        dir.judge_in(folder, &format!("test {path}"))
            .is(0, "of-a  AC");
    }
    let (main, elsewhere) = (dir.path("crates/a/src/main.rs"), TestDir::new(&[]));
    elsewhere
        .judge("test", &[main.to_str().unwrap()])
        .is(0, "of-a  AC");
    for path in [".", "crates/harness"] {
        dir.judge("test", &[path]).is(2, "not a problem's crate");
    }
    // Another file in the crate is another program.
    dir.write("crates/a/src/other.rs", "fn main() {}");
    dir.judge("test crates/a/src/other.rs --cases testdata/a", &[])
        .is(1, "of-a  WA");
}
