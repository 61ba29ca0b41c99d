//! Finds case files, pairs them and reads answers.

mod save;

pub(crate) use save::Destination;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// The cases under a folder, or the case of one input file, in natural order. Never empty.
pub fn find_cases(path: &Path) -> Result<Vec<Case>> {
    let shown = path.display();
    let whole_folder = fs::metadata(path)
        .with_context(|| cannot_read(path))?
        .is_dir();
    let (folder, files) = if whole_folder {
        (path, files_in(path, usize::MAX)?)
    } else {
        let Some((wanted, Side::Input)) = classify(path) else {
            bail!("{shown} is not an input file, which is named X.in or X.in.1");
        };
        let folder = path.parent().unwrap_or(path);
        let mut files = files_in(folder, 1)?;
        files.retain(|file| classify(file).is_some_and(|(key, _)| key == wanted));
        (folder, files)
    };
    let mut groups: BTreeMap<Key, (Vec<PathBuf>, Vec<PathBuf>)> = BTreeMap::new();
    for file in files {
        match classify(&file) {
            Some((key, Side::Input)) => groups.entry(key).or_default().0.push(file),
            Some((key, Side::Answer)) => groups.entry(key).or_default().1.push(file),
            None => {}
        }
    }
    let mut cases = Vec::new();
    for (key, (inputs, answers)) in groups {
        let answer = sole_answer(&inputs, &answers)?;
        for input in inputs {
            let name = if key.1.is_some() { &input } else { &key.0 };
            let name = name.strip_prefix(folder)?.display().to_string();
            let answer = answer.clone();
            cases.push(Case {
                name,
                input,
                answer,
            });
        }
    }
    ensure!(!cases.is_empty(), "no cases in {shown}: add X.in and X.out");
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(cases)
}

impl Case {
    pub(crate) fn open_input(&self) -> Result<File> {
        File::open(&self.input).with_context(|| cannot_read(&self.input))
    }

    pub(crate) fn read_answer(&self) -> Result<Vec<u8>> {
        read_answer(&self.answer)
    }
}

enum Side {
    Input,
    Answer,
}

/// What the files of one case share: the path up to `.in`, and COCI's number after it.
type Key = (PathBuf, Option<OsString>);

fn classify(file: &Path) -> Option<(Key, Side)> {
    let numbered = |ending: &&OsStr| {
        let bytes = ending.as_encoded_bytes();
        bytes.first().is_some_and(u8::is_ascii_digit) && bytes.iter().all(u8::is_ascii_alphanumeric)
    };
    let number = file.extension().filter(numbered);
    let file = number.map_or(file.to_owned(), |_| file.with_extension(""));
    let side = match file.extension()?.to_ascii_lowercase().to_str()? {
        "in" => Side::Input,
        "out" | "ans" => Side::Answer,
        _ => return None,
    };
    Some(((file.with_extension(""), number.map(OsStr::to_owned)), side))
}

/// Hidden entries are left out: editors and macOS archives keep look-alikes of cases in them.
fn files_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let start = Path::new(".").join(folder);
    let walk = WalkDir::new(&start).max_depth(depth).follow_links(true);
    let shown = |entry: &DirEntry| entry.depth() == 0 || !hidden(entry.path());
    let mut files = Vec::new();
    for entry in walk.sort_by_file_name().into_iter().filter_entry(shown) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            // A dangling link is a fault only if it is named like a case.
            Err(error) => match error.path() {
                Some(link) if error.depth() > 0 && hidden(link) => continue,
                Some(link) if link.is_symlink() && !link.exists() => link.to_owned(),
                _ => bail!("cannot search {}: {error}", folder.display()),
            },
        };
        files.push(folder.join(path.strip_prefix(&start)?));
    }
    Ok(files)
}

fn hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn sole_answer(inputs: &[PathBuf], answers: &[PathBuf]) -> Result<PathBuf> {
    for file in inputs.iter().chain(answers) {
        let regular = fs::metadata(file)
            .with_context(|| cannot_read(file))?
            .is_file();
        ensure!(regular, "{} is not a regular file", file.display());
    }
    let [first, others @ ..] = answers else {
        bail!("{} has no answer file (.out or .ans)", inputs[0].display());
    };
    let shown = first.display();
    ensure!(!inputs.is_empty(), "{shown} has no input file (.in)");
    for other in others {
        let same = read_answer(first)? == read_answer(other)?;
        ensure!(same, "{shown} and {} disagree", other.display());
    }
    Ok(first.clone())
}

/// An answer as a program would print it: no BOM, no UTF-16, no CRLF.
fn read_answer(path: &Path) -> Result<Vec<u8>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            decoder
                .utf8_passthru(true)
                .strip_bom(true)
                .build(file)
                .read_to_end(&mut bytes)
        })
        .with_context(|| cannot_read(path))?;
    Ok(fold_crlf(&bytes))
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

pub(crate) fn fold_crlf(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&i| !text[i..].starts_with(b"\r\n"));
    kept.map(|i| text[i]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_return_before_a_newline_is_folded() {
        assert_eq!(fold_crlf(b"a\r\nb\rc\r\r\n\r"), b"a\nb\rc\r\n\r");
    }
}
