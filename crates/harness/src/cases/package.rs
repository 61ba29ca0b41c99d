//! Recognises a problem package, and the folders in it that hold no cases.

use std::path::{self, Path, PathBuf};

pub(crate) const MANIFEST: &str = "problem.yaml";
const POLYGON_MANIFEST: &str = "problem.xml";

/// An ICPC package keeps the tests of its validators in these folders. Drafts of the format add an
/// `s`.
const VALIDATOR_TESTS: [&str; 4] = [
    "invalid_input",
    "invalid_answer",
    "invalid_output",
    "valid_output",
];

/// These folders in the `data` folder of an ICPC package hold inputs that are not cases.
const OTHER_PACKAGE_FOLDERS: [&str; 2] = ["testing_tool_test", "bad"];

/// Whether the folder is an ICPC package.
pub(crate) fn is_package(folder: &Path) -> bool {
    folder.join(MANIFEST).exists() && folder.join("data").is_dir()
}

/// Whether this is the `data` folder of an ICPC package.
pub(crate) fn is_package_data(folder: &Path) -> bool {
    folder.ends_with("data") && folder.parent().is_some_and(is_package)
}

/// Whether a new file would bring the `data` folder that a `problem.yaml` lacks.
pub(crate) fn makes_a_package(input: &Path) -> bool {
    input.ancestors().any(|folder| {
        folder.ends_with("data") && !folder.exists() && folder.with_file_name(MANIFEST).exists()
    })
}

/// Returns the folder to search for cases: `data` if `path` is a package, and else `path`.
pub(crate) fn cases_at(path: &Path) -> PathBuf {
    match is_package(path) {
        true => path.join("data"),
        false => path.into(),
    }
}

/// Whether the path lies among the tests of an ICPC package or of a Polygon one.
pub(super) fn is_among_package_tests(path: &Path) -> bool {
    let has_tests =
        |folder: &Path| is_package_data(folder) || folder.join(POLYGON_MANIFEST).exists();
    path::absolute(path).is_ok_and(|path| path.ancestors().any(has_tests))
}

/// Whether a package would keep inputs here that are not cases. A name that a user might also
/// choose, such as `bad`, counts only in its place in a package.
pub(super) fn is_for_other_inputs(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_above = |name| folder.with_file_name("..").join(name).exists();
    VALIDATOR_TESTS.contains(&name.strip_suffix('s').unwrap_or(&name))
        || name.ends_with(".files") && folder.with_extension("in").exists()
        || OTHER_PACKAGE_FOLDERS.contains(&&name[..]) && is_above(MANIFEST)
        || folder.ends_with("files/tests") && (is_above(POLYGON_MANIFEST) || is_above("tests"))
}
