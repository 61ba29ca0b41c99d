//! A correct program is accepted with other compilers, interpreters and locales too.

use super::{Outcome, TestDir, finish};

impl TestDir {
    /// Judges a source on the cases in `t`, with `variables` set as in a shell.
    pub(super) fn source_with(&self, variables: &str, words: &str) -> Outcome {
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
fn a_python_shim_that_needs_the_users_folder_works_and_keeps_its_options() {
    let dir = TestDir::with_case("", "");
    dir.write("a.py", "import sys; print(*sys.warnoptions, __debug__)");
    dir.script("shim", "[ -f a.py ] && exec python3 \"$@\"");
    dir.script("manager", "shift 2; exec ./shim \"$@\"");
    for (python, answer) in [
        ("./shim", "True"),
        ("./shim -W ignore", "ignore True"),
        ("./shim -X utf8 -OW error", "error False"),
        ("./manager exec python -W ignore", "ignore True"),
    ] {
        dir.write("t/1.out", answer);
        dir.source_with(&format!("PYTHON='{python}'"), "a.py")
            .is(0, "AC");
    }
}

#[test]
#[ignore = "needs python3"]
fn python_keeps_the_variables_of_a_wrapper_even_if_a_shim_is_left_out() {
    let dir = TestDir::with_case("", "");
    dir.write("lib/mine.py", "");
    let shim = dir.path("shim").display().to_string();
    dir.script("shim", "[ -f a.py ] && exec python3 \"$@\"");
    dir.script("wrapper", "export N=8; exec python3 \"$@\"");
    for (variables, python, check) in [
        ("", "env N=8 python3", "os.environ['N'] == '8'"),
        (
            "PYTHONPATH=:/opt",
            "env N=8 python3",
            "os.environ['N'] == '8'",
        ),
        ("", "env N=8 SHIM", "os.environ['N'] == '8'"),
        ("N=7", "./wrapper", "os.environ['N'] == '8'"),
        ("N=7", "env -u N SHIM", "'N' not in os.environ"),
        (
            "",
            "env PYTHONHASHSEED=0 SHIM",
            "not sys.flags.hash_randomization",
        ),
        (
            "PYTHONPATH=.",
            "env PYTHONPATH=lib SHIM",
            "__import__('mine')",
        ),
        // Any other command stays, since it may do more than choose a Python.
        ("PYTHONPATH=:/opt", "nice -n 40 python3", "os.nice(0) == 19"),
    ] {
        dir.write("a.py", format!("import os, sys; assert {check}"));
        let variables = format!("{variables} PYTHON='{}'", python.replace("SHIM", &shim));
        dir.source_with(&variables, "a.py").is(0, "AC");
    }
}

#[test]
#[ignore = "needs python3"]
fn python_reads_and_writes_utf8_in_any_locale() {
    let dir = TestDir::with_case("Åsa", "åsa");
    dir.write("a.py", "print(input().lower())");
    dir.source_with("LC_ALL=C PYTHONUTF8=0", "a.py").is(0, "AC");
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
#[ignore = "needs g++, and clang++ with libc++"]
fn libcxx_keeps_the_removed_names_that_gcc_has() {
    let dir = TestDir::with_case("", "2 3");
    let source = "#include <vector>\n#include <bits/stdc++.h>\nusing namespace std;
    struct Odd : unary_function<int, bool> { bool operator()(int n) const { return n % 2; } };
    struct Sum : binary_function<int, int, int> { int operator()(int a, int b) const { return a + b; } };
    int main() {
        vector<int> a{1, 2, 4};
        random_shuffle(a.begin(), a.end());
        auto_ptr<result_of<Sum(int, int)>::type> sum(new int(bind2nd(plus<int>(), 1)(2)));
        cout << count_if(a.begin(), a.end(), not1(Odd())) + uncaught_exception() << ' ' << *sum;
    }";
    dir.write("a.cpp", source);
    for compiler in ["CXX=g++", "CXX='clang++ -stdlib=libc++'"] {
        dir.source_with(compiler, "a.cpp").is(0, "AC");
    }
}

#[test]
#[ignore = "needs clang++ with libc++"]
fn libcxx_can_allocate_in_a_constant_expression() {
    let dir = TestDir::with_case("", "");
    // An older libc++ has no `constexpr` vector, but `allocator_traits` is what a vector calls.
    let source = "#include <memory>
    constexpr int eight() {
        using Traits = std::allocator_traits<std::allocator<int>>;
        std::allocator<int> allocator;
        int* place = Traits::allocate(allocator, 1);
        Traits::construct(allocator, place, 8);
        int value = *place;
        Traits::destroy(allocator, place);
        Traits::deallocate(allocator, place, 1);
        return value;
    }
    static_assert(eight() == 8);
    int main() {}";
    dir.write("a.cpp", source);
    dir.source_with("CXX='clang++ -stdlib=libc++'", "a.cpp")
        .is(0, "AC");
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
