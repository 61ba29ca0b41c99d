//! The hint that gives `--input-file` and `--output-file`.

use super::{Outcome, TestDir};

const BOTH: &str = "--input-file cow.in --output-file cow.out";

/// Like C++ after a failed `freopen`, this program goes on with a 0.
pub(super) const TOLERANT: &str = r#"fn main() {
    let text = std::fs::read_to_string("cow.in").unwrap_or_default();
    let n: u64 = text.trim().parse().unwrap_or(0);
    std::fs::write("cow.out", (2 * n).to_string()).unwrap();
}"#;

/// Returns the options at the end of the hint, as they would be pasted.
pub(super) fn hinted(outcome: &Outcome) -> &str {
    let lines = outcome.stdout.lines().chain(outcome.stderr.lines());
    let mut options = lines.filter_map(|line| line.split_once("; if it does, add "));
    options.next().map_or("", |(_, options)| options)
}

/// Follows the hint for a source that doubles its input, and then for a wrong one.
fn hint_leads_to_the_verdict(file: &str, source: &str, expected: &str) {
    let dir = TestDir::with_case("21\n", "42\n");
    dir.write(file, source);
    let test = |options: &str| dir.source_with("", &format!("{file} {options}"));
    let first = test("");
    let options = hinted(first.is(1, "0 of 1"));
    assert_eq!(options, expected, "{source}");
    test(options).is(0, "1 of 1");
    dir.write(file, source.replace("2 *", "3 *"));
    assert_eq!(hinted(&test("")), options);
    let wrong = test(options);
    assert!(!wrong.is(1, r#""63"#).stdout.contains("hint"), "{source}");
}

#[test]
fn the_printed_options_give_a_right_and_a_wrong_program_their_verdicts() {
    hint_leads_to_the_verdict("a.rs", TOLERANT, BOTH);
    let in_parts = r#"const TASK: &str = "cow";
    fn main() {
        let text = std::fs::read_to_string(format!("{TASK}.in")).unwrap();
        let n: u64 = text.trim().parse().unwrap();
        std::fs::write(format!("{TASK}.out"), (2 * n).to_string()).unwrap();
    }"#;
    hint_leads_to_the_verdict("a.rs", in_parts, BOTH);
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_hint_knows_the_usual_forms_of_c_and_cpp() {
    let main = |start: &str| {
        format!(r#"int n; int main() {{ {start}; scanf("%d", &n); printf("%d", 2 * n); }}"#)
    };
    let task = r#"#include <stdio.h>
    #define TASK "SUM"
    "#;
    let start = r#"freopen(TASK ".INP", "r", stdin); freopen(TASK ".OUT", "w", stdout)"#;
    hint_leads_to_the_verdict(
        "a.c",
        &(task.to_owned() + &main(start)),
        "--input-file SUM.INP --output-file SUM.OUT",
    );
    let set_io = r#"#include <cstdio>
    #include <string>
    void setIO(std::string s) {
        freopen((s + ".in").c_str(), "r", stdin);
        freopen((s + ".out").c_str(), "w", stdout);
    }
    "#;
    let source = set_io.to_owned() + &main(r#"setIO("cow")"#);
    hint_leads_to_the_verdict("a.cpp", &source, BOTH);
}

#[test]
#[ignore = "needs javac"]
fn the_hint_knows_java() {
    let source = r#"import java.io.*;
    class A { public static void main(String[] a) throws IOException {
        int n = new java.util.Scanner(new File("cow.in")).nextInt();
        try (PrintWriter out = new PrintWriter("cow.out")) { out.print(2 * n); }
    } }"#;
    hint_leads_to_the_verdict("a.java", source, BOTH);
}

#[test]
#[ignore = "needs python3"]
fn the_hint_knows_python_and_names_only_the_files_that_are_used() {
    let set_io = "import sys
def setIO(name):
    sys.stdin = open(name + '.in')
    sys.stdout = open(name + '.out', 'w')
setIO('cow')
print(2 * int(input()))";
    for (source, options) in [
        (set_io, BOTH),
        (&set_io.replace("'cow'", "'COW'.lower()"), BOTH),
        (
            "n = int(open('input.txt').read())\nprint(2 * n, file=open('output.txt', 'w'))",
            "--input-file input.txt --output-file output.txt",
        ),
        (
            "print(2 * int(open('cow.in').read()))",
            "--input-file cow.in",
        ),
        (
            "print('debug'); print(2 * int(input()), file=open('cow.out', 'w'))",
            "--output-file cow.out",
        ),
        (
            "out = open('cow.res', 'w'); print(2 * int(open('cow.dat').read()), file=out)",
            "--input-file cow.dat --output-file cow.res",
        ),
        (
            "print(2 * int(input()), file=open('-$a b', 'w'))",
            "--output-file='-$a b'",
        ),
    ] {
        hint_leads_to_the_verdict("a.py", source, options);
    }
}

#[test]
fn after_one_option_the_hint_gives_the_other_and_never_replaces_a_given_name() {
    let dir = TestDir::with_case("21", "42");
    dir.write("a.rs", TOLERANT);
    let test = |options| dir.judge(&format!("test a.rs {options}"), &[]);
    for (given, missing) in [
        ("--input-file cow.in", "--output-file cow.out"),
        ("--output-file cow.out", "--input-file cow.in"),
    ] {
        assert_eq!(hinted(test(given).is(1, "WA")), missing);
    }
    let misnamed = test("--input-file cows.in --output-file cows.out");
    misnamed
        .is(1, "open cow.in, but the judge was given cows.in")
        .is(1, "open cow.out, but the judge was given cows.out");
    assert_eq!(hinted(&misnamed), "");
}

#[test]
fn a_name_in_the_source_is_not_enough_for_a_hint() {
    let dir = TestDir::with_case("21", "42");
    let read = "std::io::read_to_string(std::io::stdin()).unwrap();";
    let write = |name| format!(r#"std::fs::write("{name}", "{name}").unwrap();"#);
    for (body, options) in [
        (format!(r#"{read} println!("0");"#), ""),
        (format!("{read} panic!();"), ""),
        (format!(r#"{read} {} println!("0");"#, write("log.txt")), ""),
        (r#"std::fs::read("/dev/stdin").unwrap();"#.into(), ""),
        (format!("{read} {}", write("b.in")), ""),
        (
            format!("{read} {} {}", write("long-b.in"), write("b.out")),
            "--output-file b.out",
        ),
    ] {
        let unused = r#"let _ = ["input.txt", "output.txt"];"#;
        dir.write("a.rs", format!("fn main() {{ {unused} {body} }}"));
        let outcome = dir.judge("test a.rs", &[]);
        assert_eq!(hinted(outcome.is(1, "0 of 1")), options, "{body}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_error_before_the_first_read_gets_no_hint() {
    let dir = TestDir::with_case("21", "42");
    let source = "import os, absent\nif os.path.exists('input.txt'): open('input.txt')";
    dir.write("a.py", source);
    assert_eq!(hinted(dir.source_with("", "a.py").is(1, "1 RE")), "");
}

#[test]
fn stress_hints_for_the_reference_and_for_the_program() {
    let strict = TOLERANT.replace("unwrap_or_default", "unwrap");
    let wrong = TOLERANT.replace("2 *", "3 *");
    let dir = TestDir::new(&[("a.rs", TOLERANT), ("b.rs", &strict), ("wrong.rs", &wrong)]);
    dir.script("double", "read n; echo $((2 * n))");
    let stress = |words: &str| {
        let words = format!("stress --runs 3 {words} --generator");
        dir.judge(&words, &["sh -c 'echo 5'"])
    };
    for (reference, code) in [("a.rs", 2), ("b.rs", 2), ("./double", 1)] {
        let first = stress(&format!("wrong.rs --reference {reference}"));
        let options = hinted(first.is(code, "seems to open files"));
        assert_eq!(options, BOTH);
        stress(&format!("wrong.rs --reference {reference} {options}")).is(1, r#""15""#);
        stress(&format!("a.rs --reference {reference} {options}")).is(0, "3 of 3");
    }
    // Both would give 0 for any input.
    let half = stress("wrong.rs --reference a.rs --output-file cow.out");
    half.is(2, "did not read its input").is(2, "output:\n  0\n");
    assert_eq!(hinted(&half), "--input-file cow.in");
    dir.write("1.in", "5");
    dir.judge("test wrong.rs --reference a.rs --output-file cow.out", &[])
        .is(2, "add --input-file cow.in");
}

#[test]
fn the_hint_for_a_reference_has_the_programs_names() {
    let strict = TOLERANT.replace("unwrap_or_default", "unwrap");
    // Many olympiad templates open their files only if the input is there.
    let optional = TOLERANT.replace(
        "fn main() {",
        r#"fn main() { if !std::fs::exists("cow.in").unwrap() { return }"#,
    );
    let dir = TestDir::new(&[("1.in", "5\n")]);
    for program in [TOLERANT, &strict, &optional] {
        dir.write("a.rs", program);
        for reference in [TOLERANT, &strict] {
            dir.write("b.rs", reference.replace("cow.out", "cow.ans"));
            for words in ["test", "stress --runs 3 --generator echo"] {
                let judge = |more| dir.judge(&format!("{words} a.rs --reference b.rs {more}"), &[]);
                assert_eq!(hinted(judge("").is(2, "the reference")), BOTH);
                assert_eq!(
                    hinted(&judge("--input-file cow.in")),
                    "--output-file cow.out"
                );
                judge(BOTH).is(0, "accepted");
            }
        }
    }
    dir.write("b.rs", strict.replace("cow.", "old."));
    assert_eq!(hinted(&dir.judge("test a.rs --reference b.rs", &[])), BOTH);
    let stale = dir.judge(&format!("test a.rs --reference b.rs {BOTH}"), &[]);
    stale.is(
        2,
        "reference seems to open old.in, but the judge was given cow.in",
    );
    assert!(!stale.stderr.contains("old.out"));
}

#[test]
fn a_command_that_reads_and_prints_nothing_is_told_to_give_its_source() {
    let hint = "give its source file instead of a command, with --input-file and --output-file";
    let dir = TestDir::with_case("21", "42");
    dir.write("a.rs", TOLERANT);
    dir.judge("test --cases t -- a.rs", &[]).is(1, hint);
    dir.judge(&format!("test --cases t a.rs {BOTH}"), &[])
        .is(0, "1 of 1");
    for script in ["echo 0", "read n; true"] {
        assert!(!dir.test("", script).is(1, "WA").stdout.contains(hint));
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_hint_sees_the_code_that_is_compiled_where_online_judge_is_not_defined() {
    let undefined = "hint: ONLINE_JUDGE is not defined";
    let dir = TestDir::with_case("21", "42");
    dir.write("t/judge.toml", "# https://open.kattis.com/problems/a");
    let test = |guarded: &str, options: &str| {
        let work = r#"scanf("%d", &n); printf("%d", 2 * n);"#;
        let main = format!("int main() {{\n#ifndef ONLINE_JUDGE\n{guarded}\n#endif\n{work} }}");
        dir.write("a.c", format!("#include <stdio.h>\nint n;\n{main}"));
        dir.source_with("", &format!("a.c {options}"))
    };
    let read = r#"freopen("input.txt", "r", stdin);"#;
    assert_eq!(
        hinted(test(read, "").is(1, undefined)),
        "--input-file input.txt"
    );
    test(read, "--input-file input.txt").is(0, "AC");
    test("", "").is(0, "AC");
    let both = format!(
        r#"{read} freopen("cow.out", "w", stdout);
        #else
        freopen("cow.in", "r", stdin); freopen("cow.out", "w", stdout);"#
    );
    test(&both, BOTH).is(1, "seems to open input.txt, but the judge was given cow.in");
    let defined = test(&both, "--flags=-DONLINE_JUDGE");
    assert_eq!(hinted(&defined), BOTH);
    assert!(!defined.stdout.contains(undefined));
}

#[test]
#[ignore = "needs gcc and python3"]
fn the_hint_gives_the_true_cause_why_online_judge_is_not_defined() {
    let dir = TestDir::with_case("21", "42");
    let c = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfopen(\"in.txt\", \"r\");\n#endif\n}";
    dir.write("a.c", c);
    dir.write(
        "a.py",
        "import os\nif not os.getenv('ONLINE_JUDGE'): open('in.txt')",
    );
    dir.source_with("", "a.c --flags=-UONLINE_JUDGE").is(
        1,
        "not defined, because the flag -UONLINE_JUDGE removes it\n",
    );
    dir.source_with("", "a.py").is(
        1,
        "not defined, because the judge never defines it for Python\n",
    );
}
