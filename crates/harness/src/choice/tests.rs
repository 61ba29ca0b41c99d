//! The rule and each of its signs, on listings in memory. The signs have the manual's names.

use super::{listing::FolderListing, objection::Objection, rule::choose};
use crate::cases::FileKind;
use std::path::Path;

/// `X.in` is a complete case, and `input.txt` a scratch pair. A `problem.yaml` makes a package.
fn listing(paths: &str) -> FolderListing {
    let mut listing = FolderListing::default();
    for path in paths.split(' ').map(Path::new) {
        let folder = path.parent().unwrap().to_owned();
        match path.extension().unwrap().to_str().unwrap() {
            "in" => listing.cases.add_case(path.into()),
            "txt" => {
                listing.cases.add_case(path.into());
                listing.cases.files.last_mut().unwrap().kind = FileKind::Scratch;
            }
            "py" => listing.sources.push(path.into()),
            rules => {
                listing.has_rules |= folder.as_os_str().is_empty();
                (listing.packages).extend((rules == "yaml").then(|| folder.clone()));
                listing.with_rules_file.insert(folder);
            }
        }
    }
    listing
}

/// Returns the inputs that the first source gets, or the objection.
fn result(listing: &FolderListing) -> String {
    let shown = |path: &Path| path.to_string_lossy().replace('\\', "/");
    match choose(listing, Some(&listing.sources[0])) {
        Ok(chosen) => Vec::from_iter(chosen.files.inputs().into_iter().map(shown)).join(" "),
        Err(Objection::OutsideData { input, .. }) => format!("{} is outside data", shown(&input)),
        Err(Objection::OtherSource { source, .. }) => format!("for {}", shown(&source)),
        Err(Objection::OnlyScratch { input }) => format!("only {}", shown(&input)),
        Err(Objection::SeveralProblems { folder, second, .. }) => {
            format!("{}/ and {}/", shown(&folder), shown(&second))
        }
        Err(Objection::OtherProblem { folder, .. }) => format!("for {}/", shown(&folder)),
    }
}

#[track_caller]
fn gives(paths: &str, expected: &str) {
    assert_eq!(result(&listing(paths)), expected, "{paths}");
}

#[test]
fn cases_are_left_out_only_if_some_are_named_after_this_source() {
    gives("a.py b.py a1.in b1.in bug.in", "a1.in bug.in");
    gives(
        "a.py b.py test_a.in b-lakes/1.in big.in",
        "test_a.in big.in",
    );
    gives("hay.py paint.py paint.in", "paint.in");
    gives("a.py a.in b.in", "a.in b.in");
}

#[test]
fn a_helper_or_a_source_with_a_generic_name_keeps_no_cases_to_itself() {
    for name in ["T", "max", "force", "gen_big"] {
        let both = format!("C.in {name}.in");
        gives(&format!("C.py {name}.py {both}"), &both);
        gives(&format!("{name}.py C.py {both}"), &format!("{name}.in"));
    }
}

#[test]
fn a_name_and_a_longer_one_that_starts_with_it_share_their_cases() {
    gives("milk.py milk2.py milk.in milk2.in", "milk.in milk2.in");
    gives("milk2.py milk.py milk.in milk2.in", "milk.in milk2.in");
    gives("milk1.py milk2.py milk1.in milk2.in", "milk1.in");
}

#[test]
fn source_letter() {
    gives("1878B.py a.py a1.in", "for a.py");
    gives("fast.py a.py a1.in", "a1.in");
}

#[test]
fn other_number() {
    gives("task2.py task1.py task1.in", "for task1.py");
    gives("fast2.py task1.py task1.in", "task1.in");
}

#[test]
fn second_source() {
    gives("hay.py milk.py paint.py milk.in paint.in", "for paint.py");
    gives("hay.py milk.py milk.in paint.in", "milk.in paint.in");
}

#[test]
fn source_elsewhere() {
    gives("new/hay.py old.py old.in", "for old.py");
    gives("new/hay.py x/y/old.py old.in", "old.in");
}

#[test]
fn folder_letter() {
    gives("a.py b/1.in", "for b/");
    gives("a.py bb/1.in", "bb/1.in");
    gives("hay.py b/1.in", "b/1.in");
}

#[test]
fn own_solution() {
    gives("a.py sum/src/sol.py sum/1.in", "for sum/");
    gives("a.py sum/gen.py sum/1.in", "sum/1.in");
    gives("a.py tests/sol.py tests/1.in", "tests/1.in");
}

#[test]
fn own_rules() {
    gives("a.py 1.in sum/judge.toml sum/1.in", "sum/ and /");
    gives(
        "a.py judge.toml 1.in sum/judge.toml sum/1.in",
        "1.in sum/1.in",
    );
    gives(
        "a.py judge.toml 1.in sum/problem.yaml sum/data/1.in",
        "sum/ and /",
    );
}

#[test]
fn checkout_problem() {
    let mut listing = listing("a.py 1.in testdata/sum/1.in");
    assert_eq!(result(&listing), "1.in testdata/sum/1.in");
    listing.checkout_problems.insert("testdata/sum".into());
    assert_eq!(result(&listing), "testdata/sum/ and /");
}

#[test]
fn top_level_folder() {
    gives("a.py maze/1.in sum/1.in", "maze/ and sum/");
    gives("a.py judge.toml maze/1.in sum/1.in", "maze/1.in sum/1.in");
    gives("a.py 01/x.in 02/x.in", "01/x.in 02/x.in");
    gives("a.py large/1.in sum/1.in", "large/1.in sum/1.in");
}

#[test]
fn sibling_folder() {
    gives("sum.py t/maze/1.in t/sum/1.in", "t/sum/ and t/maze/");
    gives("hay.py t/maze/1.in t/sum/1.in", "t/maze/1.in t/sum/1.in");
}

#[test]
fn a_lone_subfolder_is_another_problem_if_the_search_has_gone_up() {
    let mut listing = listing("maze/b.py sum/1.in");
    assert_eq!(result(&listing), "sum/1.in");
    listing.has_gone_up = true;
    assert_eq!(result(&listing), "for sum/");
}

#[test]
fn a_case_outside_a_packages_data_or_a_folder_with_only_scratch_files_is_refused() {
    gives(
        "a.py problem.yaml data/1.in bug.in",
        "bug.in is outside data",
    );
    gives("a.py 1.in old/input.txt", "only old/input.txt");
    gives("a.py old/1.in old/input.txt input.txt", "old/1.in");
}
