//! Where `stress --save` may put a failure.

use super::case_folder::{layout, test_as};
use super::{Outcome, TestDir, finish, targets::checkout};
use std::{fs, time::UNIX_EPOCH};

#[test]
fn a_saved_failure_fails_the_next_test_or_a_place_that_works_is_named() {
    let is_saved = |dir: &TestDir, target: &str, source: &str, given: &str, place: &str| {
        let judge = |words: &str| dir.judge(words, &["--", "sh", "-c", "cat", source]);
        let stress = |path: &str| {
            judge(&format!(
                "stress {target} --generator echo --reference wc --save {path}"
            ))
        };
        let before = dir.state();
        if given != place {
            let outcome = stress(given);
            assert_eq!(outcome.is(2, &format!(" give --save {place}\n")).stdout, "");
            assert_eq!(dir.state(), before);
        }
        judge(&format!("test {target}")).is(0, "accepted");
        stress(place).is(1, "saved");
        judge(&format!("test {target}")).is(1, "1 WA");
    };
    for (paths, given, place) in [
        ("a.py 1.in", "bug", "bug"),
        ("a.py tests/1.in", "bug", "bug"),
        ("a.py tests/1.in judge.toml", "new/bug", "new/bug"),
        ("a.py tests/1.in tests/judge.toml", "bug", "tests/bug"),
        ("a.py tests/bug.in tests/judge.toml", "bug", "tests/bug-2"),
        ("a.py 1.in", ".old/bug", "bug"),
        (
            "a.py problem.yaml data/secret/1.in",
            "bug",
            "data/secret/bug",
        ),
        ("b/b.py b/1.in", "bug", "b/bug"),
        ("mine/a.py 1.in judge.toml", "mine/bug", "bug"),
        ("a.py b.py a1.in b1.in", "b2", "a-b2"),
        ("sol/a.py tests/1.in", "sol/bug", "bug"),
        ("sol.py paint.py paint.in", "bug", "bug"),
        ("sol/a.py tests/1.in", "sol/more/bug", "bug"),
        ("fast.py a.py tests/a/1.in", "bug", "tests/a/bug"),
        ("a.py bug.in", "bug", "bug-2"),
        ("fast.py paint.py paint.in", "fast-bug", "bug"),
        ("a.py tests/1.in", "tests/", "tests/bug"),
        ("a.py 1.in", "/proc/big", "big"),
        ("a.py 1.in problem.yaml", "data/bug", "bug"),
        (
            "sol/a.py tests/1.in tests/judge.toml",
            "sol/bug",
            "tests/bug",
        ),
    ] {
        let source = paths.split(' ').next().unwrap();
        is_saved(&layout(paths), "", source, given, place);
    }
    let dir = checkout(&["sum"]);
    // With an empty answer, the case is no witness against the reference.
    for file in ["of-sum.in", "of-sum.out"] {
        dir.write(&format!("testdata/sum/{file}"), "");
    }
    is_saved(&dir, "sum", "", "bug", "testdata/sum/bug");
}

#[test]
fn a_case_saved_beside_a_generic_folder_with_a_solution_gets_a_note_whose_remedy_works() {
    let judge = |dir: &TestDir, words: &str, source: &str| {
        dir.judge(words, &["--", "sh", "-c", "cat", source])
    };
    let stress = "stress --generator echo --reference wc --save bug";
    for (paths, own) in [
        ("paint/paint.py max/max.py max/1.in", "paint"),
        ("b/src/main.rs max/src/main.rs max/tests/1.in", "b"),
    ] {
        let (dir, source) = (layout(paths), paths.split(' ').next().unwrap());
        let note = format!(
            "note: `test` runs the cases in max too; if they are for another problem, move the saved files into {own}\n"
        );
        judge(&dir, stress, source).is(1, &note);
        judge(&dir, "test", source).is(1, "1 of 2 accepted, 1 WA");
        for file in ["bug.in", "bug.out"] {
            fs::rename(dir.path(file), dir.path(own).join(file)).unwrap();
        }
        judge(&dir, "test", source).is(1, "0 of 1 accepted, 1 WA");
    }
    for paths in [
        "std/std.cpp data/1.in",
        "std/std.cpp data/gen.cpp data/1.in",
        "std.cpp data/data.cpp data/1.in",
        "mine/std.cpp data/data.cpp data/1.in",
    ] {
        let source = paths.split(' ').next().unwrap();
        let saved = judge(&layout(paths), stress, source);
        assert!(!saved.is(1, "saved").stdout.contains("move"), "{paths}");
    }
}

#[test]
fn an_old_answer_does_not_replace_the_saved_one() {
    let dir = layout("p/1.in p/bug.ans q/notes");
    let stress = |folder, place| {
        let words = format!("stress --generator echo --reference cat --save {place} -- true");
        dir.judge_in(folder, &words)
    };
    stress("q", "../p/bug").is(2, "../p/bug.ans would be taken as the answer");
    stress("q", "../p/bug-2").is(1, "saved");
    // Here no other name helps, because `test` refuses an answer without an input.
    stress("p", "bug").is(
        2,
        "bug.ans would be taken as the answer to bug.in, unless you move it away",
    );
    fs::rename(dir.path("p/bug.ans"), dir.path("q/bug.ans")).unwrap();
    stress("p", "bug").is(1, "saved");
    dir.judge_in("p", "test -- true").is(1, "2 WA");
}

const OWN_FOLDER: &str = "give this problem its own folder: move its source, helpers and cases to a new folder that is not inside this one, and run the judge there\n";

#[test]
fn where_no_place_works_the_remedy_is_a_folder_of_its_own_and_never_a_place_outside() {
    // The first path is the source, and the second its case.
    for paths in [
        "T.py T1.in C.py C1.in",
        "brute.py x.in A.py A.in B.py B.in",
        "A.py A1.in b/1.in",
    ] {
        let names = Vec::from_iter(paths.split(' '));
        let dir = layout(&format!("D.py D.in c/{}", names.join(" c/")));
        let stress = |folder, place: &str| {
            let words =
                format!("stress --generator echo --reference wc --save {place} -- sh -c cat");
            dir.judge_in(folder, &format!("{words} {}", names[0]))
        };
        for place in ["bug", "../D"] {
            let refusal = stress("c", place);
            let said = &refusal.is(2, OWN_FOLDER).stderr;
            assert!(
                !said.contains("--cases") && !said.contains("give --save"),
                "{said}"
            );
        }
        fs::create_dir(dir.path("own")).unwrap();
        for file in [names[0], names[1], &names[1].replace(".in", ".out")] {
            fs::rename(dir.path("c").join(file), dir.path("own").join(file)).unwrap();
        }
        stress("own", "bug").is(1, "saved bug.in");
        test_as(&dir, "own", names[0]).is(1, "1 of 2 accepted");
    }
}

#[test]
fn a_typed_place_outside_is_accepted_with_a_warning() {
    let dir = layout("contest/a/1.in contest/b/1.in");
    let judge = |words: &str| dir.judge_in("contest", &format!("{words} -- true"));
    judge("stress --generator echo --reference cat --save ../bug")
        .is(1, "only if you give it --cases ../bug.in\n")
        .is(1, "saved ../bug.in");
    judge("test --cases ../bug.in").is(1, "1 WA");
}

#[test]
fn the_problems_own_folder_is_proposed_from_wherever_the_judge_runs() {
    let dir = layout("src/a.py tests/1.in tests/judge.toml");
    dir.judge_in("src", "stress --generator echo --save bug -- false a.py")
        .is(2, "; give --save ../tests/bug\n");
    let dir = checkout(&["sum"]);
    dir.judge_in("crates", "stress sum --generator echo --save bug")
        .is(2, "; give --save ../testdata/sum/bug\n");
}

/// The answer that is saved makes `test_as` fail for every source that gets the case.
fn save(dir: &TestDir, source: &str, options: &str) -> Outcome {
    let words = format!("stress --generator echo --reference wc {options} -- sh -c cat {source}");
    dir.judge(&words, &[])
}

#[test]
fn in_a_contest_a_saved_case_must_be_named_after_its_source() {
    // The first path is the source, and the second is another problem's.
    for (paths, given, place) in [
        ("B.py A.py A.in B.in", "bug", "B-bug"),
        ("B.py A.py A.in B.in B-bug.in", "B-bug", "B-bug-2"),
        ("B.py A.py A.in", "bug", "B-bug"),
        (
            "paint.py milk.py t/milk.in t/paint.in",
            "t/bug",
            "t/paint-bug",
        ),
        ("hay.py milk.py paint.py milk.in paint.in", "bug", "hay-bug"),
        ("task2.py task1.py t/task1.in", "t/bug", "t/task2-bug"),
        ("b.py a.py a/1.in b/1.in", "a/bug", "b-bug"),
        (
            "b.py a.py a/1.in a/judge.toml b/1.in b/judge.toml",
            "bug",
            "b/bug",
        ),
        ("b/sol.py a/sol.py a/1.in", "bug", "b/bug"),
        ("mine/B.py mine/A.py t/A1.in", "mine/B-bug", "B-bug"),
        ("src/b.py src/a.py a1.in b1.in", "bug", "b-bug"),
    ] {
        let (dir, names) = (layout(paths), Vec::from_iter(paths.split(' ')));
        save(&dir, names[0], &format!("--save {given}")).is(2, &format!("; give --save {place}\n"));
        let saved = save(&dir, names[0], &format!("--save {place}"));
        assert!(!saved.is(1, "saved").stdout.contains("warning"), "{paths}");
        test_as(&dir, "", names[0]).is(1, "1 WA");
        test_as(&dir, "", names[1]).is(0, "accepted");
    }
}

#[test]
fn a_source_without_cases_counts_as_another_problem_if_its_name_shows_that() {
    for (paths, options, is_refused) in [
        ("A.py B.py A.in", "", true),
        ("A.py B.py", "", true),
        ("A.py B.py a/B.in", "", true),
        ("task1.py task2.py task1.in", "", true),
        ("paint.py editorial.py paint.in", "", false),
        ("a.py a2.py a_slow.py a.in", "", false),
        ("sol1.py sol2.py 1.in", "", false),
        ("a.py b.py a.in", "--reference 'sh -c cat b.py'", false),
        ("a.py c.py a.in", "--checker 'true c.py'", false),
        ("a.py c.py b.py a.in", "--checker 'true c.py'", true),
        ("a.py v.py a.in", "--output-validator 'true v.py'", false),
        ("a.py i.py a.in", "--interactor 'false i.py'", false),
        ("a.py c.cpp a.in", "--checker ./c", false),
    ] {
        let (dir, source) = (layout(paths), paths.split(' ').next().unwrap());
        dir.script("c", "true");
        let line = format!("$0 stress --generator echo {options} --save bug -- false {source}");
        match is_refused {
            true => finish(&mut dir.bash(&line)).is(2, "would get it too"),
            false => finish(&mut dir.bash(&line)).is(1, "saved bug.in"),
        };
    }
}

#[test]
fn a_case_that_another_problem_could_get_later_is_saved_with_a_free_name_for_then() {
    for (paths, note) in [
        (
            "A.py A.in A-bug.in",
            "before you add another problem, rename it to A-bug-2.in, and its answer to A-bug-2.out",
        ),
        (
            "hay.py paint.py paint.in",
            "if hay.py solves another problem, rename it to hay-bug.in,",
        ),
        ("max.py max.in", OWN_FOLDER),
        ("force.py paint.py paint.in", OWN_FOLDER),
    ] {
        let source = paths.split(' ').next().unwrap();
        save(&layout(paths), source, "--save bug")
            .is(1, "saved bug.in and bug.out\nnote: ")
            .is(1, note);
    }
    for paths in ["a.py 1.in", "brute.py paint.py 1.in"] {
        let outcome = save(
            &layout(paths),
            paths.split(' ').next().unwrap(),
            "--save bug",
        );
        assert!(!outcome.is(1, "saved bug.in").stdout.contains("note"));
    }
}

#[test]
fn where_test_refuses_a_failure_may_be_saved_among_the_cases_of_one_problem() {
    let paths =
        "mine.py b.py contest/a/1.in contest/a/judge.toml contest/b/t/1.in contest/b/sol.py";
    for (source, options, given, folder) in [
        ("mine.py", "", "contest/a/bug", "contest/a"),
        (
            "mine.py",
            "--rules contest/a/judge.toml",
            "bug",
            "contest/a",
        ),
        ("mine.py", "", "contest/b/bug", "contest/b"),
        ("b.py", "", "contest/bug", "contest/b/t"),
    ] {
        let (dir, place) = (layout(paths), format!("--save {folder}/bug"));
        if !place.ends_with(&format!(" {given}")) {
            save(&dir, source, &format!("{options} --save {given}"))
                .is(2, &format!("give {place}\n"));
        }
        save(&dir, source, &format!("{options} {place}"))
            .is(1, &format!("only if you give it --cases {folder}\n"))
            .is(1, "saved");
        dir.judge(&format!("test --cases {folder} -- cat"), &[])
            .is(1, "1 of 2 accepted");
    }
}

#[test]
fn a_subfolder_is_refused_if_it_has_no_cases_or_those_of_another_source() {
    for (paths, given) in [
        ("x.py a/1.in b/1.in", "a/new/bug"),
        ("x.py week/a/1.in week/b/1.in", "week/bug"),
        ("b.py a.py a/1.in", "a/bug"),
        ("hay.py milk.py paint.py paint.in t/milk.in", "t/bug"),
    ] {
        let source = paths.split(' ').next().unwrap();
        save(&layout(paths), source, &format!("--save {given}")).is(2, "would spoil");
    }
}

#[test]
fn a_first_case_goes_into_the_problems_folder_where_a_sample_will_not_hide_it() {
    for (source, place) in [("A/main.py", "A/bug"), ("hay/src/hay.py", "hay/src/bug")] {
        save(&layout(source), source, "--save bug").is(2, &format!("; give --save {place}\n"));
    }
    for source in ["sol/a.py", "src/a.py"] {
        save(&layout(source), source, "--save bug").is(1, "saved bug.in");
    }
}

#[test]
fn a_place_is_checked_without_making_a_file_in_the_users_folder() {
    for (place, code) in [("B-bug", 0), ("new/B-bug", 0), ("bug", 2)] {
        let dir = layout("A.py B.py A.in B.in");
        // Making or removing a file sets the time of its folder.
        let folder = fs::File::open(dir.path("")).unwrap();
        folder.set_modified(UNIX_EPOCH).unwrap();
        let words = format!("stress --runs 1 --generator echo --save {place} -- true B.py");
        dir.judge(&words, &[]).is(code, "");
        assert_eq!(folder.metadata().unwrap().modified().unwrap(), UNIX_EPOCH);
    }
}

#[test]
fn in_a_large_folder_the_source_that_a_path_is_named_after_is_asked_too() {
    let problems = (1..=30).map(|n| format!("task{n}.py task{n}/1.in "));
    let dir = layout(&String::from_iter(problems));
    save(&dir, "task1.py", "--save task9/task1-bug").is(2, "would spoil");
    save(&dir, "task1.py", "--save task1/task9-bug").is(2, "task9.py");
    save(&dir, "task1.py", "--save task1/bug").is(1, "saved");
}

#[test]
fn a_problem_whose_testdata_is_missing_gets_it_with_its_first_case() {
    let dir = checkout(&["sum"]);
    fs::remove_dir_all(dir.path("testdata/sum")).unwrap();
    let stress = |place| {
        dir.judge(
            "stress sum --generator echo --reference cat --save",
            &[place],
        )
    };
    stress("bug").is(2, "; give --save testdata/sum/bug\n");
    stress("testdata/sum/.old/bug").is(2, "would not be among the cases");
    stress("testdata/sum/bug").is(1, "saved");
    dir.judge("test sum", &[]).is(1, "1 WA");
}
