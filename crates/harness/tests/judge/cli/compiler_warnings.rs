//! When the compiler's warnings about the program are shown.

use super::{Outcome, TestDir};

fn times_shown(outcome: &Outcome) -> usize {
    outcome.stdout.matches("the compiler's warnings:").count()
}

#[test]
fn they_are_shown_once_after_a_failure_or_on_request_and_also_from_the_cache() {
    let dir = TestDir::logged(&[
        ("a.rs", "fn main() { let forgotten = 0; print!(\"1\") }"),
        ("t/2.in", ""),
        ("t/2.out", "1"),
    ]);
    for (options, code, count) in [
        ("", 0, 0),
        ("--verbose", 0, 1),
        ("--checker false", 1, 1),
        ("--flags=-Wunused", 0, 1),
    ] {
        let outcome = dir.build("", &format!("a.rs {options}"));
        assert_eq!(times_shown(outcome.is(code, "of 2")), count, "{options}");
        assert_eq!(outcome.stdout.contains("`forgotten`"), count == 1);
    }
    assert_eq!(dir.builds(), 2);
    for (answer, code) in [("echo 1", 0), ("echo 2", 1)] {
        let words = "stress a.rs --runs 1 --generator echo --reference";
        assert_eq!(
            times_shown(dir.judge(words, &[answer]).is(code, "")),
            code as usize
        );
    }
}

#[test]
fn only_verbose_shows_them_all_and_they_never_hide_an_error() {
    let unused = String::from_iter((1..=20).map(|n| format!("use std::fmt as unused_{n};\n")));
    let dir = TestDir::with_case("", "1");
    dir.write("a.rs", format!("{unused}fn main() {{}}"));
    let start = dir.judge("test a.rs", &[]);
    assert!(
        !start
            .is(1, "unused_1;")
            .is(1, "--verbose shows")
            .stdout
            .contains("unused_20")
    );
    dir.judge("test a.rs -v", &[]).is(1, "unused_20");
    dir.write("a.rs", format!("{unused}fn main() {{ let a = 1; a = 2; }}"));
    dir.judge("test a.rs", &[]).is(1, "CE\n  error[E0384]");
}

#[test]
#[ignore = "needs g++ and javac"]
fn each_compiler_names_the_users_file_and_a_helpers_warnings_are_not_shown() {
    let dir = TestDir::with_case("", "");
    dir.write("a.cpp", "int f() {}\nint main() {}");
    dir.judge("test a.cpp --flags=-Wall", &[])
        .is(0, "a.cpp:1:")
        .is(0, "-Wreturn-type");
    for words in [
        "test a.cpp --flags=-Wl,-O1",
        "test -v --checker a.cpp -- true",
    ] {
        assert_eq!(times_shown(dir.judge(words, &[]).is(0, "AC")), 0, "{words}");
    }
}

#[test]
#[ignore = "needs g++, clang++, javac and python3"]
fn many_warnings_hide_no_error_in_any_language() {
    let dir = TestDir::with_case("", "");
    let many = |line: &str| String::from_iter((0..700).map(|n| line.replace('#', &n.to_string())));
    let (cpp, java) = (
        many("void f#() { int unused; }\n"),
        many("java.util.List a#;\n"),
    );
    dir.write("a.cpp", format!("{cpp}int main() {{ return missing; }}"));
    dir.write(
        "link.cpp",
        format!("{cpp}int missing(); int main() {{ return missing(); }}"),
    );
    dir.write(
        "fatal.cpp",
        format!("{cpp}int missing() {{}} int main() {{}}"),
    );
    dir.write("a.java", format!("class A {{ {java} int b = missing; }}"));
    dir.write("a.py", many("x# = 1 is #\n") + "return missing");
    for (variables, words) in [
        ("", "a.cpp --flags=-Wall"),
        ("CXX=clang++", "a.cpp --flags=-Wall"),
        ("", "link.cpp --flags=-Wall"),
        ("", "fatal.cpp --flags='-Wall -Werror=return-type'"),
        ("", "a.java --flags=-Xlint:all"),
        ("", "a.py"),
    ] {
        dir.source_with(variables, words)
            .is(1, "CE")
            .is(1, "missing");
    }
}
