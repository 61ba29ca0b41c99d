//! Lists the files that could belong to a case.

use super::cannot_read;
use super::name::{Name, Side};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use walkdir::WalkDir;

/// How ELF and Mach-O executables start.
const EXECUTABLES: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// Paths are relative to `folder`. Only files and folders that are `wanted` are looked at.
pub(super) fn names_in(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<Name>> {
    let start = Path::new(".").join(folder);
    let wanted = |path: &Path| path == start || path.strip_prefix(&start).is_ok_and(&wanted);
    let walk = WalkDir::new(&start).follow_links(true).sort_by_file_name();
    let mut names = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| wanted(entry.path())) {
        let (path, regular) = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => (entry.path().to_owned(), entry.file_type().is_file()),
            // A dangling link is a fault only if it is certainly part of a case.
            Err(error) => match error.path() {
                Some(path) if !wanted(path) => continue,
                Some(link) if link.is_symlink() && !link.exists() => (link.to_owned(), false),
                _ => bail!("cannot search {}: {error}", folder.display()),
            },
        };
        let name = Name::new(path.strip_prefix(&start)?.into());
        if !regular {
            let path = folder.join(&name.path);
            if name.certain.is_some() {
                fs::metadata(&path).with_context(|| cannot_read(&path))?;
            }
            ensure!(
                name.certain.is_none(),
                "{} is not a regular file",
                path.display()
            );
        } else if name.has(Side::Answer) {
            let program = name.certain != Some(Side::Input) && is_program(&path);
            names.extend((!program).then_some(name));
        } else if name.has(Side::Input) {
            names.push(name);
        }
    }
    Ok(names)
}

/// An answer may well start with `#!`, as a row of a grid, so that counts only in `a.out`.
fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    let script = start.starts_with(b"#!/") && path.ends_with("a.out");
    read.is_ok() && (script || EXECUTABLES.contains(&&start[..]))
}
