//! Finds the cases of a program that is given without a problem and without `--cases`.

use super::source_names::{NamedAfter, SourceNames};
use super::{other_problems::Layout, packages::Packages, remedies::working_option};
use crate::cases::{CaseFiles, FileKind, Listing, MANIFEST, Refusal, is_package, real};
use crate::settings::{has_rules, is_rules_file};
use anyhow::{Result, bail};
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

impl CaseFolder {
    /// Returns the nearest folder with rules or cases, from the source's own up to the current one.
    /// If there is none, it returns the current one.
    pub(crate) fn find(source: Option<&Path>) -> Result<Self> {
        let here = real("".as_ref())?;
        let current = Path::new(if here.ends_with("src") { ".." } else { "" });
        let Some(source) = source.and_then(with_real_folder) else {
            return Self::open(current, None, false);
        };
        let folders = own_folders(&source, &here);
        let nearest = Self::first_with_rules_or_cases(&folders, &source);
        if source.starts_with(&here) {
            return match nearest? {
                Some(own) => Ok(own),
                None => Self::open(current, Some(&source), !folders.is_empty()),
            };
        }

        // Above a source from elsewhere there may be anything, such as all of /tmp.
        let own = nearest.unwrap_or(None);
        let own = own.filter(|own| !own.has_gone_up || own.choose().is_ok());
        let current = Self::open(current, Some(&source), false);
        match (own, current) {
            (Some(own), Ok(current)) if current.has_rules_or_cases() => {
                let options = [own.path(), current.path()].map(working_option);
                let options = options
                    .into_iter()
                    .flatten()
                    .reduce(|a, b| format!("{a} or {b}"));
                let options = options.unwrap_or("--cases with this program's cases".into());
                bail!(Refusal {
                    reason: "both the source's folder and the current one have cases or rules"
                        .into(),
                    remedy: format!("give {options}"),
                })
            }
            (Some(own), _) => Ok(own),
            (None, current) => current,
        }
    }

    fn first_with_rules_or_cases(folders: &[&Path], source: &Path) -> Result<Option<Self>> {
        for (steps, folder) in folders.iter().enumerate() {
            let found = Self::open(folder, Some(source), steps > 0)?;
            if found.has_rules_or_cases() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn open(folder: &Path, source: Option<&Path>, has_gone_up: bool) -> Result<Self> {
        let top = real(folder)?;
        Ok(Self {
            listing: Listing::search(folder).map_err(|why| Refusal {
                reason: format!("{why:#}"),
                remedy: "give --cases".into(),
            })?,
            files: OnceCell::new(),
            source: source.map(|file| file.strip_prefix(&top).unwrap_or(file).into()),
            has_gone_up,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.listing.folder
    }

    pub(crate) fn into_listing(self) -> Listing {
        self.listing
    }

    /// Whether the folder is a package, or a subfolder has rules.
    pub(crate) fn has_rules_below(&self) -> bool {
        let is_below = |file: &PathBuf| is_rules_file(file) && file.iter().count() > 1;
        is_package(self.path()) || self.listing.files.iter().any(is_below)
    }

    /// Returns each `judge.toml` in a subfolder. Those that are named after the source come first.
    pub(crate) fn rules_files_below(&self) -> Vec<PathBuf> {
        let names = self.names();
        let mut files = Vec::from_iter(self.listing.files.iter().filter(|file| {
            is_rules_file(file) && !file.ends_with(MANIFEST) && file.iter().count() > 1
        }));
        files.sort_by_cached_key(|&file| (names.of(file) != Some(NamedAfter::This), file));
        files.iter().map(|file| self.path().join(file)).collect()
    }

    /// Returns the inputs that are named after the source, even if `choose` refuses.
    pub(crate) fn own_inputs(&self) -> Vec<&Path> {
        let (names, mut inputs) = (self.names(), self.files().inputs());
        inputs.retain(|input| names.of(self.below(input)) == Some(NamedAfter::This));
        inputs
    }

    pub(crate) fn own_files(&self) -> CaseFiles {
        let (names, mut files) = (self.names(), self.files().clone());
        (files.files).retain(|file| names.of(self.below(&file.path)) == Some(NamedAfter::This));
        files
    }

    /// Returns a source beside this one after which a case is named, even if `choose` refuses.
    pub(crate) fn other_source_with_cases(&self) -> Option<PathBuf> {
        let names = self.names();
        (self.files().inputs().into_iter()).find_map(|input| match names.of(self.below(input))? {
            NamedAfter::Beside(other) => Some(self.path().join(other)),
            _ => None,
        })
    }

    pub(super) fn below<'a>(&self, file: &'a Path) -> &'a Path {
        file.strip_prefix(self.path()).unwrap_or(file)
    }

    /// Whether the cases in a subfolder all seem to be for one problem.
    pub(super) fn is_one_problem(&self, subfolder: &Path) -> bool {
        let (names, packages) = (self.names(), Packages::new(&self.listing));
        let layout = Layout::new(&self.listing, &names, &packages, self.has_gone_up);
        let mut inputs = self.files().inputs();
        inputs.retain(|input| input.starts_with(self.path().join(subfolder)));
        layout.are_one_problem(&inputs)
    }

    pub(super) fn names(&self) -> SourceNames {
        SourceNames::new(&self.listing, self.source.as_deref())
    }

    pub(super) fn files(&self) -> &CaseFiles {
        self.files.get_or_init(|| CaseFiles::of(&self.listing))
    }

    fn has_rules_or_cases(&self) -> bool {
        has_rules(self.path()) || !self.files().inputs().is_empty()
    }

    /// Takes every case but those that are named after another source beside this one. It is an
    /// error if the rest seem to belong to several problems, or to another one.
    pub(crate) fn choose(&self) -> Result<ChosenCases> {
        let names = self.names();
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
        let inputs = files.inputs();
        let is_shared = |input: &&&Path| left_out > 0 && layout.named_after(input).is_none();
        let borrowed = layout.foreign_cases(&inputs);
        Ok(ChosenCases {
            shared: inputs.iter().filter(is_shared).map(PathBuf::from).collect(),
            borrowed_from: borrowed.first().map(|case| self.path().join(case.source)),
            files,
            left_out,
            other_sources,
        })
    }
}

/// Returns the source's folder and those above it, except any `src`. It stops before the first one
/// that is or holds the current folder. A folder below the current one is relative to it.
fn own_folders<'a>(source: &'a Path, here: &Path) -> Vec<&'a Path> {
    (source.ancestors().skip(1))
        .take_while(|folder| !here.starts_with(folder))
        .filter(|folder| !folder.ends_with("src"))
        .map(|folder| folder.strip_prefix(here).unwrap_or(folder))
        .collect()
}

/// A source that is a symbolic link belongs to the folder of the link.
fn with_real_folder(file: &Path) -> Option<PathBuf> {
    Some(real(file.parent()?).ok()?.join(file.file_name()?))
}
