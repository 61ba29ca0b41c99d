//! Writes the files of a new problem. It writes all of them or none, and never overwrites a file.

use super::{
    added_time, lock, names,
    template::{self, Template},
};
use crate::process::{NamedFiles, is_printable};
use crate::{cases::Text, settings::with_canonical_link};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// The place where new problems are written.
pub(crate) enum ProblemStore {
    /// Each problem gets a crate and a testdata folder in the checkout with this root.
    Checkout(PathBuf, Template),
    /// Each problem gets only a folder with its cases and its `judge.toml`.
    Folder(PathBuf),
}

/// The facts about a problem. Its texts may come from any web page.
#[derive(Default)]
pub(crate) struct ProblemInfo {
    pub(super) title: String,
    pub(super) link: String,
    pub(super) seconds: Option<f64>,
    pub(super) megabytes: Option<u32>,
    pub(crate) is_interactive: bool,
    pub(crate) named_files: NamedFiles,
    /// Whether its judge uses a file for which a standard stream has to stand in here.
    pub(crate) has_unnamed_file: bool,
    /// Each sample is an input and its answer.
    pub(crate) samples: Vec<[String; 2]>,
}

pub(crate) struct AddedProblem {
    pub(crate) name: String,
    pub(crate) cases: PathBuf,
    pub(crate) source: Option<PathBuf>,
    /// This is false if the problem already existed. Then nothing was changed.
    pub(crate) is_new: bool,
    /// The name that it would have had, if another problem already has that name.
    pub(crate) taken_name: Option<String>,
}

impl ProblemStore {
    /// Returns the time to record for the problems of one `new` or one click.
    pub(crate) fn next_time(&self) -> u64 {
        match self {
            Self::Checkout(root, _) => added_time::next(root),
            Self::Folder(_) => 0,
        }
    }

    /// Creates a problem without cases. `wanted` is changed into a valid name if needed.
    pub(crate) fn create_empty(&self, wanted: &str) -> Result<AddedProblem> {
        ensure!(
            !wanted.contains(['/', '\\']),
            "{wanted} is a path; give a name, such as two-sum"
        );
        let name = self
            .valid_name(wanted)?
            .context("a name needs a letter or a digit")?;
        if let Some(path) = self.existing_path(&name) {
            bail!("{name} is taken: {} exists", path.display());
        }
        self.write(
            &name,
            &ProblemInfo {
                title: wanted.into(),
                ..ProblemInfo::default()
            },
            self.next_time(),
        )
    }

    /// Creates the problem, unless it was received before. If another problem has its name, a
    /// number is added.
    pub(crate) fn create_unless_present(
        &self,
        info: &ProblemInfo,
        time: u64,
    ) -> Result<AddedProblem> {
        let wanted = self
            .valid_name(&format!("{:.200}", info.title))?
            .unwrap_or("problem".into());
        let heading = with_canonical_link(&format!("# {}", info.header()));
        let mut number = 1;
        loop {
            let name = names::numbered(&wanted, number);
            if self.existing_path(&name).is_none() {
                return Ok(AddedProblem {
                    taken_name: (number > 1).then_some(wanted),
                    ..self.write(&name, info, time)?
                });
            }
            let there = self.added(&name, false);
            let toml = Text::Answer(&there.cases.join("judge.toml"))
                .load()
                .unwrap_or_default();
            if toml
                .lines()
                .any(|line| with_canonical_link(line) == heading)
            {
                return Ok(there);
            }
            number += 1;
        }
    }

    fn valid_name(&self, text: &str) -> Result<Option<String>> {
        match self {
            Self::Checkout(root, _) => names::for_crate(root, text),
            Self::Folder(_) => Ok(names::valid(text)),
        }
    }

    /// Finds a folder that already uses this name. For Cargo, `-` and `_` are the same.
    fn existing_path(&self, name: &str) -> Option<PathBuf> {
        let spellings = [name.into(), name.replace('-', "_"), name.replace('_', "-")];
        let mut paths = spellings.iter().flat_map(|name| self.folders(name));
        paths.find(|path| path.symlink_metadata().is_ok())
    }

    /// Returns the problem's folders. The first one is for the cases.
    fn folders(&self, name: &str) -> Vec<PathBuf> {
        match self {
            Self::Checkout(root, _) => vec![
                root.join("testdata").join(name),
                root.join("crates").join(name),
            ],
            Self::Folder(folder) => vec![folder.join(name)],
        }
    }

    fn added(&self, name: &str, is_new: bool) -> AddedProblem {
        let folders = self.folders(name);
        AddedProblem {
            name: name.into(),
            cases: folders[0].clone(),
            source: folders.get(1).map(|folder| folder.join("src/main.rs")),
            is_new,
            taken_name: None,
        }
    }

    fn write(&self, name: &str, info: &ProblemInfo, time: u64) -> Result<AddedProblem> {
        let added = self.added(name, true);
        let mut files = vec![(added.cases.join("judge.toml"), info.judge_toml())];
        for (number, sample) in (1..).zip(&info.samples) {
            let file = |extension| added.cases.join(format!("sample-{number}.{extension}"));
            files.extend(["in", "out"].map(file).into_iter().zip(sample.clone()));
        }
        let folders = self.folders(name);
        if let (Self::Checkout(_, template), Some(folder)) = (self, folders.get(1)) {
            let manifest = include_str!("template/Cargo.toml.txt").replace("@NAME@", name);
            let main = template.text(&info.header());
            files.extend([
                (folder.join("Cargo.toml"), manifest),
                (folder.join("src/main.rs"), main.clone()),
                (folder.join(template::COPY), main),
                (folder.join(added_time::FILE), format!("{time}\n")),
            ]);
        }

        let mut made = Vec::new();
        let mut write = || {
            for folder in &folders {
                make_parent(folder)?;
                fs::create_dir(folder).with_context(|| cannot_write(folder))?;
                made.push(folder);
            }
            for (file, text) in &files {
                make_parent(file)?;
                fs::write(file, text).with_context(|| cannot_write(file))?;
            }
            match self {
                Self::Checkout(root, _) => lock::add_crate(root, name),
                Self::Folder(_) => Ok(()),
            }
        };
        if let Err(error) = write() {
            made.iter()
                .for_each(|folder| drop(fs::remove_dir_all(folder)));
            return Err(error.context("nothing was changed"));
        }
        Ok(added)
    }
}

impl ProblemInfo {
    /// Returns the title and the link as one line that is safe inside a Rust or TOML comment.
    fn header(&self) -> String {
        let text = format!("{:.200} {:.500}", self.title, self.link);
        let text = text.replace(|c| !is_printable(c), " ");
        Vec::from_iter(text.split_whitespace()).join(" ")
    }

    fn judge_toml(&self) -> String {
        let mut text = format!("# {}\n", self.header());
        text += &self.seconds.map_or("# time-limit = 1\n".into(), |seconds| {
            format!("time-limit = {seconds}\n")
        });
        text += &self
            .megabytes
            .map_or("# memory-limit = 256\n".into(), |most| {
                format!("memory-limit = {most}\n")
            });
        let NamedFiles { input, output } = &self.named_files;
        for (key, name) in [("input-file", input), ("output-file", output)] {
            // A file name has no control character or backslash, so only a quote needs an escape.
            text.extend(
                name.iter()
                    .map(|name| format!("{key} = \"{}\"\n", name.replace('"', "\\\""))),
            );
        }
        if self.is_interactive {
            text += "interactive = true\n";
        }
        text
    }
}

fn make_parent(path: &Path) -> Result<()> {
    let parent = path.parent().unwrap_or(path);
    fs::create_dir_all(parent).with_context(|| cannot_write(parent))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
