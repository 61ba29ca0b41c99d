use super::{USUAL, scripts::shell};
use crate::verdict::{Checker, Criteria, DecoyTrial, Judge, Validation, Validator, Verdict};
use crate::{cases::Answer, process::Worker};
use std::{fs, time::Duration};

/// A judge for `cat`, so that each input is also the output.
fn judge(checker: Checker) -> Judge {
    let criteria = Criteria {
        time: Duration::from_secs(60),
        validation: Validation::Checker(checker),
        ..USUAL
    };
    Judge::new(shell("cat"), criteria)
}

fn accept(judge: &Judge, outputs: &[&str], answer: &str) {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    // Earlier runs must not raise the time limit for a decoy.
    worker.time_used = Duration::from_secs(3600);
    let answer = Answer::Printed(worker.write_temp_file(answer.as_bytes()).unwrap());
    for output in outputs {
        let input = worker.write_temp_file(output.as_bytes()).unwrap();
        let judged = judge.judge(&mut worker, &input, Some(&answer)).unwrap();
        assert_eq!(judged.verdict, Verdict::Accepted);
    }
}

fn refusal(judges: &[&Judge]) -> Option<String> {
    let trials = Vec::from_iter(judges.iter().map(|judge| &judge.decoys));
    let error = DecoyTrial::ensure_rejections(&trials).err()?;
    Some(crate::report::error(&error))
}

/// The checker accepts the real outputs, and runs `on_decoy` for any other. This returns the decoys that
/// it got, and the refusal.
fn tried(on_decoy: &str, outputs: &[&str]) -> (Vec<String>, Option<String>) {
    tried_with_answer(on_decoy, outputs, "1")
}

fn tried_with_answer(
    on_decoy: &str,
    outputs: &[&str],
    answer: &str,
) -> (Vec<String>, Option<String>) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let script = format!(
        "cmp -s $1 $2 && exit; (cat $2; printf '|') >> {:?}; {on_decoy}",
        log.path()
    );
    let judge = judge(Checker::Testlib(shell(&script)));
    accept(&judge, outputs, answer);
    let log = fs::read_to_string(log).unwrap();
    let decoys = log.split_terminator('|').map(String::from).collect();
    (decoys, refusal(&[&judge]))
}

#[test]
fn the_last_word_is_spoiled_and_then_every_word_and_the_whitespace_stays() {
    for (output, expected) in [
        ("7", &["0"][..]),
        ("NO\n", &["???\n"]),
        (
            "YES\r\n3 x\t\n\n",
            &["YES\r\n3 ??\t\n\n", "????\r\n0 ??\t\n\n"],
        ),
        (" 0 -0.5 1e-5 .5", &[" 0 -0.5 1e-5 1", " 1 1 1 1"]),
        ("0.51 -1 nan ?", &["0.51 -1 nan ??", "0 0 ???? ??"]),
    ] {
        assert_eq!(tried("true", &[output]).0, expected);
    }
}

#[test]
fn a_long_output_and_a_long_word_are_spoiled_in_the_same_way() {
    let start = "25 ".repeat(100_000);
    let (decoys, _) = tried("true", &[&format!("{start}25\n")]);
    assert!(decoys == [format!("{start}0\n"), "0 ".repeat(100_000) + "0\n"]);
    let word = "a".repeat(3 << 20);
    let (decoys, _) = tried("true", &[&word]);
    assert!(decoys[0].ends_with('?') && !decoys[0].contains(' '));
    assert!(decoys[1].len() > word.len() && decoys[1].bytes().all(|byte| byte == b'?'));
}

#[test]
fn any_rejection_crash_or_hang_ends_the_trial() {
    for ending in [
        "exit 1",
        "exit 3",
        "kill -SEGV $$",
        "sleep 10000",
        "echo points 0.5",
    ] {
        assert_eq!(tried(ending, &["5 6", "7 8"]), (vec!["5 0".into()], None));
    }
}

#[test]
fn a_slow_checker_gets_the_time_to_accept_a_decoy() {
    let judge = judge(Checker::Testlib(shell("sleep 2")));
    accept(&judge, &["5"], "1");
    assert!(refusal(&[&judge]).is_some());
}

#[test]
fn exit_code_0_for_every_decoy_is_refused_whatever_the_message_says() {
    for message in ["", "FAIL", "WA"] {
        let (decoys, refusal) = tried(&format!("printf '{message}'"), &["5 6", "7 8"]);
        assert_eq!(decoys, ["5 0", "0 0", "7 0", "0 0"]);
        let said = match message {
            "" => String::new(),
            _ => format!("the checker's message for the decoy:\n  {message}\n"),
        };
        let shown = format!("output:\n  5 6\none decoy:\n  0 0\n{said}hint: a checker");
        assert!(refusal.as_ref().unwrap().contains(&shown), "{refusal:?}");
    }
}

#[test]
fn the_first_outputs_are_all_tried_and_later_ones_ever_more_rarely() {
    let outputs = Vec::from_iter((1..=70).map(|n| format!("{n} x")));
    let outputs = Vec::from_iter(outputs.iter().flat_map(|output| [output, " \n"]));
    let (decoys, _) = tried_with_answer("true", &outputs, "");
    let expected = (1..=16).chain([32, 64]).map(|n| format!("{n} ??"));
    assert!(decoys.into_iter().step_by(2).eq(expected));
    assert_eq!(tried("! grep -q ^3 $2", &outputs).1, None);
}

#[test]
fn for_an_empty_output_the_answer_is_spoiled_unless_that_is_empty_too() {
    for output in ["", " \n"] {
        let (decoys, refusal) = tried_with_answer("true", &[output], "\u{feff}Yes 4\r\n");
        assert_eq!(decoys, ["Yes 0\n", "???? 0\n"]);
        assert!(refusal.unwrap().contains("one decoy:\n  ???? 0\n"));
        assert_eq!(tried("false", &[output]), (vec!["0".into()], None));
        assert_eq!(tried_with_answer("true", &[output], "\n"), (vec![], None));
    }
}

#[test]
fn only_an_output_that_differs_from_the_answer_in_a_word_is_refused() {
    for (output, answer, is_refused) in [
        ("No\n", "No\n", false),
        ("1\n2", " 1 2 \r\n\r\n", false),
        ("1 2\n", "\u{feff}1 2\r\n", false),
        ("\u{feff}1\r\n", "\u{feff}1\r\n", false),
        ("NO", "No", true),
        ("1.0", "1", true),
        ("1", "1 2", true),
        ("1 2", "12", true),
    ] {
        let judge = judge(Checker::Testlib(shell("true")));
        accept(&judge, &[output], answer);
        assert_eq!(refusal(&[&judge]).is_some(), is_refused, "{output:?}");
    }
}

#[test]
fn the_first_output_that_differs_is_tried_and_shown_however_late_it_comes() {
    let outputs = [&["1"; 17][..], &["7 x", "8 y"]].concat();
    let (decoys, refusal) = tried("true", &outputs);
    assert_eq!(decoys, [&["0"; 16][..], &["7 ??", "0 ??"]].concat());
    let shown = "the answer:\n  1\nthe program's output:\n  7 x\none decoy:\n  0 ??\n";
    assert!(refusal.unwrap().contains(shown));
    assert_eq!(tried("! grep -q ^7 $2", &outputs).1, None);
}

#[test]
fn a_rejected_decoy_of_an_output_that_is_the_answer_counts() {
    let only_zero_is_wrong = "! grep -q 0 $2";
    assert!(tried(only_zero_is_wrong, &["x"]).1.is_some());
    assert_eq!(
        tried(only_zero_is_wrong, &["1", "x"]),
        (vec!["0".into()], None)
    );
}

#[test]
fn only_an_empty_answer_brings_the_advice_to_give_a_reference() {
    for (answer, is_advised) in [("", true), ("\n", true), ("1", false)] {
        let judge = judge(Checker::Testlib(shell("true")));
        accept(&judge, &["5"], answer);
        assert_eq!(
            refusal(&[&judge]).unwrap().contains("--reference"),
            is_advised
        );
    }
}

#[test]
fn a_rejection_in_one_group_counts_only_for_the_same_checker() {
    let group = |script: &str, output| {
        let judge = judge(Checker::Testlib(shell(script)));
        accept(&judge, &[output], "1");
        judge
    };
    let (strict, lax) = (group("! grep -q 0 $2", "5"), group("! grep -q 0 $2", "x"));
    assert_eq!(refusal(&[&lax, &strict]), None);
    assert!(refusal(&[&strict, &group("true", "5")]).is_some());
    assert!(refusal(&[&lax]).is_some());
}

#[test]
fn a_checker_gets_a_warning_if_it_got_decoys_and_rejected_none_in_any_group() {
    let group = |script: &str, output| {
        let judge = judge(Checker::Testlib(shell(script)));
        accept(&judge, &[output], output);
        judge.decoys
    };
    let (strict, lax) = (group("! grep -q 0 $2", "5"), group("! grep -q 0 $2", "x"));
    let (other, untried) = (group("exit 0", "5"), group("exit 0", ""));
    for (trials, count) in [
        (&[&lax][..], 1),
        (&[&strict], 0),
        (&[&lax, &strict], 0),
        (&[&strict, &other], 1),
        (&[&untried], 0),
    ] {
        assert_eq!(DecoyTrial::warnings(trials).len(), count);
    }
}

#[test]
fn a_function_and_an_output_validator_get_no_decoys() {
    for checker in [
        Checker::Function(|_, _, _| Ok(())),
        Checker::Icpc(Validator {
            command: shell("exit 42"),
            arguments: Vec::new(),
        }),
    ] {
        let judge = judge(checker);
        accept(&judge, &["5"], "1");
        assert_eq!(refusal(&[&judge]), None);
    }
}

#[test]
fn an_error_of_the_judge_is_no_rejection() {
    let scratch = tempfile::tempdir().unwrap();
    let mut worker = Worker::new(scratch.path()).unwrap();
    let file = worker.write_temp_file(&b"5"[..]).unwrap();
    let judge = judge(Checker::Testlib(crate::process::Command::new("./absent")));
    let limits = judge.criteria.helper_limits();
    let added = judge
        .decoys
        .add(&mut worker, [&file; 3], limits, Duration::ZERO);
    assert!(added.unwrap_err().to_string().starts_with("cannot start"));
}
