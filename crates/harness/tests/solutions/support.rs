//! Builds the three bundled solutions and checks what they do.

use crate::common::{LIMITS, compile};
use harness::{Model, PROBLEMS, Problem, Program, Run, checkout_root, mismatch};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::sync::OnceLock;
use std::{collections::BTreeSet, fmt::Display, fs::File, io, path::Path};

/// The solutions that promise to read every spelling and to refuse bad input.
pub const BUNDLED: [&str; 3] = ["g2048", "kingmoves", "npuzzle"];

/// Every failure that an added problem can cause ends with this.
pub const SKIP_HINT: &str =
    "To set aside a problem that you added, write `skip = true` in testdata/NAME/judge.toml.";

pub type Checked<T = ()> = Result<T, TestCaseError>;

pub struct Solution {
    pub problem: &'static Problem,
    /// The first build has overflow checks off, and the second has them on.
    pub builds: [Program; 2],
}

pub fn solution(name: &str) -> &'static Solution {
    static BUILT: [OnceLock<Solution>; 3] = [const { OnceLock::new() }; 3];
    let index = BUNDLED.iter().position(|&other| other == name).unwrap();
    BUILT[index].get_or_init(|| {
        let problem = PROBLEMS.iter().find(|p| p.name == name).unwrap();
        let builds = ["-O", "-Coverflow-checks=on"].map(|flag| {
            let binary = format!("{name}{}", flag.replace('=', "-"));
            compile(&problem.source().unwrap(), flag, &binary)
        });
        Solution { problem, builds }
    })
}

pub fn solutions() -> impl Iterator<Item = &'static Solution> {
    BUNDLED.into_iter().map(solution)
}

impl Solution {
    pub fn model(&self) -> &'static Model {
        self.problem.model.as_ref().unwrap()
    }

    /// Runs both builds, which must behave alike.
    pub fn run(&self, input: &[u8]) -> Checked<Run> {
        let [fast, checked] = self
            .builds
            .each_ref()
            .map(|b| b.run_on(input, LIMITS).unwrap());
        let blame = self.blame(input, "overflow checks change what it does");
        prop_assert_eq!(describe(&fast), describe(&checked), "{}", blame);
        Ok(fast)
    }

    pub fn answers(&self, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> Checked {
        let input = input.as_ref();
        for build in &self.builds {
            self.matches(
                input,
                answer.as_ref(),
                &build.run_on(input, LIMITS).unwrap(),
            )?;
        }
        Ok(())
    }

    pub fn matches(&self, input: &[u8], answer: &[u8], run: &Run) -> Checked {
        let name = self.problem.name;
        mismatch(input, answer, run).map_or(Ok(()), |report| {
            Err(TestCaseError::fail(format!(
                "crates/{name}/src/main.rs: {report}"
            )))
        })
    }

    pub fn agrees_with_oracle(&self, input: &str) -> Checked {
        self.answers(input, (self.model().oracle)(input))
    }

    /// Returns the numbers that it prints for a valid input.
    pub fn numbers(&self, input: &str) -> Checked<Vec<i64>> {
        let run = self.run(input.as_bytes())?;
        let text = String::from_utf8_lossy(&run.stdout);
        match text.lines().map(str::parse).collect() {
            Ok(numbers) if run.status.success() => Ok(numbers),
            _ => Err(TestCaseError::fail(
                self.blame(input.as_bytes(), &describe(&run)),
            )),
        }
    }

    pub fn blame(&self, input: &[u8], what: &str) -> String {
        let (name, input) = (
            self.problem.name,
            input[..input.len().min(400)].escape_ascii(),
        );
        format!("crates/{name}/src/main.rs on \"{input}\":\n{what}")
    }
}

pub fn describe(run: &Run) -> String {
    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let status = run
        .status
        .code()
        .map_or(run.status.to_string(), |code| format!("exit {code}"));
    format!("{status}, output {stdout:?}, message: {stderr}")
}

/// Whether the run ended with exit status 1, no output, and a message of one short printable line.
pub fn is_refusal(run: &Run) -> bool {
    let line = str::from_utf8(&run.stderr)
        .ok()
        .and_then(|text| text.strip_suffix('\n'));
    let tidy =
        |line: &str| (1..=200).contains(&line.chars().count()) && !line.contains(char::is_control);
    run.status.code() == Some(1) && run.stdout.is_empty() && line.is_some_and(tidy)
}

/// Fails the test with the report as written, where `unwrap` would escape its line breaks.
#[track_caller]
pub fn must<T>(checked: Result<T, impl Display>) -> T {
    match checked {
        Ok(value) => value,
        Err(report) => panic!("{report}"),
    }
}

/// Returns as many inputs as `judge stress` tries by default, and always the same ones.
pub fn generated(name: &str) -> Vec<String> {
    let generator = (solution(name).model().generator)();
    let mut runner = TestRunner::deterministic();
    (0..1000)
        .map(|_| generator.new_tree(&mut runner).unwrap().current())
        .collect()
}

/// Reads a file of the checkout.
pub fn read(path: &str) -> io::Result<String> {
    read_file(&checkout_root().unwrap().join(path))
}

/// Reads a text file, however its editor saved it.
pub fn read_file(path: &Path) -> io::Result<String> {
    io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(File::open(path)?))
}

/// Returns whether a problem's `judge.toml` has this key, with any value but `false`.
pub fn has_setting(root: &Path, name: &str, key: &str) -> bool {
    let toml = read_file(&root.join(format!("testdata/{name}/judge.toml"))).unwrap_or_default();
    let settings: toml::Table = toml.parse().unwrap_or_default();
    settings
        .get(key)
        .is_some_and(|value| value.as_bool() != Some(false))
}

pub fn folders(parent: &str) -> BTreeSet<String> {
    folders_in(&checkout_root().unwrap().join(parent))
}

pub fn folders_in(parent: &Path) -> BTreeSet<String> {
    let entries = parent.read_dir().unwrap();
    let folders = entries.flatten().filter(|entry| entry.path().is_dir());
    let names = folders.map(|entry| entry.file_name().into_string().unwrap());
    names.filter(|name| !name.starts_with('.')).collect()
}

/// Returns the names of all problems, bundled and added.
pub fn problems() -> BTreeSet<String> {
    let mut names = folders("crates");
    names.remove("harness");
    names
}
