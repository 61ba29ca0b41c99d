//! Notices an answer that the program may have written itself, in a run without the judge.

use crate::cases::real;
use crate::process::Command;
use std::path::Path;

/// Whether `answer` is the program's output file, beside its source or in the current folder.
pub(crate) fn may_be_own_output(program: &Command, answer: &Path) -> bool {
    let Some(own) = &program.own_folder else {
        return false;
    };
    // Some file systems ignore letter case.
    let is_named_like_answer =
        |name: &&String| (answer.file_name()).is_some_and(|own| own.eq_ignore_ascii_case(name));
    let Some(name) = own.files.output.as_ref().filter(is_named_like_answer) else {
        return false;
    };
    let places = [own.source.with_file_name(name), name.into()];
    (places.iter().flat_map(|place| real(place))).any(|place| real(answer).ok() == Some(place))
}
