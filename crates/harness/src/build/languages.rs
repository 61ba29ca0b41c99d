//! The supported languages, with the flags that judges use for them.

use std::path::Path;

/// These are the flags for Rust, unless a problem's module has its own.
pub(crate) const RUSTC_FLAGS: &[&str] = &["--edition=2021", "-O"];

pub(super) struct Language {
    pub(super) extensions: &'static [&'static str],
    pub(super) tool: &'static str,
    /// The environment variable that names another tool.
    pub(super) variable: Option<&'static str>,
    pub(super) kind: Kind,
    pub(super) flags: &'static [&'static str],
    /// What `--debug` adds. C and C++ also get sanitizers, if the compiler has them.
    pub(super) debug: &'static [&'static str],
    /// These flags turn off the warnings, or all but one.
    pub(super) quiet: &'static [&'static str],
    /// A program that any working toolchain accepts.
    pub(super) empty: &'static str,
}

/// The kind of tool decides its command line and what it produces.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Rustc,
    Gcc,
    Javac,
    /// It only checks the syntax, and then runs the file itself.
    Interpreter,
}

impl Kind {
    /// Returns the kind of tool for a source, by its extension.
    pub(crate) fn of(source: &Path) -> Option<Self> {
        Language::of(source).map(|language| language.kind)
    }
}

pub(super) const RUST: &Language = &LANGUAGES[0];
pub(super) const PYTHON: &Language = &LANGUAGES[4];

pub(super) const LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["rs"],
        tool: "rustc",
        variable: Some("RUSTC"),
        kind: Kind::Rustc,
        // Not every file name makes a crate name.
        flags: &["--crate-name=solution"],
        debug: &["-g", "-Coverflow-checks=on", "-Cdebug-assertions=on"],
        quiet: &["-Awarnings"],
        empty: "//! Empty.\nfn main() {}\n",
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tool: "g++",
        variable: Some("CXX"),
        kind: Kind::Gcc,
        flags: &["-xc++", "-O2"],
        // AddressSanitizer misses an index between a vector's size and its capacity, so the checks
        // of libstdc++ and libc++ are turned on too.
        debug: &[
            "-g",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
        ],
        quiet: &["-w"],
        empty: "int main() {}\n",
    },
    Language {
        extensions: &["c"],
        tool: "gcc",
        variable: Some("CC"),
        kind: Kind::Gcc,
        flags: &["-xc", "-O2"],
        debug: &["-g"],
        quiet: &["-w"],
        empty: "int main(void) { return 0; }\n",
    },
    Language {
        extensions: &["java"],
        tool: "javac",
        variable: None,
        kind: Kind::Javac,
        // The judge reads javac's messages about file names, so they must be in English.
        flags: &["-encoding", "UTF-8", "-J-Duser.language=en"],
        debug: &["-g"],
        quiet: &["-Xmaxwarns", "1"],
        empty: "class Empty {}\n",
    },
    Language {
        extensions: &["py", "py3"],
        tool: if cfg!(windows) { "python" } else { "python3" },
        variable: Some("PYTHON"),
        kind: Kind::Interpreter,
        flags: &[
            "-Wignore",
            "-c",
            "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
        ],
        debug: &[],
        quiet: &[],
        empty: "",
    },
];

impl Language {
    pub(super) fn is_cpp(&self) -> bool {
        self.extensions.contains(&"cpp")
    }

    /// Letter case matters only between `.c` and `.C`.
    pub(super) fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?;
        let find = |extension: &str| {
            LANGUAGES
                .iter()
                .find(|language| language.extensions.contains(&extension))
        };
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }
}

pub(crate) fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && path.is_file()
}

/// Whether a flag asks a compiler for warnings. `-Wl,` and the like only pass on other flags.
pub(crate) fn is_warning_flag(flag: &str) -> bool {
    let starts = ["-W", "--warn", "-Xlint"];
    starts.iter().any(|start| flag.starts_with(start)) && flag.get(3..4) != Some(",")
}
