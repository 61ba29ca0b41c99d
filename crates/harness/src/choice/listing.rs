//! All that the choice of cases knows about a program's folder.

use crate::build::Kind;
use crate::cases::{CaseFiles, Listing, MANIFEST, is_package};
use crate::settings::{has_rules, is_rules_file};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Tells whether a folder is the testdata of a checkout's problem.
pub(crate) type IsTestdata = fn(&Path) -> bool;

/// The paths of the cases start with the folder. All others are relative to it.
#[derive(Default)]
pub(super) struct FolderListing {
    pub(super) cases: CaseFiles,
    /// The source files at any depth. Those beside a source outside the folder have absolute paths.
    pub(super) sources: Vec<PathBuf>,
    /// Whether the folder itself has rules.
    pub(super) has_rules: bool,
    /// The folders that have a `judge.toml` or a `problem.yaml`.
    pub(super) with_rules_file: HashSet<PathBuf>,
    pub(super) packages: HashSet<PathBuf>,
    pub(super) checkout_problems: HashSet<PathBuf>,
    /// Whether the search for this folder had to go up from the source's own.
    pub(super) has_gone_up: bool,
}

impl FolderListing {
    pub(super) fn read(
        listing: &Listing,
        source: Option<&Path>,
        has_gone_up: bool,
        is_testdata: IsTestdata,
    ) -> Self {
        let Listing { folder, files, .. } = listing;
        let mut sources = Vec::from_iter(
            files
                .iter()
                .filter(|file| has_source_extension(file))
                .cloned(),
        );
        if let Some(outside) = source
            .filter(|file| file.is_absolute())
            .and_then(Path::parent)
        {
            let beside = Listing::shallow(outside).files.into_iter();
            sources.extend(
                beside
                    .filter(|file| has_source_extension(file))
                    .map(|file| outside.join(file)),
            );
        }
        let folders_with = |is_wanted: fn(&Path) -> bool| {
            let wanted = files.iter().filter(move |file| is_wanted(file));
            wanted.filter_map(|file| file.parent())
        };
        let with_manifest = folders_with(|file| file.ends_with(MANIFEST));
        let subfolders = HashSet::<_>::from_iter(folders_with(|_| true));
        let in_testdata = (subfolders.into_iter().flat_map(Path::ancestors)).filter(|path| {
            path.parent()
                .is_some_and(|above| above.ends_with("testdata"))
        });
        Self {
            cases: CaseFiles::of(listing),
            sources,
            has_rules: has_rules(folder),
            with_rules_file: folders_with(is_rules_file).map(PathBuf::from).collect(),
            packages: (with_manifest.filter(|path| is_package(&folder.join(path))))
                .map(PathBuf::from)
                .collect(),
            checkout_problems: (in_testdata.filter(|path| is_testdata(&folder.join(path))))
                .map(PathBuf::from)
                .collect(),
            has_gone_up,
        }
    }

    pub(super) fn top(&self) -> &Path {
        &self.cases.top
    }

    /// Returns the path of a case's file relative to the folder.
    pub(super) fn below<'a>(&self, file: &'a Path) -> &'a Path {
        file.strip_prefix(self.top()).unwrap_or(file)
    }

    /// Returns the ICPC package that holds a case's file.
    pub(super) fn package_of<'a>(&self, file: &'a Path) -> Option<&'a Path> {
        (self.below(file).ancestors()).find(|folder| self.packages.contains(*folder))
    }
}

fn has_source_extension(file: &Path) -> bool {
    Kind::of(file).is_some()
}
