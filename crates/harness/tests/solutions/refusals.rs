//! Every kind of bad input. The shape and the quoted value are asserted; snapshots hold the wording.

use crate::support::{Solution, describe, is_refusal, must, solution};
use harness::Run;

/// What is wrong, the input, and what the message must hold.
type Bad<'a> = (&'a str, &'a [u8], &'a str);

const FOR_ALL: &[Bad] = &[
    ("empty", b"", "found"),
    ("blank", b" \r\n\n", "found"),
    ("control codes", b"\x1b[2J\n", "\\u{1b}"),
    ("not UTF-8", b"\xff\xd6\n", "found"),
    ("beyond ASCII", "Öl\n".as_bytes(), "Ö"),
    ("one long word", &[b'z'; 60_000], "z"),
    ("over 64 KiB", &[b' '; 65_537], "64 KiB"),
];

fn entry(solution: &Solution, (what, input, quote): Bad, run: &Run) -> String {
    let quoted = String::from_utf8_lossy(&run.stderr).contains(quote);
    let fault = format!(
        "{what}: expected a refusal with {quote:?}, got {}",
        describe(run)
    );
    assert!(
        is_refusal(run) && quoted,
        "{}",
        solution.blame(input, &fault)
    );
    format!("{what}\n  {}", describe(run))
}

fn table(name: &str, own: &[Bad]) -> String {
    let solution = solution(name);
    let row = |&bad: &Bad| entry(solution, bad, &must(solution.run(bad.1)));
    own.iter().chain(FOR_ALL).map(row).collect()
}

#[test]
fn npuzzle() {
    let own: &[Bad] = &[
        ("two rows", b"ABCD\nEFGH\n", "8"),
        ("one cell short", b"ABCD\nEFGH\nIJKL\nMNO\n", "15"),
        ("the letter after O", b"ABCD\nEFGH\nIJKL\nMNOP\n", "'P'"),
        ("a digit for the gap", b"ABCD\nEFGH\nIJKL\nMNO0\n", "'0'"),
        ("repeated letter", b"ABCD\nEFGH\nIJKL\nMNk.\n", "'k'"),
        ("two gaps", b"ABCD\nEFGH\nIJKL\nMN..\n", "'.'"),
        (
            "surplus line",
            b"ABCD\nEFGH\nIJKL\nMNO.\nABCD\n",
            "\"ABCD\"",
        ),
        (
            "surplus without a newline",
            b"ABCD\nEFGH\nIJKL\nMNO.\n7",
            "\"7\"",
        ),
    ];
    insta::assert_snapshot!(table("npuzzle", own));
}

#[test]
fn g2048() {
    let boards = [
        ("FOURS missing", "4 4 4 0", "", "16 of 17"),
        ("surplus", "4 4 4 0", "2\n77", "\"77\""),
        ("not a power of two", "4 6 4 0", "0", "\"6\""),
        ("a tile of 1", "1 4 4 0", "0", "\"1\""),
        ("negative tile", "-2 4 4 0", "0", "\"-2\""),
        ("fraction", "4.5 4 4 0", "0", "\"4.5\""),
        (
            "thousands separator",
            "4,096 4 4 0",
            "0",
            "line 1 has width 5, but line 2 has width 4",
        ),
        ("tile of 2^32", "4294967296 4 0 0", "0", "\"4294967296\""),
        (
            "tile of 2^70",
            "1180591620717411303424 4 0 0",
            "0",
            "1180591620717411303424",
        ),
        ("one four too many", "2 2 2 8", "3", "\"3\""),
        ("negative FOURS", "4 4 4 0", "-1", "\"-1\""),
        (
            "FOURS of 2^64 - 1",
            "4 4 4 0",
            "18446744073709551615",
            "18446744073709551615",
        ),
        ("empty board", "0 0 0 0", "0", "fewer than 2"),
        ("a lone 2", "2 0 0 0", "0", "fewer than 2"),
        ("a lone spawned 4", "4 0 0 0", "1", "fewer than 2"),
    ];
    let boards = boards.map(|(what, row, fours, quote)| {
        (
            what,
            format!("{row}\n{}{fours}\n", "0 0 0 0\n".repeat(3)),
            quote,
        )
    });
    let even = boards
        .each_ref()
        .map(|(what, input, quote)| (*what, input.as_bytes(), *quote));
    let uneven: &[Bad] = &[
        (
            "a long row",
            b"0 0 0 0\n0 4 0 0 0\n0 0 0 0\n4 4 0 0\n",
            "line 2",
        ),
        (
            "a short row",
            b"0 0 0 0\n0 4 0 0\n0 0 0\n4 4 0 0\n2\n",
            "line 3",
        ),
        (
            "a short last row",
            b"0 0 0 0\n0 4 0 0\n0 0 0 0\n4 4 0\n2\n",
            "line 4",
        ),
        (
            "FOURS first",
            b"2\n0 0 0 0\n0 4 0 0\n0 0 0 0\n4 4 0 0\n",
            "line 1",
        ),
        (
            "FOURS before one row",
            b"2\n0 0 0 0 0 4 0 0 0 0 0 0 4 4 0 0\n",
            "line 1",
        ),
        (
            "rows of five",
            b"0 0 0 0 0\n4 0 0 0 0\n0 0 4 4 0\n0 2\n",
            "line 4",
        ),
        (
            "blank lines, CRLF and CR",
            b"\r\n0 0 0 0\r\r0 4 0\r\n",
            "line 2 has width 4, but line 4 has width 3",
        ),
    ];
    insta::assert_snapshot!(table("g2048", &[&even, uneven].concat()));
}

#[test]
fn kingmoves() {
    let own: &[Bad] = &[
        ("file before a", b"`4\n", "`4"),
        ("file after h", b"i4\n", "i4"),
        ("rank 0", b"a0\n", "a0"),
        ("rank 9", b"a9\n", "a9"),
        ("rank 10", b"a10\n", "a10"),
        ("no rank", b"e\n", "\"e\""),
        ("rank first", b"4e\n", "4e"),
        ("Cyrillic look-alike", "\u{435}4\n".as_bytes(), "\u{435}4"),
        ("surplus", b"e4\na1\n", "a1"),
    ];
    insta::assert_snapshot!(table("kingmoves", own));
}

#[cfg(target_os = "linux")]
#[test]
fn failing_streams() {
    use crate::{common::LIMITS, support::solutions};

    for solution in solutions() {
        let case = harness::find_cases(&solution.problem.testdata().unwrap())
            .unwrap()
            .remove(0);
        let run = |redirect: &str| {
            let script = format!("exec \"$0\" {redirect}").into();
            let arguments = vec!["-c".into(), script, solution.builds[1].path.clone()];
            let shell = harness::Program {
                path: "sh".into(),
                arguments,
            };
            shell
                .run(std::fs::File::open(&case.input).unwrap(), LIMITS)
                .unwrap()
        };
        let faults = [
            ("</", "cannot read"),
            ("</dev/zero", "64 KiB"),
            (">/dev/full", "cannot write"),
        ];
        let table = faults.map(|(how, quote)| entry(solution, (how, b"", quote), &run(how)));
        insta::allow_duplicates! { insta::assert_snapshot!("failing_streams", table.concat()); }
        assert_eq!(
            run("</ 2>/dev/full").status.code(),
            Some(1),
            "no panic without stderr"
        );
    }
}
