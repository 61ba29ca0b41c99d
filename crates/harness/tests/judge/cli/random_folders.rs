//! No folder, however cluttered, hides a failing case from its program.

use super::{TestDir, case_folder::test_as};
use crate::common::seeded::config;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};
use std::cell::Cell;

/// Each source has the folder from which the search must start.
const SOURCES: [(&str, &str); 6] = [
    ("a.py", ""),
    ("sol.py", ""),
    ("src/a.py", ""),
    ("x/a.py", "x/"),
    ("x/src/main.py", "x/"),
    ("x/y/a.py", "x/y/"),
];
const FOLDERS: &str =
    "tests samples big stress src data secret 01 a a-sum b c-maze old venv testdata valid_output";
const NAMES: &str = "1 2 bug a1 b1 old gen1 MANIFEST";
const CLUTTER: &str =
    "judge.toml problem.yaml gen.py slow.py sol.cpp a.cpp b.py old.py run.sh notes.txt";
const SPELLINGS: [[&str; 2]; 4] = [
    ["@.in", "@.out"],
    ["@.in", "@.ans"],
    ["in/@.txt", "out/@.txt"],
    ["@_input.txt", "@_output.txt"],
];

fn one_of(list: &'static str) -> impl Strategy<Value = &'static str> {
    select(Vec::from_iter(list.split(' ')))
}

fn folder() -> impl Strategy<Value = String> {
    let part = one_of(FOLDERS).prop_map(|name| format!("{name}/"));
    vec(part, 0..=2).prop_map(String::from_iter)
}

/// The paths of an input and its answer.
fn case() -> impl Strategy<Value = [String; 2]> {
    (folder(), one_of(NAMES), select(&SPELLINGS)).prop_map(|(folder, name, files)| {
        files.map(|file| folder.clone() + &file.replace('@', name))
    })
}

/// Whether some source in the clutter has a name with which a part of this path starts.
fn may_be_named_after_another(path: &str, clutter: &[String]) -> bool {
    let mut stems = ["b", "old"].into_iter();
    stems.any(|stem| {
        let is_named = |part: &str| part.split(|c: char| !c.is_alphabetic()).next() == Some(stem);
        clutter
            .iter()
            .any(|file| file.ends_with(&format!("{stem}.py")))
            && path.split('/').any(is_named)
    })
}

#[test]
fn a_failing_case_in_the_programs_folder_never_gives_exit_status_0() {
    let clutter = (folder(), one_of(CLUTTER)).prop_map(|(folder, file)| folder + file);
    let folders = (
        select(&SOURCES),
        case(),
        vec((case(), any::<bool>()), 1..4),
        vec(clutter, 0..5),
    );
    let wrong_answers = Cell::new(0);
    let result =
        TestRunner::new(config()).run(&folders, |((source, own), failing, passing, clutter)| {
            // In an ICPC package, that folder holds tests of the validator and no cases.
            if may_be_named_after_another(&failing[0], &clutter)
                || failing[0].starts_with("data/valid_output")
            {
                return Ok(());
            }
            let dir = TestDir::new(&[(source, "")]);
            for file in &clutter {
                dir.write(&format!("{own}{file}"), "");
            }
            for (files, is_above) in &passing {
                // An `.ans` would replace the failing case's own answer.
                let files = files.iter().filter(|_| files[0] != failing[0]);
                let folder = if *is_above { "" } else { own };
                files.for_each(|file| dir.write(&format!("{folder}{file}"), "1"));
            }
            dir.write(&format!("{own}{}", failing[0]), "1");
            dir.write(&format!("{own}{}", failing[1]), "2");
            let outcome = test_as(&dir, "", source);
            prop_assert!(matches!(outcome.code, Some(1 | 2)), "{}", outcome.stdout);
            prop_assert!(
                outcome.code == Some(1) || outcome.stderr.contains("--cases"),
                "{}",
                outcome.stderr
            );
            wrong_answers.set(wrong_answers.get() + u32::from(outcome.stdout.contains(" WA")));
            Ok(())
        });
    result.unwrap();
    // A judge that refused every folder would satisfy the property too.
    assert!(
        wrong_answers.get() >= config().cases / 10,
        "only {wrong_answers:?} folders were judged"
    );
}
