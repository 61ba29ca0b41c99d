//! Guesses whether a source failed because it opens its input and output by name.
//!
//! The judge never sets these names itself. A forgotten `freopen` would then pass here, and fail on
//! Codeforces.

use super::{guards::Macros, names::names_in, quoted::Code};
use crate::cases::{Side, Text, are_pair, side_of};
use crate::process::{Command, FileUse, NamedFiles, Outcome};
use std::path::Path;

/// A program may read standard input in these ways without moving its offset.
const UNSEEN_READS: [&str; 4] = ["mmap", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];

/// A larger source is not searched, because that would be slow. Codeforces takes only 64 KB.
const LARGEST_SOURCE: u64 = 256 << 10;

#[derive(Debug)]
pub(crate) struct FileHint {
    /// The files that the source seems to open, and that the rules do not have.
    pub(crate) opened: NamedFiles,
    /// The files that the rules have.
    pub(crate) given: NamedFiles,
    /// Why `ONLINE_JUDGE` is not defined, if the source asks for it.
    pub(crate) why_no_online_judge: Option<&'static str>,
}

impl FileHint {
    pub(crate) fn of(program: &Command, run: &Outcome) -> Option<Self> {
        let (own, used) = (program.own_folder.as_ref()?, &run.file_use);
        let (given, left) = (&own.files, left_output(used));
        if !used.ignored_stdin && left.is_none() {
            return None;
        }
        let written = left.or(given.output.as_deref().filter(|_| used.wrote_output_file));
        let macros = Macros {
            online_judge: own.why_no_online_judge.is_none(),
            // A program that wrote a file may have been compiled with `-DLOCAL`.
            local: written.is_some(),
        };
        let text = text_of(&own.source);
        let code = Code::new(&own.source, &text, macros);
        let input = missed_input(&code, run, &given.input, written);
        let output = match (left, input.as_ref().or(given.input.as_ref())) {
            (Some(left), _) => Some(left.into()),
            // A reference may give its only file any name.
            (None, _) if own.is_lenient && given.output.is_some() => None,
            // It may have stopped before it opened its output.
            (None, Some(read)) if used.is_silent => {
                let mut names = names_in(&code, Some(Side::Answer), stem(read));
                names.retain(|name| input.is_some() || are_pair(read, name));
                likeliest(names, &given.output, |name| are_pair(read, name))
            }
            (None, _) => None,
        };
        let opened = NamedFiles { input, output };
        (!opened.is_empty()).then(|| Self {
            opened,
            given: given.clone(),
            why_no_online_judge: (own.why_no_online_judge)
                .filter(|_| text.contains("ONLINE_JUDGE")),
        })
    }

    /// Proposes these names for the options that were not given.
    pub(crate) fn propose(&mut self, names: NamedFiles) {
        if self.given.input.is_none() && names.input.is_some() {
            self.opened.input = names.input;
        }
        if self.given.output.is_none() && names.output.is_some() {
            self.opened.output = names.output;
        }
    }

    /// Returns the names for the options that were not given.
    pub(crate) fn missing(&self) -> NamedFiles {
        let Self { opened, given, .. } = self;
        NamedFiles {
            input: opened.input.clone().filter(|_| given.input.is_none()),
            output: opened.output.clone().filter(|_| given.output.is_none()),
        }
    }
}

/// Returns the file that the run made and that may be its output. If there is an output already, the
/// file must be named like one, because it could be a log.
fn left_output(used: &FileUse) -> Option<&str> {
    let with_side = |side| used.left.iter().find(|name| side_of(name) == side);
    let any = || with_side(None).filter(|_| used.is_silent);
    let left = with_side(Some(Side::Answer)).or_else(any);
    left.filter(|_| !used.wrote_output_file).map(String::as_str)
}

fn text_of(source: &Path) -> String {
    let file = Text::Answer(source);
    match file.size() {
        Ok(..=LARGEST_SOURCE) => file.load().unwrap_or_default(),
        _ => String::new(),
    }
}

/// Decides whether the run got its input. If it did not, this returns the file that it opened
/// instead. `written` is the file with its output.
fn missed_input(
    code: &Code,
    run: &Outcome,
    given: &Option<String>,
    written: Option<&str>,
) -> Option<String> {
    if run.file_use.has_read_input() || given.as_ref().is_some_and(|name| has_name(code, name)) {
        return None;
    }
    match written {
        Some(output) => likeliest(inputs_for(code, output), given, |name| {
            are_pair(name, output)
        }),
        None => likeliest(inputs_not_found(code, &run.stderr), given, |_| true),
    }
}

/// Whether the source has this name, whole or in parts.
fn has_name(code: &Code, name: &str) -> bool {
    code.strings.iter().any(|(_, text)| text == name)
        || names_in(code, side_of(name), None).contains(&name.into())
}

/// Returns the possible inputs of a run that wrote the file `output`.
fn inputs_for(code: &Code, output: &str) -> Vec<String> {
    let mut names = names_in(code, Some(Side::Input), stem(output));
    if names.is_empty() {
        // These are pairs like `cow.dat` and `cow.sol`, or `a.txt` and `b.txt`.
        names = names_in(code, None, stem(output));
        names.retain(|name| name != output && (name.ends_with(".dat") || name.ends_with(".txt")));
    }
    // `setIO` may be in a header, so that only the stem is in the source.
    if names.is_empty()
        && let Some(stem) = stem(output)
        && code.strings.iter().any(|(_, text)| text == stem)
    {
        names.push(format!("{stem}.in"));
    }
    names
}

/// Returns the possible inputs of a run that wrote no file, if it may have failed for want of one.
fn inputs_not_found(code: &Code, stderr: &[u8]) -> Vec<String> {
    let message = String::from_utf8_lossy(stderr);
    let has_other_cause = message.contains("Traceback") && !message.contains("FileNotFoundError");
    if has_other_cause || UNSEEN_READS.iter().any(|word| code.text.contains(word)) {
        return Vec::new();
    }
    // An exception of Python or Java has the name, however the program has put it together.
    let causes = message.lines().filter(|line| line.contains("FileNotFound"));
    let words = causes.flat_map(|line| line.split([' ', '\'']));
    let mut names = Vec::from_iter(words.filter(|word| is_input_name(word)).map(String::from));
    names.extend(names_in(code, Some(Side::Input), None));
    names
}

fn is_input_name(word: &str) -> bool {
    word.contains('.') && !word.contains(['/', '\\', ':']) && side_of(word) == Some(Side::Input)
}

/// Returns the first name that fits, or else the first of all. It returns none if the given name is
/// among them.
fn likeliest(
    names: Vec<String>,
    given: &Option<String>,
    fits: impl Fn(&str) -> bool,
) -> Option<String> {
    let is_given = given.as_ref().is_some_and(|name| names.contains(name));
    let best = names.into_iter().min_by_key(|name| !fits(name));
    best.filter(|_| !is_given)
}

/// Returns `cow` for `cow.out` and for `cow_output.txt`.
fn stem(name: &str) -> Option<&str> {
    let stem = Path::new(name).file_stem()?.to_str()?;
    let has_keyword_in_stem = side_of(&name[stem.len()..]).is_none() && side_of(name).is_some();
    let shorter = stem.rsplit_once(['.', '_']).filter(|_| has_keyword_in_stem);
    Some(shorter.map_or(stem, |(start, _)| start))
}
