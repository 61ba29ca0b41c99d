//! Finds the cases at a path.

use super::pairing::{Role, pair};
use super::path::{CasePath, Side};
use super::text::{Text, cannot_read};
use super::walk::{self, Listing};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// Returns the cases under a folder in natural order, or the case of one input file. It is an error
/// if there are none.
pub fn find_cases(path: &Path) -> Result<Vec<Case>> {
    let paired = |case: FoundCase| {
        Some(Case {
            name: case.name,
            input: case.input,
            answer: case.answer?,
        })
    };
    let cases = discover(path, &HashSet::new(), |_, _| Ok(true))?.cases;
    Ok(cases.into_iter().filter_map(paired).collect())
}

/// A case that may have no answer file.
pub(crate) struct FoundCase {
    pub(crate) name: String,
    pub(crate) input: PathBuf,
    pub(crate) answer: Option<PathBuf>,
}

#[derive(Default)]
pub(crate) struct Discovery {
    /// The nearest folder that holds both the inputs and their answers.
    pub(crate) folder: PathBuf,
    pub(crate) cases: Vec<FoundCase>,
    /// There is one note for each file that is named like part of a case but is not used.
    pub(crate) notes: Vec<String>,
    /// There is one warning for each broken link that may have led to cases.
    pub(crate) warnings: Vec<String>,
}

/// Skips the files in `left_out`. For each input without an answer file, `needs_answer` is called
/// with the folder of the cases and the input. If it returns true, that input is an error or a note.
pub(crate) fn discover(
    path: &Path,
    left_out: &HashSet<PathBuf>,
    mut needs_answer: impl FnMut(&Path, &Path) -> Result<bool>,
) -> Result<Discovery> {
    let is_file = !fs::metadata(path)
        .with_context(|| cannot_read(path))?
        .is_dir();
    let (place, roles) = find_paired_folder(path, is_file)?;
    let Listing {
        folder,
        names,
        broken_links,
    } = &place;
    let full = |index: usize| folder.join(&names[index].path);
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    let mut answers = vec![false; names.len()];
    for (index, name) in names.iter().enumerate() {
        let file = full(index);
        let (Ok(below), false) = (file.strip_prefix(path), left_out.contains(&file)) else {
            continue;
        };
        let shown = file.display();
        let answer = match (roles[index], name.certain) {
            (Role::Input { answer }, _) if is_file => Some(answer),
            (Role::Input { .. }, None) if name.is_scratch() => {
                notes.extend(name.is_data().then(|| scratch_note(&file)));
                continue;
            }
            (Role::Input { .. }, None) if !name.is_data() => {
                notes.push(format!(
                    "{shown} is ignored, because its extension is not one for test data"
                ));
                continue;
            }
            (Role::Input { answer }, _) => Some(answer),
            (Role::Unpaired, _) if name.may_be_input() && !needs_answer(folder, &file)? => None,
            (Role::Unpaired, Some(Side::Input)) => bail!(no_answer(&file)),
            (Role::Unpaired, Some(Side::Answer)) if !is_file => {
                bail!("{shown} has no input file (.in)")
            }
            (Role::Unpaired, None) if name.is_data() && !name.is_scratch() => {
                notes.push(format!(
                    "{shown} is ignored, because it has no matching input or answer file"
                ));
                continue;
            }
            _ => continue,
        };
        answer.iter().for_each(|&answer| answers[answer] = true);
        let title = if is_file {
            path.file_name().unwrap_or_default().as_ref()
        } else {
            below
        };
        cases.push(FoundCase {
            name: CasePath::new(title.into()).title(),
            answer: answer.map(full),
            input: file,
        });
    }
    for (index, name) in names.iter().enumerate() {
        if let Role::SecondAnswer { by, ranks } = roles[index]
            && answers[by]
            && name.is_data()
        {
            notes.extend(note_on_two_answers(&full(by), &full(index), ranks, name)?);
        }
    }
    if cases.is_empty() && is_file {
        return single_input(path, needs_answer);
    } else if cases.is_empty() {
        let no_cases = || format!("no cases in {}", path.display());
        let advice = match needs_answer(folder, &path.join("X.in")).with_context(no_cases)? {
            true => "add X.in and X.out",
            false => "add inputs such as 1.in; no .out is needed",
        };
        let link = broken_links
            .first()
            .map(|link| format!("{} is a broken link", link.display()));
        let why = link.or(notes.into_iter().next());
        bail!("{}: {}", no_cases(), why.as_deref().unwrap_or(advice));
    }
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    let warning = |link: &PathBuf| {
        format!(
            "{} is a broken link, so cases may be missing",
            link.display()
        )
    };
    let warnings = broken_links.iter().map(warning).collect();
    Ok(Discovery {
        folder: place.folder,
        cases,
        notes,
        warnings,
    })
}

/// Handles a single file that has no answer. It may have any name if it needs none.
fn single_input(
    path: &Path,
    mut needs_answer: impl FnMut(&Path, &Path) -> Result<bool>,
) -> Result<Discovery> {
    let (folder, name, shown) = (
        path.parent().unwrap_or(path),
        CasePath::new(path.into()),
        path.display(),
    );
    ensure!(path.is_file(), "{shown} is not a regular file");
    let is_answer = name.certain == Some(Side::Answer);
    if is_answer || needs_answer(folder, path)? {
        ensure!(is_answer || !name.has(Side::Input), no_answer(path));
        ensure!(!is_answer, "{shown} is an answer file, not an input file");
        bail!(
            "{shown} is not an input file, such as X.in or in/X.txt; to run it without an answer, give --reference or --run-unanswered"
        );
    }
    let name = path.file_name().unwrap_or_default().display().to_string();
    Ok(Discovery {
        folder: folder.into(),
        cases: vec![FoundCase {
            name,
            input: path.into(),
            answer: None,
        }],
        ..Discovery::default()
    })
}

/// Finds the nearest folder in which an input at `path` has an answer. This is `path` itself, or
/// the parent of a component with a keyword like `in`: for `tests/in`, it is `tests`.
pub(super) fn find_paired_folder(path: &Path, is_file: bool) -> Result<(Listing, Vec<Role>)> {
    let mut nearest = None;
    for folder in path.ancestors() {
        let tail = path.strip_prefix(folder)?;
        let marked = tail
            .iter()
            .next()
            .map(|first| CasePath::new(first.into()).has(Side::Input));
        if !marked.unwrap_or(!is_file) {
            continue;
        }
        let listing = walk::list(folder, tail)?;
        let roles = pair(&listing.names);
        let paired = |(name, role): (&CasePath, &Role)| {
            name.path.starts_with(tail) && matches!(role, Role::Input { .. })
        };
        if listing.names.iter().zip(&roles).any(paired) {
            return Ok((listing, roles));
        }
        nearest.get_or_insert((listing, roles));
    }
    Ok(nearest.unwrap_or_default())
}

/// Returns a note or an error if one input has two answer files that differ. Beside an `.ans` file,
/// the other file is taken to be some program's output, and is ignored.
fn note_on_two_answers(
    best: &Path,
    other: &Path,
    ranks: [usize; 2],
    name: &CasePath,
) -> Result<Option<String>> {
    if ranks[0] == 0 && ranks[1] > 0 || Text::Answer(best).equals(Text::Answer(other))? {
        return Ok(None);
    }
    let (best, other) = (best.display(), other.display());
    ensure!(
        ranks[0] != ranks[1] || name.certain.is_none(),
        "{best} and {other} disagree"
    );
    Ok(Some(format!(
        "{other} differs from {best}, which is used as the answer"
    )))
}

pub(super) fn scratch_note(input: &Path) -> String {
    format!(
        "{} is ignored, because it looks like a scratch file; --cases can name it",
        input.strip_prefix(".").unwrap_or(input).display()
    )
}

fn no_answer(input: &Path) -> String {
    format!(
        "{} has no answer file (.out or .ans); add one, or give --reference or --run-unanswered",
        input.display()
    )
}
