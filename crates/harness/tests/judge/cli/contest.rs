//! `judge test` without arguments, in a contest that is half done.

use super::Desk;

const RIGHT: &str = r#"writeln!(out, "{}", input.read::<u8>())"#;

fn contest(names: &[&str]) -> Desk {
    let desk = Desk::checkout();
    for name in names {
        desk.judge("new", &[name]).is(0, "added");
    }
    desk
}

fn add_case(desk: &Desk, name: &str, answer: &str) {
    desk.write(&format!("testdata/{name}/1.in"), "1");
    desk.write(&format!("testdata/{name}/1.out"), answer);
}

#[test]
fn a_problem_that_is_still_its_template_is_not_started() {
    let desk = contest(&["a", "b", "c"]);
    desk.write("mine.rs", "fn main() {}\n");
    desk.judge("new d --template mine.rs", &[]).is(0, "added");
    desk.write("mine.rs", "// The template has changed since.");
    desk.solve("a", RIGHT);
    add_case(&desk, "a", "1");
    add_case(&desk, "b", "1");
    let resaved = format!(
        "\u{feff}{}",
        desk.read("crates/c/src/main.rs").replace('\n', "\r\n")
    );
    desk.write("crates/c/src/main.rs", resaved);
    let outcome = desk.judge("test", &[]);
    let end = "== all problems\na: passed\nb: not started\nc: not started\nd: not started\n";
    assert!(
        outcome.is(0, "1 of 1").stdout.ends_with(end),
        "{}",
        outcome.stdout
    );

    desk.judge("test b", &[]).is(1, "not written yet");
    desk.write(
        "crates/b/src/main.rs",
        desk.read("crates/b/src/main.rs")
            .replace("usize = input", "u8 = input"),
    );
    desk.judge("test", &[]).is(1, "\nb: failed\n");
}

#[test]
fn a_problem_that_cannot_be_judged_fails_but_hides_no_other() {
    let desk = contest(&["a", "b", "c"]);
    for name in ["a", "b", "c"] {
        desk.solve(name, RIGHT);
    }
    add_case(&desk, "b", "2");
    add_case(&desk, "c", "1");
    for (options, end) in [
        ("", "a: cannot be judged\nb: failed\nc: passed\n"),
        (
            "--fail-fast",
            "a: cannot be judged\nb: not judged\nc: not judged\n",
        ),
    ] {
        let outcome = desk.judge(&format!("test {options}"), &[]);
        outcome
            .is(2, "no cases in testdata/a")
            .is(2, "cannot judge a;");
        assert!(outcome.stdout.ends_with(end), "{}", outcome.stdout);
    }
    let rerun = "rerun: judge test b --cases testdata/b/1.in\n";
    assert!(desk.judge("test", &[]).stdout.contains(rerun));
}
