//! No folder, however cluttered, hides a failing case from its program, or gives a case two verdicts.

use super::{Outcome, TestDir};
use crate::common::seeded::config;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::TestRunner,
};
use regex_lite::Regex;
use std::{cell::Cell, path::Path};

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
const SPELLINGS: [[&str; 2]; 6] = [
    ["@.in", "@.out"],
    ["@.in", "@.exp"],
    ["@/input.txt", "@/output.txt"],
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

/// One random folder. The program copies its input, so it fails only on the odd case.
#[derive(Debug)]
struct Folder {
    source: &'static str,
    /// The folder from which the search must start.
    own: &'static str,
    odd: [String; 2],
    /// Each lies in the program's folder, or else in the current one.
    passing: Vec<([String; 2], bool)>,
    clutter: Vec<String>,
}

fn folders() -> impl Strategy<Value = Folder> {
    let clutter = (folder(), one_of(CLUTTER)).prop_map(|(folder, file)| folder + file);
    let passing = vec((case(), any::<bool>()), 1..4);
    (select(&SOURCES), case(), passing, vec(clutter, 0..5)).prop_map(
        |((source, own), odd, passing, clutter)| Folder {
            source,
            own,
            odd,
            passing,
            clutter,
        },
    )
}

impl Folder {
    /// The odd case has the input 1 and the answer 1.01.
    fn create(&self) -> TestDir {
        let Self { own, odd, .. } = self;
        let dir = TestDir::new(&[(self.source, "")]);
        for file in &self.clutter {
            dir.write(&format!("{own}{file}"), "");
        }
        for (files, is_above) in &self.passing {
            // An `.ans` would replace the odd case's own answer.
            let files = files.iter().filter(|_| files[0] != odd[0]);
            let folder = if *is_above { "" } else { own };
            files.for_each(|file| dir.write(&format!("{folder}{file}"), "1"));
        }
        dir.write(&format!("{own}{}", odd[0]), "1");
        dir.write(&format!("{own}{}", odd[1]), "1.01");
        dir
    }

    fn test(&self, dir: &TestDir, options: &str) -> Outcome {
        dir.judge(&format!("test {options} -- sh -c cat {}", self.source), &[])
    }

    /// Whether the manual says that the odd case is left out, with a note, or is no case.
    fn may_leave_out_the_odd_case(&self) -> bool {
        let input = &self.odd[0];
        let is_numbered = |folder: &str| folder.ends_with(|c: char| c.is_ascii_digit());
        may_be_named_after_another(input, &self.clutter)
            || input.starts_with("data/valid_output")
            || input
                .strip_suffix("/input.txt")
                .is_some_and(|folder| !is_numbered(folder))
    }
}

/// `property` returns whether it could be tested on a folder. That must be true for a tenth of them,
/// because a judge that refused every folder, or none, would satisfy some properties too.
fn check<T: Strategy>(values: T, property: impl Fn(T::Value) -> Result<bool, TestCaseError>) {
    let tested = Cell::new(0);
    let result = TestRunner::new(config()).run(&values, |value| {
        tested.set(tested.get() + u32::from(property(value)?));
        Ok(())
    });
    result.unwrap();
    assert!(
        tested.get() >= config().cases / 10,
        "only {tested:?} folders were tested"
    );
}

#[test]
fn a_failing_case_in_the_programs_folder_never_gives_exit_status_0() {
    check(folders(), |folder| {
        if folder.may_leave_out_the_odd_case() {
            return Ok(false);
        }
        let outcome = folder.test(&folder.create(), "");
        prop_assert!(matches!(outcome.code, Some(1 | 2)), "{}", outcome.stdout);
        prop_assert!(
            outcome.code == Some(1) || outcome.stderr.contains("--cases"),
            "{}",
            outcome.stderr
        );
        Ok(outcome.stdout.contains(" WA"))
    });
}

#[test]
fn every_cases_option_that_a_refusal_prints_gives_verdicts() {
    let option = Regex::new(r"--cases ([^ ,;\n]+)").unwrap();
    check(folders(), |folder| {
        let dir = folder.create();
        let refusal = folder.test(&dir, "").stderr;
        let paths = option
            .captures_iter(&refusal)
            .map(|found| found.extract::<1>());
        let paths = Vec::from_iter(paths.filter(|(_, [path])| dir.path(path).exists()));
        for (option, _) in &paths {
            let outcome = folder.test(&dir, option);
            prop_assert!(
                outcome.stdout.contains(" accepted"),
                "{refusal}{}",
                outcome.stderr
            );
        }
        Ok(!paths.is_empty())
    });
}

#[test]
fn a_case_gets_the_same_verdict_when_its_folder_or_its_file_is_named() {
    // The odd case passes only if a tolerance from some folder above it reaches it.
    check((folders(), any::<Index>()), |(folder, height)| {
        let dir = folder.create();
        let input = format!("{}{}", folder.own, folder.odd[0]);
        let above = Vec::from_iter(Path::new(&input).ancestors().skip(1));
        let rules = height.get(&above).join("judge.toml");
        dir.write(rules.to_str().unwrap(), "tolerance = 0.1");
        let verdict = |options: &str| {
            let outcome = folder.test(&dir, &format!("--verbose {options}"));
            // The details that show this answer follow the row of the odd case.
            let (before, _) = outcome.stdout.split_once("answer:\n    1.01\n")?;
            let row = before.lines().rfind(|line| !line.starts_with(' '))?;
            row.split_whitespace().nth(1).map(String::from)
        };
        let Some(plain) = verdict("") else {
            return Ok(false);
        };
        for path in [Path::new(&input), &Path::new(".").join(above[0])] {
            let named = verdict(&format!("--cases {}", path.display()));
            prop_assert_eq!(named.as_ref(), Some(&plain), "--cases {:?}", path);
        }
        Ok(true)
    });
}
