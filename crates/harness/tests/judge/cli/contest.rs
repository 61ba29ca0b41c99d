//! `judge test` without arguments, in a contest that is half done.

use super::{TestDir, finish, targets::checkout};

const RIGHT: &str = r#"writeln!(out, "{}", input.read::<u8>())"#;

fn contest(names: &[&str]) -> TestDir {
    let dir = TestDir::checkout();
    for name in names {
        dir.judge("new", &[name]).is(0, "added");
    }
    dir
}

fn add_case(dir: &TestDir, name: &str, answer: &str) {
    dir.write(&format!("testdata/{name}/1.in"), "1");
    dir.write(&format!("testdata/{name}/1.out"), answer);
}

#[test]
fn a_problem_that_is_still_its_template_is_not_started() {
    let dir = contest(&["a", "b", "c"]);
    dir.write("mine.rs", "fn main() {}\n");
    dir.judge("new d --template mine.rs", &[]).is(0, "added");
    dir.write("mine.rs", "// The template has changed since.");
    dir.solve("a", RIGHT);
    add_case(&dir, "a", "1");
    add_case(&dir, "b", "1");
    let resaved = format!(
        "\u{feff}{}",
        dir.read("crates/c/src/main.rs").replace('\n', "\r\n")
    );
    dir.write("crates/c/src/main.rs", resaved);
    let outcome = dir.judge("test", &[]);
    let end = "== all problems\na: passed\nb: not started\nc: not started\nd: not started\n";
    assert!(
        outcome.is(0, "1 of 1").stdout.ends_with(end),
        "{}",
        outcome.stdout
    );

    dir.judge("test b", &[]).is(1, "not written yet");
    dir.write(
        "crates/b/src/main.rs",
        dir.read("crates/b/src/main.rs")
            .replace("usize = input", "u8 = input"),
    );
    dir.judge("test", &[]).is(1, "\nb: failed\n");
}

#[test]
fn a_problem_that_cannot_be_judged_fails_but_hides_no_other() {
    let dir = contest(&["a", "b", "c"]);
    for name in ["a", "b", "c"] {
        dir.solve(name, RIGHT);
    }
    add_case(&dir, "b", "2");
    add_case(&dir, "c", "1");
    for (options, end) in [
        ("", "a: cannot be judged\nb: failed\nc: passed\n"),
        (
            "--fail-fast",
            "a: cannot be judged\nb: not judged\nc: not judged\n",
        ),
    ] {
        let outcome = dir.judge(&format!("test {options}"), &[]);
        outcome
            .is(2, "no cases in testdata/a")
            .is(2, "cannot judge a;");
        assert!(outcome.stdout.ends_with(end), "{}", outcome.stdout);
    }
    let rerun = "rerun: judge test crates/b --cases testdata/b/1.in\n";
    assert!(dir.judge("test", &[]).stdout.contains(rerun));
}

#[test]
fn a_skipped_problem_is_only_named_unless_it_is_asked_for_or_bundled() {
    let dir = checkout(&["a-wrong", "b-talk", "c", "kingmoves"]);
    add_case(&dir, "a-wrong", "2");
    for (name, toml) in [
        ("a-wrong", "\u{feff}skip = true\r\n"),
        ("b-talk", "interactive = true\nskip = true"),
        ("c", "skip = false"),
        ("kingmoves", "skip = true"),
    ] {
        dir.write(&format!("testdata/{name}/judge.toml"), toml);
    }
    dir.judge("test", &[])
        .is(
            0,
            "a-wrong: skipped\nb-talk: skipped\nc: passed\nkingmoves: passed\n",
        )
        .is(0, "warning: a bundled problem cannot be skipped");
    dir.judge("test a", &[]).is(1, "1 WA");
    dir.write("testdata/c/judge.toml", "skip = 'yes'");
    dir.judge("test", &[]).is(
        2,
        "testdata/c/judge.toml: line 1, `skip = 'yes'`: expected true or false",
    );
}

#[test]
fn a_second_source_starts_a_problem_and_a_lost_main_does_not_hide_one() {
    let dir = contest(&["a"]);
    add_case(&dir, "a", "1");
    for other in [
        "crates/a/notes.md",
        "crates/a/src/.#main.rs",
        "testdata/.hidden/1.in",
    ] {
        dir.write(other, "");
    }
    dir.judge("test", &[])
        .is(0, "all problems\na: not started\n");
    dir.write("crates/a/src/work/mod.rs", "");
    dir.judge("test", &[]).is(1, "a: failed\n");
    for removal in ["rm crates/a/src/main.rs", "rm -r crates/a"] {
        finish(&mut dir.bash(removal)).is(0, "");
        let outcome = dir.judge("test", &[]);
        outcome.is(2, "cannot read crates/a/src/main.rs");
        assert!(outcome.stdout.ends_with("a: cannot be judged\n"));
    }
}

#[test]
#[ignore = "needs rustfmt"]
fn a_users_template_is_still_not_started_after_cargo_fmt() {
    let dir = TestDir::checkout();
    let template = "use std::{io,fmt};\nfn main(){let _=|n|if n>1{\"a text that is long enough to be wrapped\"}else{\"another text that is long enough to be wrapped\"};}";
    dir.write("mine.rs", template);
    dir.judge("new a --template mine.rs", &[]).is(0, "added");
    add_case(&dir, "a", "1");
    for settings in ["", "max_width = 60\ntab_spaces = 2"] {
        dir.write("rustfmt.toml", settings);
        finish(&mut dir.bash("cargo fmt --package a")).is(0, "");
        assert!(dir.read("crates/a/src/main.rs").contains("{fmt, io}"));
        dir.judge("test", &[]).is(0, "a: not started");
    }
    let edited = dir.read("crates/a/src/main.rs").replace("> 1", "> 2");
    dir.write("crates/a/src/main.rs", edited);
    dir.judge("test", &[]).is(1, "a: failed");
}
