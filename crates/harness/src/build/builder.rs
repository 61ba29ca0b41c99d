//! Turns sources, and commands that name them, into commands that run.

use super::compiler::{Build, BuildOptions, Built, Compiler};
use super::executable::is_executable;
use super::languages::{Kind, Language, RUST, RUSTC_FLAGS, is_source};
use super::own_folder::in_own_folder;
use super::reuse::compile_or_reuse;
use super::{cpp, folder, java, python, tool};
use crate::process::{Command, Worker, command_line, make_executable};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::HashMap;
use std::path::{self, Path, PathBuf};
use std::{fmt, fs};

/// Why a source does not compile.
#[derive(Clone, Debug)]
pub(crate) struct CompileError {
    pub(crate) message: String,
    /// The standard of C or C++ that was used, such as `gnu++20`.
    pub(crate) standard: Option<String>,
}

type BuildResult = Result<Build, CompileError>;

/// The compile error of a helper, such as a generator or a checker. It is an error and not a
/// verdict.
#[derive(Debug)]
pub(crate) struct HelperCompileError {
    source: PathBuf,
    pub(crate) cause: CompileError,
}

impl fmt::Display for HelperCompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} does not compile", self.source.display())
    }
}

pub(crate) struct Builder<'a> {
    scratch: &'a Path,
    built: HashMap<(PathBuf, BuildOptions), BuildResult>,
    /// The interpreter, once a Python file has needed it.
    python: Option<Command>,
    /// These say where a build may not be what the user asked for.
    pub(crate) warnings: Vec<String>,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(scratch: &'a Path) -> Self {
        Self {
            scratch,
            built: HashMap::new(),
            python: None,
            warnings: Vec::new(),
        }
    }

    /// The program will start in an empty folder. A file with an unknown extension is tried as
    /// Rust.
    pub(crate) fn build_source(
        &mut self,
        source: &Path,
        options: &BuildOptions,
    ) -> Result<BuildResult> {
        let shown = source.display();
        let found = fs::metadata(source).with_context(|| format!("cannot read {shown}"))?;
        ensure!(found.is_file(), "{shown} is not a file");
        let is_known = Language::of(source).is_some()
            || fs::read_to_string(source).is_ok_and(|text| text.contains("fn main"));
        match self.build_once(source, options) {
            Ok(Err(_)) | Err(_) if !is_known => {
                bail!(
                    "--source takes Rust, C, C++, Java and Python; for {shown}, give `-- COMMAND` instead"
                )
            }
            Ok(Ok(build)) => Ok(Ok(Build {
                command: in_own_folder(build.command, source, options)?,
                ..build
            })),
            failed => failed,
        }
    }

    /// If the command's first word is a source file or a folder of sources, this compiles it. An
    /// executable script or binary is run unchanged.
    pub(crate) fn build_command(
        &mut self,
        given: &Command,
        options: &BuildOptions,
    ) -> Result<BuildResult> {
        let word = Path::new(&given.path);
        let mut file = given.folder.join(word);
        // A command that runs in another folder must still find it.
        if file != word {
            file = path::absolute(file)?;
        }
        let is_bare = word.iter().count() == 1;
        let runnable = which::which(if is_bare { word } else { &file }).ok();
        let is_built = match &runnable {
            // Windows cannot start a script by its `#!` line.
            Some(runnable) => is_source(&file) && !is_executable(runnable, cfg!(unix)),
            None => is_source(&file) || file.is_dir(),
        };
        if is_built {
            let built = self.build_once(&file, options)?;
            return Ok(built.map(|build| Build {
                command: (build.command)
                    .with_args(&given.arguments)
                    .in_folder(&given.folder),
                ..build
            }));
        }
        let mut command = given.clone();
        // A name without a folder is looked up on the PATH first.
        if file.exists() && !(is_bare && runnable.is_some()) {
            command.path = if is_bare {
                Path::new(".").join(file)
            } else {
                file
            }
            .into();
        }
        Ok(Ok(command.into()))
    }

    /// Builds a helper, such as a checker. It does not get `--flags` or `--debug`.
    pub(crate) fn build_helper(&mut self, given: &Command, memory: u64) -> Result<Command> {
        let built = self.build_command(given, &BuildOptions::new(RUSTC_FLAGS, memory))?;
        let source = given.folder.join(&given.path);
        let build = built.map_err(|cause| anyhow!(HelperCompileError { source, cause }))?;
        Ok(Command {
            label: command_line(given),
            ..build.command
        })
    }

    /// Builds a reference solution. A lone source file will start in an empty folder.
    pub(crate) fn build_reference(&mut self, given: &Command, memory: u64) -> Result<Command> {
        let (command, source) = (
            self.build_helper(given, memory)?,
            given.folder.join(&given.path),
        );
        match given.arguments.is_empty() && is_source(&source) {
            true => in_own_folder(command, &source, &BuildOptions::default()),
            false => Ok(command),
        }
    }

    fn build_once(&mut self, path: &Path, options: &BuildOptions) -> Result<BuildResult> {
        let key = (path.to_owned(), options.clone());
        if !self.built.contains_key(&key) {
            let built = self.build(path, options)?;
            self.built.insert(key.clone(), built);
        }
        Ok(self.built[&key].clone())
    }

    fn build(&mut self, path: &Path, options: &BuildOptions) -> Result<BuildResult> {
        let worker = &mut Worker::new(self.scratch)?;
        let (language, sources) = if path.is_dir() {
            let (folder, paths) = folder::innermost(path)?;
            if folder.join("build").is_file() || folder.join("run").is_file() {
                return build_with_scripts(worker, &folder).map(Ok);
            }
            folder::sources(&folder, &paths)?
        } else {
            (Language::of(path).unwrap_or(RUST), vec![path.into()])
        };
        let mut standard = None;
        let built = match language.kind {
            Kind::Interpreter => {
                let interpreter = match &self.python {
                    Some(interpreter) => interpreter,
                    None => self.python.insert(python::find_interpreter(worker)?),
                };
                python::build(worker, interpreter, &sources[0])?
            }
            Kind::Javac => {
                let compiler = Compiler::find(worker, language, options)?;
                java::build(worker, compiler, &sources, options, &mut self.warnings)?
            }
            Kind::Rustc | Kind::Gcc => {
                let mut compiler = Compiler::find(worker, language, options)?;
                if language.kind == Kind::Gcc {
                    cpp::adapt(worker, &mut compiler)?;
                    if options.debug {
                        self.warnings
                            .extend(cpp::add_sanitizers(worker, &mut compiler)?);
                    }
                }
                let built = build_native(worker, &compiler, &sources, options)?;
                if built.is_err() && language.kind == Kind::Gcc {
                    standard = cpp::standard(worker, &compiler);
                }
                built
            }
        };
        let built = built.map_err(|message| CompileError { message, standard });
        Ok(built.map(|mut build| {
            if language.kind != Kind::Interpreter {
                build.command.compiled_from = Some((path.into(), build.command.arguments.len()));
            }
            build
        }))
    }
}

fn build_native(
    worker: &mut Worker,
    compiler: &Compiler,
    sources: &[PathBuf],
    options: &BuildOptions,
) -> Result<Built> {
    let built = compile_or_reuse(worker, compiler, sources)?;
    if !options.debug {
        return Ok(built);
    }
    // A memory leak does no harm in a contest.
    Ok(built.map(|build| Build {
        command: (build.command)
            .with_env("RUST_BACKTRACE", "1")
            .with_env("ASAN_OPTIONS", "detect_leaks=0")
            .with_env("UBSAN_OPTIONS", "print_stacktrace=1"),
        ..build
    }))
}

/// Runs the `build` script in a copy of the folder, because the script writes files there.
fn build_with_scripts(worker: &mut Worker, original: &Path) -> Result<Build> {
    let copy = worker.create_temp_folder()?.keep();
    folder::copy(original, &copy).with_context(|| format!("cannot copy {}", original.display()))?;
    let [build, run] = ["build", "run"].map(|script| copy.join(script));
    if make_executable(&build).is_ok() && build.is_file() {
        let built = tool::run(worker, Command::new(build).in_folder(&copy))?;
        ensure!(
            built.status.success(),
            built.into_failure("its build script")
        );
    }
    make_executable(&run).with_context(|| format!("{} has no run script", original.display()))?;
    let compiled_from = Some((original.into(), 0));
    Ok(Build::from(Command {
        compiled_from,
        ..Command::new(run)
    }))
}
