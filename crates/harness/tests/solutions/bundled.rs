//! What the three bundled solutions promise beyond a right answer.

use crate::support::{Checked, Solution, describe, is_refusal, must, solutions};
use crate::{common::seeded::config, spellings::spellings};
use harness::find_cases;
use proptest::{collection::vec, prelude::*, sample::Index};
use std::fs;

struct Stored {
    name: String,
    bytes: Vec<u8>,
    /// The input with `\n` after every line.
    text: String,
    answer: String,
}

fn testdata(solution: &Solution) -> Vec<Stored> {
    let cases = find_cases(&solution.problem.testdata().unwrap());
    let cases = must(cases.map_err(|error| format!("{error:#}")));
    let stored = cases.into_iter().map(|case| {
        let bytes = fs::read(&case.input).unwrap();
        let text = String::from_utf8_lossy(&bytes)
            .lines()
            .map(|l| format!("{l}\n"))
            .collect();
        let name = format!("testdata/{}/{}", solution.problem.name, case.name);
        let answer = fs::read_to_string(case.answer).unwrap();
        Stored {
            name,
            bytes,
            text,
            answer,
        }
    });
    stored.collect()
}

impl Stored {
    fn spellings(&self, solution: &Solution) -> Vec<(&'static str, Vec<u8>)> {
        spellings(
            &self.text,
            ["npuzzle", "kingmoves"].contains(&solution.problem.name),
        )
    }
}

#[test]
fn every_case_is_answered_byte_for_byte_in_every_spelling() {
    for solution in solutions() {
        for case in testdata(solution) {
            let stored = ("as stored", case.bytes.clone());
            for (spelling, input) in [stored].into_iter().chain(case.spellings(solution)) {
                let checked = solution.answers(input, &case.answer);
                must(checked.map_err(|report| format!("{}, {spelling}\n{report}", case.name)));
            }
        }
    }
}

#[test]
fn every_stored_answer_is_the_oracles() {
    for solution in solutions() {
        for case in testdata(solution) {
            let (oracle, name) = (solution.model().oracle, &case.name);
            let answer = std::panic::catch_unwind(|| oracle(&case.text));
            let answer =
                answer.unwrap_or_else(|_| panic!("{name}.in is not in the judge's format"));
            assert_eq!(answer, case.answer, "{name}: the oracle against the file");
        }
    }
}

#[test]
fn generated_inputs_get_the_oracles_answer() {
    for solution in solutions() {
        let inputs = (solution.model().generator)();
        proptest!(config(), |(input in inputs)| solution.agrees_with_oracle(&input)?);
    }
}

#[test]
fn the_input_may_fill_64_kib_and_no_more() {
    for solution in solutions() {
        let case = testdata(solution).remove(0);
        let mut input = case.bytes;
        input.resize(64 * 1024, b' ');
        must(solution.answers(&input, case.answer));
        input.push(b' ');
        let run = must(solution.run(&input));
        assert!(
            is_refusal(&run),
            "{}",
            solution.blame(&input, &describe(&run))
        );
    }
}

/// A datagram socket gives each read exactly one piece, and never ends the input.
#[cfg(unix)]
#[test]
fn the_answer_comes_while_the_input_stays_open_however_it_is_split() {
    use crate::common::LIMITS;
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};

    for solution in solutions() {
        let case = testdata(solution).remove(0);
        let mut spellings = case.spellings(solution);
        // Only the end of the input can complete that one.
        spellings.retain(|(name, _)| *name != "no final newline");
        for (spelling, input) in &spellings {
            for size in [1, 3, 1000] {
                let (writer, reader) = UnixDatagram::pair().unwrap();
                let run = std::thread::scope(|scope| {
                    scope.spawn(|| input.chunks(size).all(|piece| writer.send(piece).is_ok()));
                    solution.builds[1]
                        .run(OwnedFd::from(reader).into(), LIMITS)
                        .unwrap()
                });
                let checked = solution.matches(input, case.answer.as_bytes(), &run);
                must(checked.map_err(|e| format!("{spelling}, {size} bytes at a time\n{e}")));
            }
        }
    }
}

fn answers_or_refuses(solution: &Solution, input: &[u8]) -> Checked {
    let run = solution.run(input)?;
    let answered = run.status.success() && run.stdout.ends_with(b"\n") && run.stderr.is_empty();
    let blame = solution.blame(input, &describe(&run));
    prop_assert!(answered || is_refusal(&run), "{blame}");
    Ok(())
}

#[test]
fn arbitrary_bytes_end_in_an_answer_or_a_refusal() {
    for solution in solutions() {
        let start = prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]);
        let rest = prop_oneof![vec(any::<u8>(), 0..200), ".*".prop_map(String::into_bytes)];
        proptest!(config(), |(start in start, rest in rest)| {
            answers_or_refuses(solution, &[start, &rest].concat())?;
        });
    }
}

#[test]
fn a_small_edit_ends_in_an_answer_or_a_refusal() {
    for solution in solutions() {
        let likely = "[-0-9a-pA-P. \n]{0,2}".prop_map(String::into_bytes);
        let new = prop_oneof![likely, vec(any::<u8>(), 1)];
        let inputs = (solution.model().generator)().prop_map(String::into_bytes);
        proptest!(config(), |(mut input in inputs, at in any::<Index>(), cut in 0..3_usize, new in new)| {
            let at = at.index(input.len());
            input.splice(at..input.len().min(at + cut), new);
            answers_or_refuses(solution, &input)?;
        });
    }
}
