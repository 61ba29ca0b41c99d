//! Builds are reused, and never when they are stale.

use super::{Outcome, TestDir, finish};

impl TestDir {
    /// Makes a folder with its own cache, and with compilers that log each build of `a.rs` or `a.cpp`.
    pub(super) fn logged(files: &[(&str, &str)]) -> Self {
        let dir = Self::with_case("", "1");
        files.iter().for_each(|(name, text)| dir.write(name, text));
        for tool in ["rustc", "g++"] {
            dir.script(
                tool,
                &format!(
                    "case $* in *a.*' -o '*) echo \"$*\" >> builds;; esac; exec {tool} \"$@\""
                ),
            );
        }
        dir
    }

    pub(super) fn build(&self, variables: &str, words: &str) -> Outcome {
        let tools = "XDG_CACHE_HOME=$PWD/cache RUSTC=./rustc CXX=./g++";
        finish(&mut self.bash(&format!(
            "{tools} {variables} $0 test --cases t --source {words}"
        )))
    }

    pub(super) fn builds(&self) -> usize {
        self.read("builds").lines().count()
    }
}

const MAIN: &str = r#"mod m; fn main() { println!("{}{}", m::N + u8::from(cfg!(x)), option_env!("MORE").unwrap_or("")) }"#;

#[test]
fn a_change_to_a_module_variable_flag_or_compiler_is_seen_at_once() {
    let dir = TestDir::logged(&[
        ("my dir/a.rs", MAIN),
        ("my dir/m.rs", "pub const N: u8 = 1;"),
    ]);
    let source = "'my dir/a.rs'";
    for _ in 0..2 {
        dir.build("", source).is(0, "AC");
    }
    assert_eq!(dir.builds(), 1);
    dir.build("MORE=0", source).is(1, r#""10\n""#);
    dir.build("", "'my dir/a.rs' --flags --cfg=x")
        .is(1, r#""2\n""#);
    dir.write("my dir/m.rs", "pub const N: u8 = 3;");
    dir.build("", source).is(1, r#""3\n""#);
    dir.script("rustc", "exec rustc --cfg x \"$@\"");
    dir.build("", source).is(1, r#""4\n""#);
}

#[test]
fn a_file_that_changes_during_its_compile_is_not_kept_even_if_the_edit_is_undone() {
    for undo in [":", "cp -p old m.rs", "mv old m.rs"] {
        let dir = TestDir::logged(&[
            ("a.rs", MAIN),
            ("m.rs", "pub const N: u8 = 1;"),
            ("new", "pub const N: u8 = 2;"),
        ]);
        let edit = format!("cp -p m.rs old; cat new > m.rs; rm new; rustc \"$@\"; {undo}; exit");
        let script =
            format!("case $* in *' -o '*) [ -e new ] && {{ {edit}; }};; esac; exec rustc \"$@\"");
        dir.script("rustc", &script);
        dir.build("", "a.rs").is(1, r#""2\n""#);
        dir.write("m.rs", "pub const N: u8 = 1;");
        dir.build("", "a.rs").is(0, "AC");
    }
}

#[test]
fn a_cache_that_is_damaged_shared_or_unusable_only_costs_time() {
    let dir = TestDir::logged(&[("a.rs", MAIN), ("m.rs", "pub const N: u8 = 1;")]);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| dir.build("", "a.rs").is(0, "AC").code);
        }
    });
    for damage in [
        "cp /bin/true $e/solution",
        "chmod -x $e/solution",
        "rm -r $e; touch $e",
    ] {
        let before = dir.builds();
        finish(&mut dir.bash(&format!("for e in cache/*/*; do {damage}; done"))).is(0, "");
        for _ in 0..2 {
            dir.build("", "a.rs").is(0, "AC");
        }
        assert_eq!(dir.builds(), before + 1, "{damage}");
    }
    dir.build("XDG_CACHE_HOME=/dev/null", "a.rs").is(0, "AC");
}

#[test]
#[ignore = "needs g++"]
fn a_changed_or_new_header_or_object_is_seen_at_once() {
    let source =
        "#include <cstdio>\n#include \"n.h\"\nint more(); int main() { printf(\"%d\", N); }";
    let dir = TestDir::logged(&[("a.cpp", source), ("lib/n.h", "#define N 1")]);
    let words =
        "a.cpp --flags '-Ilib -D LOCAL -O1 --std=c++17 -Wall -lm -ffast-math -static-libstdc++'";
    for _ in 0..2 {
        dir.build("", words).is(0, "AC");
    }
    assert_eq!(dir.builds(), 1);
    dir.write("lib/n.h", "#define N 2");
    dir.build("", words).is(1, r#""2""#);
    dir.write("n.h", "#define N more()");
    for n in [3, 4] {
        let script = format!("echo 'int more() {{ return {n}; }}' | g++ -xc++ -c - -o more.o");
        finish(&mut dir.bash(&script)).is(0, "");
        dir.build("", "a.cpp --flags more.o")
            .is(1, &format!("\"{n}\""));
    }
}

#[test]
#[ignore = "needs g++"]
fn a_new_header_that_only_has_include_tests_causes_a_rebuild() {
    let dir = TestDir::logged(&[(
        "a.cpp",
        "#include <cstdio>\nint main() {\n#if __has_include(\"x.h\")\nputs(\"1\");\n#endif\n}",
    )]);
    dir.build("", "a.cpp").is(1, "WA");
    dir.write("x.h", "");
    dir.build("", "a.cpp").is(0, "AC");
}

#[test]
#[ignore = "needs g++"]
fn the_precompiled_header_is_used_and_changes_no_result() {
    let include = "#include <bits/stdc++.h>\n";
    let dir = TestDir::logged(&[(
        "a.cpp",
        &format!("{include}{include}int main() {{ std::cout << 1; }}"),
    )]);
    dir.build("", "a.cpp").is(0, "AC");
    dir.write(
        "a.cpp",
        format!("{include}int main() {{ std::cout << 1 << ' '; }}"),
    );
    dir.build("", "a.cpp").is(0, "AC");
    // -H marks a precompiled header that is used with a `!`.
    finish(&mut dir.bash("g++ -H $(tail -1 builds | sed 's/ -o .*//') 2>&1 | grep '^! '"))
        .is(0, "/cache/");
    let checked = "int main() { std::vector<int> a(1); a.reserve(9); std::cout << a[1] + 1; }";
    dir.write(
        "a.cpp",
        format!("#define _GLIBCXX_DEBUG\n{include}{checked}"),
    );
    dir.build("", "a.cpp").is(1, "out-of-bounds");
}

#[test]
#[ignore = "needs g++ and javac"]
fn a_file_that_the_compiler_does_not_list_is_never_stale() {
    let linked = "#include <cstdio>\nint value(); int main() { printf(\"%d\", value()); }";
    let object = "echo \"int value() { return $N; }\" | g++ -xc++ -c - -o v.o";
    let library = format!("{object} && rm -f libv.a && ar rcs libv.a v.o");
    let header = "#include \"v.h\"\n#include <cstdio>\nint main() { printf(\"%d\", N); }";
    let precompile = ": > v.h; echo \"const int N = $N;\" > w.h; g++ -std=gnu++20 -O2 -DONLINE_JUDGE w.h -o v.h.gch";
    let assembly = "#include <cstdio>\nasm(\".data; v: .incbin \\\"v\\\"; .text\"); extern char v;\nint main() { putchar(v); }";
    let java = "class A { public static void main(String[] a) { System.out.print(V.N); } }";
    let class = "mkdir -p lib; echo \"class V { static final int N = $N; }\" > lib/V.java";
    for (source, make, variables, words) in [
        (linked, library.as_str(), "", "a.cpp --flags '-L. -lv'"),
        (linked, object, "CXX='g++ v.o'", "a.cpp"),
        (header, precompile, "", "a.cpp"),
        (assembly, "echo $N > v", "", "a.cpp"),
        (java, class, "", "a.java --flags '-sourcepath lib'"),
    ] {
        let dir = TestDir::logged(&[("a.cpp", source), ("a.java", source)]);
        for (n, code, text) in [(1, 0, "AC"), (2, 1, r#""2""#)] {
            finish(&mut dir.bash(&format!("N={n}; {make}"))).is(0, "");
            dir.build(variables, &format!("{words} --time-limit 20"))
                .is(code, text);
        }
    }
}

#[test]
#[ignore = "needs gcc, g++ and javac"]
fn each_language_is_cached_with_the_judges_own_flags() {
    let dir = TestDir::logged(&[
        ("a.rs", "fn main() { print!(\"1\") }"),
        (
            "a.c",
            "int puts(const char*); int main(void) { puts(\"1\"); }",
        ),
        ("a.cpp", "#include <cstdio>\nint main() { puts(\"1\"); }"),
        (
            "a.java",
            "class A { public static void main(String[] a) { System.out.print(1); } }",
        ),
    ]);
    for source in ["a.rs", "a.c", "a.cpp", "a.java"] {
        for option in ["", "--debug", ""] {
            dir.build("", &format!("{source} --time-limit 20 {option}"))
                .is(0, "AC");
        }
    }
    assert_eq!(
        dir.path("cache/judge-builds").read_dir().unwrap().count(),
        8
    );
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_fails_on_the_precompiled_header_compiles_without_it() {
    let include = "#include <bits/stdc++.h>\n";
    let dir = TestDir::logged(&[("failure", "")]);
    dir.script(
        "g++",
        "case $* in *' -c '*) ;; *' -I/'*) . ./failure;; esac; exec g++ \"$@\"",
    );
    for failure in [
        "echo 'fatal error: bad header' >&2; exit 1",
        "case $* in *a.cpp*) exit 1;; esac",
        "kill -SEGV $$",
    ] {
        dir.write("failure", format!("touch failed; {failure}"));
        dir.write(
            "a.cpp",
            format!("{include}int main() {{ std::cout << 1; }} // {failure}"),
        );
        dir.build("", "a.cpp").is(0, "AC");
        std::fs::remove_file(dir.path("failed")).unwrap();
    }
    dir.write("failure", "");
    dir.write("a.cpp", format!("{include}int main() {{ oops; }}"));
    dir.build("", "a.cpp").is(1, "CE").is(1, "oops");
}

#[test]
#[ignore = "needs g++"]
fn library_path_keeps_the_cache_on_and_its_libraries_are_never_stale() {
    let source = "#include <cstdio>\nint value(); int main() { printf(\"%d\", value()); }";
    let dir = TestDir::logged(&[("a.cpp", source)]);
    // The judge's own `-lm` finds this library, so no flag turns the cache off.
    let make = |folder: &str, n: u8| {
        let script = format!(
            "mkdir -p {folder}/lib; echo 'int value() {{ return {n}; }}' | g++ -xc++ -c - -o v.o &&
            ar rcs {folder}/lib/libm.a v.o"
        );
        finish(&mut dir.bash(&script)).is(0, "");
    };
    let judge = |folder: &str| dir.build(&format!("LIBRARY_PATH={folder}/lib"), "a.cpp");
    make("one", 1);
    make("two", 2);
    for _ in 0..2 {
        judge("one").is(0, "AC");
    }
    assert_eq!(dir.builds(), 1);
    judge("two").is(1, r#""2""#);
    make("one", 3);
    judge("one").is(1, r#""3""#);
}

#[test]
#[ignore = "needs g++"]
fn a_stray_quote_hides_no_header_from_the_cache() {
    for (before, after) in [
        ("int x = 1'000; // don't /*", "// */"),
        ("#if 0\ndon't\n#endif", "#if 0\nit's\n#endif"),
    ] {
        let main = "int main() { printf(\"%d\", N); }";
        let source = format!("#include <cstdio>\n{before}\n#include \"n.h\"\n{after}\n{main}");
        let dir = TestDir::logged(&[("a.cpp", &source), ("n.h", "const int N = 1;")]);
        dir.build("", "a.cpp").is(0, "AC");
        dir.write("n.h", "const int N = 2;");
        dir.build("", "a.cpp").is(1, r#""2""#);
    }
}

#[test]
fn a_file_that_rust_assembly_includes_is_never_stale() {
    let source = r#"std::arch::global_asm!(".data", ".globl V", concat!("V: .inc", "bin \"v\""), ".text");
        extern "C" { static V: u8; }
        fn main() { print!("{}", unsafe { V } as char) }"#;
    let dir = TestDir::logged(&[("a.rs", source), ("v", "1")]);
    dir.build("", "a.rs").is(0, "AC");
    dir.write("v", "2");
    dir.build("", "a.rs").is(1, r#""2""#);
}

#[test]
fn a_build_with_unstable_features_is_not_reused_without_them() {
    let source = "#![feature(never_type)] fn main() { print!(\"1\") }";
    let dir = TestDir::logged(&[("a.rs", source)]);
    dir.build("RUSTC_BOOTSTRAP=1", "a.rs").is(0, "AC");
    // This value makes a nightly compiler act as a stable one too.
    dir.build("RUSTC_BOOTSTRAP=-1", "a.rs").is(1, "CE");
}

#[test]
#[ignore = "needs g++"]
fn a_path_with_characters_that_a_makefile_escapes_is_cached_and_watched() {
    let cpp = "#include <cstdio>\n#include \"n.h\"\nint main() { printf(\"%d\", N); }";
    for folder in ["Round #900", "#1 $$ a:b"] {
        for (source, text, other, start) in [
            ("a.cpp", cpp, "n.h", "const int N"),
            ("a.rs", MAIN, "m.rs", "pub const N: u8"),
        ] {
            let [source, other] = [source, other].map(|name| format!("{folder}/{name}"));
            let dir = TestDir::logged(&[(&source, text), (&other, &format!("{start} = 1;"))]);
            for _ in 0..2 {
                dir.build("", &format!("'{source}'")).is(0, "AC");
            }
            assert_eq!(dir.builds(), 1, "{source}");
            dir.write(&other, format!("{start} = 2;"));
            dir.build("", &format!("'{source}'")).is(1, "WA");
        }
    }
}
