//! The examples in the manual, run exactly as they are written there.

use super::{Outcome, TestDir, command, finish, root};
use std::fs;

/// Saves the page's Python block that starts with `# helper`, and runs the page's command that uses it.
fn run_example(page: &str, helper: &str, dir: &TestDir, solution: &str) -> Outcome {
    let page = fs::read_to_string(root().join("crates/harness/docs").join(page)).unwrap();
    let mut blocks = page
        .split("```")
        .filter_map(|block| block.strip_prefix("python\n"));
    let code = blocks.find(|code| code.starts_with(&format!("# {helper}\n")));
    dir.write(helper, code.unwrap());
    dir.write("a.py", solution);
    let mut commands = page.lines().filter_map(|line| line.strip_prefix("judge "));
    dir.judge(commands.find(|words| words.ends_with(helper)).unwrap(), &[])
}

#[test]
#[ignore = "needs python3"]
fn the_checker_accepts_any_right_answer_and_no_other() {
    let dir = TestDir::new(&[("1.in", "10\n"), ("1.out", "5 5\n")]);
    let run = |solution| run_example("rules.md", "check.py", &dir, solution);
    run("print(1, 9)").is(0, "1 of 1 accepted");
    for wrong in ["print(1, 8)", "print(0, 10)", "print(10)"] {
        run(wrong).is(1, "expected two positive numbers with the sum 10");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_interactor_accepts_binary_search_and_rejects_linear_search() {
    let dir = TestDir::new(&[("1.in", "77\n")]);
    let run = |guess: &str| {
        let solution = format!(
            "low, high, reply = 1, 100, ''
while reply != 'right':
    guess = {guess}
    print(guess, flush=True)
    reply = input()
    low, high = (guess + 1, high) if reply == 'higher' else (low, guess - 1)"
        );
        run_example("interactive.md", "interactor.py", &dir, &solution)
    };
    run("(low + high) // 2").is(0, "1 of 1 accepted");
    run("low").is(1, "1  WA").is(1, "too many guesses");
}

#[test]
#[ignore = "needs g++"]
fn the_freopen_solution_is_accepted_a_wrong_one_is_not_and_the_folder_is_unchanged() {
    let page = fs::read_to_string(root().join("crates/harness/docs/rules.md")).unwrap();
    let mut blocks = page.split("```");
    let code = blocks
        .find_map(|block| block.strip_prefix("cpp\n"))
        .unwrap();
    let words = blocks
        .find_map(|block| block.strip_prefix("sh\njudge "))
        .unwrap();
    for (sum, status, summary) in [("a + b", 0, "1 of 1 accepted"), ("a * b", 1, "1 WA")] {
        let code = code.replace("a + b", sum);
        let dir = TestDir::new(&[("cow.cpp", &code), ("cow.in", "2 3\n"), ("cow.out", "5\n")]);
        let before = dir.state();
        dir.judge(words, &[]).is(status, summary);
        assert_eq!(dir.state(), before);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_readmes_stress_example_prints_what_the_readme_shows() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let (_, example) = readme.split_once("**Stress test it**").unwrap();
    let after = |start: &str, end: &str| {
        let (_, rest) = example.split_once(start).unwrap();
        rest.split_once(end).unwrap().0
    };
    let dir = TestDir::checkout();
    dir.judge(after("`cargo judge ", "`"), &[]).is(0, "added");
    let main = "crates/a-best-pair/src/main.rs";
    let template = dir.read(main);
    let (_, rest) = template.split_once("io::Result<()> {\n").unwrap();
    let (body, _) = rest.split_once("\n}").unwrap();
    dir.write(main, template.replace(body, after("```rust\n", "```")));
    for file in ["gen.py", "brute.py"] {
        dir.write(file, after(&format!("# {file}\n"), "```"));
    }
    let (words, shown) = after("$ cargo judge ", "```").split_once('\n').unwrap();
    // Cargo sets this variable for `cargo judge`.
    let outcome = finish(command(dir.0.path(), words, &[]).env("CARGO_PKG_NAME", "harness"));
    assert_eq!(outcome.is(1, "WA").stdout, shown);
}

#[test]
fn the_newest_upgrade_steps_are_headed_by_the_version_that_the_judge_prints() {
    let page = fs::read_to_string(root().join("crates/harness/CHANGELOG.md")).unwrap();
    let version = page.lines().find_map(|line| line.strip_prefix("## "));
    let outcome = TestDir::new(&[]).judge("--version", &[]);
    assert_eq!(outcome.is(0, "").line("judge "), version.unwrap());
}
