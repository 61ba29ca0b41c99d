//! Reads numbers, and decides the limit of a tolerance, where doubles are too coarse.

/// A double holds every integer below this.
const EXACT_INTEGERS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// Rust parses the same numbers as the ICPC validator, except `inf` and `nan`, which count as
/// words.
pub(super) fn number(word: &[u8]) -> Option<f64> {
    let parsed: f64 = str::from_utf8(word).ok()?.parse().ok()?;
    parsed.is_finite().then_some(parsed)
}

/// Whether two numbers are within the tolerance as they are written. Their doubles may not be:
/// 0.373773 − 0.373772 gives a little more than 1e-6. A tolerance of 0 accepts nothing here.
pub(super) fn are_within_as_written(answer: &[u8], output: &[u8], tolerance: f64) -> bool {
    let [(answer_whole, answer_rest), (output_whole, output_rest)] = [answer, output].map(split);
    let error = ((output_whole - answer_whole) + (output_rest - answer_rest)).abs();
    // Each rest is rounded when it is parsed and when it is subtracted, each time by at most half an
    // epsilon of its size. The error and a relative tolerance are rounded four times in all.
    let rounding = f64::EPSILON * (answer_rest.abs() + output_rest.abs() + 2.0 * tolerance);
    error - tolerance < rounding.min(tolerance / 1000.0)
}

/// Splits a number into an exact integer and the rest, so that a large one keeps its last digits.
fn split(word: &[u8]) -> (f64, f64) {
    // In `.5` and `5.`, one part has no digits.
    let parse = |part| number(part).unwrap_or(0.0);
    let value = parse(word);
    if value.abs() >= EXACT_INTEGERS || word.iter().any(|byte| b"eE".contains(byte)) {
        return (0.0, value);
    }
    let point = word.iter().position(|&byte| byte == b'.');
    let (whole, fraction) = word.split_at(point.unwrap_or(word.len()));
    (parse(whole), parse(fraction).copysign(value))
}
