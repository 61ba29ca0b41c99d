//! Pairs each input with the file whose path is the same but for words like `in` and `out`.

use super::name::{Mismatch, Name};
use std::collections::BTreeMap;

/// The part that a file plays. Other files are given by their index.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Input {
        answer: usize,
    },
    Answer,
    /// It would be an answer, but for a better one in the same place.
    Outranked {
        by: usize,
        ranks: [usize; 2],
    },
    Single,
}

/// The closest pairs are taken first, so that `in-1.in` gets `in-1.out` and never `out-1.out`.
pub(super) fn pair(names: &[Name]) -> Vec<Part> {
    let mut shapes: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    for (index, name) in names.iter().enumerate() {
        shapes.entry(&name.shape).or_default().push(index);
    }
    let mut pairs: Vec<(Mismatch, usize, usize)> = Vec::new();
    for alike in shapes.values() {
        for &input in alike {
            let pair =
                |&answer: &usize| Some((names[input].mismatch(&names[answer])?, input, answer));
            pairs.extend(alike.iter().filter_map(pair));
        }
    }
    pairs.sort();
    let mut parts = vec![Part::Single; names.len()];
    let mut taken = BTreeMap::new();
    for &(mismatch, input, answer) in &pairs {
        // `1.in` and `1.IN` may share `1.out`.
        let free = parts[answer] == Part::Single || !mismatch.beyond_extension;
        if parts[input] == Part::Single && free {
            (parts[input], parts[answer]) = (Part::Input { answer }, Part::Answer);
            taken.insert(input, (mismatch, answer));
        }
    }
    for (mismatch, input, answer) in pairs {
        if let Some(&(best, by)) = taken.get(&input)
            && best.words_to_end == mismatch.words_to_end
            && parts[answer] == Part::Single
        {
            let ranks = [best.precedence.0, mismatch.precedence.0];
            parts[answer] = Part::Outranked { by, ranks };
        }
    }
    parts
}
