//! Finds the checkout.

use anyhow::{Context, Result};
use std::path::PathBuf;

/// The root of the checkout around the current folder, as a path relative to that folder.
/// One fixed at build time would be wrong in a copied checkout or an installed binary.
pub fn checkout_root() -> Result<PathBuf> {
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let depth = here
        .ancestors()
        .position(|folder| folder.join("crates/harness/src/problems").is_dir())
        .context("not inside a checkout, so there is no default program and no testdata")?;
    Ok(std::iter::repeat_n("..", depth).collect())
}
