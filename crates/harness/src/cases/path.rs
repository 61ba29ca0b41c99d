//! Finds the keywords in a path that mark a file as an input or an answer.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The keywords for inputs and for answers, in order of priority. The last one in each list is for
/// Polygon's names `01` and `01.a`.
const INPUTS: [&str; 5] = ["in", "inp", "input", "inputs", ""];
const ANSWERS: [&str; 10] = [
    "ans", "answer", "answers", "expected", EXP, "out", "output", "outputs", "sol", ".a",
];

/// This keyword is also a common name for a problem. So it pairs files like any other, but alone it
/// says what a file is only as its extension.
const EXP: &str = "exp";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Input,
    Answer,
}

/// A keyword as it is written, its side, and its index in that side's list.
#[derive(PartialEq)]
struct Keyword(Vec<u8>, Side, usize);

pub(super) struct CasePath {
    pub(super) path: PathBuf,
    /// The path with each keyword replaced by a NUL. The files of one case have the same pattern.
    pub(super) pattern: Vec<u8>,
    words: Vec<Keyword>,
    /// The side, if the extension leaves no doubt: `X.in`, `X.out` or `X.ans`. A number may follow,
    /// as in COCI's `X.in.1`.
    pub(super) certain: Option<Side>,
}

/// How much an answer's path differs from its input's path. The smallest distance is the best pair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// Whether the paths differ in more than the extension `.in` and one from `.ans` to `.out`.
    pub(super) beyond_extension: bool,
    /// The number of keywords from the first one that differs to the end of the path.
    pub(super) words_to_end: usize,
    /// The index of the answer's keyword, where 0 is `ans`, and then the index of the input's.
    pub(super) priority: (usize, usize),
}

impl CasePath {
    pub(super) fn new(path: PathBuf) -> Self {
        let mut rest = path.as_os_str().as_encoded_bytes();
        let (mut pattern, mut words) = (Vec::new(), Vec::new());
        let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
        let polygon = match path.extension() {
            _ if !stem.iter().all(u8::is_ascii_digit) => None,
            None => word(b""),
            Some(extension) if extension == "a" => word(b".a"),
            Some(_) => None,
        };
        rest = &rest[..rest.len() - polygon.as_ref().map_or(0, |word| word.0.len())];
        for piece in pieces(rest) {
            rest = &rest[piece.len()..];
            // A package's input_validators and output_validators hold programs.
            match word(piece).filter(|_| !rest.starts_with(b"_validator")) {
                Some(word) => {
                    pattern.push(0);
                    words.push(word);
                }
                None => pattern.extend(piece),
            }
        }
        pattern.extend(polygon.as_ref().map(|_| b'/'));
        words.extend(polygon);
        let unnumbered = if numbered(&path) {
            path.with_extension("")
        } else {
            path.clone()
        };
        let extension = unnumbered
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase();
        let certain = match extension.as_encoded_bytes() {
            b"in" => Some(Side::Input),
            b"out" | b"ans" => Some(Side::Answer),
            _ => None,
        };
        let mut name = Self {
            path,
            pattern,
            words,
            certain,
        };
        // With another keyword, as in `in/O.1`, the letter is the name of a problem.
        if let Some(side) = usaco_side(&name.path).filter(|_| name.marks().next().is_none()) {
            let letter = name.pattern.len() - name.path.file_name().unwrap_or_default().len();
            // No other pattern has a separator here, so `I.1` never pairs with `out.1`.
            name.pattern[letter] = b'/';
            name.words.push(Keyword(Vec::new(), side, ANSWERS.len()));
        }
        name
    }

    pub(super) fn has(&self, side: Side) -> bool {
        self.marks().any(|word| word.1 == side)
    }

    pub(super) fn has_keyword(&self) -> bool {
        !self.words.is_empty()
    }

    /// Returns the keywords that cannot be a problem's name.
    fn marks(&self) -> impl Iterator<Item = &Keyword> {
        let ends_in_exp = (self.path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(EXP));
        (self.words.iter())
            .filter(move |word| ends_in_exp || !word.0.eq_ignore_ascii_case(EXP.as_bytes()))
    }

    /// Returns `None` if `answer`, which has the same pattern, cannot be the answer to this input.
    pub(super) fn distance(&self, answer: &Self) -> Option<Distance> {
        let renamed = self.path.file_name() != answer.path.file_name();
        if self.certain == Some(Side::Answer) || answer.certain == Some(Side::Input) && renamed {
            return None;
        }
        let pairs = || self.words.iter().zip(&answer.words);
        if !pairs().all(|(a, b)| a == b || (a.1, b.1) == (Side::Input, Side::Answer)) {
            return None;
        }
        let first = pairs().position(|(a, b)| a != b)?;
        let words_to_end = self.words.len() - first;
        // `1.out` may be the program's own old output, so it must not win over `1.exp`.
        let is_usual = word(b"out").is_some_and(|out| answer.words[first].2 <= out.2);
        Some(Distance {
            beyond_extension: self.certain != Some(Side::Input) || words_to_end > 1 || !is_usual,
            words_to_end,
            priority: (answer.words[first].2, self.words[first].2),
        })
    }

    /// Whether this is a scratch file, like the `input.txt` that people keep for quick tries. In a
    /// folder with a number or a keyword in its name, such a file is a normal case.
    pub(super) fn is_scratch(&self) -> bool {
        let folder = self
            .path
            .parent()
            .and_then(Path::file_name)
            .unwrap_or_default();
        let stem = self.path.file_stem().unwrap_or_default().as_encoded_bytes();
        let numbered =
            numbered(&self.path) || folder.as_encoded_bytes().iter().any(u8::is_ascii_digit);
        self.marks().count() == 1 && word(stem).is_some() && !numbered
    }

    /// Whether the extension is one for test data. Source files, pictures and backups can come in
    /// pairs too.
    pub(super) fn is_data(&self) -> bool {
        let extension = self
            .path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase();
        let extension = extension.to_string_lossy();
        let extension = extension.trim_end_matches(|c: char| c.is_ascii_digit());
        let known =
            ["txt", "dat", "csv", "a"].contains(&extension) || word(extension.as_bytes()).is_some();
        (known || numbered(&self.path)) && !self.pattern.ends_with(b"~")
    }

    /// Returns the name of this input's case in a report.
    pub(super) fn title(&self) -> String {
        match self.certain.is_some() && !numbered(&self.path) {
            true => self.path.with_extension("").display().to_string(),
            false => self.path.display().to_string(),
        }
    }
}

/// USACO's older data has `I.1` and `O.1`: one letter, a dot and a number.
pub(super) fn usaco_side(path: &Path) -> Option<Side> {
    let (letter, number) = path.file_name()?.to_str()?.split_once('.')?;
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    match letter {
        "I" | "i" if is_number => Some(Side::Input),
        "O" | "o" if is_number => Some(Side::Answer),
        _ => None,
    }
}

/// Splits a path into words, numbers and single other bytes. `sampleInput` is two words, but a
/// keyword is never split.
fn pieces(path: &[u8]) -> impl Iterator<Item = &[u8]> {
    let runs = path
        .chunk_by(|a, b| is_letter(a) && is_letter(b) || a.is_ascii_digit() && b.is_ascii_digit());
    runs.flat_map(|run| {
        let whole = word(run).is_some();
        run.chunk_by(move |a, b| whole || !(a.is_ascii_lowercase() && b.is_ascii_uppercase()))
    })
}

fn is_letter(byte: &u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

/// Returns the words and numbers of a name in lower case: `inputA_10` has `input`, `a` and `10`.
pub(crate) fn words(name: &OsStr) -> Vec<String> {
    pieces(name.as_encoded_bytes())
        .filter(|piece| is_letter(&piece[0]) || piece[0].is_ascii_digit())
        .map(|piece| String::from_utf8_lossy(piece).to_lowercase())
        .collect()
}

/// Returns the side that a file's name shows by its last keyword: `in-order.out` is an answer.
pub(crate) fn side_of(name: &str) -> Option<Side> {
    let last = pieces(name.as_bytes()).filter_map(word).last();
    last.filter(|_| CasePath::new(name.into()).is_data())
        .map(|word| word.1)
}

/// Whether the two names could be those of one case.
pub(crate) fn are_pair(input: &str, answer: &str) -> bool {
    let [input, answer] = [input, answer].map(|name| CasePath::new(name.into()));
    input.pattern == answer.pattern && input.distance(&answer).is_some()
}

/// Whether this word marks a file as an input or an answer, and cannot be a problem's name.
pub(crate) fn is_keyword(text: &str) -> bool {
    word(text.as_bytes()).is_some() && text != EXP
}

fn word(text: &[u8]) -> Option<Keyword> {
    let find = |words: &[&str], side| {
        let rank = words
            .iter()
            .position(|word| word.as_bytes().eq_ignore_ascii_case(text))?;
        Some(Keyword(text.to_vec(), side, rank))
    };
    find(&INPUTS, Side::Input).or_else(|| find(&ANSWERS, Side::Answer))
}

/// Whether the extension is a number, like `.1` or `.2a`.
fn numbered(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().as_encoded_bytes();
    extension.first().is_some_and(u8::is_ascii_digit)
        && extension.iter().all(u8::is_ascii_alphanumeric)
}
