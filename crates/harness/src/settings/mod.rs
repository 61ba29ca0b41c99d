//! Reads a problem's configuration from the options, `judge.toml`, an ICPC package and a module.

mod file;
mod link;
mod loader;
mod package;
mod partial;
mod resolved;
mod values;
mod yaml;

pub(crate) use link::{is_link_to, with_canonical_link};
pub(crate) use loader::{ConfigLoader, asks_to_skip, has_rules, is_rules_file, judge_toml_in};
pub(crate) use package::{secret_cases, unread_manifest_warning};
pub(crate) use partial::{PartialConfig, StressConfig};
pub(crate) use resolved::ResolvedConfig;
pub(crate) use values::{SECONDS, file_name};
