//! Which files `find_cases` pairs, whatever the layout.

use crate::common::seeded::config;
use harness::find_cases;
use proptest::{collection::vec, prelude::*, sample::select};
use std::{collections::BTreeSet, fs, path::Path};

/// An input and its answer, with `#` for a number.
const LAYOUTS: [(&str, &str); 25] = [
    ("#.iN", "#.oUt"),
    ("#.in", "#.out"),
    ("#.in", "#.ans"),
    ("#.in", "#.sol"),
    ("#.in", "#.exp"),
    ("#/in.txt", "#/exp.txt"),
    ("in/#.txt", "exp/#.txt"),
    ("exp#.in", "exp#.out"),
    ("exp/#.in", "exp/#.exp"),
    ("exp/in#.txt", "exp/out#.txt"),
    ("task.in.#", "task.out.#"),
    ("in/#.txt", "out/#.txt"),
    ("in/#.in", "out/#.in"),
    ("in/#.in", "out/#.out"),
    ("in/#", "out/#"),
    ("in#.txt", "ans#.txt"),
    ("2007-t1-in#.txt", "2007-t1-out#.txt"),
    ("tests/#", "tests/#.a"),
    ("input/input#.txt", "output/output#.txt"),
    ("#/input.txt", "#/output.txt"),
    ("sampleInput#.txt", "sampleOutput#.txt"),
    ("TASK#.INP", "TASK#.OUT"),
    ("in-order-#.in", "in-order-#.out"),
    ("out-order-#.in", "out-order-#.out"),
    ("in/out-of-range-#.txt", "out/out-of-range-#.txt"),
];

/// Files that lie about, alone or in pairs, and are no case.
const STRAYS: [&str; 16] = [
    "input.txt output.txt",
    "old/in old/out",
    "in999.txt",
    "out998.txt",
    "997",
    "996.a",
    "x.in.bak x.out.bak",
    "in1~ out1~",
    "input1.cpp output1.cpp",
    "sol.py main.rs",
    "libgen libgen.a",
    "pin.txt pout.txt",
    "input_validators/build output_validators/build",
    "invalid_input/1.in",
    ".cache/1.in ._1.in",
    "statement/input.tex statement/output.tex",
];

fn create(root: &Path, name: &str) {
    fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
    fs::write(root.join(name), name).unwrap();
}

/// Each file holds its own name.
fn pairs(path: &Path) -> BTreeSet<[String; 2]> {
    let cases = find_cases(path).unwrap().into_iter();
    cases
        .map(|case| [case.input, case.answer].map(|file| fs::read_to_string(file).unwrap()))
        .collect()
}

#[test]
fn an_answer_goes_to_the_nearest_input() {
    let folder = tempfile::tempdir().unwrap();
    let expected = [
        ["in-1.in", "in-1.out"],
        ["out-1.in", "out-1.out"],
        ["in/2.txt", "out/2.txt"],
        ["input/2.txt", "output/2.txt"],
    ];
    expected
        .as_flattened()
        .iter()
        .for_each(|name| create(folder.path(), name));
    assert_eq!(
        pairs(folder.path()),
        expected.map(|pair| pair.map(String::from)).into()
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_mix_of_layouts_and_strays_gives_just_its_cases(
        layouts in vec((select(&["", "A/", "in/"][..]), select(&LAYOUTS[..])), 1..8),
        strays in vec(select(&STRAYS[..]), 0..6),
    ) {
        // The words in the path above the cases must not matter.
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("in/out");
        let mut expected = BTreeSet::new();
        for (number, (above, (input, answer))) in layouts.into_iter().enumerate() {
            let pair = [input, answer].map(|name| above.to_owned() + &name.replace('#', &format!("0{number}")));
            pair.iter().for_each(|name| create(&root, name));
            expected.insert(pair);
        }
        strays.iter().flat_map(|names| names.split(' ')).for_each(|name| create(&root, name));
        prop_assert_eq!(&pairs(&root), &expected);
        for pair in expected {
            prop_assert_eq!(pairs(&root.join(&pair[0])), [pair].into());
        }
    }
}
