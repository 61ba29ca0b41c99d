//! What a report keeps of long texts, and `--verbose`.

use super::{TestDir, finish};

#[test]
fn both_ends_of_standard_error_are_shown_however_long_it_is() {
    let dir = TestDir::with_case("", "");
    for count in [60, 900_000] {
        // The pause lets the judge discard the middle.
        let script = format!("exec >&2; echo CAUSE; seq {count}; sleep 0.1; echo END; false");
        let outcome = dir.test("", &script);
        let shown = outcome.is(1, "RE").section("standard error:");
        assert_eq!([shown[0], shown[10], shown[20]], ["CAUSE", "...", "END"]);
    }
    let long_line = "printf 'CAUSE%0900dEND' 0 >&2; false";
    dir.test("", long_line)
        .is(1, "    CAUSE00")
        .is(1, "0...0")
        .is(1, "00END\n");
}

#[test]
fn a_compilers_and_a_checkers_message_are_shown_from_the_start() {
    let dir = TestDir::with_case("", "");
    dir.script("wordy", "exec >&2; echo FIRST; seq 99999; exit 1");
    let outcome = dir.test("--checker ./wordy", "true");
    assert_eq!(outcome.is(1, "WA").section("the checker says:")[0], "FIRST");
    // Long errors pass the 128 KiB that are kept of a message, and cost rustc no search for names.
    let later = format!("compile_error!(\"{}\");\n", "later ".repeat(1000));
    dir.write(
        "a.rs",
        format!(
            "compile_error!(\"first\");\n{}fn main() {{}}",
            later.repeat(40)
        ),
    );
    dir.judge("test --cases t --source a.rs", &[])
        .is(1, "CE\n  error: first\n");
}

#[test]
fn after_a_crash_or_a_timeout_the_end_of_the_output_is_shown() {
    for last_command in ["exit 3", "sleep 9"] {
        let outcome = TestDir::with_case("", "1")
            .test("--time-limit 0.2", &format!("seq 9999; {last_command}"));
        let shown = outcome.is(1, "0 of 1").section("the end of the output:");
        assert_eq!([shown[0], shown[1], shown[10]], ["...", "9990", "9999"]);
    }
}

#[test]
fn verbose_shows_everything_of_every_case_and_is_mentioned_once_after_a_cut() {
    let long = String::from_iter((0..9000).map(|n| format!("{n}\n"))) + "x" + &"例".repeat(50_000);
    let dir = TestDir::new(&[]);
    for number in 1..=5 {
        dir.write(&format!("t/{number}.in"), &long);
        dir.write(&format!("t/{number}.out"), &long);
    }
    let outcome = dir.test("-v", "tee /dev/stderr");
    for heading in ["input:", "answer:", "output:", "standard error:"] {
        assert!(
            outcome.is(0, "5 of 5").section(heading).join("\n") == long,
            "{heading}"
        );
    }
    let count = |options, text| dir.test(options, "echo").stdout.matches(text).count();
    assert_eq!(count("", "--verbose"), 1);
    assert_eq!(count("-v", "\n    4500\n"), 10);
    assert!(
        !TestDir::with_case("1", "2")
            .test("", "cat")
            .stdout
            .contains("--verbose")
    );
}

#[test]
fn verbose_holds_no_text_in_memory() {
    let text = "x".repeat(24 << 20);
    let dir = TestDir::new(&[
        ("t/1.in", &text),
        ("t/1.out", &text),
        ("t/2.in", ""),
        ("t/2.out", ""),
    ]);
    dir.script(
        "copy",
        "tee /dev/stderr; grep VmHWM /proc/$(cut -d' ' -f4 /proc/$PPID/stat)/status > peak",
    );
    finish(&mut dir.bash("$0 test --cases t --time-limit 20 -v -- ./copy > /dev/null")).is(0, "");
    let peak = dir.read("peak");
    assert!(
        peak.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u32>()
            .unwrap()
            < 20_000,
        "{peak}"
    );
}
