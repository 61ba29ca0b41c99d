//! Guesses from a source's text which files it opens: `"cow.in"`, `TASK ".INP"` or `setIO("cow")`.

use super::quoted::Code;
use crate::cases::{Side, side_of};
use regex_lite::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

/// Matches a file name. It captures a placeholder for the stem, as in `{}.in`, and the rest.
const NAME: &str = r"^(?:\./)?(\{[\w.]*\}|%s)?([^\s[:cntrl:]/\\:{}%]+)$";
/// Captures a constant or a variable, and the word that it is set to.
const CONSTANT: &str =
    r#"(?:define\s+(\w+)\s|(\w+)\s*(?:\[\w*\]|:[^=;\n]*)?\s*=)[ \t\w:(]*"([\w-]+)""#;
/// Captures a function, and the word that is its first argument.
const CALL: &str = r#"(\w+)\s*\(\s*"([\w-]+)""#;
/// Captures the name and the parameters of a function or a macro, where that is defined.
const FUNCTION: &str =
    r"(?:def|fn|define)\s+(\w+)\s*\(([^()]*)\)|(\w+)\s*\(([^()]*)\)\s*(?:\{|throws)";

static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [NAME, CONSTANT, CALL, FUNCTION].map(|text| Regex::new(text).expect("a valid pattern"))
});

/// Only this many endings are followed to their stem, because each takes a search of the source.
const MOST_ENDINGS: usize = 4;

/// Returns the names of this side, or those without a keyword, in the order of the source. An ending
/// such as `".in"` gets `known_stem`, or else the stem that the source seems to give it.
pub(super) fn names_in(code: &Code, side: Option<Side>, known_stem: Option<&str>) -> Vec<String> {
    let [name_pattern, ..] = &*PATTERNS;
    let (mut names, mut endings) = (Vec::new(), 0);
    for (position, text) in &code.strings {
        let found = name_pattern.captures(text);
        let Some(found) = found.filter(|found| side_of(&found[2]) == side) else {
            continue;
        };
        let name = &found[2];
        if found.get(1).is_some() || name.starts_with(['.', '_']) {
            endings += 1;
            let in_source = || (endings <= MOST_ENDINGS).then(|| stem_at(code, *position))?;
            let stem = known_stem.or_else(in_source);
            names.extend(stem.map(|stem| format!("{stem}{name}")));
        } else if name.contains('.') || code.text[..*position].ends_with("open(") {
            names.push(name.into());
        }
    }
    names
}

/// Returns the stem for the ending at this position. Some word on its line is a parameter or a
/// constant that holds the stem.
fn stem_at(code: &Code, position: usize) -> Option<&str> {
    let [_, constant, call, function] = &*PATTERNS;
    let (before, after) = code.text.split_at(position);
    let line = [before.rsplit('\n').next()?, after.split('\n').next()?];
    let near = HashSet::<_>::from_iter(line.into_iter().flat_map(identifiers));
    let functions = pairs(function, before)
        .filter(|(_, parameters)| identifiers(parameters).any(|word| near.contains(word)));
    let functions = HashSet::<_>::from_iter(functions.map(|(name, _)| name));
    let argument = pairs(call, &code.text).find(|(name, _)| functions.contains(name));
    let value = || pairs(constant, &code.text).find(|(name, _)| near.contains(name));
    argument.or_else(value).map(|(_, stem)| stem)
}

/// Returns the two groups that each match has captured.
fn pairs<'a>(pattern: &'a Regex, text: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    pattern.captures_iter(text).filter_map(|found| {
        let mut groups = found.iter().skip(1).flatten();
        Some((groups.next()?.as_str(), groups.next()?.as_str()))
    })
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::named_files::guards::Macros;

    fn inputs(file: &str, source: &str) -> String {
        let macros = Macros {
            online_judge: true,
            local: false,
        };
        let code = Code::new(file.as_ref(), source, macros);
        names_in(&code, Some(Side::Input), None).join(" ")
    }

    #[test]
    fn a_name_is_found_whole_or_in_parts_in_each_language() {
        let c = [
            r#"char c = '"'; FILE *f = fopen("./cow.in", "r");"#,
            r#"char name[] = "cow";
            sprintf(path, "%s.in", name);"#,
            r#"#define NL "x"
            #define TASK "cow"
            freopen(TASK".in", "r", stdin);"#,
            r#"void debug(string s) {}
            const string task = "cow";
            ifstream f(task + ".in");
            debug("here");"#,
            r#"#define file(n) freopen(n ".in", "r", stdin)
            puts("no"); file("cow");"#,
            r#"void setIO(string s = "") {
                if (s != "") {
                    freopen((s + ".in").c_str(), "r", stdin);
            string s = "abc"; setIO("cow");"#,
            r#"#ifdef LOCAL
            f("input.txt");
            #else
            f("cow.in");
            #endif"#,
        ];
        let java = [r#"Kattio io = new Kattio("cow");
            Kattio(String name) throws IOException {
                reader = new FileReader(name + ".in");"#];
        let python = [
            "'''Bessie's cow'''\nn = 4 // 2; open('cow.in') # open('old.in')",
            "def setIO(name):\n  sys.stdin = open(f'{name}.in')\nsetIO('cow')",
            "for c in 'abc': pass\nTASK = 'cow'\nopen('%s.in' % TASK)",
        ];
        let rust = [
            r#"const TASK: &str = "cow";
            fn f<'a>() { read(format!("{}.in", TASK)) }"#,
            r#"let task = String::from("cow");
            read(task + ".in")"#,
        ];
        for (file, sources) in [
            ("a.cpp", &c[..]),
            ("a.java", &java),
            ("a.py", &python),
            ("a.rs", &rust),
        ] {
            for source in sources {
                assert_eq!(inputs(file, source), "cow.in", "{source}");
            }
        }
        assert_eq!(inputs("a.py", "open('input')"), "input");
    }

    #[test]
    fn other_texts_are_no_names() {
        for source in [
            r#"/* "a.in" */ // "b.in""#,
            r#"#include "input.h""#,
            r#"f("in", "0", "1.5", "in a.txt", "/home/me/a.in", "in.out", "pin.txt")"#,
            "#ifndef ONLINE_JUDGE\nf(\"input.txt\");\n#endif",
            "#if defined(_DEBUG)\nf(\"input.txt\");\n#endif",
            r#"f(unknown + ".in")"#,
        ] {
            assert_eq!(inputs("a.cpp", source), "", "{source}");
        }
    }
}
