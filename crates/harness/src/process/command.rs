//! A command line, with its environment and its working folder.

use super::run_folder::OwnFolder;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, io, iter};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Command {
    pub(crate) path: OsString,
    pub(crate) arguments: Vec<OsString>,
    /// These variables are set in addition to the inherited ones. An empty value unsets one.
    pub(crate) variables: Vec<(OsString, OsString)>,
    /// The working folder. It is empty for the current folder.
    pub(crate) folder: PathBuf,
    /// If this is set, each run starts in a new folder instead.
    pub(crate) own_folder: Option<Box<OwnFolder>>,
    /// The source that it was compiled from, and how many arguments the build added.
    pub(crate) compiled_from: Option<(PathBuf, usize)>,
    /// The words that the user gave for a helper. Messages name it by these.
    pub(crate) label: String,
}

/// Arguments for a command, and the folder that their paths are relative to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Arguments {
    pub(crate) list: Vec<String>,
    pub(crate) folder: PathBuf,
}

impl Arguments {
    /// Splits a line as a POSIX shell does, but expands nothing.
    pub(crate) fn parse(line: &str) -> Result<Self, &'static str> {
        let list = split(line, cfg!(windows))
            .ok_or("a quote is not closed, or the text ends with a backslash")?;
        Ok(Self {
            list,
            folder: PathBuf::new(),
        })
    }
}

fn split(line: &str, keep_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so one can stand in for a backslash.
    let line = line.replace('\\', if keep_backslashes { "\0" } else { "\\" });
    Some(
        shlex::split(&line)?
            .iter()
            .map(|word| word.replace('\0', "\\"))
            .collect(),
    )
}

impl Command {
    pub(crate) fn new(path: impl Into<OsString>) -> Self {
        Self {
            path: path.into(),
            ..Self::default()
        }
    }

    pub(crate) fn parse(line: &str) -> Result<Self, &'static str> {
        Self::from_words(&Arguments::parse(line)?.list)
    }

    pub(crate) fn from_words(words: &[String]) -> Result<Self, &'static str> {
        let (path, arguments) = words.split_first().ok_or("the command is empty")?;
        Ok(Self::new(path).with_args(arguments))
    }

    /// Appends arguments.
    pub(crate) fn with_args(mut self, more: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments
            .extend(more.into_iter().map(|word| word.as_ref().into()));
        self
    }

    pub(crate) fn with_env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Returns the value that the command will see, unless it is unset or empty.
    pub(crate) fn variable(&self, name: &str) -> Option<OsString> {
        let own = self.variables.iter().rfind(|(own, _)| own == name);
        let value = own.map_or_else(|| env::var_os(name), |(_, value)| Some(value.clone()));
        value.filter(|value| !value.is_empty())
    }

    pub(crate) fn in_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            ..self
        }
    }

    /// Returns the command as the user wrote it, without the names of temporary files.
    pub(crate) fn as_given(&self) -> Self {
        match &self.compiled_from {
            Some((source, own)) => Self::new(source).with_args(&self.arguments[*own..]),
            None => self.clone(),
        }
    }

    /// Whether this is the system's tool of that name. `./echo` is the user's own program.
    pub(crate) fn is_system_tool(&self, name: &str) -> bool {
        let path = Path::new(&self.path);
        self.path == name || path.is_absolute() && path.ends_with(Path::new("bin").join(name))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &OsStr> {
        iter::once(&self.path)
            .chain(&self.arguments)
            .map(OsString::as_os_str)
    }

    /// Names the folder that was searched, because for a `judge.toml` that is not the current one.
    pub(super) fn cannot_start(&self, error: io::Error) -> anyhow::Error {
        let path = Path::new(&self.path);
        let mut message = format!("cannot start {}", path.display());
        if error.kind() == io::ErrorKind::NotFound
            && path.is_relative()
            && let Ok(folder) = dunce::canonicalize(Path::new(".").join(&self.folder))
        {
            let also = if path.iter().count() == 1 {
                " and the PATH"
            } else {
                ""
            };
            message += &format!(" (searched {}{also})", folder.display());
        }
        anyhow::Error::new(error).context(message)
    }

    pub(super) fn to_std(&self) -> std::process::Command {
        let mut command = std::process::Command::new(&self.path);
        // Printing a backtrace takes a panicking solution from 2 MB to over 40.
        if env::var_os("RUST_BACKTRACE").is_some() {
            command.env_remove("RUST_BACKTRACE");
        }
        command.args(&self.arguments);
        for (name, value) in &self.variables {
            match value.is_empty() {
                true => command.env_remove(name),
                false => command.env(name, value),
            };
        }
        if !self.folder.as_os_str().is_empty() {
            command.current_dir(&self.folder);
        }
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_split_like_a_shells_but_windows_keeps_its_backslashes() {
        for (line, windows, expected) in [
            (
                r#"a\ b 'c  d' "e\"f" $HOME * '' |"#,
                false,
                r#"a b,c  d,e"f,$HOME,*,,|"#,
            ),
            (
                r#"C:\py\python.exe "D:\my tests\" \\host\a"#,
                true,
                r"C:\py\python.exe,D:\my tests\,\\host\a",
            ),
        ] {
            assert_eq!(split(line, windows).unwrap().join(","), expected);
        }
    }
}
