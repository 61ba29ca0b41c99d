//! Which programs start in an empty folder, and which keep the user's.

use super::{TestDir, finish};
use std::os::unix::process::ExitStatusExt;

/// Prints how many files its folder has, and then overwrites `sum.out`.
const COUNT: &str = r#"fn main() {
    std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", std::fs::read_dir(".").unwrap().count());
    std::fs::write("sum.out", "lost").unwrap();
}"#;

#[test]
fn a_source_a_problem_and_a_lone_reference_start_each_run_in_an_empty_folder() {
    let dir = TestDir::checkout();
    for source in ["a.rs", "crates/b/src/main.rs"] {
        dir.write(source, COUNT);
    }
    for case in ["sum", "1", "2", "testdata/b/1"] {
        dir.write(&format!("{case}.in"), "");
        dir.write(&format!("{case}.out"), "0");
    }
    dir.write("lone", "");
    dir.script("direct.py", "ls | wc -l; echo lost > sum.out");
    let before = dir.state();
    for words in [
        "test a.rs --cases .",
        "test --source a.rs --cases . -j 3",
        "test b",
        "test --cases lone --reference a.rs -- echo 0",
        "test --cases lone --reference ./direct.py -- echo 0",
        "stress b --runs 4 -j 2 --generator echo --reference a.rs",
    ] {
        dir.judge(words, &[]).is(0, "accepted");
        assert_eq!(dir.state(), before, "{words}");
    }
}

#[test]
fn commands_and_the_other_helpers_keep_their_folder() {
    let dir = TestDir::with_case("", "7");
    dir.write("data", "7");
    dir.write(
        "a.rs",
        r#"fn main() { print!("{}", std::fs::read_to_string("data").unwrap()) }"#,
    );
    dir.judge("test a.rs", &[]).is(1, "RE");
    dir.write(
        "check.rs",
        r#"fn main() {
            let output = std::fs::read(std::env::args().nth(2).unwrap()).unwrap();
            std::process::exit((output != std::fs::read("data").unwrap()).into())
        }"#,
    );
    for options in ["", "--checker check.rs", "--interactor a.rs"] {
        dir.judge(&format!("test {options} -- a.rs"), &[])
            .is(0, "AC");
    }
    let read = "std::io::read_to_string(std::io::stdin()).unwrap(); print!";
    dir.write("b.rs", dir.read("a.rs").replace("print!", read));
    dir.judge(
        "stress --runs 1 --generator a.rs --reference",
        &["b.rs x", "--", "cat"],
    )
    .is(0, "1 of 1");
}

#[test]
fn the_folder_goes_after_each_run_also_after_a_tle_or_ctrl_c() {
    let dir = TestDir::new(&[("1.in", ""), ("1.out", ""), ("2.in", "x"), ("2.out", "1")]);
    // The first case hangs, and the second counts the folders in which a run has left its mark.
    dir.write(
        "a.rs",
        r#"fn main() {
            std::fs::write("mark", "").unwrap();
            let script = std::env::var("SCRIPT").unwrap();
            std::process::Command::new("sh").args(["-c", &script]).status().unwrap();
        }"#,
    );
    let judge = |script: &str| {
        let mut bash = dir.bash("mkdir -p tmp; TMPDIR=tmp exec env --default-signal $0 test a.rs");
        bash.env("SCRIPT", script);
        bash
    };
    finish(&mut judge(
        "grep -q x || sleep 100; find .. -name mark | wc -l",
    ))
    .is(1, "1  TLE")
    .is(1, "2  AC");
    // The shell's parent is the program. Above that are its launcher and the judge.
    let interrupt = "up() { cut -d' ' -f4 /proc/$1/stat; }; kill -INT $(up $(up $PPID)); sleep 100";
    assert_eq!(judge(interrupt).output().unwrap().status.signal(), Some(2));
    assert_eq!(dir.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs python3"]
fn python_still_finds_its_modules_but_not_an_old_input() {
    let dir = TestDir::with_case("2", "10");
    dir.write("input.txt", "1");
    dir.write("-s/beside.py", "N = 3");
    dir.write("lib/far.py", "N = 5");
    dir.write(
        "-s/a.py",
        "import beside, far, os
n = open('input.txt').read() if os.path.exists('input.txt') else input()
print(int(n) + beside.N + far.N)",
    );
    dir.source_with("PYTHONPATH=lib", "./-s/a.py").is(0, "AC");
    dir.write("-s/judge.toml", "reference = 'a.py'");
    dir.write("-s/1.in", "2");
    finish(&mut dir.bash("PYTHONPATH=../lib $0 test --cases=-s -- echo 10")).is(0, "AC");
}
