//! Parses the JSON that the Competitive Companion browser extension sends for one problem.

use super::adding::ProblemInfo;
use crate::process::NamedFiles;
use crate::settings::{SECONDS, file_name};
use serde::Deserialize;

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
    fn is_standard(&self) -> bool {
        ["stdin", "stdout"].contains(&&self.kind[..])
    }

    /// Returns `None` for a standard stream, a pattern, and a name that is a path.
    fn named_file(&self) -> Option<String> {
        let name = self.file_name.as_ref().filter(|_| self.kind == "file")?;
        file_name(name.trim()).ok()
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
    // The samples of an interactive problem are transcripts.
    let samples = message.tests.into_iter().filter(|_| !is_interactive);
    let mut streams = message.input.iter().chain(&message.output);
    let named_file = |stream: Option<&Stream>| stream?.named_file().filter(|_| !is_interactive);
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
        named_files: NamedFiles {
            input: named_file(message.input.as_ref()),
            output: named_file(message.output.as_ref()),
        },
        has_unnamed_file: streams
            .any(|stream| !stream.is_standard() && named_file(Some(stream)).is_none()),
        samples: samples
            .map(|Sample { input, output }| [input, output])
            .collect(),
    };
    if info.samples.len() > 1000 {
        return Err("it has over 1000 samples".into());
    }
    Ok((info, message.batch.unwrap_or_default()))
}
