//! Turns sources, and commands that name them, into commands that run.

use super::compiler::{BuildOptions, Compiler};
use super::languages::{Kind, Language, RUST, RUSTC_FLAGS, is_source};
use super::reuse::compile_or_reuse;
use super::{folder, java, tool};
use crate::process::{Command, Worker, make_executable};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::HashMap;
use std::path::{self, Path, PathBuf};
use std::{fmt, fs, io::Read};

/// The error is the compiler's message.
type Built = Result<Command, String>;

/// The compile error of a generator, checker or the like, which is no verdict.
#[derive(Debug)]
pub(crate) struct HelperCompileError {
    source: PathBuf,
    pub(crate) message: String,
}

impl fmt::Display for HelperCompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} does not compile", self.source.display())
    }
}

pub(crate) struct Builder<'a> {
    scratch: &'a Path,
    built: HashMap<(PathBuf, BuildOptions), Built>,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(scratch: &'a Path) -> Self {
        Self {
            scratch,
            built: HashMap::new(),
        }
    }

    /// A file with an unknown ending is tried as Rust.
    pub(crate) fn build_source(&mut self, source: &Path, options: &BuildOptions) -> Result<Built> {
        let shown = source.display();
        let found = fs::metadata(source).with_context(|| format!("cannot read {shown}"))?;
        ensure!(found.is_file(), "{shown} is not a file");
        let is_known = Language::of(source).is_some()
            || fs::read_to_string(source).is_ok_and(|text| text.contains("fn main"));
        match self.build_once(source, options) {
            Ok(Err(_)) | Err(_) if !is_known => {
                bail!(
                    "--source takes Rust, C, C++, Java and Python; for {shown}, give `-- COMMAND` in its place"
                )
            }
            built => built,
        }
    }

    /// Builds the first word if it names a source or a folder of them, unless it runs as it is.
    pub(crate) fn build_command(
        &mut self,
        given: &Command,
        options: &BuildOptions,
    ) -> Result<Built> {
        let word = Path::new(&given.path);
        let mut file = given.folder.join(word);
        // A command that runs in another folder must still find it.
        if file != word {
            file = path::absolute(file)?;
        }
        let is_bare = word.iter().count() == 1;
        let runnable = which::which(if is_bare { word } else { &file }).ok();
        let is_built = match &runnable {
            Some(runnable) => is_source(&file) && !is_script_or_binary(runnable),
            None => is_source(&file) || file.is_dir(),
        };
        if is_built {
            let built = self.build_once(&file, options)?;
            return Ok(
                built.map(|built| built.with_args(&given.arguments).in_folder(&given.folder))
            );
        }
        let mut command = given.clone();
        // A bare word that is on the PATH is left to that.
        if file.exists() && !(is_bare && runnable.is_some()) {
            command.path = if is_bare {
                Path::new(".").join(file)
            } else {
                file
            }
            .into();
        }
        Ok(Ok(command))
    }

    /// The program's flags are not for its helpers.
    pub(crate) fn build_helper(&mut self, given: &Command, memory: u64) -> Result<Command> {
        let built = self.build_command(given, &BuildOptions::new(RUSTC_FLAGS, memory))?;
        let source = given.folder.join(&given.path);
        built.map_err(|message| anyhow!(HelperCompileError { source, message }))
    }

    fn build_once(&mut self, path: &Path, options: &BuildOptions) -> Result<Built> {
        let key = (path.to_owned(), options.clone());
        if !self.built.contains_key(&key) {
            let built = build(&mut Worker::new(self.scratch)?, path, options)?;
            self.built.insert(key.clone(), built);
        }
        Ok(self.built[&key].clone())
    }
}

/// On some file systems every file is executable, so that alone does not make one a program.
fn is_script_or_binary(file: &Path) -> bool {
    let mut start = [0; 4];
    let read = fs::File::open(file).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && (start.starts_with(b"#!") || start == *b"\x7fELF")
}

fn build(worker: &mut Worker, path: &Path, options: &BuildOptions) -> Result<Built> {
    let (language, mut sources) = if path.is_dir() {
        let (folder, paths) = folder::innermost(path)?;
        if ["build", "run"]
            .iter()
            .any(|script| folder.join(script).is_file())
        {
            return build_with_scripts(worker, &folder);
        }
        folder::sources(&folder, &paths)?
    } else {
        (Language::of(path).unwrap_or(RUST), vec![path.into()])
    };
    let mut compiler = Compiler::new(language, options)?;
    // The tool may run in another folder.
    if !options.flags.folder.as_os_str().is_empty() {
        sources = sources
            .iter()
            .map(path::absolute)
            .collect::<Result<_, _>>()?;
    }
    let (stage, mut main) = (worker.create_temp_folder()?, None);
    if language.kind == Kind::Javac {
        (sources, main) = java::copy_sources(&sources, stage.path())?;
        compiler.tool.folder = stage.path().into();
    }
    let product = match compile_or_reuse(worker, compiler.clone(), &sources)? {
        Ok(product) => product,
        Err(message) => return Ok(Err(message)),
    };
    let mut command = match language.kind {
        // Without -B, the modules that it imports leave a folder beside it.
        Kind::Interpreter => {
            return Ok(Ok(compiler.tool.in_folder("").with_args([
                "-B".as_ref(),
                tool::path_argument(&sources[0]).as_path(),
            ])));
        }
        Kind::Javac => match main {
            Some(main) => java::command(
                tool::find("java", None)?,
                &product,
                &main,
                options.memory,
                options.debug,
            ),
            None => return Ok(Err("no class has a main method".into())),
        },
        // A leak is no fault in a contest.
        _ if options.debug => Command::new(product)
            .with_env("RUST_BACKTRACE", "1")
            .with_env("ASAN_OPTIONS", "detect_leaks=0")
            .with_env("UBSAN_OPTIONS", "print_stacktrace=1"),
        _ => Command::new(product),
    };
    command.compiled_from = Some((path.into(), command.arguments.len()));
    Ok(Ok(command))
}

/// In a copy, since `build` writes beside itself.
fn build_with_scripts(worker: &mut Worker, original: &Path) -> Result<Built> {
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
    Ok(Ok(Command {
        compiled_from,
        ..Command::new(run)
    }))
}
