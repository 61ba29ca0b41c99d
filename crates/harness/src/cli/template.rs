//! The option `--template`, which `new` and `listen` share.

use crate::workspace::Template;
use anyhow::{Context, Result};
use std::{env, path::PathBuf};

const VARIABLE: &str = "JUDGE_TEMPLATE";

#[derive(clap::Args)]
pub(super) struct TemplateOption {
    /// Copy this file as main.rs [default: the file that JUDGE_TEMPLATE names, or the built-in template]
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
}

impl TemplateOption {
    pub(super) fn read(&self) -> Result<Template> {
        if let Some(file) = &self.template {
            return Template::read(file);
        }
        match env::var_os(VARIABLE).filter(|file| !file.is_empty()) {
            Some(file) => Template::read(file.as_ref()).context(VARIABLE),
            None => Ok(Template::BuiltIn),
        }
    }
}
