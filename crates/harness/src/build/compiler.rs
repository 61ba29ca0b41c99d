//! A compiler with its flags, and how its errors are told from errors in the source.

use super::languages::{Kind, Language};
use super::online_judge::OnlineJudge;
use super::tool::{self, LIMITS, path_argument, run};
use crate::process::{Arguments, Command, Limit, Outcome, Worker, stack_flag};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{ffi::OsString, fs};

/// A program that is ready to run, or else the compiler's message about its source.
pub(super) type Built = Result<Build, String>;

/// The compiler's warnings if it accepted the sources, or else its errors.
pub(super) type Diagnostics = Result<String, String>;

#[derive(Clone)]
pub(crate) struct Build {
    pub(crate) command: Command,
    pub(crate) compiler_warnings: String,
    /// The files that the compiler read. For Rust they are always known; otherwise this may be empty.
    pub(crate) files: Vec<PathBuf>,
}

impl From<Command> for Build {
    fn from(command: Command) -> Self {
        Self {
            command,
            compiler_warnings: String::new(),
            files: Vec::new(),
        }
    }
}

/// The options for building one program.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct BuildOptions {
    pub(crate) rustc_flags: Vec<String>,
    pub(crate) online_judge: OnlineJudge,
    /// The flags that the user gave, for any compiler.
    pub(crate) flags: Arguments,
    pub(crate) debug: bool,
    /// The memory limit in bytes. It sets the size of a stack or heap that must be fixed in
    /// advance.
    pub(crate) memory: u64,
}

impl BuildOptions {
    pub(crate) fn new(rustc_flags: &[&str], memory: u64) -> Self {
        let rustc_flags = rustc_flags.iter().map(|&flag| flag.into()).collect();
        Self {
            rustc_flags,
            memory,
            ..Self::default()
        }
    }
}

#[derive(Clone)]
pub(super) struct Compiler {
    pub(super) language: &'static Language,
    pub(super) tool: Command,
    /// What the tool prints about its version. It is empty if that is not known.
    pub(super) version: String,
    pub(super) before_sources: Vec<String>,
    pub(super) after_sources: Vec<String>,
    /// Flags that name the judge's temporary folders. They differ in every run, so they are no part
    /// of a cache key.
    pub(super) temp_flags: Vec<OsString>,
    /// A source that must compile. If it does not, an error is the toolchain's fault.
    pub(super) empty_program: String,
}

impl Compiler {
    /// Finds the language's compiler, and asks it for its version.
    pub(super) fn find(
        worker: &mut Worker,
        language: &'static Language,
        options: &BuildOptions,
    ) -> Result<Self> {
        let tool = tool::find(language.tool, language.variable)?;
        let mut compiler = Self::new(language, tool, options);
        // javac 8 knows only this spelling, and answers on standard error.
        let is_javac = language.kind == Kind::Javac;
        let flag = if is_javac { "-version" } else { "--version" };
        let answer = run(worker, compiler.tool.clone().with_args([flag]))?;
        if answer.status.success() {
            let mut text = fs::read(&answer.stdout).context("cannot read a temporary file")?;
            text.extend(answer.stderr.iter().filter(|_| is_javac));
            compiler.version = String::from_utf8_lossy(&text).into_owned();
        }
        Ok(compiler)
    }

    pub(super) fn new(language: &'static Language, tool: Command, options: &BuildOptions) -> Self {
        let own = language
            .flags
            .iter()
            .chain(language.debug.iter().filter(|_| options.debug));
        let mut before_sources = Vec::from_iter(own.map(|&flag| flag.to_owned()));
        let mut after_sources = options.flags.list.clone();
        let online_judge = options.online_judge.flag(language.kind).map(String::from);
        match language.kind {
            Kind::Rustc => {
                // rustc refuses a second edition.
                let is_edition = |flag: &String| flag.starts_with("--edition");
                let mut usual = options.rustc_flags.clone();
                if after_sources.iter().any(is_edition)
                    && let Some(at) = usual.iter().position(is_edition)
                {
                    usual.drain(at..=at + usize::from(usual[at] == "--edition"));
                }
                before_sources.extend(usual);
                before_sources.extend(online_judge);
                let stack = stack_flag(options.memory, cfg!(target_env = "msvc"));
                before_sources.extend(stack.map(|flag| format!("-Clink-arg={flag}")));
            }
            Kind::Gcc => {
                before_sources.extend(online_judge);
                before_sources.extend(stack_flag(options.memory, false));
                after_sources.insert(0, "-xnone".into());
                after_sources.push("-lm".into());
            }
            Kind::Javac | Kind::Interpreter => {}
        }
        Self {
            language,
            tool: tool.in_folder(&options.flags.folder),
            version: String::new(),
            before_sources,
            after_sources,
            temp_flags: Vec::new(),
            empty_program: language.empty.into(),
        }
    }

    pub(super) fn is_gcc(&self) -> bool {
        self.version.contains("Free Software Foundation")
    }

    pub(super) fn flags(&self) -> impl Iterator<Item = &String> {
        self.before_sources.iter().chain(&self.after_sources)
    }

    pub(super) fn command(&self, sources: &[PathBuf]) -> Command {
        self.tool
            .clone()
            .with_args(&self.before_sources)
            .with_args(&self.temp_flags)
            .with_args(sources.iter().map(|source| path_argument(source)))
            .with_args(&self.after_sources)
    }

    /// Compiles the sources into `product`. The outer error means that the toolchain is at fault.
    pub(super) fn compile(
        &self,
        worker: &mut Worker,
        sources: &[PathBuf],
        product: &Path,
    ) -> Result<Diagnostics> {
        let name = self.tool.path.display().to_string();
        let built = self.run_compiler(worker, sources, product)?;
        let mut message = String::from_utf8_lossy(&built.stderr).into_owned();
        if built.status.success() {
            return Ok(Ok(message));
        }
        if built.exceeded() == Some(Limit::Cpu) {
            message += &format!("{name} used more than {} s of CPU", LIMITS.time.as_secs());
        } else {
            let rejected = built.code() == Some(1) && !message.contains("No space left on device");
            ensure!(rejected, built.into_failure(&name));
        }
        // A missing linker or a bad flag gives the same exit code as a type error, but on any file.
        let trial = self.compile_empty(worker)?;
        ensure!(
            trial.status.success(),
            trial.into_failure(&format!("{name}, even on an empty program,"))
        );
        if built.exceeded().is_none() && (message.contains("warning") || message.contains("[-W")) {
            message = self.errors_alone(worker, sources, product, message)?;
        }
        Ok(Err(message))
    }

    /// Compiles again without warnings, because they would push the errors out of the report.
    fn errors_alone(
        &self,
        worker: &mut Worker,
        sources: &[PathBuf],
        product: &Path,
        message: String,
    ) -> Result<String> {
        let mut quiet = self.clone();
        quiet
            .after_sources
            .extend(self.language.quiet.iter().map(|&flag| flag.into()));
        let again = quiet.run_compiler(worker, sources, product)?;
        if again.code() == Some(1) {
            return Ok(String::from_utf8_lossy(&again.stderr).into_owned());
        }
        // The errors were warnings that a flag or an attribute made fatal.
        let is_error = |line: &str| line.starts_with("error") || line.contains(": error: ");
        let errors = message
            .split_inclusive('\n')
            .skip_while(|line| !is_error(line));
        let errors = String::from_iter(errors);
        Ok(if errors.is_empty() { message } else { errors })
    }

    pub(super) fn compile_empty(&self, worker: &mut Worker) -> Result<Outcome> {
        let folder = worker.create_temp_folder()?;
        let source = folder
            .path()
            .join("Empty")
            .with_extension(self.language.extensions[0]);
        fs::write(&source, &self.empty_program).context("cannot write a temporary file")?;
        self.run_compiler(worker, &[source], &folder.path().join("product"))
    }

    fn run_compiler(
        &self,
        worker: &mut Worker,
        sources: &[PathBuf],
        product: &Path,
    ) -> Result<Outcome> {
        let flag = match self.language.kind {
            Kind::Javac => fs::create_dir_all(product).map(|()| "-d")?,
            _ => "-o",
        };
        run(
            worker,
            self.command(sources).with_args([flag.as_ref(), product]),
        )
    }
}
