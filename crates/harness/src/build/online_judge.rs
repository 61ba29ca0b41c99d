//! Tells whether a program gets `ONLINE_JUDGE`, by which templates turn their local code off.

use super::languages::Kind;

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

    /// Whether it stays undefined, after the user's flags too.
    pub(super) fn is_lacking(self, kind: Kind, flags: &[String]) -> bool {
        let flags = flags.concat();
        let is_defined = self.flag(kind).is_some() || flags.contains("ONLINE_JUDGE");
        !is_defined || flags.contains("-UONLINE_JUDGE")
    }
}
