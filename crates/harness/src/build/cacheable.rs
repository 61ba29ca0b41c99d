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
    with_value: &["-D", "-U", "-I", "-isystem", "-iquote", "-x", "--std"],
    patterns: &[
        "-(D|U|I|isystem|iquote).+",
        r"-(O|g|x|m|std=|-std|stdlib=)[\w+=.-]*",
        // A comma would pass flags on to the linker, the assembler or the preprocessor.
        r"-W[\w+=-]*",
        r"-Wl,(--stack[,=]|-z,stack-size=|-stack_size,)\w+",
        "-Wl,(-stack_size|0x[[:xdigit:]]+|--large-address-aware)",
        "-(w|ansi|pedantic|pedantic-errors|pthread|pipe|s|no-pie|pie|rdynamic)",
        // These libraries are part of the toolchain.
        r"-(lm|lpthread|lstdc\+\+|-?static|static-lib(stdc\+\+|gcc|asan|ubsan))",
        r"-f(no-[\w=,-]+|sanitize(-recover|-trap)?=[\w,-]+|sanitize-undefined-trap-on-error)",
        // Each of these starts a family of flags.
        r"-f(constexpr|template|bracket|diagnostics|max|message|stack|strict|inline|tree|unroll)[\w=-]*",
        r"-f(fast-math|unsafe-math-optimizations|finite-math-only|float-store)",
        r"-f(fp-contract|excess-precision|input-charset|exec-charset)=[\w-]+",
        "-f(wrapv|trapv|permissive|(un)?signed-char|exceptions|rtti|concepts|coroutines|char8_t)",
        "-f(omit-frame-pointer|optimize-sibling-calls|lto|openmp|pic|PIC|pie|PIE|color-diagnostics)",
    ],
    unsafe_variables: &["COMPILER_PATH", "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS"],
};

const RUSTC: SafeFlags = SafeFlags {
    with_value: &["--edition", "--cfg", "--crate-type", "-A", "-W", "-D", "-C"],
    patterns: &[
        "(--edition|--cfg|--crate-name|-A|-W|-D).+",
        "-(O|g)|--crate-type=?bin",
        "-C(opt-level|overflow-checks|debug-assertions|debuginfo|panic|strip)(=.*)?",
        "-C(target-feature|target-cpu|lto|codegen-units)(=.*)?",
        r"-Clink-args?=(/STACK:|-Wl,(--stack[,=]|-z,stack-size=))\d+",
    ],
    unsafe_variables: &[],
};

const JAVAC: SafeFlags = SafeFlags {
    with_value: &["-encoding", "--release", "-source", "-target"],
    patterns: &[
        r"-encoding[\w-]+|-J-Duser\.language=\w+",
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
                "-DLOCAL -D N=1 -Ilib -I ../lib -O3 -std=c++23 -Wall -Wformat=2 -lm -g -march=native -fsanitize=address,undefined \
                --std=c++17 --std c++20 -ffast-math -fconstexpr-depth=9999 -fconstexpr-ops-limit=99 -static-libstdc++ -Wl,--stack=268435456",
                "-lv|-l v|-L lib|more.o|@flags|-Wl,v.a|-Wa,v.s|-Wp,-include,v|-include v.h|-fplugin=v.so|-specs=v|-B bin|-fsanitize-ignorelist=v|-fprofile-use|-I lib more.o|-fmodules-ts|-fbranch-probabilities|-Wl,--stack=1,v.a",
            ),
            (
                RUSTC,
                "--edition 2021 --cfg=x -O -C opt-level=3 -Coverflow-checks -D warnings \
                -C target-cpu=native --crate-type bin -C link-args=/STACK:268435456",
                "-lv|-L lib|--extern v|-C link-arg=v.o|-C link-args=v.o|-Clinker=v|@flags|--sysroot v",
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
