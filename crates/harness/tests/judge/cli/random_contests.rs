//! A contest in one folder, played step by step by someone who follows each printed remedy. No step
//! spoils another problem.

use super::{Outcome, TestDir};
use crate::common::seeded::config;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};
use regex_lite::Regex;
use std::cell::{Cell, RefCell};
use std::{collections::BTreeSet, fs};

const NAMES: [[&str; 3]; 11] = [
    ["A", "B", "C"],
    ["c1", "c2", "d"],
    ["1878A", "1878B", "1878C"],
    ["sol_a", "sol_b", "sol_c"],
    ["task1", "task2", "task10"],
    ["1", "2", "3"],
    ["paint", "hay", "milk"],
    ["TwoSum", "maze", "B_Make_It_Zero"],
    ["S", "T", "U"],
    ["max", "paint", "T"],
    ["hay", "max", "force"],
];

/// By the manual, a source with one of these names keeps no cases to itself.
const GENERIC_NAMES: [&str; 3] = ["T", "max", "force"];

/// The paths of a source and of its sample, with `@` for the problem's name, and the path of its rules.
const LAYOUTS: [(&str, &str, Option<&str>); 9] = [
    ("@.py", "@", None),
    ("@.py", "@-1", Some("judge.toml")),
    ("@.py", "tests/@_1", None),
    ("@.py", "tests/@", Some("tests/judge.toml")),
    ("@.py", "@/sample", Some("@/judge.toml")),
    ("@.py", "tests/@/sample-1", None),
    ("src/@.py", "tests/@", None),
    ("mine/@.py", "tests/@", None),
    ("@/@.py", "@/1", None),
];

/// What the contestant gives to `--save` first.
const PLACES: [&str; 3] = ["bug", "tests/bug", "@-bug"];

#[derive(Debug)]
struct Contest {
    names: [&'static str; 3],
    layout: (&'static str, &'static str, Option<&'static str>),
    /// Whether every source is made from a template before the contest starts.
    has_templates: bool,
    /// For each problem, the place for `--save`, and whether the search comes before the sample.
    plans: Vec<(&'static str, bool)>,
}

fn contests() -> impl Strategy<Value = Contest> {
    let plans = vec((select(&PLACES), prop::bool::weighted(0.3)), 2..=3);
    (select(&NAMES), select(&LAYOUTS), any::<bool>(), plans).prop_map(
        |(names, layout, has_templates, plans)| Contest {
            names,
            layout,
            has_templates,
            plans,
        },
    )
}

/// Returns what the pattern's group matches in anything that the judge printed.
fn printed(outcome: &Outcome, pattern: &str) -> Option<String> {
    let text = outcome.stdout.clone() + &outcome.stderr;
    Some(Regex::new(pattern).unwrap().captures(&text)?[1].into())
}

const ADD_A_CASE: &str = r"add a case that is named after it, such as (\S+)\.in";

const OWN_FOLDER: &str = "(give this problem its own folder)";

/// Before its first sample, `test` may refuse a source for these reasons.
const NO_CASE_YET: &str = "^error: (no cases in|.* is named after|.* seems to be another problem|the cases seem to belong)";

/// The task is to add `number` to the input, so each problem fails on the cases of any other.
struct Problem<'a> {
    contest: &'a Contest,
    number: usize,
    shared_dir: &'a TestDir,
    /// The problem moves here if the judge asks for that.
    own_dir: TestDir,
    has_moved: Cell<bool>,
    /// The paths of its cases, without their extensions.
    cases: RefCell<Vec<String>>,
}

impl Problem<'_> {
    fn dir(&self) -> &TestDir {
        match self.has_moved.get() {
            true => &self.own_dir,
            false => self.shared_dir,
        }
    }

    fn has_generic_name(&self) -> bool {
        GENERIC_NAMES.contains(&self.contest.names[self.number])
    }

    fn lends_its_cases(&self) -> bool {
        self.has_generic_name() && !self.has_moved.get()
    }

    fn move_to_own_dir(&self) {
        assert!(self.has_generic_name(), "it was told to move without need");
        let cases = self.cases.borrow();
        let files = (cases.iter()).flat_map(|case| [format!("{case}.in"), format!("{case}.out")]);
        for file in files.chain([self.source()]) {
            // A case may be listed twice.
            if let Ok(text) = fs::read(self.shared_dir.path(&file)) {
                self.own_dir.write(&file, text);
                fs::remove_file(self.shared_dir.path(&file)).unwrap();
            }
        }
        self.has_moved.set(true);
    }

    /// Whether `--save` has no reason to refuse this place, once the sample is there.
    fn must_accept(&self, place: &str) -> bool {
        let (source, sample, rules) = self.contest.layout;
        let is_flat =
            source == "@.py" && !sample.contains("@/") && rules != Some("tests/judge.toml");
        let is_alone = self.number == 0 && !self.contest.has_templates;
        is_flat && (is_alone || place == "@-bug" && !self.has_generic_name())
    }

    fn path(&self, pattern: &str) -> String {
        pattern.replace('@', self.contest.names[self.number])
    }

    fn source(&self) -> String {
        self.path(self.contest.layout.0)
    }

    fn solution(&self) -> String {
        format!("read n; echo $((n + {}))", self.number)
    }

    /// It passes the sample, and fails on every generated input.
    fn write_wrong_source(&self) {
        let code = format!("read n; echo $((n % 10 + {}))", self.number);
        self.dir().write(&self.source(), code);
    }

    fn write_case(&self, case: &str) {
        self.cases.borrow_mut().push(case.into());
        self.dir().write(&format!("{case}.in"), "5\n");
        self.dir()
            .write(&format!("{case}.out"), (5 + self.number).to_string());
    }

    /// Returns the new path.
    fn move_case(&self, from: &str, to: String) -> String {
        for extension in ["in", "out"] {
            let [from, to] =
                [from, &to].map(|case| self.dir().path(&format!("{case}.{extension}")));
            fs::rename(from, to).unwrap();
        }
        to
    }

    fn add_sample(&self) {
        let (_, sample, rules) = self.contest.layout;
        self.write_case(&self.path(sample));
        if let Some(rules) = rules {
            self.dir().write(&self.path(rules), "time-limit = 20");
        }
    }

    fn test(&self) -> Outcome {
        self.dir().judge("test -- sh", &[&self.source()])
    }

    fn stress(&self, rules: &str, place: &str) -> Outcome {
        let (reference, source) = (format!("sh -c '{}'", self.solution()), self.source());
        let words = format!("stress --seed 1 {rules} --save {place} --generator");
        let more = [
            "printf 1%010d",
            "--reference",
            &reference,
            "--",
            "sh",
            &source,
        ];
        self.dir().judge(&words, &more)
    }

    /// The limit that the manual states: while this source's own folder has no case, it gets those in a
    /// folder with a generic name. This returns them.
    fn borrowed_cases(&self, earlier: &[Problem]) -> BTreeSet<String> {
        let has_own_folder = self.contest.layout.0 == "@/@.py";
        match earlier {
            [other] if has_own_folder && other.lends_its_cases() => {
                other.cases.borrow().iter().cloned().collect()
            }
            _ => BTreeSet::new(),
        }
    }

    /// Each remedy is followed once, so a second refusal of one kind fails the test.
    fn save_a_failure(&self, pattern: &str, has_sample: bool, earlier: &[Problem]) {
        let place = &self.path(pattern);
        let mut outcome = self.stress("", place);
        if has_sample && self.must_accept(pattern) {
            outcome.is(1, "saved");
        }
        let mut rules = printed(&outcome, r"give (--rules \S+toml)").unwrap_or_default();
        if !rules.is_empty() {
            outcome = self.stress(&rules, place);
        }
        if let Some(case) = printed(&outcome, ADD_A_CASE) {
            assert!(!has_sample, "it has a case, and was told to add one");
            self.write_case(&case);
            outcome = self.stress(&rules, place);
        }
        if outcome.code == Some(2) && printed(&outcome, OWN_FOLDER).is_some() {
            self.move_to_own_dir();
            rules.clear();
            outcome = self.stress(&rules, place);
        }
        if let Some(place) = printed(&outcome, r"give --save (\S+)") {
            outcome.is(2, "would spoil the next `test`");
            assert!(!place.starts_with(['.', '/']), "{place} lies outside");
            outcome = self.stress(&rules, &place);
        }
        let mut saved = printed(outcome.is(1, "saved"), r"saved (\S+)\.in").unwrap();
        if let Some(name) = printed(&outcome, r"rename it to (\S+)\.in") {
            saved = self.move_case(&saved, name);
        }
        let mut borrowed = self.borrowed_cases(earlier);
        if !has_sample && !borrowed.is_empty() {
            borrowed.insert(saved.clone());
            let tested = self.test();
            let failed = tested.is(1, "WA").line("failed:   ").split(", ");
            assert_eq!(BTreeSet::from_iter(failed.map(String::from)), borrowed);
            let folder = printed(&outcome, r"move the saved files into (\S+)").unwrap();
            let name = saved.rsplit('/').next().unwrap();
            saved = self.move_case(&saved, format!("{folder}/{name}"));
        }
        self.cases.borrow_mut().push(saved);
        if !self.has_moved.get() && printed(&outcome, OWN_FOLDER).is_some() {
            self.move_to_own_dir();
        }
    }

    fn test_without_a_case(&self, earlier: &[Problem]) {
        let first = self.test();
        // A folder with a generic name is no sign of another problem, so it only gets this note.
        let is_lent_a_folder = earlier.iter().any(Problem::lends_its_cases)
            && first.stdout.contains("note: using the folder");
        let is_told = match first.code {
            Some(2) => printed(&first, NO_CASE_YET).is_some(),
            _ => printed(&first, ADD_A_CASE).is_some() || is_lent_a_folder,
        };
        assert!(
            is_told,
            "this was not expected:\n{}{}",
            first.stdout, first.stderr
        );
    }

    /// The `earlier` problems must pass after each step that adds a file.
    fn solve(&self, earlier: &[Problem]) {
        let ensure_others_pass = || {
            for other in earlier {
                other.test().is(0, "accepted");
            }
        };
        let (place, searches_first) = self.contest.plans[self.number];
        self.write_wrong_source();
        ensure_others_pass();
        self.test_without_a_case(earlier);
        if !searches_first {
            self.add_sample();
            self.test().is(0, "1 of 1 accepted");
            // The others get this sample until the search tells the problem to move.
            if !self.has_generic_name() {
                ensure_others_pass();
            }
        }
        self.save_a_failure(place, !searches_first, earlier);
        self.test().is(1, "1 WA");
        ensure_others_pass();
        self.add_sample();
        self.test().is(1, "1 WA");
        self.dir().write(&self.source(), self.solution());
        self.test().is(0, "accepted");
        ensure_others_pass();
    }
}

fn play(contest: &Contest) {
    let shared_dir = &TestDir::new(&[]);
    let problem = |number| Problem {
        contest,
        number,
        shared_dir,
        own_dir: TestDir::new(&[]),
        has_moved: Cell::new(false),
        cases: RefCell::default(),
    };
    let problems = Vec::from_iter((0..contest.plans.len()).map(problem));
    if contest.has_templates {
        for problem in &problems {
            shared_dir.write(&problem.source(), "");
        }
    }
    for (solved, problem) in problems.iter().enumerate() {
        problem.solve(&problems[..solved]);
    }
    for problem in &problems {
        problem.write_wrong_source();
        problem.test().is(1, "1 WA");
    }
}

#[test]
fn a_right_program_never_fails_and_a_wrong_one_fails_on_its_saved_case() {
    // A contest takes dozens of runs of the judge, so fewer are played than other properties try.
    // The `proptest!` macro would undo this, because it reads `PROPTEST_CASES` again.
    let mut config = config();
    config.cases = config.cases.div_ceil(4);
    let result = TestRunner::new(config).run(&contests(), |contest| {
        play(&contest);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}
