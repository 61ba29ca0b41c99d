//! The rule: a source gets every case in its folder, but for those that are named after another source
//! beside it.

use super::source_names::{NamedAfter, SourceNames};
use super::{listing::FolderListing, objection::Objection, other_problems::Layout};
use crate::cases::{CaseFiles, FileKind};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(crate) struct ChosenCases {
    pub(crate) files: CaseFiles,
    /// How many cases are left out, and the sources that they are named after.
    pub(crate) left_out: usize,
    pub(crate) other_sources: BTreeSet<PathBuf>,
    /// Where some cases are left out, these inputs are named after no source. Every source gets them.
    pub(crate) shared: Vec<PathBuf>,
    /// Where no case is named after this source, the one that some are named after.
    pub(crate) borrowed_from: Option<PathBuf>,
}

/// It objects if the cases seem to belong to several problems, or to another one. `source` is relative
/// to the folder, or absolute if it lies outside.
pub(super) fn choose(
    listing: &FolderListing,
    source: Option<&Path>,
) -> Result<ChosenCases, Objection> {
    let names = SourceNames::new(&listing.sources, source);
    let layout = Layout::new(listing, &names);
    let mut files = keep_only_data_of_packages(listing)?;
    let (mut left_out, mut other_sources) = (0, BTreeSet::new());
    let mut inputs = files.inputs().into_iter();
    if inputs.any(|input| layout.named_after(input) == Some(NamedAfter::This)) {
        files.files.retain(|file| {
            let Some(NamedAfter::Beside(other)) = layout.named_after(&file.path) else {
                return true;
            };
            if file.kind == FileKind::Input {
                left_out += 1;
                other_sources.insert(listing.top().join(other));
            }
            false
        });
    }
    if let Some(objection) = layout.objection(&files) {
        return Err(objection);
    }
    keep_the_sources_lone_scratch(listing, source, &mut files);
    files.path = files.common_folder();
    let inputs = files.inputs();
    let is_shared = |input: &&&Path| left_out > 0 && layout.named_after(input).is_none();
    let borrowed = layout.foreign_cases(&inputs);
    Ok(ChosenCases {
        shared: inputs.iter().filter(is_shared).map(PathBuf::from).collect(),
        borrowed_from: borrowed.first().map(|case| listing.top().join(case.source)),
        files,
        left_out,
        other_sources,
    })
}

/// A package keeps other inputs beside its `data` folder, but a complete case there is not dropped.
fn keep_only_data_of_packages(listing: &FolderListing) -> Result<CaseFiles, Objection> {
    let package_outside_data = |file: &Path| {
        let package = listing.top().join(listing.package_of(file)?);
        (!file.starts_with(package.join("data"))).then_some(package)
    };
    let mut files = listing.cases.clone();
    for file in files.of_kind(FileKind::Input) {
        if file.answer.is_some()
            && let Some(package) = package_outside_data(&file.path)
        {
            let input = file.path.clone();
            return Err(Objection::OutsideData { input, package });
        }
    }
    (files.files).retain(|file| package_outside_data(&file.path).is_none());
    Ok(files)
}

/// A message offers to run a lone `input.txt`. If one lies beside the source, any other is not meant.
fn keep_the_sources_lone_scratch(
    listing: &FolderListing,
    source: Option<&Path>,
    files: &mut CaseFiles,
) {
    let is_beside = |file: &Path| listing.below(file).parent() == source.and_then(Path::parent);
    if files
        .of_kind(FileKind::LoneScratch)
        .any(|file| is_beside(&file.path))
    {
        (files.files).retain(|file| file.kind != FileKind::LoneScratch || is_beside(&file.path));
    }
}
