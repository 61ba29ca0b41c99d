//! Finds the folder of a program that is given without a problem and without `--cases`.

use super::listing::{FolderListing, IsTestdata};
use super::remedies::{refusal, working_option};
use super::rule::{ChosenCases, choose};
use super::source_names::{NamedAfter, SourceNames};
use crate::cases::{CaseFiles, Listing, MANIFEST, Refusal, Walk, is_package, real};
use crate::settings::{has_rules, is_rules_file};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// `test` takes the cases of this folder, and `stress` takes their rules.
pub(crate) struct ProgramFolder {
    pub(crate) files: Listing,
    /// `stress` seldom needs this, and it is slow to read in a large folder.
    listing: OnceLock<FolderListing>,
    /// The path is relative to the folder, or absolute if the source lies outside it.
    pub(super) source: Option<PathBuf>,
    has_gone_up: bool,
    search: FolderSearch,
}

/// What a search for the program's folder starts from.
#[derive(Clone)]
struct FolderSearch {
    /// The path is absolute.
    source: Option<PathBuf>,
    is_testdata: IsTestdata,
    /// The inputs of cases that are not saved yet, but are to be listed.
    new_inputs: Vec<PathBuf>,
}

impl FolderSearch {
    /// Returns the nearest folder with rules or cases, from the source's own up to the current one.
    /// If there is none, it returns the current one.
    fn run(&self) -> Result<ProgramFolder, Refusal> {
        let here = real("".as_ref()).map_err(cannot_search)?;
        let current = Path::new(if here.ends_with("src") { ".." } else { "" });
        let Some(source) = &self.source else {
            return self.open(current, false);
        };
        let folders = own_folders(source, &here);
        let nearest = self.first_with_rules_or_cases(&folders);
        if source.starts_with(&here) {
            return nearest?.map_or_else(|| self.open(current, !folders.is_empty()), Ok);
        }

        // Above a source from elsewhere there may be anything, such as all of /tmp.
        let own = nearest.unwrap_or(None);
        let own = own.filter(|own| !own.has_gone_up || own.choose().is_ok());
        match (own, self.open(current, false)) {
            (Some(own), Ok(current)) if current.has_rules_or_cases() => {
                let options = [own.path(), current.path()].map(working_option);
                let options = options
                    .into_iter()
                    .flatten()
                    .reduce(|a, b| format!("{a} or {b}"));
                let options = options.unwrap_or("--cases with this program's cases".into());
                Err(Refusal {
                    reason: "both the source's folder and the current one have cases or rules"
                        .into(),
                    remedy: format!("give {options}"),
                })
            }
            (Some(own), _) => Ok(own),
            (None, current) => current,
        }
    }

    fn first_with_rules_or_cases(
        &self,
        folders: &[&Path],
    ) -> Result<Option<ProgramFolder>, Refusal> {
        for (steps, folder) in folders.iter().enumerate() {
            let found = self.open(folder, steps > 0)?;
            if found.has_rules_or_cases() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn open(&self, folder: &Path, has_gone_up: bool) -> Result<ProgramFolder, Refusal> {
        let top = real(folder).map_err(cannot_search)?;
        Ok(ProgramFolder {
            files: Listing::search(folder).map_err(cannot_search)?,
            listing: OnceLock::new(),
            source: (self.source.as_ref())
                .map(|file| file.strip_prefix(&top).unwrap_or(file).into()),
            has_gone_up,
            search: self.clone(),
        })
    }
}

impl ProgramFolder {
    pub(crate) fn find(source: Option<&Path>, is_testdata: IsTestdata) -> Result<Self, Refusal> {
        let source = source.and_then(with_real_folder);
        FolderSearch {
            source,
            is_testdata,
            new_inputs: Vec::new(),
        }
        .run()
    }

    /// Returns the folder that the program would have, if a case with this input were saved too.
    pub(super) fn with_case(&self, input: &Path) -> Result<Self, Refusal> {
        let mut search = self.search.clone();
        search.new_inputs.push(input.into());
        search.run()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.files.folder
    }

    pub(crate) fn choose(&self) -> Result<ChosenCases, Refusal> {
        let source = self.source.as_deref();
        choose(self.listing(), source).map_err(|objection| refusal(objection, self.path(), source))
    }

    /// Whether the folder is a package, or a subfolder has rules.
    pub(crate) fn has_rules_below(&self) -> bool {
        let is_below = |file: &PathBuf| is_rules_file(file) && file.iter().count() > 1;
        is_package(self.path()) || self.files.files.iter().any(is_below)
    }

    /// Returns each `judge.toml` in a subfolder. Those that are named after the source come first.
    pub(crate) fn rules_files_below(&self) -> Vec<PathBuf> {
        let names = self.names();
        let mut files = Vec::from_iter(self.files.files.iter().filter(|file| {
            is_rules_file(file) && !file.ends_with(MANIFEST) && file.iter().count() > 1
        }));
        files.sort_by_cached_key(|&file| (names.of(file) != Some(NamedAfter::This), file));
        files.iter().map(|file| self.path().join(file)).collect()
    }

    /// Returns the cases that are named after the source, even if `choose` refuses.
    pub(crate) fn named_after_source(&self) -> CaseFiles {
        let (names, listing) = (self.names(), self.listing());
        let mut files = listing.cases.clone();
        (files.files).retain(|file| names.of(listing.below(&file.path)) == Some(NamedAfter::This));
        files
    }

    /// Returns a source beside this one after which a case is named, even if `choose` refuses.
    pub(super) fn other_source_with_cases(&self) -> Option<PathBuf> {
        let (names, listing) = (self.names(), self.listing());
        (listing.cases.inputs().into_iter()).find_map(|input| {
            match names.of(listing.below(input))? {
                NamedAfter::Beside(other) => Some(self.path().join(other)),
                _ => None,
            }
        })
    }

    /// Whether there are cases besides `new`, all with names like `1.in`. They are then for one problem.
    pub(crate) fn has_only_unnamed_cases(&self, new: &Path) -> bool {
        let (names, listing) = (self.names(), self.listing());
        let mut stored = listing.cases.inputs();
        stored.retain(|input| *input != new);
        !stored.is_empty()
            && stored
                .iter()
                .all(|input| names.of(listing.below(input)).is_none())
    }

    /// Whether a source that is added later would leave out a case at this path.
    pub(crate) fn keeps_to_its_problem(&self, input: &Path) -> bool {
        let names = self.names();
        names.keeps_its_cases() && names.of(self.listing().below(input)).is_some()
    }

    pub(super) fn names(&self) -> SourceNames {
        SourceNames::new(&self.listing().sources, self.source.as_deref())
    }

    pub(super) fn listing(&self) -> &FolderListing {
        self.listing.get_or_init(|| {
            let source = self.source.as_deref();
            let mut listing = FolderListing::read(
                &self.files,
                source,
                self.has_gone_up,
                self.search.is_testdata,
            );
            for input in &self.search.new_inputs {
                if let Some(path) = Walk::Searched.path_to(self.path(), input) {
                    listing.cases.add_case(path);
                }
            }
            listing
        })
    }

    fn has_rules_or_cases(&self) -> bool {
        has_rules(self.path()) || !self.listing().cases.inputs().is_empty()
    }
}

fn cannot_search(why: anyhow::Error) -> Refusal {
    Refusal {
        reason: format!("{why:#}"),
        remedy: "give --cases".into(),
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
