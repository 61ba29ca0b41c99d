//! The limit of a tolerance, for decimal numbers that no double holds exactly.

use super::seeded::config;
use crate::verdict::Comparison;
use proptest::prelude::*;

fn accepts(kind: &str, tolerance: &str, answer: &str, output: &str) -> bool {
    let tolerance = Some(tolerance.parse().unwrap());
    let comparison = Comparison {
        absolute: tolerance.filter(|_| kind != "relative"),
        relative: tolerance.filter(|_| kind != "absolute"),
        ..Comparison::TOKENS
    };
    comparison.accepts(answer.as_bytes(), output.as_bytes())
}

#[test]
fn a_difference_of_exactly_the_tolerance_passes() {
    for (kind, tolerance, answer, output) in [
        ("both", "1e-6", "0.373773", "0.373772"),
        ("both", "1e-6", "3.73773e-1", "373772E-6"),
        ("both", "0.1", "-.8", "-.7"),
        ("both", "0.1", "1.", "1.1"),
        ("both", "0.1", "70.7", "77.77"),
        ("absolute", "0.01", "1234.62", "1234.63"),
        ("absolute", "0.01", "1.23462e3", "1234.63"),
        ("absolute", "0.3", "-0.1", "+0.2"),
        ("absolute", "1e-6", "999999999.999999", "1000000000"),
        (
            "absolute",
            "0.1",
            "9000000000000000.5",
            "9000000000000000.6",
        ),
        ("relative", "0.1", "0.7", "0.77"),
        ("relative", "0.1", "7e-200", "7.7e-200"),
    ] {
        assert!(accepts(kind, tolerance, answer, output), "{output}");
    }
}

#[test]
fn only_rounding_is_allowed_for_and_at_most_a_thousandth_of_the_tolerance() {
    // Both fractions give one double, but the whole numbers lie on the two sides of a tie.
    let tie = "1.00000000000000011102230246251565404236316680908203125";
    for (kind, tolerance, answer, output) in [
        ("both", "1e-6", "0.373773", "0.373771999999999"),
        ("both", "0.5", "0", "0.500000000000001"),
        ("absolute", "0.01", "1234.56", "1234.570000000001"),
        ("absolute", "1e-6", "1000000000", "1000000000.000001999"),
        ("absolute", "1e-6", "9000000000000000", "9000000000000001"),
        ("absolute", "1e-18", "0", "2e-18"),
        ("absolute", "511.4", "1e18", "1000000000000000512"),
        ("absolute", "0.5", "9007199254740992", "9007199254740993.1"),
        ("absolute", "1", "1.7e308", "-1.7e308"),
        ("relative", "0.1", "0", "1e-300"),
        ("both", "0", "0.1", "0.10000000000000002"),
        ("both", "0", tie, &format!("{tie}1")),
    ] {
        assert!(!accepts(kind, tolerance, answer, output), "{output}");
    }
}

/// Writes `units` × 10^−`places`.
fn decimal(units: i128, places: u32, has_exponent: bool) -> String {
    if has_exponent {
        return format!("{units}e-{places}");
    }
    let (sign, one) = (if units < 0 { "-" } else { "" }, 10_i128.pow(places));
    let (whole, fraction) = (units.abs() / one, units.abs() % one);
    format!("{sign}{whole}.{fraction:00$}", places as usize)
}

/// Each number of digits is equally likely.
fn integer(most_digits: u32) -> impl Strategy<Value = i128> {
    (any::<i64>(), 0..=most_digits)
        .prop_map(|(value, digits)| i128::from(value) % 10_i128.pow(digits))
}

proptest! {
    #![proptest_config(config())]

    /// The answer has `places` decimals, and the tolerance is `steps` units of the last one.
    #[test]
    fn the_limit_agrees_with_integer_arithmetic(
        start in integer(10),
        places in 0..=12_u32,
        steps in 1..=9_i128,
        has_exponents: [bool; 2],
    ) {
        let (tolerance, one) = (decimal(steps, places, true), 10_i128.pow(places));
        // The output has more decimals, so that a thousandth of either limit is a whole number of units.
        let finer = 1000 * one;
        for units in (start..start + 50).filter(|&units| units != 0) {
            let answer = decimal(units, places, has_exponents[0]);
            let (absolute, relative) = (steps * finer, steps * units.abs() * 1000);
            let both = absolute.max(relative);
            for (kind, limit) in [("absolute", absolute), ("relative", relative), ("both", both)] {
                let past = limit + limit / 1000;
                for error in [limit - 1, limit, past].into_iter().flat_map(|e| [e, -e]) {
                    let output = decimal(units * finer + error, 2 * places + 3, has_exponents[1]);
                    prop_assert_eq!(
                        accepts(kind, &tolerance, &answer, &output),
                        error.abs() <= limit,
                        "{} for {} under {} {}", output, answer, kind, tolerance
                    );
                }
            }
        }
    }

    #[test]
    fn neighbours_pass_even_with_more_digits_than_a_double_has(
        whole in integer(15),
        fraction in integer(12),
        places in 1..=12_u32,
    ) {
        let (tolerance, one) = (decimal(1, places, true), 10_i128.pow(places));
        let start = whole * one + fraction % one;
        for units in start..start + 50 {
            let [low, high] = [units, units + 1].map(|units| decimal(units, places, false));
            prop_assert!(accepts("absolute", &tolerance, &low, &high), "{}", high);
            prop_assert!(accepts("absolute", &tolerance, &high, &low), "{}", low);
        }
    }
}
