//! A correct program is accepted with other compilers, interpreters and locales too.

use super::{Outcome, TestDir, finish};

impl TestDir {
    /// Judges a source on the cases in `t`, with `variables` set as in a shell.
    fn source_with(&self, variables: &str, words: &str) -> Outcome {
        let script = format!("{variables} $0 test --cases t --time-limit 20 --source {words}");
        finish(&mut self.bash(&script))
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_shim_starts_once_but_a_wrapper_that_changes_python_stays() {
    let dir = TestDir::new(&[("gen.py", "print(1)"), ("a.py", "print(__debug__)")]);
    dir.script("shim", "echo >> starts; exec python3 \"$@\"");
    let stress =
        "PYTHON=./shim $0 stress --runs 5 --generator gen.py --reference 'echo True' --source a.py";
    finish(&mut dir.bash(stress)).is(0, "5 of 5");
    assert_eq!(dir.read("starts"), "\n");
    dir.script("wrapper", "exec python3 -O \"$@\"");
    dir.write("t/1.in", "");
    dir.write("t/1.out", "False");
    dir.source_with("PYTHON=./wrapper", "a.py").is(0, "AC");
}

#[test]
#[ignore = "needs python3"]
fn python_reads_and_writes_utf8_in_any_locale() {
    let dir = TestDir::with_case("Åsa", "åsa");
    dir.write("a.py", "print(input().lower())");
    dir.source_with("LC_ALL=C PYTHONUTF8=0", "a.py").is(0, "AC");
}

#[test]
#[ignore = "needs javac"]
fn java_starts_a_real_entry_point() {
    let dir = TestDir::with_case("", "8");
    let helper = "class Helper { void main(int n) {} }";
    let solution = "class B { public static void main(String... a) { System.out.print(8); } }";
    dir.write("a.java", format!("{helper} {solution}"));
    dir.source_with("", "a.java").is(0, "AC");
    dir.write("a.java", helper);
    dir.source_with("", "a.java")
        .is(1, "CE")
        .is(1, "no class has a method");
}

#[test]
#[ignore = "needs javac"]
fn java_runs_as_on_a_judge_in_any_locale() {
    let dir = TestDir::with_case("Åsa 1.25", "Åsa 3 2.50 true");
    dir.write(
        "a.java",
        r#"public class Ж { public static void main(String[] a) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            String name = in.next();
            System.out.printf("%s %d %.2f %s", name, name.length(), 2 * in.nextDouble(), System.getProperty("ONLINE_JUDGE"));
        } }"#,
    );
    let german = "JAVA_TOOL_OPTIONS='-Duser.language=de -Duser.country=DE -Duser.region=DE'";
    for variables in ["LC_ALL=C", german] {
        dir.source_with(variables, "a.java").is(0, "AC");
    }
}

#[test]
#[ignore = "needs javac"]
fn a_memory_limit_below_the_jvms_own_size_is_explained() {
    let dir = TestDir::with_case("", "");
    dir.write(
        "a.java",
        "class A { public static void main(String[] a) {} }",
    );
    dir.source_with("", "a.java --memory-limit 16")
        .is(1, "1 MLE")
        .is(1, "the Java virtual machine (JVM) itself needs");
    let other = dir.test(
        "--memory-limit 16",
        "dd if=/dev/zero of=/dev/null bs=64M count=9",
    );
    assert!(!other.is(1, "1 MLE").stdout.contains("Java"));
}

#[test]
#[ignore = "needs g++"]
fn cpp_gets_the_newest_standard_that_the_compiler_knows() {
    let dir = TestDir::with_case("", "");
    dir.write(
        "a.cpp",
        "#include <cstdio>\nint main() { std::printf(\"%ld\", __cplusplus / 100); }",
    );
    for (unknown, year) in [
        ("none", "2020"),
        ("*++2*", "2017"),
        ("*++2* | *++1[7z]*", "2014"),
    ] {
        dir.script(
            "old",
            &format!("case $* in {unknown}) exit 1;; esac; exec g++ \"$@\""),
        );
        dir.write("t/1.out", year);
        dir.source_with("CXX=./old", "a.cpp").is(0, "AC");
    }
}

#[test]
#[ignore = "needs clang++"]
fn clang_gets_no_warning_from_the_judges_own_flags() {
    let dir = TestDir::with_case("", "8");
    dir.write(
        "a.cpp",
        "#include <cstdio>\nint main() { std::puts(\"8\"); }",
    );
    dir.source_with("CXX=clang++", "a.cpp --flags '-Wall -Wextra -Werror'")
        .is(0, "AC");
}

#[test]
#[ignore = "needs clang++ with libc++"]
fn a_library_without_the_all_in_one_header_gets_one() {
    let dir = TestDir::with_case("", "8 -4 6 0 2 40 63 100 3");
    let main = "using namespace std;
    int main() {
        shared_timed_mutex unused;
        cout << __gcd(16, 24) + 0 * _LIBCPP_VERSION << ' ' << __gcd(-4, 0) << ' ' << std::__gcd<long long>(6, 12LL);
        for (int n : {1, 7}) cout << ' ' << max(__lg(n), 0);
        cout << ' ' << __lg(1LL << 40) << ' ' << __lg(~0ULL) << ' ' << int(__lg(__int128(1) << 100));
        cout << ' ' << sizeof(char[__lg(8)]);
    }";
    dir.write("a.cpp", format!("#include <bits/stdc++.h>\n{main}"));
    for standard in ["", "-std=c++14"] {
        let words = format!("a.cpp --flags '-Werror {standard}'");
        dir.source_with("CXX='clang++ -stdlib=libc++'", &words)
            .is(0, "AC");
    }
}

#[test]
#[ignore = "needs g++"]
fn debug_without_sanitizers_keeps_the_other_checks_and_says_so() {
    let dir = TestDir::with_case("", "");
    dir.script(
        "bare",
        "case $* in *-fsanitize=*) exit 1;; esac; exec g++ \"$@\"",
    );
    let main = "int main(int n, char**) { std::vector<int> a(1); a.reserve(9); a[n] = 1; }";
    dir.write("a.cpp", format!("#include <vector>\n{main}"));
    dir.source_with("CXX=./bare", "a.cpp --debug")
        .is(1, "Assertion")
        .is(1, "warning: --debug has no sanitizers");
    let complete = dir.source_with("", "a.cpp --debug");
    assert!(!complete.is(1, "1 RE").stdout.contains("sanitizers"));
}
