//! Decides what each file in a listing is. `named.rs` makes more of them inputs if the user names
//! them, and `discovery.rs` does if they need no answer.

use super::pairing::{Role, pair};
use super::path::{CasePath, Side};
use super::walk::Listing;
use crate::build::is_executable;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Tools make files that are named like half of a case. A path with one of these parts or endings is
/// ignored, unless it is in a complete case.
const TOOL_NAMES: [&str; 8] = [
    "venv",
    "site-packages",
    "node_modules",
    "MANIFEST.in",
    "Makefile.in",
    "requirements.in",
    "gmon.out",
    "nohup.out",
];
const TOOL_ENDINGS: [&str; 6] = [
    ".cfg.in",
    ".cmake.in",
    ".h.in",
    ".hpp.in",
    ".pc.in",
    ".py.in",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    /// It has an answer, or it is named `X.in`.
    Input,
    /// A name like `in7.txt` without an answer. It is an input where no answer is needed.
    PossibleInput,
    /// An `input.txt` with an `output.txt`, which people keep for quick tries.
    Scratch,
    /// An `input.txt` alone. It is mentioned only where there are no cases.
    LoneScratch,
    /// It has an answer, but its extension is not one for test data.
    NotData,
    /// An `X.out` or `X.ans` without an input.
    LoneAnswer,
    /// Any other name with a keyword, without its matching file.
    Stray,
    /// Its input has another answer too. In a tie, neither has priority.
    SecondAnswer { is_tie: bool },
}

#[derive(Clone)]
pub(crate) struct CaseFile {
    pub(crate) path: PathBuf,
    pub(crate) kind: FileKind,
    /// The answer that is used with this file, or instead of it.
    pub(crate) answer: Option<PathBuf>,
}

#[derive(Clone, Default)]
pub(crate) struct CaseFiles {
    /// The folder that was named or chosen. It holds the inputs and their answers.
    pub(crate) top: PathBuf,
    /// The cases are named by their paths below this one.
    pub(crate) path: PathBuf,
    pub(crate) files: Vec<CaseFile>,
    pub(super) broken_links: Vec<PathBuf>,
}

impl CaseFiles {
    pub(crate) fn of(listing: &Listing) -> Self {
        let full = |name: &CasePath| listing.folder.join(&name.path);
        // A row of a grid may start with `#!/`, so only `a.out` is taken for a script.
        let is_program = |name: &CasePath| is_executable(&full(name), name.path.ends_with("a.out"));
        let mut names = Vec::from_iter(listing.files.iter().cloned().map(CasePath::new));
        names.retain(|name| match name.has(Side::Answer) {
            true => name.certain == Some(Side::Input) || !is_program(name),
            false => name.has_keyword(),
        });
        names.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        let files = names.iter().zip(pair(&names)).filter_map(|(name, role)| {
            let (kind, answer) = kind(name, role)?;
            let is_case = kind == FileKind::Input && answer.is_some();
            // A compiled program may be named like one of Polygon's inputs, such as `1000`.
            let is_other = || {
                is_made_by_a_tool(&name.path) || kind == FileKind::PossibleInput && is_program(name)
            };
            (is_case || !is_other()).then(|| CaseFile {
                path: full(name),
                kind,
                answer: answer.map(|index| full(&names[index])),
            })
        });
        Self {
            top: listing.folder.clone(),
            path: listing.folder.clone(),
            files: files.collect(),
            broken_links: listing.broken_links.clone(),
        }
    }

    pub(crate) fn none(folder: &Path) -> Self {
        Self {
            top: folder.into(),
            path: folder.into(),
            ..Self::default()
        }
    }

    /// Adds a case that is not saved yet: `input`, with an `.out` beside it.
    pub(crate) fn add_case(&mut self, input: PathBuf) {
        self.files.push(CaseFile {
            answer: Some(input.with_extension("out")),
            path: input,
            kind: FileKind::Input,
        });
    }

    pub(crate) fn contains(&self, path: &Path) -> bool {
        self.files.iter().any(|file| file.path == path)
    }

    pub(crate) fn first_input_not_in(&self, other: &Self) -> Option<&Path> {
        let kept = HashSet::<&Path>::from_iter(other.files.iter().map(|file| file.path.as_ref()));
        self.inputs()
            .into_iter()
            .find(|input| !kept.contains(input))
    }

    pub(crate) fn of_kind(&self, kind: FileKind) -> impl Iterator<Item = &CaseFile> {
        self.files.iter().filter(move |file| file.kind == kind)
    }

    /// Returns the inputs, or the possible ones if there are no others.
    pub(crate) fn inputs(&self) -> Vec<&Path> {
        let kind = match self.of_kind(FileKind::Input).next() {
            Some(_) => FileKind::Input,
            None => FileKind::PossibleInput,
        };
        self.of_kind(kind).map(|file| file.path.as_path()).collect()
    }

    /// Returns every input and its answer.
    pub(crate) fn inputs_and_answers(&self) -> impl Iterator<Item = &PathBuf> {
        (self.of_kind(FileKind::Input)).flat_map(|case| case.answer.iter().chain([&case.path]))
    }

    /// Returns the nearest folder that holds every input and its answer.
    pub(crate) fn common_folder(&self) -> PathBuf {
        let answers = self
            .of_kind(FileKind::Input)
            .filter_map(|file| file.answer.as_deref());
        let folders = self
            .inputs()
            .into_iter()
            .chain(answers)
            .filter_map(Path::parent);
        let common = folders.reduce(|a, b| {
            a.ancestors()
                .find(|above| b.starts_with(above))
                .unwrap_or(a)
        });
        common.unwrap_or(&self.path).into()
    }
}

/// Returns the kind and the index of the answer, or `None` for a file that needs no mention.
fn kind(name: &CasePath, role: Role) -> Option<(FileKind, Option<usize>)> {
    Some(match (role, name.certain) {
        (Role::Input { answer }, None) if !name.is_data() => (FileKind::NotData, Some(answer)),
        (Role::Input { answer }, None) if name.is_scratch() => (FileKind::Scratch, Some(answer)),
        (Role::Input { answer }, _) => (FileKind::Input, Some(answer)),
        (Role::Unpaired, Some(Side::Input)) => (FileKind::Input, None),
        (Role::Unpaired, Some(Side::Answer)) => (FileKind::LoneAnswer, None),
        (Role::Unpaired, None) if !name.is_data() => return None,
        (Role::Unpaired, None) if name.is_scratch() => name
            .has(Side::Input)
            .then_some((FileKind::LoneScratch, None))?,
        (Role::Unpaired, None) if name.has(Side::Answer) => (FileKind::Stray, None),
        (Role::Unpaired, None) => name
            .has(Side::Input)
            .then_some((FileKind::PossibleInput, None))?,
        // Beside an `.ans` file, the other file is taken to be some program's output.
        (
            Role::SecondAnswer {
                ranks: [0, rank], ..
            },
            _,
        ) if rank > 0 => return None,
        (Role::Answer, _) => return None,
        (Role::SecondAnswer { by, ranks }, certain) => {
            let is_tie = ranks[0] == ranks[1] && certain.is_some();
            name.is_data()
                .then_some((FileKind::SecondAnswer { is_tie }, Some(by)))?
        }
    })
}

fn is_made_by_a_tool(path: &Path) -> bool {
    let text = path.to_string_lossy();
    path.iter()
        .any(|part| TOOL_NAMES.iter().any(|name| part == *name))
        || TOOL_ENDINGS.iter().any(|ending| text.ends_with(ending))
}
