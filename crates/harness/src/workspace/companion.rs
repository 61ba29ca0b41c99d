//! Parses the JSON that the Competitive Companion browser extension sends for one problem.

use super::adding::ProblemInfo;
use crate::process::NamedFiles;
use crate::settings::{SECONDS, file_name, is_link_to};
use serde::Deserialize;

/// The extension sends file names for this judge, which also takes the standard streams.
const TAKES_EITHER: &str = "robocontest.uz";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    name: String,
    url: Option<String>,
    /// The time limit is in milliseconds.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: String,
    #[serde(rename = "fileName")]
    file_name: Option<String>,
}

impl Stream {
    /// Returns `None` for a standard stream, and for a page's header such as `standard input`.
    fn name(&self) -> Option<&str> {
        let name = self.file_name.as_deref()?.trim();
        let is_header = !name.contains('.') || name.contains(char::is_whitespace);
        (self.kind == "file" && !is_header).then_some(name)
    }
}

impl Message {
    /// Returns the files that the program must use, and whether its judge has any other file, for
    /// which a standard stream stands in.
    fn named_files(&self) -> (NamedFiles, bool) {
        let takes_either = (self.url.as_ref()).is_some_and(|link| is_link_to(TAKES_EITHER, link));
        if takes_either || self.interactive == Some(true) {
            return (NamedFiles::default(), false);
        }
        let names = [&self.input, &self.output].map(|stream| stream.as_ref()?.name());
        // The user downloads such an input and uploads the output, whose name the extension makes up.
        let is_downloaded = (self.input.as_ref()).is_some_and(|input| input.kind == "regex");
        let is_one_file =
            matches!(names, [Some(a), Some(b)] if a.to_lowercase() == b.to_lowercase());
        if is_downloaded || is_one_file {
            return (NamedFiles::default(), true);
        }
        let has_path = names.iter().flatten().any(|name| file_name(name).is_err());
        let [input, output] = names.map(|name| file_name(name?).ok());
        (NamedFiles { input, output }, has_path)
    }
}

/// A batch is the set of problems that one click sends.
#[derive(Default, Deserialize)]
pub(crate) struct Batch {
    pub(crate) id: String,
    pub(crate) size: u32,
}

/// A limit outside the valid range is left out, so that reports show the default as assumed.
pub(crate) fn parse(json: &[u8]) -> Result<(ProblemInfo, Batch), String> {
    let message: Message = serde_json::from_slice(json)
        .map_err(|error| format!("it is not a problem: {:.200}", error.to_string()))?;
    let is_interactive = message.interactive == Some(true);
    let (named_files, has_unnamed_file) = message.named_files();
    // The samples of an interactive problem are transcripts.
    let samples = message.tests.into_iter().filter(|_| !is_interactive);
    let info = ProblemInfo {
        title: message.name,
        link: message.url.unwrap_or_default(),
        seconds: message
            .time_limit
            .map(|ms| ms / 1000.0)
            .filter(|seconds| SECONDS.contains(seconds)),
        megabytes: message
            .memory_limit
            .filter(|most| (1.0..=1e6).contains(most))
            .map(|most| most.round() as u32),
        is_interactive,
        named_files,
        has_unnamed_file,
        samples: samples
            .map(|Sample { input, output }| [input, output])
            .collect(),
    };
    if info.samples.len() > 1000 {
        return Err("it has over 1000 samples".into());
    }
    Ok((info, message.batch.unwrap_or_default()))
}
