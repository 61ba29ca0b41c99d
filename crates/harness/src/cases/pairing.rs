//! Pairs inputs with answers. `1.in` pairs with `1.out`, and `in/1.txt` with `out/1.txt`: the paths
//! differ only in keywords like `in` and `out`.

use super::path::{CasePath, Distance};
use std::collections::BTreeMap;

/// The role of a file. It refers to other files by their index.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Input {
        answer: usize,
    },
    Answer,
    /// This file could be the answer, but the file `by` has a keyword of higher priority.
    SecondAnswer {
        by: usize,
        ranks: [usize; 2],
    },
    Unpaired,
}

/// The closest pairs are taken first, so that `in-1.in` gets `in-1.out` and never `out-1.out`.
pub(super) fn pair(names: &[CasePath]) -> Vec<Role> {
    let mut patterns: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    for (index, name) in names.iter().enumerate() {
        patterns.entry(&name.pattern).or_default().push(index);
    }
    let mut pairs: Vec<(Distance, usize, usize)> = Vec::new();
    for alike in patterns.values() {
        for &input in alike {
            let pair =
                |&answer: &usize| Some((names[input].distance(&names[answer])?, input, answer));
            pairs.extend(alike.iter().filter_map(pair));
        }
    }
    pairs.sort();
    let mut roles = vec![Role::Unpaired; names.len()];
    let mut taken = BTreeMap::new();
    for &(distance, input, answer) in &pairs {
        // `1.in` and `1.IN` may share `1.out`.
        let free = roles[answer] == Role::Unpaired || !distance.beyond_extension;
        if roles[input] == Role::Unpaired && free {
            (roles[input], roles[answer]) = (Role::Input { answer }, Role::Answer);
            taken.insert(input, (distance, answer));
        }
    }
    for (distance, input, answer) in pairs {
        if let Some(&(best, by)) = taken.get(&input)
            && best.words_to_end == distance.words_to_end
            && roles[answer] == Role::Unpaired
        {
            let ranks = [best.priority.0, distance.priority.0];
            roles[answer] = Role::SecondAnswer { by, ranks };
        }
    }
    roles
}
