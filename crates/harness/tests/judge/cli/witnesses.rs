//! The stored cases settle a dispute between a program and a reference or a checker.

use super::{Outcome, TestDir, finish, targets::checkout};

/// The task is to double a number. The only generated input is 30.
pub(super) fn problem(cases: &[(&str, u32)]) -> TestDir {
    let dir = TestDir::new(&[]);
    for (name, n) in cases {
        add_case(&dir, name, *n);
    }
    dir.script("gen", "echo 30");
    dir.script("right", "read n; echo $((2 * n))");
    dir.script("wrong", "read n; echo $((n == 30 ? 0 : 2 * n))");
    dir.script("stale", "read n; echo $((n + 7))");
    dir.script("same", "cmp -s $2 $3");
    dir
}

pub(super) fn add_case(dir: &TestDir, name: &str, n: u32) {
    dir.write(&format!("{name}.in"), format!("{n}\n"));
    dir.write(&format!("{name}.out"), format!("{}\n", 2 * n));
}

pub(super) fn stress(dir: &TestDir, words: &str) -> Outcome {
    dir.judge(&format!("stress --runs 2 --generator ./gen {words}"), &[])
}

#[track_caller]
fn is_plain_wa(outcome: &Outcome) {
    let said = &outcome.is(1, "WA after shrinking").stdout;
    assert!(!said.contains("warning"), "{said}");
}

pub(super) const REFUSAL: &str =
    "no verdict: the reference `./stale` disagrees with the stored case";

#[test]
fn a_reference_that_is_wrong_on_every_stored_case_is_refused_with_both_answers() {
    let dir = problem(&[("1", 100), ("2", 21)]);
    let before = dir.state();
    for options in ["", "-j 3", "--checker ./same"] {
        let refused = stress(
            &dir,
            &format!("--reference ./stale --save bug {options} -- ./right"),
        );
        refused
            .is(2, &format!("{REFUSAL} 2.in"))
            .is(2, "on all 2 cases")
            .is(
                2,
                "input:\n  21\nthe stored answer:\n  42\nthe reference's answer:\n  28\n",
            );
        assert!(!refused.stdout.contains("WA"));
        assert_eq!(dir.state(), before);
    }
    stress(&dir, "--reference ./right -- ./right").is(0, "2 of 2");
    is_plain_wa(&stress(&dir, "--reference ./right -- ./wrong"));
}

#[test]
fn test_checks_its_reference_on_the_stored_cases_also_if_they_are_not_judged() {
    let dir = problem(&[("t/1", 21)]);
    dir.write("t/0.in", "5\n");
    for options in ["", "--cases t/0.in", "--cases ./t -j 2", "--cases -"] {
        let line = format!("echo 5 | $0 test {options} --reference ./stale -- ./right");
        let refused = finish(&mut dir.bash(&line));
        refused.is(2, REFUSAL).is(2, "no other stored case");
        assert!(!refused.stdout.contains("WA"));
    }
    add_case(&dir, "t/2", 7);
    dir.judge("test --reference ./stale -- ./right", &[]).is(
        1,
        "warning: the reference `./stale` disagrees with the stored case t/1.in",
    );
}

#[test]
fn each_remedy_of_the_refusal_works() {
    let dir = problem(&[("huge", 5000)]);
    dir.script("small", "read n; echo $((2 * n % 4096))");
    let refused = stress(&dir, "--reference ./small -- ./wrong");
    refused.is(
        2,
        "store it as a case with that answer, named and placed like huge.in, and mend the program until it passes that case\n",
    );
    dir.write("tiny.in", refused.section("input:")[0]);
    dir.write(
        "tiny.out",
        refused.section("expected:")[0]
            .split(['"', '\\'])
            .nth(1)
            .unwrap(),
    );
    stress(&dir, "--reference ./small -- ./wrong").is(
        2,
        "no other stored case was found that counts (a case counts only if its answer is not empty, the reference finishes it quickly, and the program passes it)\n",
    );
    dir.judge("test -- ./wrong", &[]).is(1, "failed:   tiny");
    stress(&dir, "--reference ./small -- ./right").is(0, "2 of 2");
    // The case now settles a dispute about a second bug.
    dir.script("mended", "read n; echo $((n == 40 ? 0 : 2 * n))");
    dir.script("gen", "echo 40");
    stress(&dir, "--reference ./small -- ./mended")
        .is(1, "WA after shrinking")
        .is(
            1,
            "warning: the reference `./small` disagrees with the stored case huge.in",
        );

    dir.script("near", "read n; echo $((2 * n)).0000001");
    dir.script("whole", "[ $(cut -d. -f1 $2) = $(cut -d. -f1 $3) ]");
    stress(&dir, "--reference ./near -- ./right").is(2, "give --checker, or --tolerance");
    let strict = stress(&dir, "--reference ./near --tolerance 1e-12 -- ./right");
    strict
        .is(2, "too few digits")
        .is(2, "give --checker instead of the tolerance");
    assert!(!strict.stderr.contains("--tolerance"));
    for option in ["--tolerance 1e-6", "--checker ./whole"] {
        stress(&dir, &format!("--reference ./near {option} -- ./right")).is(0, "2 of 2");
    }
}

#[test]
fn the_refusal_names_a_wrong_stored_answer_and_a_difference_in_letter_case() {
    let dir = problem(&[("1", 30)]);
    dir.write("1.out", "0\n");
    let refused = stress(&dir, "--reference ./right -- ./wrong");
    refused.is(2, "the program's own old output, correct 1.out\n");
    assert!(!refused.stderr.contains("--ignore-case"));
    dir.write("1.out", "60\n");
    is_plain_wa(&stress(&dir, "--reference ./right -- ./wrong"));

    dir.write("1.in", "1\n");
    dir.write("1.out", "YES\n");
    dir.script("upper", "read n; echo YES");
    dir.script("title", "read n; echo Yes");
    let refused = stress(&dir, "--reference ./title -- ./upper");
    refused.is(2, "if the statement allows any case, give --ignore-case\n");
    assert!(refused.stdout.contains("hint: only letter case differs"));
    stress(&dir, "--reference ./title --ignore-case -- ./upper").is(0, "2 of 2");
}

#[test]
fn a_case_counts_only_if_it_has_an_answer_that_the_program_gives_and_both_finish() {
    for fault in ["exit 1", "sleep 100", "while :; do :; done"] {
        let dir = problem(&[("1", 21)]);
        dir.script("brute", &format!("read n; [ $n = 30 ] || {fault}; echo 60"));
        is_plain_wa(&stress(&dir, "--reference ./brute -- ./wrong"));
    }
    let dir = problem(&[("1", 21)]);
    dir.write("1.out", "7\n");
    is_plain_wa(&stress(&dir, "--reference ./right -- ./wrong"));
    dir.write("1.out", "\n");
    is_plain_wa(&stress(&dir, "--reference ./right -- sed d"));
}

#[test]
fn the_program_spends_no_time_on_a_case_that_the_reference_cannot_finish() {
    let dir = problem(&[("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 21)]);
    dir.script(
        "slow",
        "read n; [ $n -gt 9 ] || { touch ran; sleep 1; }; echo $((2 * n))",
    );
    dir.script("stale", "read n; [ $n -gt 9 ] && echo $((n + 7))");
    stress(&dir, "--reference ./stale --save bug -- ./slow").is(2, &format!("{REFUSAL} 5.in"));
    assert!(!dir.path("ran").exists() && !dir.path("bug.in").exists());
}

#[test]
fn an_error_of_the_reference_counts_only_on_a_case_that_the_program_passes() {
    let dir = problem(&[("1", 21)]);
    dir.write(
        "brute.rs",
        r#"fn main() {
            match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
                "30" => println!("60"),
                _ => std::fs::write("output.txt", "42").unwrap(),
            }
        }"#,
    );
    stress(&dir, "--reference brute.rs -- ./wrong").is(2, "gave no output");
    dir.write("1.out", "7\n");
    is_plain_wa(&stress(&dir, "--reference brute.rs -- ./wrong"));
}

#[test]
fn a_case_that_a_wrong_reference_has_saved_does_not_speak_for_it() {
    for option in ["", "--checker ./same", "--interactor ./talk"] {
        let dir = problem(&[]);
        dir.script("talk", "cat $1; read n; [ \"$n\" = $(cat $3) ]");
        let search = |place: &str| {
            let words = format!("--reference ./stale --save {place} {option} -- ./right");
            stress(&dir, &words)
        };
        search("bug").is(1, "saved bug.in and bug.out");
        add_case(&dir, "sample", 21);
        search("again").is(2, &format!("{REFUSAL} sample.in"));
        assert!(!dir.path("again.in").exists());
        dir.write("new.in", "5\n");
        dir.judge("test --reference ./stale -- ./right", &[])
            .is(2, &format!("{REFUSAL} sample.in"));
    }
}

#[test]
fn only_a_wa_pays_for_the_check_and_only_for_a_few_small_cases() {
    let dir = problem(&[("0", 12345)]);
    (100..120).for_each(|n| add_case(&dir, &n.to_string(), n));
    let stored_runs = |reference: &str, program: &str, code| {
        dir.write("log", "");
        dir.script(
            "logged",
            &format!("read n; [ $n = 30 ] || echo $n >> log; {reference}"),
        );
        stress(&dir, &format!("--reference ./logged -- {program}")).is(code, "");
        dir.read("log").replace('\n', " ")
    };
    let double = "echo $((2 * n))";
    assert_eq!(stored_runs(double, "./right", 0), "");
    assert_eq!(stored_runs(double, "false", 1), "");
    assert_eq!(
        stored_runs(double, "./wrong", 1),
        "100 101 102 103 104 105 106 107 "
    );
    // Each of these runs is stopped after 1.75 s.
    let slow = "[ $n = 30 ] && echo 60 || sleep 100";
    assert_eq!(stored_runs(slow, "./wrong", 1), "100 101 ");
    // The interactor's time counts too. The program does not wait for it here.
    dir.write("log", "");
    dir.script("talk", "grep -qx 30 $1 && exit 1; cat $1 >> log; sleep 4");
    stress(&dir, "--interactor ./talk -- true").is(1, "WA");
    assert_eq!(dir.read("log"), "100\n100\n");
}

#[test]
fn a_checkers_failure_on_a_stored_case_blames_the_reference_but_a_full_disk_does_not() {
    let dir = problem(&[("1", 21)]);
    let line = "ulimit -f 64; $0 stress --generator ./gen --reference ./stale --checker ./check --save bug -- ./right";
    // `$2` and `$3` are the output and the answer. The reference gives 28 for the stored input.
    let stress = |files: &str, fault: &str| {
        let check = format!("[ $(cat $2),$(cat $3) != {files} ] || {fault}; cmp -s $2 $3");
        dir.script("check", &check);
        finish(&mut dir.bash(line))
    };
    stress("42,28", "exit 3").is(2, REFUSAL);
    for files in ["42,28", "42,42", "37,37"] {
        let full = stress(files, "head -c 60000 /dev/zero");
        let said = &full.is(2, "cannot write a temporary file").stderr;
        assert!(!said.contains("reference") && !full.stdout.contains("WA"));
        assert!(!dir.path("bug.in").exists());
    }
}

#[test]
fn echo_and_printf_are_taken_at_their_word() {
    let dir = problem(&[("1", 21)]);
    for reference in ["echo 60", "printf 60"] {
        let words = "stress --runs 2 --generator ./gen --reference";
        is_plain_wa(&dir.judge(words, &[reference, "--", "./wrong"]));
    }
}

#[test]
fn a_checker_or_an_interactor_that_needs_an_answer_asks_for_a_reference() {
    let dir = problem(&[("1", 21)]);
    dir.script(
        "talk",
        "cat $1; read n; [ \"$n\" = \"$(cat ${3:-/dev/null})\" ]",
    );
    for option in ["--checker ./same", "--interactor ./talk"] {
        stress(&dir, &format!("{option} --save bug -- ./right"))
            .is(2, "rejects the program on the stored case 1.in")
            .is(2, "its answer is not empty, and the program passes it)")
            .is(2, "give a correct solution with --reference");
        assert!(!dir.path("bug.in").exists());
        stress(&dir, &format!("{option} --reference ./right -- ./right")).is(0, "2 of 2");
    }
    dir.script("double", "[ $(cat $2) = $((2 * $(cat $1))) ]");
    is_plain_wa(&stress(&dir, "--checker ./double -- ./wrong"));
}

#[test]
fn the_witnesses_are_the_programs_own_cases() {
    let search = |dir: &TestDir, options: &str| {
        stress(
            dir,
            &format!("{options} --reference ./stale -- ./right a.py"),
        )
    };
    let with_sources = |cases| {
        let dir = problem(cases);
        ["a.py", "b.py"].iter().for_each(|name| dir.write(name, ""));
        dir
    };
    // The reference would agree with the program on 7.
    search(&with_sources(&[("a1", 21), ("b1", 7)]), "").is(2, REFUSAL);
    // In these folders, `test` refuses to choose.
    search(&with_sources(&[("a/1", 21), ("c/1", 7)]), "").is(2, REFUSAL);
    let dir = with_sources(&[("x/1", 21), ("y/1", 7)]);
    search(&dir, "").is(1, "WA after shrinking");
    dir.write("x/judge.toml", "");
    search(&dir, "--rules x/judge.toml").is(2, REFUSAL);

    let dir = checkout(&["sum"]);
    dir.judge("stress sum --generator echo --reference cat", &[])
        .is(1, "WA after shrinking");
    dir.judge("stress sum --generator echo --reference wc", &[])
        .is(2, "testdata/sum/of-sum.in");
}
