//! Operations on files and pipes that differ between platforms.

use std::{fs::File, io, path::Path};

#[cfg(unix)]
pub(super) fn pipe_as_file(end: impl Into<std::os::fd::OwnedFd>) -> File {
    end.into().into()
}

#[cfg(windows)]
pub(super) fn pipe_as_file(end: impl Into<std::os::windows::io::OwnedHandle>) -> File {
    end.into().into()
}

/// A script from an archive may have lost its permission to run.
#[cfg(unix)]
pub(crate) fn make_executable(script: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    std::fs::set_permissions(script, PermissionsExt::from_mode(0o755))
}

#[cfg(windows)]
pub(crate) fn make_executable(_script: &Path) -> io::Result<()> {
    Ok(())
}
