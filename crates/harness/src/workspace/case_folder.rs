//! Finds the cases of a program that is given without a problem and without `--cases`.

use super::source_names::{NamedAfter, SourceNames};
use super::{cases_option::cases_option, other_problems::Layout, packages::Packages};
use crate::cases::{CaseFiles, FileKind, Listing, is_package, real};
use crate::settings::{has_rules, is_rules_file};
use anyhow::{Result, anyhow, ensure};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The program's folder. `test` takes its cases, and `stress` takes their rules.
pub(crate) struct CaseFolder {
    listing: Listing,
    /// `stress` needs these only if there are rules to choose from, so they are found on demand.
    files: OnceCell<CaseFiles>,
    /// The path is relative to the folder, or absolute if the source lies outside it.
    source: Option<PathBuf>,
    /// Whether the search had to go up from the source's own folder.
    has_gone_up: bool,
}

pub(crate) struct ChosenCases {
    pub(crate) files: CaseFiles,
    /// How many cases are left out, and the sources that they are named after.
    pub(crate) left_out: usize,
    pub(crate) other_sources: BTreeSet<PathBuf>,
}

impl CaseFolder {
    /// Returns the nearest folder with rules or cases, from the source's own up to the current one.
    /// If there is none, it returns the current one.
    pub(crate) fn find(source: Option<&Path>) -> Result<Self> {
        let (here, source) = (real("".as_ref())?, source.and_then(with_real_folder));
        let open = |folder: &Path, has_gone_up| Self::open(folder, source.as_deref(), has_gone_up);
        let current = Path::new(if here.ends_with("src") { ".." } else { "" });
        let upward = source.iter().flat_map(|file| file.ancestors().skip(1));
        let upward = upward.take_while(|folder| !here.starts_with(folder));
        let upward = Vec::from_iter(upward.filter(|folder| !folder.ends_with("src")));
        let nearest = (upward.iter().enumerate())
            .map(|(steps, folder)| open(folder.strip_prefix(&here).unwrap_or(folder), steps > 0))
            .find(|found| found.as_ref().map_or(true, Self::has_rules_or_cases));
        match nearest {
            _ if source.as_ref().is_some_and(|file| file.starts_with(&here)) => {
                nearest.unwrap_or_else(|| open(current, !upward.is_empty()))
            }
            // Above a source from elsewhere there may be anything, such as all of /tmp.
            Some(Ok(its)) if !its.has_gone_up || its.choose().is_ok() => {
                ensure!(
                    !open(current, false).is_ok_and(|here| here.has_rules_or_cases()),
                    "both the source's folder and the current one have cases; give {} or --cases .",
                    cases_option(its.path())
                );
                Ok(its)
            }
            _ => open(current, false),
        }
    }

    fn open(folder: &Path, source: Option<&Path>, has_gone_up: bool) -> Result<Self> {
        let top = real(folder)?;
        Ok(Self {
            listing: Listing::search(folder).map_err(|why| anyhow!("{why:#}; give --cases"))?,
            files: OnceCell::new(),
            source: source.map(|file| file.strip_prefix(&top).unwrap_or(file).into()),
            has_gone_up,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.listing.folder
    }

    /// Whether the folder is a package, or a subfolder has rules.
    pub(crate) fn has_rules_below(&self) -> bool {
        let is_below = |file: &PathBuf| is_rules_file(file) && file.iter().count() > 1;
        is_package(self.path()) || self.listing.files.iter().any(is_below)
    }

    fn files(&self) -> &CaseFiles {
        self.files.get_or_init(|| CaseFiles::of(&self.listing))
    }

    fn has_rules_or_cases(&self) -> bool {
        has_rules(self.path()) || !self.files().inputs().is_empty()
    }

    /// Takes every case but those that are named after another source beside this one. It is an
    /// error if the rest seem to belong to several problems, or to another one.
    pub(crate) fn choose(&self) -> Result<ChosenCases> {
        let names = SourceNames::new(&self.listing, self.source.as_deref());
        let packages = Packages::new(&self.listing);
        let layout = Layout::new(&self.listing, &names, &packages, self.has_gone_up);
        let mut files = self.files().clone();
        packages.keep_only_their_data(&mut files)?;
        let (mut left_out, mut other_sources) = (0, BTreeSet::new());
        let mut inputs = files.inputs().into_iter();
        if inputs.any(|input| layout.named_after(input) == Some(NamedAfter::This)) {
            files.files.retain(|file| {
                let Some(NamedAfter::Beside(other)) = layout.named_after(&file.path) else {
                    return true;
                };
                if file.kind == FileKind::Input {
                    left_out += 1;
                    other_sources.insert(self.path().join(other));
                }
                false
            });
        }
        layout.ensure_one_problem(&files)?;
        files.path = files.common_folder();
        Ok(ChosenCases {
            files,
            left_out,
            other_sources,
        })
    }
}

/// A source that is a symbolic link belongs to the folder of the link.
fn with_real_folder(file: &Path) -> Option<PathBuf> {
    Some(real(file.parent()?).ok()?.join(file.file_name()?))
}
