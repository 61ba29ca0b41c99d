//! The short ways to say what to judge.

use super::{TestDir, case_folder::layout};
use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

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
    names.iter().for_each(|name| set_saved(&dir, name, 0));
    dir
}

/// Sets the time at which a problem's `main.rs` was saved, in milliseconds after a fixed moment.
pub(super) fn set_saved(dir: &TestDir, name: &str, milliseconds: u64) {
    let time = UNIX_EPOCH + Duration::from_millis(1_000_000_000_000 + milliseconds);
    let main = File::open(dir.path(&format!("crates/{name}/src/main.rs"))).unwrap();
    main.set_modified(time).unwrap();
}

#[test]
fn the_start_of_a_name_is_enough_and_the_summary_gives_the_whole_name() {
    let dir = checkout(&[
        "a-best-pair",
        "b",
        "c1-easy",
        "c2-hard",
        "e",
        "e-long",
        "g-tree",
        "g2048",
        "p1878a",
    ]);
    for (given, name) in [
        ("a", "a-best-pair"),
        ("A-B", "a-best-pair"),
        ("b", "b"),
        ("B", "b"),
        ("C2", "c2-hard"),
        ("e-", "e-long"),
        ("G", "g-tree"),
        ("g2", "g2048"),
        ("1878", "p1878a"),
    ] {
        let outcome = dir.judge("test", &[given, "--", "cat"]);
        let note = format!("note: `{given}` is the problem {name}\n");
        outcome.is(0, &format!("of-{name}  AC"));
        for text in [note, format!("\n1 of 1 accepted (problem {name})\n")] {
            assert_eq!(outcome.stdout.contains(&text), given != name, "{given}");
        }
    }
    dir.judge("stress a --runs 1 --generator echo", &[])
        .is(0, "note: `a` is the problem a-best-pair\n")
        .is(0, "\n1 of 1 accepted (problem a-best-pair)\n");
    dir.judge("stress a --runs 1 --generator echo -- false", &[])
        .is(1, "\nrun 1 of 1 failed (problem a-best-pair)\n");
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

#[test]
fn of_several_candidates_the_one_that_was_clearly_saved_last_is_taken() {
    let dir = checkout(&["a-new", "a-old", "a-older", "another"]);
    set_saved(&dir, "a-new", 900);
    dir.judge("test a -- cat", &[])
        .is(2, "the candidates are a-new, a-old, a-older\n");
    for (name, time) in [("a-new", 5000), ("a-old", 9000)] {
        set_saved(&dir, name, time);
        dir.judge("test a -- cat", &[])
            .is(0, &format!("of-{name}  AC"));
    }
    // A whole first word still wins, but the newer problem is named.
    set_saved(&dir, "another", 20_000);
    dir.judge("test a -- cat", &[])
        .is(0, "note: this is a-old, but you saved another later\n");
}

#[test]
fn an_exact_name_wins_and_a_newer_twin_is_named() {
    let long = "c-the-longest-name-that-can-exis";
    for (name, twin) in [("b-lakes", "b-lakes-2"), (long, &format!("{long:.30}-2"))] {
        let dir = checkout(&[name, twin]);
        let judge = |given: &str| dir.judge(&format!("test {given} -- cat"), &[]);
        assert!(!judge(name).is(0, "1 of 1").stdout.contains("note"));
        set_saved(&dir, twin, 5000);
        judge(name)
            .is(0, &format!("of-{name}  AC"))
            .is(0, &format!("you saved {twin} later"));
        assert!(
            !judge(&format!("crates/{name}"))
                .is(0, "1 of 1")
                .stdout
                .contains("note")
        );
    }
}

#[test]
fn a_rerun_line_and_a_compile_error_give_the_whole_name() {
    let dir = checkout(&["a-sum"]);
    dir.judge("test a -- true", &[])
        .is(1, "rerun: judge test a-sum --cases");
    dir.judge("stress a --generator echo -- false", &[])
        .is(1, "rerun: judge stress a-sum --gen");
    dir.write("crates/a-sum/src/main.rs", "oops");
    dir.judge("test a", &[])
        .is(1, "CE")
        .is(1, "`a` is the problem a-sum");
}

#[test]
fn a_path_is_never_a_name() {
    let dir = checkout(&["a", "b-c"]);
    dir.script("a", "exit 1");
    dir.judge("test ./a", &[]).is(2, "give `-- COMMAND`");
    for path in ["a/", "../a", "b/c", "./b"] {
        dir.judge("test", &[path]).is(2, "no such problem or file");
    }
}

#[test]
fn a_problem_that_was_saved_last_is_refused_if_another_was_added_later() {
    let dir = checkout(&["b-unrecorded"]);
    let judge = |name: &str| {
        dir.judge(
            &format!("test {name} --cases testdata/b-unrecorded -- cat"),
            &[],
        )
    };
    for (round, [old, new]) in (1..).zip([["b-unrecorded", "b-lakes"], ["b-lakes", "b-rivers"]]) {
        dir.judge("new", &[new]).is(0, "added");
        set_saved(&dir, new, round * 10_000);
        judge("b").is(0, &format!("is the problem {new}"));
        set_saved(&dir, old, round * 10_000 + 5000);
        let why =
            format!("{old} was saved last but {new} was added later; the candidates are b-lakes, ");
        judge("b").is(2, &why);
        dir.judge("stress b --generator echo", &[]).is(2, &why);
        judge(&old[..3]).is(0, &format!("is the problem {old}"));
        // The next problem is later even than one from a clock that is years ahead.
        dir.write(
            &format!("crates/{new}/.added"),
            "\u{feff}99999999999999\r\n",
        );
    }
    dir.write("crates/b-rivers/.added", "<<<<<<<");
    judge("b").is(2, "crates/b-rivers/.added must hold a number");
}

#[test]
fn a_letter_means_every_problem_with_it_and_a_path_reaches_the_one_named_so() {
    let names = ["d", "d1", "d-split", "d1-robots", "d2-robots"];
    let dir = checkout(&names);
    dir.judge("test d", &[]).is(
        2,
        "the candidates are d, d-split, d1, d1-robots, d2-robots\n",
    );
    for (time, name) in (1..).zip(names) {
        set_saved(&dir, name, time * 5000);
        for given in ["d", "D"] {
            dir.judge("test", &[given, "--", "cat"])
                .is(0, &format!("of-{name}  AC"))
                .is(0, &format!("is the problem {name}\n"));
        }
    }
    dir.judge("test d1 -- cat", &[]).is(0, "of-d1-robots  AC");
    set_saved(&dir, "d", 99_000);
    let failed = dir.judge("test d -- true", &[]);
    dir.judge("stress d --generator echo -- false", &[])
        .is(1, "rerun: judge stress crates/d --gen");
    set_saved(&dir, "d", 0);
    let again = dir.judge(
        failed
            .is(1, "test crates/d --cases")
            .line("  rerun: judge "),
        &[],
    );
    assert!(!again.is(1, "of-d  WA").stdout.contains("note"));
}

#[test]
fn a_name_without_its_extension_leads_to_the_source() {
    let dir = layout("A.rs A A1.in G.rs G.py G1.in t/B.rs t/B/notes t/1.in");
    for (name, sources) in [
        ("A", "A.rs"),
        ("a", "A.rs"),
        ("G", "G.py or G.rs"),
        ("t/B", "t/B.rs"),
    ] {
        for command in ["test", "stress"] {
            dir.judge(command, &[name])
                .is(2, &format!("give its whole name: {sources}\n"));
        }
        dir.judge("test", &[sources.rsplit(' ').next().unwrap()])
            .is(0, "accepted");
    }
    let dir = checkout(&["a-sum"]);
    dir.write("a.rs", dir.read("crates/a-sum/src/main.rs"));
    dir.judge("test a", &[]).is(
        0,
        "warning: the program is the main.rs of a-sum; for a file, give its whole name: a.rs\n",
    );
    let named = dir.judge("test a --source a.rs", &[]);
    assert!(!named.is(0, "1 of 1").stdout.contains("warning"));
}
