//! Reads the configuration of an ICPC problem package, in the legacy or the 2025-09 format.

use super::file::text;
use super::resolved::default_validator;
use super::yaml::{self, words};
use super::{partial::PartialConfig, values};
use crate::build::is_source;
use crate::cases::{MANIFEST, cases_at, is_package, is_package_data, real};
use crate::process::{Arguments, Command};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_norway::Value;
use std::collections::BTreeMap;
use std::env;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The memory limit that the format suggests when a package states none.
pub(super) const USUAL_MEGABYTES: u32 = 2048;

/// The keys that some version of the format allows under `limits`.
const LIMIT_KEYS: [&str; 14] = [
    "time_limit",
    "time_multiplier",
    "time_multipliers",
    "time_safety_margin",
    "time_resolution",
    "memory",
    "output",
    "code",
    "compilation_time",
    "compilation_memory",
    "validation_time",
    "validation_memory",
    "validation_output",
    "validation_passes",
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Value,
    validation: Value,
    validator_flags: Value,
    limits: Option<Limits>,
    constants: Value,
}

/// Holds only the keys under `limits`, so that a mistyped one can be named.
#[derive(Default, Deserialize)]
struct LimitKeys {
    limits: Option<BTreeMap<String, IgnoredAny>>,
}

#[derive(Clone, Default, Deserialize)]
struct Limits {
    time_limit: Option<String>,
    memory: Option<NonZeroU32>,
    output: Option<NonZeroU32>,
    validation_time: Option<String>,
}

/// The settings of a group of cases, or of one case.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Group {
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
    args: Value,
}

/// The facts that decide the configuration of one case in a package.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PackageCase {
    root: PathBuf,
    arguments: Vec<String>,
}

/// Returns the folder of the secret cases, if `folder` is a package or its `data` folder.
pub(crate) fn secret_cases(folder: &Path) -> Option<PathBuf> {
    let data = cases_at(folder);
    Some(data.join("secret")).filter(|secret| is_package_data(&data) && secret.is_dir())
}

/// Returns a warning if `folder` has a `problem.yaml` but is not a package.
pub(crate) fn unread_manifest_warning(folder: &Path) -> Option<&'static str> {
    let is_unread = folder.join(MANIFEST).exists() && !is_package(folder);
    is_unread.then_some("problem.yaml is not read, because there is no data folder beside it")
}

impl PackageCase {
    /// Returns `None` unless the input is in a package's `data` folder. The input must be under
    /// `top`.
    pub(super) fn of(top: &Path, input: &Path) -> Result<Option<Self>> {
        // Only `top` is resolved. A symbolic link below it belongs to the group that contains the
        // link.
        let Ok(real) = real(top) else {
            return Ok(None);
        };
        let real = real.join(input.strip_prefix(top)?);
        let Some(data) = real
            .ancestors()
            .skip(1)
            .find(|folder| is_package_data(folder))
        else {
            return Ok(None);
        };
        let folders = real
            .ancestors()
            .skip(1)
            .take_while(|folder| folder.starts_with(data));
        let files = folders
            .flat_map(|folder| ["test_group.yaml", "testdata.yaml"].map(|name| folder.join(name)));
        let mut arguments = None;
        for file in [real.with_extension("yaml")]
            .into_iter()
            .chain(files)
            .filter(|file| file.exists())
        {
            let group: Group = yaml::read(&file)?;
            let read = |value| words(value).with_context(|| file.display().to_string());
            ensure!(
                read(&group.args)?.is_empty(),
                "{}: a program that takes args is not supported",
                file.display()
            );
            arguments = arguments.or(group.output_validator_args.as_ref().map(read).transpose()?);
        }
        let (root, here) = (
            data.parent().unwrap_or(data),
            dunce::canonicalize(env::current_dir()?)?,
        );
        let root = root.strip_prefix(here).unwrap_or(root).into();
        Ok(Some(Self {
            root,
            arguments: arguments.unwrap_or_default(),
        }))
    }

    pub(super) fn manifest(&self) -> PathBuf {
        self.root.join(MANIFEST)
    }

    pub(super) fn config(&self) -> Result<PartialConfig> {
        let file = self.manifest();
        let mut config = self
            .interpret(yaml::read(&file)?)
            .with_context(|| file.display().to_string())?;
        let LimitKeys { limits } = yaml::read(&file)?;
        for key in limits.unwrap_or_default().keys() {
            if !LIMIT_KEYS.contains(&key.as_str()) {
                config.warnings.push(format!(
                    "problem.yaml has the unknown key `{key:.80}` under limits, which is ignored"
                ));
            }
        }
        Ok(config)
    }

    fn interpret(&self, manifest: Manifest) -> Result<PartialConfig> {
        let is_legacy = match manifest.problem_format_version.as_deref() {
            None | Some("legacy" | "legacy-icpc") => true,
            Some(version) if version.starts_with("2023-07") || version.starts_with("2025-09") => {
                false
            }
            Some(version) => bail!("problem_format_version {version} is not supported"),
        };
        let mut config = PartialConfig::default();
        let mut is_custom = false;
        for kind in [words(&manifest.kind)?, words(&manifest.validation)?].concat() {
            match kind.as_str() {
                "pass-fail" | "default" => {}
                "custom" => is_custom = true,
                "interactive" => (is_custom, config.interactive) = (true, Some(true)),
                "scoring" | "score" => {
                    let note = "this is a scoring problem, which is judged pass or fail";
                    config.notes.push(note.into());
                }
                _ => bail!("a problem of the type {kind} is not supported"),
            }
        }
        if self.root.join("include").is_dir() {
            let warning = "the package's include folder is not added to the program";
            config.warnings.push(warning.into());
        }
        if manifest
            .constants
            .as_mapping()
            .is_some_and(|constants| !constants.is_empty())
        {
            let warning = "the package's constants are not substituted into its files";
            config.warnings.push(warning.into());
        }

        let [new, old] = ["output_validator", "output_validators"].map(|name| self.root.join(name));
        let folder = if new.is_dir() {
            Some(new)
        } else {
            Some(old).filter(|old| old.is_dir() && (is_custom || !is_legacy))
        };
        let list = [words(&manifest.validator_flags)?, self.arguments.clone()].concat();
        match folder {
            Some(folder) => config.output_validator = Some(validator(folder)?),
            None if is_custom => bail!("the package has no output validator of its own"),
            None => drop(default_validator(&list)?),
        }
        config.validator_args = Some(Arguments {
            list,
            ..Arguments::default()
        });

        let limits = manifest.limits.unwrap_or_default();
        config.time_limit = self.time_limit(limits.time_limit)?;
        config.memory_limit = limits.memory.map(NonZeroU32::get);
        config.output_limit = limits.output.map(NonZeroU32::get);
        config.validation_time = seconds("limits.validation_time", limits.validation_time)?;
        Ok(config)
    }

    /// A legacy `problem.yaml` has no time limit, but contest tools write one into another file.
    fn time_limit(&self, stated: Option<String>) -> Result<Option<Duration>> {
        let [hidden, ini] = [".timelimit", "domjudge-problem.ini"].map(|name| self.root.join(name));
        let (source, value) = match stated {
            None if hidden.exists() => (".timelimit", Some(text(&hidden)?)),
            None if ini.exists() => {
                let text = text(&ini)?;
                let mut pairs = text.lines().filter_map(|line| line.split_once('='));
                let value = pairs
                    .find(|(key, _)| key.trim() == "timelimit")
                    .map(|pair| pair.1.into());
                ("timelimit in domjudge-problem.ini", value)
            }
            stated => ("limits.time_limit", stated),
        };
        seconds(source, value)
    }
}

/// Parses a time. `source` says in the error where the text came from.
fn seconds(source: &str, text: Option<String>) -> Result<Option<Duration>> {
    text.map(|text| values::seconds(text.trim().trim_matches(['\'', '"'])))
        .transpose()
        .map_err(|why| anyhow!("{source}: {why}"))
}

fn validator(folder: PathBuf) -> Result<Command> {
    if folder.ends_with("output_validators") {
        let entries = folder
            .read_dir()?
            .flatten()
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let programs = entries.filter(|entry| entry.path().is_dir() || is_source(&entry.path()));
        ensure!(
            programs.count() <= 1,
            "several output validators are not supported"
        );
    }
    Ok(Command::new(folder))
}
