//! The ICPC packages in a program's folder. Only the files in their `data` folders are cases.

use super::remedies::working_option;
use crate::cases::{
    CaseFiles, FileKind, Listing, MANIFEST, Refusal, cases_at, cases_option, is_package,
};
use anyhow::{Result, bail};
use std::collections::HashSet;
use std::path::Path;

pub(super) struct Packages<'a> {
    top: &'a Path,
    /// These paths are relative to `top`.
    folders: HashSet<&'a Path>,
}

impl<'a> Packages<'a> {
    pub(super) fn new(listing: &'a Listing) -> Self {
        let top = &listing.folder;
        let manifests = listing.files.iter().filter(|file| file.ends_with(MANIFEST));
        let folders = (manifests.filter_map(|file| file.parent()))
            .filter(|folder| is_package(&top.join(folder)))
            .collect();
        Self { top, folders }
    }

    /// `folder` is relative to the program's folder.
    pub(super) fn contains(&self, folder: &Path) -> bool {
        self.folders.contains(folder)
    }

    /// Returns the package that holds this file, relative to the program's folder.
    pub(super) fn of<'b>(&self, file: &'b Path) -> Option<&'b Path> {
        let below = file.strip_prefix(self.top).unwrap_or(file);
        below.ancestors().find(|folder| self.contains(folder))
    }

    /// A package keeps other inputs beside its `data` folder, but a complete case there is refused.
    pub(super) fn keep_only_their_data(&self, files: &mut CaseFiles) -> Result<()> {
        let package_outside_data = |file: &Path| {
            let package = self.top.join(self.of(file)?);
            (!file.starts_with(cases_at(&package))).then_some(package)
        };
        for file in files.of_kind(FileKind::Input) {
            if file.answer.is_some()
                && let Some(package) = package_outside_data(&file.path)
            {
                bail!(Refusal {
                    reason: format!(
                        "{} lies in an ICPC package but outside its data",
                        file.path.display()
                    ),
                    remedy: format!(
                        "move it into {}, or give {}",
                        cases_at(&package).join("secret").display(),
                        working_option(&package).unwrap_or_else(|| cases_option(&file.path))
                    ),
                });
            }
        }
        (files.files).retain(|file| package_outside_data(&file.path).is_none());
        Ok(())
    }
}
