//! Decides whether a compiler's command may be cached.
//!
//! The compiler lists the sources and headers that it reads, but not libraries, object files,
//! plugins and the like. No list of the flags that bring those in can be complete, so this is a
//! list of the flags that do not.

use super::compiler::Compiler;
use super::languages::Kind;
use regex_lite::Regex;
use std::env;

struct SafeFlags {
    /// These flags take the next word as their value.
    with_value: &'static [&'static str],
    /// Each flag, joined to its value, must match one of these regular expressions in full.
    patterns: &'static [&'static str],
    /// These variables add flags or search paths, so none of them may be set.
    unsafe_variables: &'static [&'static str],
}

const GCC: SafeFlags = SafeFlags {
    with_value: &["-D", "-U", "-I", "-isystem", "-iquote", "-x"],
    patterns: &[
        "-(D|U|I|isystem|iquote).+",
        r"-(O|g|x|m|std=|stdlib=)[\w+=.-]*",
        // A comma would pass flags on to the linker, the assembler or the preprocessor.
        r"-W[\w+=-]*",
        r"-Wl,(--stack,|-z,stack-size=|-stack_size,)\w+",
        "-(w|pedantic|pedantic-errors|lm|pthread|pipe|static|s)",
        r"-f(no-[\w=,-]+|sanitize=[\w,-]+|max-errors=\d+|diagnostics-color[\w=]*)",
        r"-f(wrapv|trapv|permissive|unroll-loops|stack-protector[\w-]*)",
    ],
    unsafe_variables: &[
        "LIBRARY_PATH",
        "COMPILER_PATH",
        "GCC_EXEC_PREFIX",
        "CCC_OVERRIDE_OPTIONS",
    ],
};

const RUSTC: SafeFlags = SafeFlags {
    with_value: &["--edition", "--cfg", "-A", "-W", "-D", "-C"],
    patterns: &[
        "(--edition|--cfg|--crate-name|-A|-W|-D).+",
        "-(O|g)",
        "-C(opt-level|overflow-checks|debug-assertions|debuginfo|panic|target-feature)(=.*)?",
        r"-Clink-arg=(/STACK:|-Wl,--stack,)\d+",
    ],
    unsafe_variables: &["LIBRARY_PATH"],
};

const JAVAC: SafeFlags = SafeFlags {
    with_value: &["-encoding", "--release", "-source", "-target"],
    patterns: &[
        r"-encoding[\w-]+",
        r"(--release=?|-source|-target)[\d.]+",
        "-(g|Xlint)(:.*)?",
        "-nowarn|-Werror|-deprecation|--enable-preview",
    ],
    unsafe_variables: &["JDK_JAVAC_OPTIONS"],
};

/// Returns whether the command is known to read only files that the compiler lists.
pub(super) fn is_cacheable(compiler: &Compiler) -> bool {
    let safe = match compiler.language.kind {
        Kind::Gcc => GCC,
        Kind::Rustc => RUSTC,
        Kind::Javac => JAVAC,
        Kind::Interpreter => return false,
    };
    // The tool may be several programs, as in `ccache g++`. Their bytes are part of the cache key.
    let after_programs = compiler
        .tool
        .words()
        .skip_while(|word| which::which(word).is_ok());
    let tool_flags = after_programs.map(|word| word.to_string_lossy().into_owned());
    let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
    !safe.unsafe_variables.iter().any(is_set)
        && safe.allows(tool_flags.chain(compiler.flags().cloned()))
}

impl SafeFlags {
    fn allows(&self, mut words: impl Iterator<Item = String>) -> bool {
        let pattern = format!("^({})$", self.patterns.join("|"));
        let pattern = Regex::new(&pattern).expect("a valid pattern");
        while let Some(mut flag) = words.next() {
            if self.with_value.contains(&flag.as_str()) {
                flag.extend(words.next());
            }
            if !pattern.is_match(&flag) {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_flags_are_safe_and_unknown_ones_are_not() {
        for (safe, usual, others) in [
            (
                GCC,
                "-DLOCAL -D N=1 -Ilib -I ../lib -O3 -std=c++23 -Wall -Wformat=2 -lm -g -march=native -fsanitize=address,undefined",
                "-lv|-l v|-L lib|more.o|@flags|-Wl,v.a|-Wa,v.s|-Wp,-include,v|-include v.h|-fplugin=v.so|-specs=v|-B bin|-fsanitize-ignorelist=v|-fprofile-use|-I lib more.o",
            ),
            (
                RUSTC,
                "--edition 2021 --cfg=x -O -C opt-level=3 -Coverflow-checks -D warnings",
                "-lv|-L lib|--extern v|-C link-arg=v.o|-Clinker=v|@flags|--sysroot v",
            ),
            (
                JAVAC,
                "--release 8 -source 1.8 -Xlint:all -g",
                "-sourcepath lib|-cp lib|--module-path lib|-processor V|V.java|@flags",
            ),
        ] {
            let allows = |line: &str| safe.allows(line.split(' ').map(String::from));
            assert!(allows(usual), "{usual}");
            for other in others.split('|') {
                assert!(!allows(&format!("{usual} {other}")), "{other}");
            }
        }
    }
}
