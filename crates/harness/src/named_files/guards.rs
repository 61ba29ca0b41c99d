//! Leaves out the lines of C and C++ that a template's `#ifdef` turns off.

use regex_lite::Regex;
use std::sync::LazyLock;

/// Matches the start of a directive that is not commented out.
const HASH: &str = r"^ [[:blank:]]* \# \s*";

/// These patterns match the condition of a block, after its `#`.
const IF_ONLINE: &str = r"if (?: def | \s+ defined )? [\s(]+ ONLINE_JUDGE";
const IF_NOT_ONLINE: &str = r"(?: ifndef | if \s* ! \s* (?: defined )? ) [\s(]* ONLINE_JUDGE";
const IF_LOCAL: &str = r"if (?: def | \s+ defined )? [\s(]+ _* (?: LOCAL | DEBUG )";

/// Each pattern matches lines that are turned off, and captures what must stay of the match.
static TURNED_OFF: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    let if_block =
        |is_false| format!(r"{HASH} {is_false} .*? (?: {HASH} (?: else | elif | endif ) | \z )");
    // With another directive in between, the `#else` may belong to that.
    let else_block = |is_true| format!(r"( {HASH} {is_true} [^\#]* ) {HASH} else [^\#]*");
    [
        format!("{} | {}", if_block(IF_NOT_ONLINE), else_block(IF_ONLINE)),
        format!("{} | {}", if_block(IF_ONLINE), else_block(IF_NOT_ONLINE)),
        if_block(IF_LOCAL),
    ]
    .map(|text| Regex::new(&format!("(?msx) {text}")).expect("a valid pattern"))
});

/// Whether each macro is defined.
#[derive(Clone, Copy)]
pub(super) struct Macros {
    pub(super) online_judge: bool,
    /// This stands for any macro like `LOCAL` or `DEBUG`, which marks the author's own computer.
    pub(super) local: bool,
}

impl Macros {
    pub(super) fn compiled_lines(self, source: &str) -> String {
        let [when_online, when_not_online, when_not_local] = &*TURNED_OFF;
        let off = match self.online_judge {
            true => when_online,
            false => when_not_online,
        };
        let rest = off.replace_all(source, "$1");
        match self.local {
            true => rest.into(),
            false => when_not_local.replace_all(&rest, "").into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the capital letters from A to C that stay, with and without `ONLINE_JUDGE`.
    fn kept(source: &str) -> [String; 2] {
        [true, false].map(|online_judge| {
            let local = false;
            let text = Macros {
                online_judge,
                local,
            }
            .compiled_lines(source);
            let words = text.split_whitespace();
            words
                .filter(|word| ["A", "B", "C"].contains(word))
                .collect()
        })
    }

    #[test]
    fn the_branch_that_is_compiled_stays() {
        for (condition, expected) in [
            ("#ifdef ONLINE_JUDGE", ["AC", "BC"]),
            ("#if ONLINE_JUDGE", ["AC", "BC"]),
            ("# if defined(ONLINE_JUDGE)", ["AC", "BC"]),
            ("#ifndef ONLINE_JUDGE", ["BC", "AC"]),
            ("#if !ONLINE_JUDGE", ["BC", "AC"]),
            ("#if ! defined (ONLINE_JUDGE)", ["BC", "AC"]),
            ("#ifdef _LOCAL", ["BC", "BC"]),
            ("// #ifndef ONLINE_JUDGE", ["ABC", "ABC"]),
            ("#ifdef OTHER", ["ABC", "ABC"]),
        ] {
            let source = format!("{condition}\nA\n#else\nB\n#endif\nC");
            assert_eq!(kept(&source), expected, "{condition}");
        }
        let nested = "#ifndef ONLINE_JUDGE\n#ifdef OTHER\nA\n#else\nB\n#endif\n#endif\nC";
        assert_eq!(kept(nested)[1], "ABC");
    }
}
