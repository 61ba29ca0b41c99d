//! Tells which source a case or a folder is named after.

use crate::cases::{is_keyword, words};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// These words may come before the source's name, as in `test_a.in`.
const PREFIXES: &str = "case example sample test";

/// These words can name any problem's cases, so they do not tell one problem from another.
const GENERIC_WORDS: &str = "batch big bug corner custom data easy edge extra failed generated group \
    hard hidden large manual max medium min mine my official pretest private public random secret \
    set small src stress subtask t testcase testdata";

/// These words name a helper, and not a solution.
const HELPER_WORDS: &str = "brute check checker force gen generate generator interactor make \
    naive ref reference slow validate validator verify";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NamedAfter<'a> {
    This,
    /// Another solution that is no deeper in the program's folder than this one.
    Nearby(&'a Path),
    /// Another solution in the same folder as this one.
    Beside(&'a Path),
}

/// The paths are relative to the program's folder, or absolute outside it.
pub(super) struct SourceNames {
    pub(super) source: Option<PathBuf>,
    /// The sources at any depth that are not helpers.
    pub(super) solutions: Vec<PathBuf>,
    /// The words of each name, with `None` for this source.
    by_name: HashMap<Vec<String>, Option<PathBuf>>,
}

impl SourceNames {
    pub(super) fn new(sources: &[PathBuf], source: Option<&Path>) -> Self {
        let mut solutions = sources.to_vec();
        solutions.retain(|file| !is_helper_name(&stem_words(file)));
        let outside = source.filter(|file| file.is_absolute());
        let mut by_name = HashMap::new();
        if let Some(source) = source {
            let depth = outside.map_or(source.iter().count(), |_| 1);
            // Of two sources with one name, the one beside this source is inserted last.
            solutions.sort_by_cached_key(|file| (file.parent() == source.parent(), file.clone()));
            let own = stem_words(source);
            for file in &solutions {
                let name = stem_words(file);
                if (file.is_absolute() || file.iter().count() <= depth) && !is_generic_name(&name) {
                    // `a.cpp` is a solution to the same problem as `a_slow.py`.
                    let other = (!own.starts_with(&name)).then(|| file.clone());
                    by_name.insert(name, other);
                }
            }
            by_name.insert(own, None);
        }
        Self {
            source: source.map(PathBuf::from),
            solutions,
            by_name,
        }
    }

    /// Returns the solutions in the same folder as this source.
    pub(super) fn beside(&self) -> impl Iterator<Item = &PathBuf> {
        let folder = self.source.as_deref().and_then(Path::parent);
        (self.solutions.iter()).filter(move |file| file.parent() == folder)
    }

    /// Whether other sources leave out the cases that are named after this one.
    pub(super) fn keeps_its_cases(&self) -> bool {
        let name = self.source.as_deref().map(stem_words).unwrap_or_default();
        !is_helper_name(&name) && !is_generic_name(&name)
    }

    /// A path is named after a source if one of its parts starts with the source's words, as `a1.in`,
    /// `input_a.txt` and `a/1.in` start with `a`. If several sources match, the safest one is taken.
    pub(super) fn of(&self, path: &Path) -> Option<NamedAfter<'_>> {
        let folder = self.source.as_ref()?.parent();
        let mut found = Vec::new();
        for part in path.iter().map(words) {
            let prefixes = part.iter().take_while(|word| is_prefix(word)).count();
            // In `sample-2.in`, the number only counts the cases.
            let rest = Some(&part[prefixes..]).filter(|rest| !rest.first().is_some_and(is_number));
            for start in rest.into_iter().chain([&part[..]]) {
                found.extend(
                    (1..=start.len()).filter_map(|count| self.by_name.get(&start[..count])),
                );
            }
        }
        let named_after = found.into_iter().map(|other| match other {
            None => NamedAfter::This,
            Some(file) if file.parent() == folder => NamedAfter::Beside(file),
            Some(file) => NamedAfter::Nearby(file),
        });
        named_after.min()
    }
}

pub(super) fn stem_words(file: &Path) -> Vec<String> {
    words(file.file_stem().unwrap_or_default())
}

/// Returns the letter of a name like `A`, `c1`, `b-lakes` or `problem_d`.
pub(super) fn problem_letter(words: &[String]) -> Option<&String> {
    let first = (words.iter()).find(|word| !["problem", "task"].contains(&word.as_str()));
    first.filter(|word| word.len() == 1 && !is_number(word))
}

/// A folder with such a name is a group of cases, and a source with one keeps no cases to itself.
pub(super) fn is_generic_name(words: &[String]) -> bool {
    let mut named = words.iter().filter(|word| !is_number(word)).peekable();
    named.peek().is_some() && named.all(|word| is_prefix(word) || is_in(GENERIC_WORDS, word))
}

/// `gen_big` is a helper, but `b_make_it_zero` is not.
fn is_helper_name(words: &[String]) -> bool {
    let (helper, rest): (Vec<_>, Vec<_>) = words
        .iter()
        .cloned()
        .partition(|word| is_in(HELPER_WORDS, word));
    !helper.is_empty() && (rest.iter().all(is_number) || is_generic_name(&rest))
}

fn is_prefix(word: &str) -> bool {
    is_keyword(word) || is_in(PREFIXES, word)
}

/// Whether the word, or its singular, is in the list.
fn is_in(list: &str, word: &str) -> bool {
    (list.split(' ')).any(|own| own == word || Some(own) == word.strip_suffix('s'))
}

pub(super) fn is_number(word: &impl AsRef<str>) -> bool {
    word.as_ref().starts_with(|c: char| c.is_ascii_digit())
}
