//! A reference that got no input gives no answer, and a program that got none gives no pass.

use super::{TestDir, file_hints::TOLERANT};

const STRESS: &str = "stress --runs 3 --generator echo --save bug";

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
                .is(2, "the reference did not read its input")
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
