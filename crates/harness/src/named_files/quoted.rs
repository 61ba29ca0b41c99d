//! Finds the quoted texts in a source file, in any of the five languages.

use super::guards::Macros;
use crate::build::Kind;
use regex_lite::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// Each pattern matches a comment or a literal, and captures the text of a string.
const C_LIKE: &str = r#"(?s:/\*.*?\*/)|//.*|'(?:\\.|[^'\\])'|"((?:\\.|[^"\\\n])*)""#;
const PYTHON: &str = r#"#.*|(?s:""".*?"""|'''.*?''')|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'"#;

static PATTERNS: LazyLock<[Regex; 2]> =
    LazyLock::new(|| [C_LIKE, PYTHON].map(|text| Regex::new(text).expect("a valid pattern")));

/// A source without its comments.
pub(super) struct Code {
    /// Every string in it has double quotes.
    pub(super) text: String,
    /// The text of each string, with the position of its opening quote in `text`.
    pub(super) strings: Vec<(usize, String)>,
}

impl Code {
    /// In C and C++, the lines that these macros turn off are left out too.
    pub(super) fn new(file: &Path, source: &str, macros: Macros) -> Self {
        let [c_like, python] = &*PATTERNS;
        let (pattern, source) = match Kind::of(file) {
            Some(Kind::Interpreter) => (python, source.into()),
            Some(Kind::Gcc) => (c_like, macros.compiled_lines(source)),
            _ => (c_like, source.into()),
        };
        let (mut text, mut strings, mut end) = (String::new(), Vec::new(), 0);
        for found in pattern.captures_iter(&source) {
            let whole = found.get(0).expect("a match has a group 0");
            text += &source[end..whole.start()];
            end = whole.end();
            if let Some(string) = found.get(1).or(found.get(2)) {
                strings.push((text.len(), string.as_str().into()));
                text.extend(["\"", string.as_str(), "\""]);
            }
        }
        text += &source[end..];
        Self { text, strings }
    }
}
