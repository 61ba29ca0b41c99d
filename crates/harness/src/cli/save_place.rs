//! Checks that the next `test` will run the case that `--save` writes, under the rules of the search.

use super::{groups::find_and_group, new_inputs::NewInputs, options::Options};
use crate::cases::{SavePaths, real};
use crate::{process::option, report::Notices};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A path outside both the current folder and the program's is taken as meant, and gets a warning.
pub(super) fn checked(
    path: &Path,
    options: &Options,
    rules: &mut NewInputs,
    notices: &mut Notices,
) -> Result<SavePaths> {
    let paths = SavePaths::new(path)?;
    let is_near = |input: &Path| {
        let folders = rules.top.iter().flat_map(|top| [top, Path::new("")]);
        (folders.flat_map(real))
            .any(|folder| real(input).is_ok_and(|input| input.starts_with(folder)))
    };
    if !paths.with_empty_case(is_near)? {
        notices.warn("`test` finds the saved case only if --cases names it");
        return Ok(paths);
    }
    let Err(why) = try_place(&paths, options, rules) else {
        return Ok(paths);
    };
    let name = path.file_name().unwrap_or_default().display().to_string();
    // In a contest in one folder, a case may need the source's name.
    let source = options.program_file().and_then(Path::file_stem);
    let with_source = source.map(|stem| format!("{}-{name}", stem.display()));
    let names = Vec::from_iter([name].into_iter().chain(with_source));
    let homes = rules.homes.iter();
    let places = homes.flat_map(|home| names.iter().filter_map(|name| free_place(home, name)));
    let places = Vec::from_iter(places);
    let advice = match places
        .iter()
        .find(|(_, paths)| try_place(paths, options, rules).is_ok())
    {
        Some((place, _)) => format!("give {}", option("save", place.as_os_str())),
        None => "or else save outside the current folder".into(),
    };
    bail!(
        "the next `test` would not repeat a failure saved as {}.in: {why:#}; {advice}",
        path.display()
    )
}

/// Adds a number to the name if it is taken.
fn free_place(folder: &Path, name: &str) -> Option<(PathBuf, SavePaths)> {
    let names = [name.into()]
        .into_iter()
        .chain((2..100).map(|number| format!("{name}-{number}")));
    names
        .map(|name| folder.join(name))
        .find_map(|place| SavePaths::new(&place).ok().map(|paths| (place, paths)))
}

/// Saves an empty case for a moment, and looks for it as `test` does.
fn try_place(paths: &SavePaths, options: &Options, rules: &mut NewInputs) -> Result<()> {
    paths.with_empty_case(|input| {
        let (loader, notices) = (&mut rules.loader, &mut Notices::default());
        let all = find_and_group(options, options.problem(), &[], loader, true, notices)?;
        let mut named_alike =
            (all.cases.iter()).filter(|(case, _)| case.input.file_name() == input.file_name());
        let (_, group) = named_alike
            .find(|(case, _)| real(&case.input).ok() == real(input).ok())
            .context("it would not be among the cases")?;
        ensure!(
            Rc::ptr_eq(&all.groups[*group].config, &rules.config),
            "it would get other rules"
        );
        Ok(())
    })?
}
