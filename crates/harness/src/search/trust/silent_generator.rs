//! Refuses a generator that prints nothing, such as one that writes its input into a file.

use crate::cases::Text;
use crate::process::Command;
use crate::search::generator::{Generated, GeneratorArgs, LARGEST_SIZE};
use crate::verdict::{UntrustedHelper, is_blank};
use anyhow::{Result, bail};

/// An input may be empty by chance or for a small size, so this many are tried.
const TRIES: u32 = 10;

/// Returns an input that is not empty. It tries growing sizes, up to the largest.
pub(crate) fn first_printed_input(
    generator: &Command,
    nth_seed: impl Fn(u64) -> u32,
    mut generate: impl FnMut(GeneratorArgs) -> Result<Generated>,
) -> Result<Generated> {
    for n in 1..=TRIES {
        let generated = generate(GeneratorArgs {
            seed: nth_seed(n.into()),
            size: n * LARGEST_SIZE / TRIES,
        })?;
        if !is_blank(Text::Answer(&generated.input))? {
            return Ok(generated);
        }
    }
    bail!(UntrustedHelper {
        reason: format!(
            "there is no input: the generator `{}` printed nothing for the first input, and then for {TRIES} seeds, up to the largest size",
            generator.label
        ),
        evidence: Vec::new(),
        remedies: vec![
            "make it print the input to standard output, and not into a file".into(),
            "if the program needs no input, there is nothing to search: store a case with an empty input and the right answer, such as 1.in and 1.ans, and use `test` instead of `stress`".into(),
        ],
    })
}
