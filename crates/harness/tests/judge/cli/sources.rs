//! Sources in each language, as the program and as its helpers.

use super::{TestDir, command, finish};

const DOUBLE: &str = r#"fn main() { let s = std::io::read_to_string(std::io::stdin()).unwrap(); println!("{}", 2 * s.trim().parse::<u32>().unwrap()) }"#;

#[test]
fn a_command_that_names_a_source_is_built_unless_it_is_an_executable_script() {
    let dir = TestDir::with_case("4", "8");
    dir.write("-a b.rs", DOUBLE);
    dir.judge("test --cases t --", &["-a b.rs"]).is(0, "AC");
    finish(&mut dir.bash("chmod +x ./-a*")).is(0, "");
    dir.judge("test --cases t --", &["./-a b.rs"]).is(0, "AC");
    dir.script("own.py", "echo 8");
    dir.judge("test --cases t -- ./own.py", &[]).is(0, "AC");
}

#[test]
fn another_language_gets_a_hint_and_a_missing_tool_is_named() {
    let dir = TestDir::with_case("", "");
    dir.write("a.hs", "main = pure ()");
    dir.judge("test --cases t --source a.hs", &[])
        .is(2, "give `-- COMMAND`");
    dir.write("a.txt", "fn main() { 1 }");
    dir.judge("test --cases t --source a.txt", &[]).is(1, "CE");
    for (file, variable) in [
        ("a.rs", "RUSTC"),
        ("a.c", "CC"),
        ("a.C", "CXX"),
        ("a.PY", "PYTHON"),
        ("a.py3", "PYTHON"),
    ] {
        dir.write(file, "");
        let mut judge = command(dir.0.path(), "test --cases t --source", &[file]);
        finish(judge.env(variable, "absent")).is(
            2,
            &format!("cannot start absent: install it, or name another in {variable}"),
        );
    }
}

#[test]
fn flags_reach_the_compiler_and_may_change_the_edition() {
    let dir = TestDir::with_case("", "");
    dir.write("a.rs", "fn main() { let async = 0; }");
    let judge = |flags| dir.judge("test --cases t --source a.rs --flags", &[flags]);
    judge("").is(1, "CE");
    judge("--edition 2015").is(0, "AC");
    judge("--nonsense").is(2, "even on an empty program");
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn each_language_is_built_as_judges_build_it_and_leaves_nothing_behind() {
    let dir = TestDir::with_case("4", "8");
    let sources = [
        (
            "a.c",
            "#include <math.h>\n#include <stdio.h>\nint main(void) { double new; scanf(\"%lf\", &new); printf(\"%g\", ONLINE_JUDGE * __OPTIMIZE__ * pow(new, 1.5)); }",
        ),
        (
            "a b.cc",
            "#include <bit>\n#include <cstdio>\nint main() { printf(\"%u\", std::bit_ceil(5u) * ONLINE_JUDGE * __OPTIMIZE__); }",
        ),
        (
            "1-a.java",
            "\u{feff}package p; public class Any { public static void main(String[] a) { System.out.println(8); } } // é",
        ),
        ("a.py", "import eight"),
        ("eight.py", "print(8)"),
    ];
    for (name, text) in sources {
        dir.write(&format!("s/{name}"), text);
    }
    for (name, _) in sources {
        let path = format!("s/{name}");
        dir.judge("test --cases t --time-limit 9 --source", &[&path])
            .is(0, "1 of 1");
    }
    assert_eq!(dir.path("s").read_dir().unwrap().count(), sources.len());
    for (name, text) in sources {
        dir.write(name, format!("{text}\n) oops"));
        dir.judge("test --cases t --source", &[name])
            .is(1, "CE\n")
            .is(1, "oops");
    }
}

#[test]
#[ignore = "needs javac"]
fn javas_heap_and_stack_fit_the_memory_limit() {
    let dir = TestDir::with_case("", "1");
    for body in [
        "byte[] large = new byte[160 << 20]; java.util.Arrays.fill(large, (byte) 1);",
        "long[][] last = new long[9][]; for (int i = 0; i < 9999; i++) last[i % 9] = new long[1 << 15];",
        "dive(1000000);",
    ] {
        let dive = "static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }";
        dir.write("a.java", format!("class M {{ {dive} public static void main(String[] a) {{ {body} System.out.print(1); }} }}"));
        dir.judge("test --cases t --time-limit 20 --source a.java", &[])
            .is(0, "AC");
    }
}

#[test]
fn helpers_are_built_too_and_their_compile_error_is_no_verdict() {
    let dir = TestDir::with_case("", "");
    dir.write("double.rs", DOUBLE);
    dir.write(
        "gen.rs",
        r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#,
    );
    dir.write("broken.rs", "fn main() { oops }");
    let words = "stress --runs 3 --reference double.rs --generator";
    dir.judge(words, &["gen.rs {size}", "--", "awk", "{ print 2 * $1 }"])
        .is(0, "3 of 3");
    dir.test("--checker broken.rs", "true")
        .is(2, "broken.rs does not compile")
        .is(2, "oops");
}

#[test]
fn debug_finds_an_overflow_with_a_backtrace_and_raises_the_limits() {
    let dir = TestDir::with_case("", "8");
    dir.write(
        "a.rs",
        r#"fn main() { println!("{}", std::hint::black_box(255u8) + 9) }"#,
    );
    let judge = |more| dir.judge("test --cases t --memory-limit 8 --source a.rs", more);
    judge(&[]).is(0, "AC");
    judge(&["--debug"])
        .is(1, "1 RE")
        .is(1, "overflow")
        .is(1, "stack backtrace");
    dir.test("--debug", "echo 8")
        .is(0, "warning: the judge does not compile this program");
}

#[test]
#[ignore = "needs g++"]
fn debug_finds_undefined_behaviour_but_no_leak_and_raises_the_limits() {
    let dir = TestDir::with_case("", "");
    for (body, code, text) in [
        (
            "std::vector<int> a(1); a.reserve(9); a[n] = 1;",
            1,
            "Assertion",
        ),
        (
            "volatile int* a = new int[1]; delete[] a; a[0] = n;",
            1,
            "heap-use-after-free",
        ),
        (
            "volatile int sum = n + 2147483647;",
            1,
            "signed integer overflow",
        ),
        (
            "volatile char* p; for (int i = 0; i < 900; i++) { p = new char[1 << 20](); p[9] = 1; if (i) delete[] p; }",
            0,
            "AC",
        ),
    ] {
        dir.write(
            "a.cpp",
            format!("#include <vector>\nint main(int n, char**) {{ {body} }}"),
        );
        dir.judge(
            "test --cases t --memory-limit 16 --debug --source a.cpp",
            &[],
        )
        .is(code, text);
    }
}

#[test]
fn rust_gets_online_judge_unless_the_problems_judge_is_known_to_leave_it_out() {
    let dir = TestDir::with_case("", "true");
    dir.write("a.rs", r#"fn main() { print!("{}", cfg!(ONLINE_JUDGE)) }"#);
    for (words, toml, is_set) in [
        ("", "", true),
        ("g2048", "", true),
        ("npuzzle", "", false),
        ("npuzzle --flags=--cfg=ONLINE_JUDGE", "", true),
        ("", "# A https://dmoj.ca/problem/a", false),
        (
            "",
            "jobs = 1\r\n# A https://open.kattis.com/problems/a\r\n",
            false,
        ),
        ("", "# A https://atcoder.jp/contests/a/tasks/a", false),
        ("", "# A https://usaco.org/index.php?cpid=1", false),
        (
            "",
            "# https://dmoj.ca https://codeforces.com/a\n# https://dmoj.ca",
            true,
        ),
        ("", "# A https://notdmoj.ca/dmoj.ca", true),
    ] {
        dir.write("t/judge.toml", toml);
        dir.write("t/1.out", is_set.to_string());
        dir.judge(&format!("test {words} --cases t --source a.rs"), &[])
            .is(0, "AC");
    }
}

#[test]
#[ignore = "needs gcc, g++ and javac"]
fn c_cpp_and_java_get_online_judge_where_the_problems_judge_defines_it() {
    let c = "#include <stdio.h>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"set\");\n#else\nputs(\"unset\");\n#endif\n}";
    let java = r#"class A { public static void main(String[] a) {
        System.out.println(System.getProperty("ONLINE_JUDGE") == null ? "unset" : "set");
    } }"#;
    let dir = TestDir::new(&[("t/1.in", ""), ("a.c", c), ("a.cpp", c), ("a.java", java)]);
    dir.write("t/1.out", "unset");
    dir.source_with("", "a.java npuzzle --memory-limit 256")
        .is(0, "AC");
    for (link, in_c, in_java) in [
        ("https://atcoder.jp/contests/a/tasks/a", "set", "set"),
        ("https://dmoj.ca/problem/a", "set", "unset"),
        ("https://open.kattis.com/problems/a", "unset", "unset"),
        ("http://www.usaco.org/index.php?cpid=1", "unset", "unset"),
    ] {
        dir.write("t/judge.toml", format!("# A {link}"));
        for (source, answer) in [("a.c", in_c), ("a.cpp", in_c), ("a.java", in_java)] {
            dir.write("t/1.out", answer);
            dir.source_with("", source).is(0, "AC");
        }
    }
    // These are the manual's ways to set it all the same.
    dir.write("t/1.out", "set");
    dir.source_with("", "a.cpp --flags=-DONLINE_JUDGE")
        .is(0, "AC");
    dir.source_with("JAVA_TOOL_OPTIONS=-DONLINE_JUDGE=true", "a.java")
        .is(0, "AC");
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_compile_error_in_c_or_cpp_names_the_standard_and_the_flag_for_another() {
    let dir = TestDir::with_case("8", "8");
    let old =
        "#include <iostream>\nchar s[9];\nint main() { std::cin >> s + 1; std::cout << s + 1; }";
    dir.write("old.cpp", old);
    let failed = dir.source_with("", "old.cpp");
    let hint = failed.is(1, "CE").line("hint: the standard was gnu++20;");
    let (_, option) = hint.split_once("as in ").unwrap();
    dir.source_with("", &format!("old.cpp {option}"))
        .is(0, "1 of 1");
    dir.write("bad.c", "int main(void) { return missing; }");
    dir.source_with("", "bad.c --flags=--std=c99")
        .is(1, "the standard was c99;");
    dir.source_with("CC='gcc -std=c11'", "bad.c")
        .is(1, "the standard was c11;");
    dir.script("cc", "exec gcc -std=gnu99 \"$@\"");
    dir.source_with("CC=./cc", "bad.c")
        .is(1, "the standard was gnu99;");
    let check = "#include <fstream>\nchar s[9];
        int main(int, char** paths) { std::ifstream out(paths[2]); out >> s + 1; return s[1] != '8'; }";
    dir.write("old.cpp", check);
    dir.test("--checker old.cpp", "cat")
        .is(2, "the standard was gnu++20, and --flags does not apply");
    finish(&mut dir.bash("g++ -std=gnu++17 old.cpp -o old")).is(0, "");
    dir.test("--checker ./old", "cat").is(0, "1 of 1");
}
