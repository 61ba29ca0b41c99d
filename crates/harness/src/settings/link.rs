//! Reads a problem's link, which `listen` writes into a comment in `judge.toml`.

use crate::build::OnlineJudge;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Pairs of a pattern for the links to one problem, and the part that identifies it.
const SAME_PROBLEM: [(&str, &str); 4] = [
    (
        r"(?:\w+\.)*codeforces\.\w+/(?:group/\w+/)?(?:contest|gym)/(\d+)/problem/(\w+)",
        "codeforces.com/$1/$2",
    ),
    (
        r"(?:\w+\.)*codeforces\.\w+/problemset/(?:problem|gymproblem)/(\d+)/(\w+)",
        "codeforces.com/$1/$2",
    ),
    (r"atcoder\.jp/contests/[\w-]+/tasks/(\w+)", "atcoder.jp/$1"),
    (r"([\w-]+\.kattis\.com)/(?:\S*/)?problems/([\w.]+)", "$1/$2"),
];

/// These judges do not define `ONLINE_JUDGE` in every language.
const JUDGES: [(&str, OnlineJudge); 4] = [
    (
        "atcoder.jp",
        OnlineJudge {
            in_rust: false,
            ..OnlineJudge::EVERYWHERE
        },
    ),
    (
        "dmoj.ca",
        OnlineJudge {
            in_c_and_cpp: true,
            ..OnlineJudge::NOWHERE
        },
    ),
    ("kattis.com", OnlineJudge::NOWHERE),
    ("usaco.org", OnlineJudge::NOWHERE),
];

/// Returns where the problem's judge defines `ONLINE_JUDGE`. The first comment that ends in a link
/// names that judge.
pub(super) fn online_judge(toml: &str) -> OnlineJudge {
    let comments = toml
        .lines()
        .filter_map(|line| line.trim().strip_prefix('#'));
    let mut last_words = comments.filter_map(|text| text.split_whitespace().last());
    let link = last_words.find(|word| word.contains("://"));
    let judge = link.and_then(|link| JUDGES.iter().find(|(domain, _)| is_link_to(domain, link)));
    judge.map_or(OnlineJudge::EVERYWHERE, |&(_, online_judge)| online_judge)
}

/// Whether the link's host is this domain, or lies below it.
pub(crate) fn is_link_to(domain: &str, link: &str) -> bool {
    let (_, rest) = link.split_once("://").unwrap_or_default();
    let host = rest.split(['/', ':', '?']).next().unwrap_or_default();
    format!(".{}", host.to_lowercase()).ends_with(&format!(".{domain}"))
}

/// Returns the text with the link at its end in one form, whichever page of the problem it is for.
pub(crate) fn with_canonical_link(text: &str) -> String {
    static LINKS: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
        SAME_PROBLEM.map(|(pattern, canonical)| {
            let link = Regex::new(&format!(r"(?i)https?://{pattern}\S*$"));
            (link.expect("a valid pattern"), canonical)
        })
    });
    let mut text = text.to_owned();
    for (link, canonical) in &*LINKS {
        let replace = |found: &regex_lite::Captures| {
            let mut id = String::new();
            found.expand(canonical, &mut id);
            id.to_lowercase()
        };
        text = link.replace(&text, replace).into_owned();
    }
    text
}
