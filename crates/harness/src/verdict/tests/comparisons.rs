use super::seeded::config;
use crate::cases::Text;
use crate::verdict::Spacing::{self, *};
use crate::verdict::{Comparison, Difference, Hint, Position, tokenizer::Tokenizer};
use proptest::{collection::vec, prelude::*, sample::select};

fn difference(comparison: Comparison, answer: &str, output: &str) -> Option<Difference> {
    let [answer, output] = [answer, output].map(|text| Text::Memory(text.as_bytes()));
    comparison.difference(answer, output).unwrap()
}

fn accepts(comparison: Comparison, answer: &str, output: &str) -> bool {
    difference(comparison, answer, output).is_none()
}

#[test]
fn each_comparison_ignores_only_its_own_kind_of_whitespace() {
    // The output, and how many of Tokens, Lines, Exact and Bytes accept it for "4 1\n2\n".
    for (output, count) in [
        ("4 1\n2\n", 4),
        ("4 1\n2", 3),
        ("4 1\n2\n\n", 2),
        ("\n4 1\n \n2\n", 2),
        ("4\t\x0b\x0c1 \r\n2\r\n", 2),
        ("4 1\r2", 2),
        ("4 1 2\n", 1),
        ("4\n1\n2\n", 1),
        ("41\n2\n", 0),
        ("04 1\n2\n", 0),
        ("4 1\n", 0),
        ("4 1\n2\n0\n", 0),
        ("4 1\n2\0\n", 0),
        ("4\u{a0}1\n2\n", 0),
        ("", 0),
    ] {
        for (index, spacing) in [Tokens, Lines, Exact, Bytes].into_iter().enumerate() {
            let accepted = accepts(Comparison::of(spacing), "4 1\n2\n", output);
            assert_eq!(accepted, index < count, "{spacing:?} on {output:?}");
        }
    }
}

#[test]
fn only_what_the_validator_calls_a_number_gets_a_tolerance() {
    let tolerant = Comparison::TOKENS.within(0.25);
    for output in [
        "1", "+1", "1.", "01.00", ".9", "10e-1", "0.1E+1", "1.25", "0.75",
    ] {
        assert!(accepts(tolerant, "x 1", &format!("x {output}")), "{output}");
    }
    for output in [
        "1.26", "0.74", "-1", "nan", "inf", "0x1", "1e", "1,0", "1f", ".", "", "1 1",
    ] {
        assert!(!accepts(tolerant, "1", output), "{output}");
    }
    for (answer, output) in [
        ("inf", "infinity"),
        ("inf", "1"),
        ("1e999", "1"),
        ("nan", "NaN"),
    ] {
        assert!(!accepts(tolerant, answer, output), "{output} for {answer}");
        assert!(accepts(tolerant, answer, &format!(" {answer}")));
    }
    assert!(
        accepts(tolerant, "0 100", "0.25 125"),
        "either tolerance is enough"
    );
    assert!(!accepts(Comparison::TOKENS, "1", "1.0"));
    assert!(accepts(Comparison::TOKENS.within(0.0), "0", "-0.0"));
}

#[test]
fn a_word_of_any_length_is_compared_whole() {
    let (tolerant, long) = (Comparison::TOKENS.within(0.5), "x".repeat(1 << 20));
    for (answer, output, accepted) in [
        ("1", "1 ", true),
        ("1", " 1", false),
        ("1", "1.0", false),
        ("1", "2", false),
        (" 1", "  1.0", true),
        ("", "\n", true),
    ] {
        let verdict = accepts(
            tolerant,
            &format!("{long}{answer}"),
            &format!("{long}{output}"),
        );
        assert_eq!(verdict, accepted, "{output:?} for {answer:?}");
    }
    let third = format!("0.{}", "3".repeat(100_000));
    assert!(accepts(tolerant, "0.3", &third));
}

#[test]
fn a_long_word_is_held_one_mebibyte_at_a_time() {
    let text = [&b" "[..], &vec![b'x'; 3 << 20]].concat();
    let mut tokenizer = Tokenizer::new(Text::Memory(&text).open().unwrap(), Tokens);
    for _ in 0..3 {
        tokenizer.advance().unwrap();
        assert_eq!(tokenizer.token.len(), 1 << 20);
    }
}

#[test]
fn the_difference_is_located_on_both_sides() {
    for (spacing, answer, output, expected) in [
        (Tokens, "10 2345\n", "  10\n\n2395", [(0, 5), (2, 2)]),
        (Tokens, "10 20\n", "10 \n", [(0, 3), (1, 0)]),
        (Tokens, "10\n", "10  x\n", [(1, 0), (0, 4)]),
        (Lines, "1 \n\n2\n", "1 2\n", [(0, 2), (0, 2)]),
        (Exact, "4\n2\n", "4\n", [(1, 0), (1, 0)]),
        (Exact, "4\n25\n", "4\n25 \n", [(1, 2), (1, 2)]),
    ] {
        let found = difference(Comparison::of(spacing), answer, output).unwrap();
        let expected = expected.map(|(line, column)| Position { line, column });
        assert_eq!([found.in_answer, found.in_output], expected, "{output:?}");
    }
}

fn hints(by: Comparison, answer: &str, output: &str) -> Vec<Hint> {
    let found = difference(by, answer, output).unwrap();
    let [answer, output] = [answer, output].map(|text| Text::Memory(text.as_bytes()));
    found.hints(answer, output).unwrap()
}

#[test]
fn a_hint_names_the_one_thing_that_is_wrong() {
    for (answer, output, expected) in [
        ("4\n2\n", " 42\r\n", Some(Hint::Whitespace)),
        ("YES 1", "Yes 1", Some(Hint::Case)),
        ("YES 1", "Yes 2", None),
        ("2.0", "2", Some(Hint::Tolerance(1e-9))),
        ("0.3333333", "3.33333e-1", Some(Hint::Tolerance(1e-6))),
        ("0.3333", "0.33", Some(Hint::Tolerance(1e-2))),
        ("0.5", "0.6", None),
        ("7", "7.5", None),
        ("1000000007", "1000000008", None),
        ("1 2", "1", None),
    ] {
        let found = hints(Comparison::TOKENS, answer, output);
        assert_eq!(found, Vec::from_iter(expected), "{output:?} for {answer:?}");
    }
}

#[test]
fn under_a_tolerance_the_hint_says_how_close_the_numbers_are_by_its_kind() {
    let (given, either) = (Some(1e-6), "absolute or relative");
    for (absolute, relative, answer, output, expected) in [
        (given, given, "0.333333", "0.3333", Some((1e-4, either))),
        (given, given, "0.3", "0.4", None),
        (
            given,
            None,
            "1234.5678",
            "1234.568",
            Some((1e-2, "absolute")),
        ),
        (
            None,
            given,
            "0.0012345",
            "0.001234",
            Some((1e-2, "relative")),
        ),
        (given, None, "1234567.8", "1.23457e6", Some((1e-4, either))),
        (
            Some(0.0),
            Some(0.0),
            "0.1",
            "0.1000000001",
            Some((1e-9, either)),
        ),
    ] {
        let by = Comparison {
            absolute,
            relative,
            ..Comparison::TOKENS
        };
        let expected = expected.map(|(most, kind)| Hint::Digits(most, kind));
        assert_eq!(hints(by, answer, output), Vec::from_iter(expected));
    }
}

#[test]
fn an_integer_that_is_printed_as_a_float_is_named_before_any_tolerance() {
    for (answer, output, [integer, float], tolerance) in [
        ("7", "7.0", ["7", "7.0"], Some(1e-9)),
        ("1000000", "1e+06", ["1000000", "1e+06"], Some(1e-9)),
        ("1234567", "1.23457e6", ["1234567", "1.23457e6"], Some(1e-4)),
        ("0.5 -7", "0.50 -7.0", ["-7", "-7.0"], Some(1e-9)),
        ("7 8", "7.0", ["7", "7.0"], None),
    ] {
        let mut expected = vec![Hint::Integer {
            answer: integer.into(),
            output: float.into(),
        }];
        expected.extend(tolerance.map(Hint::Tolerance));
        assert_eq!(hints(Comparison::TOKENS, answer, output), expected);
    }
    // Under a tolerance, 7.0 is right.
    assert_eq!(hints(Comparison::TOKENS.within(1e-6), "7 8", "7.0 9"), []);
}

/// What a rule keeps of a text, worked out in memory with the standard library's splitting.
fn essence(spacing: Spacing, text: &str) -> Vec<Vec<&str>> {
    match spacing {
        Tokens => vec![text.split_whitespace().collect()],
        Lines => {
            let lines = text
                .split(['\n', '\r'])
                .map(|line| Vec::from_iter(line.split_whitespace()));
            lines.filter(|words| !words.is_empty()).collect()
        }
        Exact => vec![vec![text.strip_suffix('\n').unwrap_or(text)]],
        Bytes => vec![vec![text]],
    }
}

/// A number of eighths, which every spelling here gives exactly.
fn eighths(count: i32, spelling: usize) -> String {
    let value = f64::from(count) / 8.0;
    [
        format!("{value}"),
        format!("{value:+.5}"),
        format!("{value:E}"),
    ][spelling]
        .clone()
}

proptest! {
    #![proptest_config(config())]

    /// Padding puts the text across the edge of the reader's buffer.
    #[test]
    fn every_small_edit_is_judged_as_by_a_plain_model(
        answer in "[aB \n\r\t\x0b]{0,12}",
        new in vec(select(&["", " ", "\n", "\r", "\x0c", "A", "b"][..]), 13),
        cut in 0..2_usize,
        padding in prop_oneof![9 => Just(0), 1 => 65_524..65_537_usize],
        ignore_case: bool,
    ) {
        let start = "-".repeat(padding);
        for (at, new) in new.into_iter().enumerate().take(answer.len() + 1) {
            let output = [&start, &answer[..at], new, answer.get(at + cut..).unwrap_or("")].concat();
            let answer = start.clone() + &answer;
            let fold = |text: &str| if ignore_case { text.to_lowercase() } else { text.into() };
            for spacing in [Tokens, Lines, Exact, Bytes] {
                let comparison = Comparison { ignore_case, ..Comparison::of(spacing) };
                prop_assert_eq!(
                    accepts(comparison, &answer, &output),
                    essence(spacing, &fold(&answer)) == essence(spacing, &fold(&output)),
                    "{:?} on {:?}", spacing, &output[padding..]
                );
            }
        }
    }

    #[test]
    fn tolerances_agree_with_whole_number_arithmetic(
        answer in -24..24_i32,
        absolute in prop::option::of(0..6_i32),
        relative in prop::option::of(0..6_i32),
        spellings in [0..3_usize, 0..3_usize],
    ) {
        let tolerance = |count| f64::from(count) / 8.0;
        let comparison = Comparison {
            absolute: absolute.map(tolerance),
            relative: relative.map(tolerance),
            ..Comparison::TOKENS
        };
        for output in -48..48 {
            let (wanted, printed) = (eighths(answer, spellings[0]), eighths(output, spellings[1]));
            let error = (output - answer).abs();
            let close = absolute.is_some_and(|most| error <= most)
                || relative.is_some_and(|share| 8 * error <= share * answer.abs());
            let expected = close || wanted == printed;
            prop_assert_eq!(accepts(comparison, &wanted, &printed), expected, "{}", printed);
        }
    }
}
