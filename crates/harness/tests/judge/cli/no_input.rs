//! A reference that got no input gives no answer, and a program that got none gives no pass.

use super::file_hints::{TOLERANT, hinted};
use super::{TestDir, finish};

const STRESS: &str = "stress --runs 3 --generator echo --save bug";

/// This program maps its input into memory, which moves no offset and fails on a pipe.
const MAPPING: &str = r#"extern "C" {
    fn mmap(at: usize, size: usize, access: i32, flags: i32, file: i32, offset: i64) -> isize;
}
fn main() { assert!(unsafe { mmap(0, 1, 1, 2, 0, 0) } != -1) }"#;

#[test]
fn a_reference_that_opens_another_name_than_the_given_one_gives_no_answer() {
    let dir = TestDir::new(&[
        ("right.rs", TOLERANT),
        ("wrong.rs", &TOLERANT.replace("2 *", "3 *")),
        ("stale.rs", &TOLERANT.replace("cow.in", "input.txt")),
        ("1.in", "5"),
    ]);
    let before = dir.state();
    let judge = |words: &str, program: &str, reference: &str, input: &str| {
        let files = format!("--input-file {input} --output-file cow.out");
        let words = format!("{words} {program} --reference {reference} {files}");
        dir.judge(&words, &[])
    };
    for words in ["test", STRESS] {
        for program in ["right.rs", "wrong.rs"] {
            judge(words, program, "stale.rs", "cow.in")
                .is(2, "the reference `stale.rs` did not read its input")
                .is(2, "open input.txt, but the judge was given cow.in");
            judge(words, program, "right.rs", "cows.in")
                .is(2, "open cow.in, but the judge was given cows.in");
        }
        judge(words, "right.rs", "right.rs", "cow.in").is(0, "accepted");
        assert_eq!(dir.state(), before);
    }
    judge(STRESS, "wrong.rs", "right.rs", "cow.in").is(1, "saved bug.in");
}

#[test]
fn a_reference_that_has_the_given_name_may_have_other_names_too() {
    let dir = TestDir::new(&[("1.in", "5")]);
    for (name, expression) in [
        ("data", r#""data""#),
        ("cow.dat", r#"format!("{TASK}.dat")"#),
        ("cow.in", r#"format!("{TASK}.in")"#),
    ] {
        let source = format!(
            r#"const TASK: &str = "cow";
            fn main() {{
                let _unused = "input.txt";
                std::fs::copy({expression}, "result.txt").unwrap();
            }}"#
        );
        dir.write("a.rs", source);
        let words = "test a.rs --reference a.rs --output-file result.txt --input-file";
        dir.judge(words, &[name]).is(0, "1 of 1");
    }
}

#[test]
fn a_reference_that_reads_and_prints_nothing_gives_no_pass_and_no_failure() {
    let dir = TestDir::new(&[("cow.in", "21\n"), ("cow.out", "21\n"), ("1.in", "5\n")]);
    dir.script("cow", "cat cow.in > cow.out");
    dir.write("empty.rs", "fn main() {}");
    let before = dir.state();
    for (reference, hint) in [
        ("./cow", "give its source file instead of a command"),
        ("empty.rs", "give their names with --input-file"),
    ] {
        for words in ["test --cases 1.in", "test --cases .", STRESS] {
            for program in ["./cow", "cat"] {
                let words = format!("{words} --reference {reference} -- {program}");
                let outcome = dir.judge(&words, &[]);
                outcome
                    .is(
                        2,
                        &format!("no answer: the reference `{reference}` did not read its input"),
                    )
                    .is(2, hint);
                let said = &outcome.stdout;
                assert!(!said.contains("accepted") && !said.contains("WA"), "{said}");
            }
        }
    }
    assert_eq!(dir.state(), before);
    // A checker may need no answer.
    dir.judge("test --checker true --reference true -- cat", &[])
        .is(0, "2 of 2");
    dir.judge("test --checker true --reference ./cow -- cat", &[])
        .is(2, "did not read its input");
    dir.judge("test --reference true -- cat", &[])
        .is(2, "did not read its input");
}

#[test]
fn a_reference_that_prints_without_reading_gives_no_pass_and_no_failure() {
    let dir = TestDir::new(&[("input.txt", "3\n"), ("1.in", "5\n")]);
    dir.write("fixed.rs", r#"fn main() { println!("3") }"#);
    dir.script("echo", "cat input.txt");
    let before = dir.state();
    for reference in ["cat input.txt", "fixed.rs", "./echo"] {
        for words in [
            "test",
            "test --checker true",
            STRESS,
            &format!("{STRESS} -j 3"),
        ] {
            for program in ["cat", "./echo"] {
                dir.judge(words, &["--reference", reference, "--", program])
                    .is(
                        2,
                        &format!("the reference `{reference}` did not read its input"),
                    )
                    .is(2, "the reference's output:\n  3\n")
                    .is(2, "make the reference read standard input")
                    .is(2, "as in --reference 'echo OK'");
            }
        }
    }
    assert_eq!(dir.state(), before);
    for reference in ["echo OK", "/bin/echo OK", "printf OK"] {
        let judge = |answer| dir.judge("test --reference", &[reference, "--", "echo", answer]);
        judge("OK").is(0, "1 of 1");
        judge("NO").is(1, "1 WA");
    }
    // An empty input has nothing to read.
    dir.write("1.in", "\n");
    dir.judge("test --reference fixed.rs -- ./echo", &[])
        .is(0, "1 of 1");
}

#[test]
fn what_a_reference_does_with_the_named_file_counts_and_not_what_its_source_says() {
    let dir = TestDir::new(&[("1.in", "5")]);
    let copying = |unused: &str, name: &str| {
        let text = format!("std::fs::read_to_string({name}).unwrap_or_default()");
        format!(r#"fn main() {{ let _ = {unused:?}; print!("{{}}", {text}) }}"#)
    };
    let joined =
        |letters: &str| format!("String::from_iter({:?})", Vec::from_iter(letters.chars()));
    dir.write("a.rs", copying("input.txt", &joined("cow.in")));
    dir.write("stale.rs", copying("cow.in", &joined("old.in")));
    let test = |reference| dir.judge("test a.rs --input-file cow.in --reference", &[reference]);
    if keeps_access_times(&dir) {
        test("a.rs").is(0, "1 of 1");
        test("stale.rs").is(2, "did not read its input").is(
            2,
            "the judge was given cow.in; if the reference opens another file",
        );
    } else {
        test("a.rs").is(2, "seems to open input.txt, but the judge was given cow.in");
    }
}

/// Under the mount option `noatime`, the judge has only the names in the source.
fn keeps_access_times(dir: &TestDir) -> bool {
    let script = "touch -a -d @0 1.in && cat 1.in > /dev/null && stat -c %X 1.in";
    finish(&mut dir.bash(script)).is(0, "").stdout != "0\n"
}

#[test]
fn a_reference_may_open_dev_stdin_and_print_nothing_for_small_inputs() {
    let dir = TestDir::new(&[("1.in", "1\n")]);
    dir.script("size", "echo $2");
    dir.script("late", "n=$(cat /dev/stdin); [ $n -lt 50 ] || echo $n");
    dir.script("never", "cat /dev/stdin > /dev/null");
    dir.write("mapping.rs", MAPPING);
    let stress = |words: &str| {
        let words = format!("stress --runs 5 --reference {words}");
        let (options, program) = words.split_once(" -- ").unwrap();
        dir.judge(
            options,
            &["--generator", "./size {seed} {size}", "--", program],
        )
    };
    stress("./late -- ./late").is(0, "5 of 5");
    stress("./late -- cat").is(1, "run 1 of 5 failed");
    for reference in ["./never", "mapping.rs"] {
        stress(&format!("{reference} -- ./never")).is(0, "warning: every answer is empty");
        dir.judge(&format!("test --reference {reference} -- cat"), &[])
            .is(1, "1 WA");
    }
}

#[test]
fn a_program_that_reads_nothing_does_not_pass_on_empty_answers() {
    let dir = TestDir::with_case("21\n", "");
    dir.write("a.rs", TOLERANT);
    dir.script("quiet", "sed d");
    let refusal = "no verdict: every answer is empty, and the program read none of its input";
    for words in [
        "test",
        "stress --generator echo --reference ./quiet --runs 3",
    ] {
        let outcome = dir.judge(&format!("{words} a.rs"), &[]);
        assert!(!outcome.is(2, refusal).stdout.contains("accepted"));
        dir.judge(&format!("{words} a.rs {}", hinted(&outcome)), &[])
            .is(1, "WA");
        dir.judge(words, &["--", "true"])
            .is(2, "give its source file instead of a command");
    }
}

#[test]
fn empty_answers_get_only_a_warning_if_the_program_may_have_read_its_input() {
    let warning = "warning: every answer is empty";
    let dir = TestDir::with_case("21\n", "");
    for script in ["read n", "cat /dev/stdin > /dev/null"] {
        dir.test("", script).is(0, warning);
    }
    dir.write("a.rs", "fn main() {}");
    dir.judge("test a.rs --input-file cow.in", &[])
        .is(0, warning);
    for input in ["", "\n"] {
        TestDir::with_case(input, "").test("", "").is(0, warning);
    }
    // A wrong program that reads nothing keeps its verdict.
    dir.test("", "exit 1").is(1, "1 RE");
    dir.write("t/2.in", "1");
    dir.write("t/2.out", "2");
    dir.test("", "").is(1, "1 of 2 accepted");
}
