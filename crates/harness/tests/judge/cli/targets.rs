//! The short ways to say what to judge.

use super::{Outcome, TestDir, command, finish};

impl TestDir {
    fn judge_in(&self, folder: &str, words: &str) -> Outcome {
        finish(&mut command(&self.path(folder), words, &[]))
    }
}

/// Each problem has one case, which is named after the problem.
fn checkout(names: &[&str]) -> TestDir {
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

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn a_program_alone_is_judged_by_the_cases_and_rules_of_the_current_folder() {
    let rules = "tolerance = 0.5\ngenerator = 'echo'\nreference = 'cat'\nruns = 2";
    let dir = TestDir::new(&[
        ("1.in", "1"),
        ("1.out", "1.1"),
        ("judge.toml", rules),
        ("a.rs", ECHO),
        ("a.js", ""),
    ]);
    for program in ["a.rs", "--source a.rs", "-- cat"] {
        dir.judge(&format!("test {program}"), &[]).is(0, "1 of 1");
        dir.judge(&format!("stress {program}"), &[]).is(0, "2 of 2");
    }
    let failed = dir.judge("test a.rs --tolerance 0", &[]);
    dir.judge(failed.is(1, "WA").line("  rerun: judge "), &[])
        .is(1, "WA");
    dir.judge("test a.rs -- cat", &[]).is(2, "two programs");
    dir.judge("test a.js", &[]).is(2, "give `-- COMMAND`");
}

#[test]
fn the_cases_may_be_in_one_subfolder_but_a_whole_contest_is_refused() {
    for [input, answer] in [
        ["1.in", "1.out"],
        ["tests/1.in", "tests/1.out"],
        ["in/1.txt", "out/1.txt"],
    ] {
        TestDir::new(&[(input, "1"), (answer, "1"), ("input.txt", "scratch")])
            .judge("test -- cat", &[])
            .is(0, "1 of 1");
    }
    TestDir::new(&[
        ("problem.yaml", ""),
        ("data/sample/1.in", "a"),
        ("data/sample/1.ans", "A"),
    ])
    .judge("test -- cat", &[])
    .is(0, "1 of 1");
    let dir = checkout(&["a", "b"]);
    dir.judge_in("", "test -- cat")
        .is(2, "no cases in the current folder");
    dir.judge_in("testdata", "test -- cat")
        .is(2, "several folders here hold cases, such as a and b");
}
