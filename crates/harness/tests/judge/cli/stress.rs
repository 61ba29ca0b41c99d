//! Seeds, reports and `--save` of `judge stress`.

use super::{TestDir, in_checkout, solution};

#[test]
fn a_right_program_passes_a_thousand_runs_by_default() {
    in_checkout("stress kingmoves --seed 7")
        .is(0, "seed 7\n1000 of 1000 accepted\n64 distinct inputs\n");
}

#[test]
fn the_printed_seed_repeats_the_run() {
    let dir = TestDir::new(&[]);
    let program = solution("g2048").path.into_string().unwrap();
    let log = |seed: &str| {
        let words = format!("stress g2048 --runs 10 {seed} -- sh -c");
        dir.write("log", "");
        let outcome = dir.judge(&words, &["tee -a log | \"$0\"", &program]);
        let seed = outcome
            .is(0, "10 of 10")
            .stdout
            .split_whitespace()
            .nth(1)
            .unwrap();
        (seed.parse::<u64>().unwrap(), dir.read("log"))
    };
    let (seed, inputs) = log("");
    assert_eq!(inputs.lines().count(), 10 * 5);
    assert_eq!(log(&format!("--seed {seed}")).1, inputs);
    assert_ne!(log(&format!("--seed {}", seed + 1)).1, inputs);
}

#[test]
fn a_failure_is_reported_and_saved_as_a_case() {
    let dir = TestDir::new(&[]);
    let outcome = dir.judge("stress kingmoves --seed 1 --save new/bug.v1 -- echo 0", &[]);
    outcome.is(1, "WA").snapshot("stress");
    assert_eq!(
        [dir.read("new/bug.v1.in"), dir.read("new/bug.v1.out")],
        ["a1\n", "3\n"]
    );
    dir.judge("test kingmoves --cases new -- echo 3", &[])
        .is(0, "1 of 1 accepted");
}

#[test]
fn the_name_of_a_cases_file_stands_for_the_case() {
    for given in ["bug.in", "bug.out", "bug.ans"] {
        let dir = TestDir::new(&[]);
        let stress = || dir.judge(&format!("stress kingmoves --save {given} -- echo 0"), &[]);
        stress().is(1, "saved bug.in and bug.out\n");
        stress().is(
            2,
            "bug.in exists, and --save does not overwrite; give --save bug-2\n",
        );
    }
}

#[test]
fn saving_never_overwrites() {
    for (kept, other) in [("bug.in", "bug.out"), ("bug.out", "bug.in")] {
        let dir = TestDir::new(&[(kept, "mine")]);
        dir.judge("stress kingmoves --save bug -- false", &[])
            .is(2, &format!("{kept} exists"));
        assert!(dir.read(kept) == "mine" && !dir.path(other).exists());

        // The same when the file appears during the search.
        let (dir, script) = (TestDir::new(&[]), format!("printf mine > {kept}"));
        dir.judge("stress kingmoves --save bug -- sh -c", &[&script])
            .is(2, kept);
        assert!(dir.read(kept) == "mine" && !dir.path(other).exists());
    }
}

#[test]
fn a_name_that_cannot_be_saved_is_refused_before_the_search() {
    let dir = TestDir::new(&[("file", "")]);
    std::os::unix::fs::symlink("nowhere", dir.path("link")).unwrap();
    for (path, message) in [
        ("folder/", "a name"),
        (".", "a name"),
        ("file/bug", "cannot write"),
        ("link/bug", "cannot write"),
        ("/proc/bug", "cannot write"),
        ("new/../bug", "cannot write"),
        (&format!("new/{}", "x".repeat(300)), "cannot write"),
    ] {
        let outcome = dir.judge(&format!("stress kingmoves --save {path} -- false"), &[]);
        assert_eq!(outcome.is(2, message).stdout, "");
    }
    dir.judge(
        "stress --runs 1 --generator echo --save new/deep/bug -- cat",
        &[],
    )
    .is(0, "1 of 1");
    assert!(!dir.path("new").exists());
}

#[test]
fn a_failure_that_a_checker_found_alone_is_saved_with_an_empty_answer() {
    for (wrong, verdict) in [("echo 0", "bug  WA"), ("false", "bug  RE")] {
        let dir = TestDir::new(&[("judge.toml", "checker = './check'")]);
        dir.script("check", "cmp -s $1 $2");
        dir.judge(
            &format!("stress --generator echo --save bug -- {wrong}"),
            &[],
        )
        .is(1, "saved bug.in and bug.out");
        assert_eq!(dir.read("bug.out"), "");
        let failed = dir.judge(&format!("test -- {wrong}"), &[]);
        assert!(!failed.is(1, verdict).stdout.contains("warning"));
        dir.judge("test -- cat", &[]).is(0, "1 of 1");
    }
}

#[test]
fn a_failure_that_is_saved_without_an_answer_names_the_file_that_test_needs() {
    let stress = |dir: &TestDir, options: &str| {
        let words = format!("stress --generator echo --save t/bug.v1 {options} -- false");
        dir.judge(&words, &[])
    };
    let dir = TestDir::new(&[]);
    let saved = stress(&dir, "");
    let note = saved
        .is(1, "saved t/bug.v1.in\n")
        .line("note: there was no reference, so write the right answer into ");
    dir.write(note.split_once(';').unwrap().0, "7\n");
    dir.judge("test -- echo 7", &[]).is(0, "1 of 1");
    for options in ["--reference cat", "--checker true", "--interactor true"] {
        let saved = stress(&TestDir::new(&[]), options);
        assert!(!saved.is(1, "saved t/bug.v1.in").stdout.contains(".ans"));
    }
}
