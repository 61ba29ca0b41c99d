//! Tells whether a program gets `ONLINE_JUDGE`, by which templates turn their local code off.

use super::languages::Kind;
use crate::process::Command;

const NAME: &str = "ONLINE_JUDGE";

/// The languages in which a judge defines `ONLINE_JUDGE`. No judge is taken to define it for Python.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct OnlineJudge {
    pub(crate) in_c_and_cpp: bool,
    pub(crate) in_java: bool,
    pub(crate) in_rust: bool,
}

impl Default for OnlineJudge {
    fn default() -> Self {
        Self::EVERYWHERE
    }
}

impl OnlineJudge {
    pub(crate) const EVERYWHERE: Self = Self {
        in_c_and_cpp: true,
        in_java: true,
        in_rust: true,
    };
    pub(crate) const NOWHERE: Self = Self {
        in_c_and_cpp: false,
        in_java: false,
        in_rust: false,
    };

    /// Returns the languages in which both define it.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            in_c_and_cpp: self.in_c_and_cpp && other.in_c_and_cpp,
            in_java: self.in_java && other.in_java,
            in_rust: self.in_rust && other.in_rust,
        }
    }

    /// Returns the judge's flag that defines it. Java's is for the JVM.
    pub(super) fn flag(self, kind: Kind) -> Option<&'static str> {
        match kind {
            Kind::Rustc => self.in_rust.then_some("--cfg=ONLINE_JUDGE"),
            Kind::Gcc => self.in_c_and_cpp.then_some("-DONLINE_JUDGE"),
            Kind::Javac => self.in_java.then_some("-DONLINE_JUDGE=true"),
            Kind::Interpreter => None,
        }
    }

    /// Returns why `command` runs without it, or `None` if it is defined. `flags` are the user's.
    pub(super) fn why_undefined(
        self,
        kind: Kind,
        flags: &[String],
        command: &Command,
    ) -> Option<&'static str> {
        // Of several flags, the last one decides.
        let flags = flags.concat();
        let before_name = flags.rsplit_once(NAME).map(|(before, _)| before);
        let is_defined_by_user = match kind {
            Kind::Rustc | Kind::Gcc => before_name.map(|before| !before.ends_with("-U")),
            Kind::Javac => (command.variable("JAVA_TOOL_OPTIONS"))
                .and_then(|options| options.to_string_lossy().contains(NAME).then_some(true)),
            Kind::Interpreter => command.variable(NAME).map(|_| true),
        };
        match (is_defined_by_user, self.flag(kind)) {
            (Some(true), _) | (None, Some(_)) => None,
            (Some(false), Some(_)) => Some("the flag -UONLINE_JUDGE removes it"),
            _ if kind == Kind::Interpreter => Some("the judge never defines it for Python"),
            _ => Some("the problem's judge does not define it"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_the_judge_the_language_or_the_last_flag() {
        let (all, none) = (OnlineJudge::EVERYWHERE, OnlineJudge::NOWHERE);
        let property = "-DONLINE_JUDGE=true";
        for (judge, kind, flags, value, cause) in [
            (all, Kind::Gcc, "-O2", "", ""),
            (all, Kind::Gcc, "-U ONLINE_JUDGE", "", "the flag"),
            (all, Kind::Gcc, "-UONLINE_JUDGE -DONLINE_JUDGE", "", ""),
            (none, Kind::Gcc, "-UONLINE_JUDGE", "", "the problem's"),
            (none, Kind::Rustc, "--cfg ONLINE_JUDGE", "", ""),
            (none, Kind::Javac, "", "-ea", "the problem's"),
            (none, Kind::Javac, "", property, ""),
            (all, Kind::Interpreter, property, "", "the judge"),
            (none, Kind::Interpreter, "", "1", ""),
        ] {
            let command = Command::new("a")
                .with_env(NAME, value)
                .with_env("JAVA_TOOL_OPTIONS", value);
            let list = Vec::from_iter(flags.split(' ').map(String::from));
            let found = judge.why_undefined(kind, &list, &command).unwrap_or("");
            let start = Vec::from_iter(found.split(' ').take(2)).join(" ");
            assert_eq!(start, cause, "{flags} {value}");
        }
    }
}
