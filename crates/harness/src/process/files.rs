//! Operations on files and pipes that differ between platforms.

use std::fs::{File, Metadata};
use std::{io, path::Path};
use tempfile::TempDir;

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

/// Makes a temporary folder that other users cannot read, because cases may be private. Its name
/// starts with `prefix`.
#[cfg(unix)]
pub(crate) fn private_folder(prefix: &str) -> io::Result<TempDir> {
    use std::os::unix::fs::PermissionsExt;
    tempfile::Builder::new()
        .prefix(prefix)
        .permissions(PermissionsExt::from_mode(0o700))
        .tempdir()
}

/// On Windows, each user has a temporary folder that is private already.
#[cfg(windows)]
pub(crate) fn private_folder(prefix: &str) -> io::Result<TempDir> {
    TempDir::with_prefix(prefix)
}

/// Returns when the file was last written, renamed or replaced, in nanoseconds. Unlike the
/// modification time, `cp -p` cannot set this back.
#[cfg(unix)]
pub(crate) fn change_time(file: &Metadata) -> i128 {
    use std::os::unix::fs::MetadataExt;
    i128::from(file.ctime()) * 1_000_000_000 + i128::from(file.ctime_nsec())
}

/// Windows gives only the modification time.
#[cfg(windows)]
pub(crate) fn change_time(file: &Metadata) -> i128 {
    use std::os::windows::fs::MetadataExt;
    i128::from(file.last_write_time()) * 100
}
