//! Finds the workspace at run time: a path fixed at build time would be wrong in a copied
//! checkout or an installed binary.

use anyhow::{Context, Result};
use std::{env, iter, path::PathBuf};

/// The root of the checkout around the current folder, as a path relative to that folder.
pub fn checkout_root() -> Result<PathBuf> {
    let here = env::current_dir().context("cannot find the current folder")?;
    let depth = here
        .ancestors()
        .position(|folder| folder.join("crates/harness/src/problems").is_dir())
        .context("not inside a checkout, so there is no default program and no testdata")?;
    Ok(iter::repeat_n("..", depth).collect())
}
