//! The options for comparisons and checkers.

use super::TestDir;

#[test]
fn each_option_reaches_the_comparison() {
    for (options, answer, output, code, text) in [
        (
            "",
            "0.333333",
            "0.3333333",
            1,
            "within 1e-6; --tolerance is right only if the statement allows",
        ),
        (
            "",
            "7",
            "7.0",
            1,
            "the integer 7 where the output has 7.0; print an integer there\n  hint: the numbers",
        ),
        ("--tolerance 1e-6", "0 1000000", "0.000001 1000001", 0, "AC"),
        ("--tolerance 1e-6", "0.373773", "0.373772", 0, "AC"),
        ("--absolute-tolerance 0.5", "100", "100.5", 0, "AC"),
        ("--absolute-tolerance 0.5", "100", "101", 1, "WA"),
        ("--relative-tolerance 0.5", "100", "150", 0, "AC"),
        ("--relative-tolerance 0.5", "0", "0.1", 1, "WA"),
        (
            "--absolute-tolerance 1 --relative-tolerance 0.1",
            "0 100",
            "1 110",
            0,
            "AC",
        ),
        (
            "",
            "YES",
            "Yes",
            1,
            "case differs; --ignore-case is right only if the statement allows",
        ),
        ("--ignore-case", "YES", "Yes", 0, "AC"),
        ("--compare lines", "1\n2", "1 2", 1, "WA"),
        (
            "--compare lines --tolerance 0",
            "1\n2",
            "1.0 \n\n2",
            0,
            "AC",
        ),
        ("--compare exact", "1", "1 ", 1, "WA"),
        ("g2048 --compare tokens", "1", "1 ", 0, "AC"),
        ("g2048 --tolerance 0.1", "1", "1.0", 0, "AC"),
        ("g2048 --tolerance 0.1", "1", "1.0 ", 1, "WA"),
    ] {
        TestDir::with_case(output, answer)
            .test(options, "cat")
            .is(code, text);
    }
}

#[test]
fn a_tolerance_that_is_given_already_is_not_advised() {
    let hint = "  hint: the numbers miss the tolerance, but agree to within 1e-6 (absolute or relative); the program or the reference may print too few digits\n";
    let dir = TestDir::with_case("", "0.333333333333");
    dir.write("t/judge.toml", "tolerance = 1e-9");
    let failed = dir.test("", "echo 0.333333");
    assert!(!failed.is(1, hint).stdout.contains("--tolerance"));
    dir.test("", "echo 0.3333333333").is(0, "AC");
}

#[test]
fn options_that_contradict_each_other_or_make_no_sense_are_refused() {
    let dir = TestDir::with_case("", "");
    for (options, message) in [
        (
            "--checker true --output-validator true",
            "cannot be used with",
        ),
        ("--checker true --tolerance 1", "cannot be used with"),
        ("--checker true --ignore-case", "cannot be used with"),
        (
            "--output-validator true --compare lines",
            "cannot be used with",
        ),
        (
            "--tolerance 1 --relative-tolerance 1",
            "cannot be used with",
        ),
        (
            "--compare exact --absolute-tolerance 1",
            "cannot be used with",
        ),
        ("--compare bytes", "tokens, lines, exact"),
        ("--tolerance -1e-6", "from 0 up"),
        ("--tolerance nan", "from 0 up"),
        ("--tolerance inf", "from 0 up"),
        ("--checker=", "the command is empty"),
        ("--checker 'a", "a quote is not closed"),
        ("--checker ./absent", "cannot start ./absent"),
        ("--jobs 0", "--jobs"),
    ] {
        dir.test(options, "true").is(2, message);
    }
}

#[test]
fn a_checkers_message_is_reported_and_its_own_failure_is_no_verdict() {
    let dir = TestDir::with_case("10\n", "1 9\n");
    let check =
        "read a b < $2; [ $((a + b)) = $(cat $1) ] || { printf 'wrong\\033 sum' >&2; exit 1; }";
    dir.write("my checker", check);
    let judge =
        |checker, output| dir.judge("test --cases t --checker", &[checker, "--", "echo", output]);
    judge("sh 'my checker'", "4 6").is(0, "AC");
    judge("sh 'my checker'", "4 7")
        .is(1, "WA")
        .snapshot("checker");
    judge("sh -c 'echo FAIL no answer >&2; exit 3'", "1 9").is(
        2,
        "case 1: the checker failed: exit code 3\nstandard error:\n  FAIL no answer\n",
    );
    dir.test("--output-validator true", "echo 1 9")
        .is(2, "must exit with 42 or 43");
}

#[test]
fn a_report_has_the_messages_of_both_an_interactor_and_its_checker() {
    let dir = TestDir::with_case("10\n", "10\n");
    dir.script("talk", "cat $1; head -n 1 > $2; echo 1 query >&2");
    dir.script("check", "echo compared; cmp -s $2 $3");
    let failed = dir.test("--interactor ./talk --checker ./check", "echo 9");
    assert_eq!(
        failed.is(1, "WA").section("the interactor says:"),
        ["1 query"]
    );
    assert_eq!(failed.section("the checker says:"), ["compared"]);
}

#[test]
fn verbose_shows_what_a_checker_says_about_an_accepted_output() {
    let dir = TestDir::with_case("10\n", "10\n");
    dir.script("talks", "echo same; echo ok >&2; cmp -s $2 $3");
    dir.script("quiet", "cmp -s $2 $3");
    let shown = dir.test("--verbose --checker ./talks", "cat");
    assert_eq!(
        shown.is(0, "AC").section("the checker says:"),
        ["same", "ok"]
    );
    for options in ["--checker ./talks", "--verbose --checker ./quiet"] {
        assert!(!dir.test(options, "cat").is(0, "AC").stdout.contains("says"));
    }
}

#[test]
fn the_rerun_command_carries_every_option() {
    let dir = TestDir::with_case("", "1");
    for options in [
        "--fail-fast --compare lines --ignore-case --tolerance 1e-6 --jobs 2",
        "--absolute-tolerance 0.1 --relative-tolerance 0.2",
        "--output-validator \"sh -c 'exit 43'\"",
    ] {
        let words = shlex::split(&format!("{options} -- true")).unwrap();
        let outcome = dir.judge(
            "test --cases t",
            &Vec::from_iter(words.iter().map(String::as_str)),
        );
        assert_eq!(
            outcome.is(1, "WA").line("  rerun: "),
            format!("judge test --cases t/1.in {options} -- true")
        );
    }
}

#[test]
fn a_pass_that_proves_nothing_gets_a_warning_and_keeps_its_status() {
    let dir = TestDir::new(&[
        ("t/1.in", "8"),
        ("t/1.out", ""),
        ("t/2.in", "9"),
        ("t/2.out", "\n"),
    ]);
    dir.test("", "sed d")
        .is(0, "\nwarning: every answer is empty");
    dir.judge(
        "stress --runs 3 --generator echo --reference",
        &["sed d", "--", "sed", "d"],
    )
    .is(0, "\nwarning: every answer is empty");
    dir.write("t/2.out", "9");
    dir.test("--tolerance 1e6", "grep -c 9 | grep 1; :")
        .is(0, "\nwarning: a relative tolerance of 1000000 ");
    dir.test("--checker false", "cat")
        .is(1, "\nwarning: the checker rejects the answer itself");
    for options in ["", "--fail-fast"] {
        assert!(
            !dir.test(options, "cat")
                .is(1, "WA")
                .stdout
                .contains("warning")
        );
    }
}

#[test]
fn a_checker_is_tried_on_the_answer_only_once() {
    let dir = TestDir::new(&[
        ("t/1.in", ""),
        ("t/1.out", "a\n"),
        ("t/2.in", ""),
        ("t/2.out", "b\n"),
    ]);
    dir.script("check", "cat $2 >> log; false");
    dir.test("--checker ./check", "echo x").is(1, "2 WA");
    assert_eq!(dir.read("log"), "x\na\nx\n");
}

#[test]
fn a_failure_names_the_crlf_or_the_bom_of_its_input_which_stays_unchanged() {
    let dir = TestDir::with_case("", "3");
    let late_crlf = [&[b'a'; 100_000][..], b"\r\n"].concat();
    for (input, cause) in [
        (&b"ab\r\n"[..], "CRLF line ends"),
        (&late_crlf, "CRLF line ends"),
        (b"\xef\xbb\xbfab\n", "a BOM"),
        (b"\xff\xfea\0b\0\n\0", "a BOM"),
    ] {
        dir.write("t/1.in", input);
        dir.test("", "wc -c")
            .is(1, &format!("hint: the input has {cause}"))
            .is(1, &format!("\"{}\\n\"", input.len()));
        let passed = dir.test("--verbose", "echo 3");
        assert!(!passed.is(0, "AC").stdout.contains("hint"));
    }
    dir.write("t/1.in", b"a\r\xff\n");
    assert!(!dir.test("", "wc -c").is(1, "WA").stdout.contains("hint"));
    dir.write("t/1.in", "ab\n");
    dir.test("", "wc -c").is(0, "AC");
}
