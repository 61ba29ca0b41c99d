//! The short ways to say what to judge.

use super::{Desk, Outcome, command, finish};

impl Desk {
    fn judge_in(&self, folder: &str, words: &str) -> Outcome {
        finish(&mut command(&self.path(folder), words, &[]))
    }
}

/// Each problem has one case, which is named after the problem.
fn checkout(names: &[&str]) -> Desk {
    let desk = Desk::checkout();
    for name in names {
        desk.write(
            &format!("crates/{name}/src/main.rs"),
            "fn main() { println!(\"1\") }",
        );
        desk.write(&format!("testdata/{name}/of-{name}.in"), "1");
        desk.write(&format!("testdata/{name}/of-{name}.out"), "1");
    }
    desk
}

#[test]
fn the_start_of_a_name_is_enough_if_it_is_unique() {
    let desk = checkout(&["a-best-pair", "b", "b-2", "c1-easy", "c2-hard", "p1878a"]);
    for (given, name) in [
        ("a", "a-best-pair"),
        ("A-B", "a-best-pair"),
        ("b", "b"),
        ("B", "b"),
        ("C2", "c2-hard"),
        ("1878", "p1878a"),
    ] {
        desk.judge("test", &[given, "--", "cat"])
            .is(0, &format!("of-{name}  AC"));
    }
    desk.judge("stress a --runs 1 --generator echo", &[])
        .is(0, "1 of 1");
    desk.judge("test c", &[])
        .is(2, "the candidates are c1-easy, c2-hard\n");
    // A mistyped file name must not pass for a problem.
    desk.judge("test a.b", &[]).is(2, "no such problem or file");
    desk.judge("test", &[""]).is(2, "the name is empty");
}

#[test]
fn a_path_to_a_crate_or_its_main_names_the_problem() {
    let desk = checkout(&["a", "b"]);
    for (folder, path) in [
        ("", "crates/a/"),
        ("", "crates/a/src/main.rs"),
        ("crates/a", "."),
        ("crates/a/src", "."),
        ("crates/a/src", "main.rs"),
        ("crates/b", "../a"),
        ("testdata/a", "."),
    ] {
        desk.judge_in(folder, &format!("test {path}"))
            .is(0, "of-a  AC");
    }
    let (main, elsewhere) = (desk.path("crates/a/src/main.rs"), Desk::new(&[]));
    elsewhere
        .judge("test", &[main.to_str().unwrap()])
        .is(0, "of-a  AC");
    for path in [".", "crates/harness"] {
        desk.judge("test", &[path]).is(2, "not a problem's crate");
    }
    // Another file in the crate is another program.
    desk.write("crates/a/src/other.rs", "fn main() {}");
    desk.judge("test crates/a/src/other.rs --cases testdata/a", &[])
        .is(1, "of-a  WA");
}

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn a_program_alone_is_judged_by_the_cases_and_rules_of_the_current_folder() {
    let rules = "tolerance = 0.5\ngenerator = 'echo'\nreference = 'cat'\nruns = 2";
    let desk = Desk::new(&[
        ("1.in", "1"),
        ("1.out", "1.1"),
        ("judge.toml", rules),
        ("a.rs", ECHO),
        ("a.js", ""),
    ]);
    for program in ["a.rs", "--source a.rs", "-- cat"] {
        desk.judge(&format!("test {program}"), &[]).is(0, "1 of 1");
        desk.judge(&format!("stress {program}"), &[])
            .is(0, "2 of 2");
    }
    let failed = desk.judge("test a.rs --tolerance 0", &[]);
    desk.judge(failed.is(1, "WA").line("  rerun: judge "), &[])
        .is(1, "WA");
    desk.judge("test a.rs -- cat", &[]).is(2, "two programs");
    desk.judge("test a.js", &[]).is(2, "give `-- COMMAND`");
}

#[test]
fn the_cases_may_be_in_one_subfolder_but_a_whole_contest_is_refused() {
    for [input, answer] in [
        ["1.in", "1.out"],
        ["tests/1.in", "tests/1.out"],
        ["in/1.txt", "out/1.txt"],
    ] {
        Desk::new(&[(input, "1"), (answer, "1"), ("input.txt", "scratch")])
            .judge("test -- cat", &[])
            .is(0, "1 of 1");
    }
    Desk::new(&[
        ("problem.yaml", ""),
        ("data/sample/1.in", "a"),
        ("data/sample/1.ans", "A"),
    ])
    .judge("test -- cat", &[])
    .is(0, "1 of 1");
    let desk = checkout(&["a", "b"]);
    desk.judge_in("", "test -- cat")
        .is(2, "no cases in the current folder");
    desk.judge_in("testdata", "test -- cat")
        .is(2, "several folders here hold cases, such as a and b");
}
