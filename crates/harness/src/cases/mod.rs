//! Finds, reads and saves cases.

mod name;
mod pairing;
mod save;
mod text;
mod walk;

pub(crate) use save::Destination;
pub(crate) use text::{Reader, Start, Text};

use anyhow::{Context, Result, bail, ensure};
use name::{Name, Side};
use pairing::{Part, pair};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// The cases under a folder, or the case of one input file, in natural order. Never empty.
pub fn find_cases(path: &Path) -> Result<Vec<Case>> {
    Ok(survey(path)?.0)
}

/// The cases, and a note on each file that only looks like part of one.
pub(crate) fn survey(path: &Path) -> Result<(Vec<Case>, Vec<String>)> {
    if !fs::metadata(path)
        .with_context(|| cannot_read(path))?
        .is_dir()
    {
        return Ok((vec![case_of(path)?], Vec::new()));
    }
    // Editors and macOS archives keep look-alikes of cases in hidden files, and an ICPC package
    // keeps inputs that must be refused.
    let names = walk::names_in(path, |entry| {
        let name = entry.file_name().unwrap_or_default().as_encoded_bytes();
        !name.starts_with(b".") && name != b"invalid_input" && name != b"invalid_inputs"
    })?;
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    for (name, part) in names.iter().zip(pair(&names)) {
        let file = path.join(&name.path);
        let shown = file.display();
        match (part, name.certain) {
            (Part::Input { .. }, None) if name.is_scratch() => {
                if name.is_data() && name.path.iter().count() > 1 {
                    notes.push(format!("{shown} is taken for a scratch file"));
                }
            }
            (Part::Input { .. }, None) if !name.is_data() => {
                notes.push(format!("{shown} does not end like a case"));
            }
            (Part::Input { answer }, _) => cases.push(Case {
                name: name.title(),
                input: file,
                answer: path.join(&names[answer].path),
            }),
            (Part::Single, Some(Side::Input)) => bail!(no_answer(&file)),
            (Part::Single, Some(Side::Answer)) => bail!("{shown} has no input file (.in)"),
            _ if name.is_scratch() || !name.is_data() => {}
            (Part::Single, None) => notes.push(format!("{shown} has no partner")),
            (Part::Outranked { by, ranks }, _) => {
                notes.extend(note_on_two_answers(
                    &path.join(&names[by].path),
                    &file,
                    ranks,
                    name,
                )?);
            }
            (Part::Answer, _) => {}
        }
    }
    let why = notes.first().map_or("add X.in and X.out", String::as_str);
    ensure!(!cases.is_empty(), "no cases in {}: {why}", path.display());
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok((cases, notes))
}

/// Looks for the answer beside the input, and then beside each folder with a word like `in`.
fn case_of(input: &Path) -> Result<Case> {
    let whole = Name::new(input.into());
    let is_input = whole.has(Side::Input) && whole.certain != Some(Side::Answer);
    ensure!(
        is_input,
        "{} is not an input file, such as X.in or in/X.txt",
        input.display()
    );
    let mut tail = PathBuf::new();
    for place in input.ancestors() {
        let Some((folder, name)) = place.parent().zip(place.file_name()) else {
            break;
        };
        tail = [name].into_iter().chain(&tail).collect();
        if !Name::new(name.into()).has(Side::Input) {
            continue;
        }
        let shapes = Vec::from_iter(tail.ancestors().map(|path| Name::new(path.into()).shape));
        let names = walk::names_in(folder, |path| {
            shapes.contains(&Name::new(path.into()).shape)
        })?;
        let (parts, full) = (pair(&names), |index: usize| folder.join(&names[index].path));
        let own = names.iter().position(|name| name.path == tail);
        if let Some(Part::Input { answer }) = own.map(|index| parts[index]) {
            for (index, &part) in parts.iter().enumerate() {
                if let Part::Outranked { by, ranks } = part
                    && by == answer
                {
                    note_on_two_answers(&full(by), &full(index), ranks, &names[index])?;
                }
            }
            return Ok(Case {
                name: Name::new(input.file_name().unwrap_or_default().into()).title(),
                input: input.into(),
                answer: full(answer),
            });
        }
    }
    bail!(no_answer(input))
}

/// What to say of two answers to one input. Beside an `.ans`, the other is a program's output.
fn note_on_two_answers(
    best: &Path,
    other: &Path,
    ranks: [usize; 2],
    name: &Name,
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
        "{other} differs from {best}, which is taken as the answer"
    )))
}

fn no_answer(input: &Path) -> String {
    format!("{} has no answer file (.out or .ans)", input.display())
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
