//! The reasons why the cases in a program's folder are not run.

use std::path::PathBuf;

/// Each path starts with the program's folder.
#[derive(Debug, PartialEq)]
pub(super) enum Objection {
    /// A complete case lies in an ICPC package, but outside its `data` folder.
    OutsideData { input: PathBuf, package: PathBuf },
    /// A case is named after another source, which seems to solve another problem.
    OtherSource {
        input: PathBuf,
        source: PathBuf,
        is_beside: bool,
    },
    /// A subfolder has only scratch files, which may well be meant as a case.
    OnlyScratch { input: PathBuf },
    /// `folder`, which holds `input`, seems to be one problem and `second` another.
    SeveralProblems {
        folder: PathBuf,
        input: PathBuf,
        second: PathBuf,
    },
    /// The only problem's folder, which holds `input`, seems not to be for this source.
    OtherProblem { folder: PathBuf, input: PathBuf },
}
