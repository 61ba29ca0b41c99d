//! Builds the pasted files and checks what they do.

use harness::{Limits, Model, PROBLEMS, Problem, Program, Run, mismatch};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::{env, fs, time::Duration};

/// Wide enough that only a hang or a runaway reaches them.
pub const LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    memory: 1 << 30,
    output: 1 << 20,
};

pub type Checked<T = ()> = Result<T, String>;

pub struct Solution {
    pub problem: &'static Problem,
    /// With overflow checks off, then on.
    pub builds: [Program; 2],
}

pub fn solution(name: &str) -> &'static Solution {
    static BUILT: LazyLock<Vec<OnceLock<Solution>>> =
        LazyLock::new(|| PROBLEMS.iter().map(|_| OnceLock::new()).collect());
    let index = PROBLEMS.iter().position(|p| p.name == name).unwrap();
    BUILT[index].get_or_init(|| {
        let problem = &PROBLEMS[index];
        let builds = ["-O", "-Coverflow-checks=on"].map(|flag| {
            let binary = format!("{name}{}", flag.replace('=', "-"));
            compile(&problem.source().unwrap(), flag, &binary)
        });
        Solution { problem, builds }
    })
}

pub fn solutions() -> impl Iterator<Item = &'static Solution> {
    PROBLEMS.iter().map(|problem| solution(problem.name))
}

/// Compiles afresh, then moves the binary over the last run's, so that none pile up.
pub fn compile(source: &Path, flag: &str, name: &str) -> Program {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(home).unwrap();
    let scratch = tempfile::tempdir_in(home).unwrap();
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let built = Program::compile(
        source,
        &["--edition=2018", flag],
        &scratch.path().join(&name),
    );
    let mut program = built.unwrap().unwrap_or_else(|message| panic!("{message}"));
    fs::rename(&program.path, home.join(&name)).unwrap();
    program.path = home.join(name).into();
    program
}

impl Solution {
    pub fn model(&self) -> &'static Model {
        let name = self.problem.name;
        let module = name.replace('-', "_");
        self.problem.model.as_ref().unwrap_or_else(|| {
            panic!(
                "{name}: write a generator and an oracle in crates/harness/src/problems/{module}.rs"
            )
        })
    }

    /// Runs both builds, which must behave alike.
    pub fn run(&self, input: &[u8]) -> Checked<Run> {
        let [fast, checked] = self
            .builds
            .each_ref()
            .map(|b| b.run_on(input, LIMITS).unwrap());
        if describe(&fast) == describe(&checked) {
            return Ok(fast);
        }
        let (fast, checked) = (describe(&fast), describe(&checked));
        Err(self.blame(
            input,
            &format!("overflow checks off: {fast}\non: {checked}"),
        ))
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
            Err(format!("crates/{name}/src/main.rs: {report}"))
        })
    }

    pub fn agrees_with_oracle(&self, input: &str) -> Checked {
        self.answers(input, (self.model().oracle)(input))
    }

    /// The numbers printed for a valid input.
    pub fn numbers(&self, input: &str) -> Checked<Vec<i64>> {
        let run = self.run(input.as_bytes())?;
        let text = String::from_utf8_lossy(&run.stdout);
        match text.lines().map(str::parse).collect() {
            Ok(numbers) if run.status.success() => Ok(numbers),
            _ => Err(self.blame(input.as_bytes(), &describe(&run))),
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

/// Exit status 1, no output, and one short printable line.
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
pub fn must<T>(checked: Checked<T>) -> T {
    match checked {
        Ok(value) => value,
        Err(report) => panic!("{report}"),
    }
}

fn seeded_runner() -> TestRunner {
    TestRunner::new(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        max_shrink_iters: 2000,
        max_shrink_time: 5000,
        ..Config::default()
    })
}

#[track_caller]
pub fn for_all<S: Strategy>(strategy: S, property: impl Fn(S::Value) -> Checked) {
    match seeded_runner().run(&strategy, |value| {
        property(value).map_err(TestCaseError::fail)
    }) {
        Ok(()) => {}
        Err(TestError::Fail(report, _) | TestError::Abort(report)) => panic!("{report}"),
    }
}

/// As many inputs as `judge stress` tries by default.
pub fn generated(name: &str) -> Vec<String> {
    let generator = (solution(name).model().generator)();
    let mut runner = seeded_runner();
    (0..1000)
        .map(|_| generator.new_tree(&mut runner).unwrap().current())
        .collect()
}
