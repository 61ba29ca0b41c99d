//! A contest in one folder, played step by step by someone who follows each printed remedy. No step
//! spoils another problem.

use super::{Outcome, TestDir};
use crate::common::seeded::config;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};
use regex_lite::Regex;
use std::fs;

const NAMES: [[&str; 3]; 8] = [
    ["A", "B", "C"],
    ["c1", "c2", "d"],
    ["1878A", "1878B", "1878C"],
    ["sol_a", "sol_b", "sol_c"],
    ["task1", "task2", "task10"],
    ["1", "2", "3"],
    ["paint", "hay", "milk"],
    ["TwoSum", "maze", "B_Make_It_Zero"],
];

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

/// The task is to add `number` to the input, so each problem fails on the cases of any other.
struct Problem<'a> {
    dir: &'a TestDir,
    contest: &'a Contest,
    number: usize,
}

impl Problem<'_> {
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
        self.dir.write(&self.source(), code);
    }

    fn write_case(&self, case: &str) {
        self.dir.write(&format!("{case}.in"), "5\n");
        self.dir
            .write(&format!("{case}.out"), (5 + self.number).to_string());
    }

    fn add_sample(&self) {
        let (_, sample, rules) = self.contest.layout;
        self.write_case(&self.path(sample));
        if let Some(rules) = rules {
            self.dir.write(&self.path(rules), "time-limit = 20");
        }
    }

    fn test(&self) -> Outcome {
        self.dir.judge("test -- sh", &[&self.source()])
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
        self.dir.judge(&words, &more)
    }

    fn save_a_failure(&self, place: &str) {
        let mut outcome = self.stress("", place);
        let rules = printed(&outcome, r"give (--rules \S+toml)").unwrap_or_default();
        if !rules.is_empty() {
            outcome = self.stress(&rules, place);
        }
        if let Some(case) = printed(&outcome, ADD_A_CASE) {
            self.write_case(&case);
            outcome = self.stress(&rules, place);
        }
        if let Some(place) = printed(&outcome, r"give --save (\S+)") {
            outcome = self.stress(&rules, &place);
        }
        let saved = printed(outcome.is(1, "saved"), r"saved (\S+)\.in").unwrap();
        if let Some(name) = printed(&outcome, r"rename it to (\S+)\.in") {
            for extension in ["in", "out"] {
                let [from, to] =
                    [&saved, &name].map(|case| self.dir.path(&format!("{case}.{extension}")));
                fs::rename(from, to).unwrap();
            }
        }
    }

    /// `ensure_others_pass` is called after each step that adds a file.
    fn solve(&self, ensure_others_pass: impl Fn()) {
        let (place, searches_first) = self.contest.plans[self.number];
        self.write_wrong_source();
        ensure_others_pass();
        let first = self.test();
        let is_told = first.code == Some(2) || printed(&first, ADD_A_CASE).is_some();
        assert!(
            is_told,
            "it ran on another's cases in silence:\n{}",
            first.stdout
        );
        if !searches_first {
            self.add_sample();
            self.test().is(0, "1 of 1 accepted");
            ensure_others_pass();
        }
        self.save_a_failure(&self.path(place));
        self.test().is(1, "1 WA");
        ensure_others_pass();
        self.add_sample();
        self.test().is(1, "1 WA");
        self.dir.write(&self.source(), self.solution());
        self.test().is(0, "accepted");
        ensure_others_pass();
    }
}

fn play(contest: &Contest) {
    let dir = &TestDir::new(&[]);
    let problem = |number| Problem {
        dir,
        contest,
        number,
    };
    let problems = Vec::from_iter((0..contest.plans.len()).map(problem));
    if contest.has_templates {
        for problem in &problems {
            dir.write(&problem.source(), "");
        }
    }
    for (solved, problem) in problems.iter().enumerate() {
        problem.solve(|| {
            for earlier in &problems[..solved] {
                earlier.test().is(0, "accepted");
            }
        });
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
