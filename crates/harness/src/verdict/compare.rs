//! Compares an output with the answer.

#[derive(Clone, Copy)]
pub(crate) enum Comparison {
    /// The same words in the same order, however they are spaced.
    Tokens,
    /// The same bytes, but for one final newline.
    Exact,
    /// The same bytes.
    Bytes,
}

/// Where the two sides first part, as a byte offset into each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    pub(crate) in_answer: usize,
    pub(crate) in_output: usize,
}

impl Comparison {
    pub(crate) fn difference(self, answer: &[u8], output: &[u8]) -> Option<Difference> {
        let (mut wanted, mut printed) = (self.pieces(answer), self.pieces(output));
        let ((a, left), (b, right)) = loop {
            match (wanted.next(), printed.next()) {
                (None, None) => return None,
                (Some((_, left)), Some((_, right))) if left == right => {}
                (left, right) => {
                    let left = left.unwrap_or((answer.len(), b""));
                    break (left, right.unwrap_or((output.len(), b"")));
                }
            }
        };
        let shared = left.iter().zip(right).take_while(|(l, r)| l == r).count();
        Some(Difference {
            in_answer: a + shared,
            in_output: b + shared,
        })
    }

    /// The words or lines that must match, each with its offset.
    fn pieces(self, text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
        let (text, words) = match self {
            Self::Tokens => (text, true),
            Self::Exact => (text.strip_suffix(b"\n").unwrap_or(text), false),
            Self::Bytes => (text, false),
        };
        let mut next = 0;
        text.split(move |byte| *byte == b'\n' || words && byte.is_ascii_whitespace())
            .map(move |piece| {
                let start = next;
                next += piece.len() + 1;
                (start, piece)
            })
            .filter(move |(_, piece)| !(words && piece.is_empty()))
    }
}

pub(crate) fn same_but_for_whitespace(answer: &[u8], output: &[u8]) -> bool {
    let ink = |byte: &&u8| !byte.is_ascii_whitespace();
    answer.iter().filter(ink).eq(output.iter().filter(ink))
}

#[cfg(test)]
mod tests {
    use super::{Comparison::*, *};

    #[test]
    fn each_comparison_forgives_only_what_it_should() {
        // The output, then whether Tokens, Exact and Bytes accept it for "4\n2\n".
        for (output, accepted) in [
            ("4\n2\n", [true, true, true]),
            ("4\n2", [true, true, false]),
            ("4\n2\n\n", [true, false, false]),
            ("\n4\n2\n", [true, false, false]),
            ("4 \n2\n", [true, false, false]),
            ("4\r\n2\r\n", [true, false, false]),
            ("4\t2\n", [true, false, false]),
            ("42\n", [false; 3]),
            ("04\n2\n", [false; 3]),
            ("4\n", [false; 3]),
            ("4\n2\n0\n", [false; 3]),
            ("4\n2\0\n", [false; 3]),
            ("", [false; 3]),
        ] {
            let accepts = |c: Comparison| c.difference(b"4\n2\n", output.as_bytes()).is_none();
            assert_eq!([Tokens, Exact, Bytes].map(accepts), accepted, "{output:?}");
        }
    }

    #[test]
    fn the_difference_is_located_on_both_sides() {
        for (comparison, answer, output, in_answer, in_output) in [
            (Tokens, "10 2345\n", "  10\n\n2395", 5, 8),
            (Tokens, "10 20\n", "10 \n", 3, 4),
            (Tokens, "10\n", "10  x\n", 3, 4),
            (Exact, "4\n2\n", "4\n", 2, 2),
            (Exact, "4\n25\n", "4\n25 \n", 4, 4),
        ] {
            let found = comparison.difference(answer.as_bytes(), output.as_bytes());
            assert_eq!(
                found,
                Some(Difference {
                    in_answer,
                    in_output
                }),
                "{output:?}"
            );
        }
    }

    #[test]
    fn whitespace_is_told_from_content() {
        assert!(same_but_for_whitespace(b"4\n2\n", b" 42\r\n"));
        assert!(!same_but_for_whitespace(b"4\n2\n", b"4\n3\n"));
    }
}
