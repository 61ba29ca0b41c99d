//! Tells a program that the system can start from any other file, by its first bytes.

use std::{fs::File, io::Read, path::Path};

/// ELF and Mach-O executables start with one of these.
const BINARIES: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// Whether the file is a binary, or a script if `may_be_script`. Permissions do not tell, because
/// on some file systems every file is executable.
pub(crate) fn is_executable(file: &Path, may_be_script: bool) -> bool {
    let mut start = [0; 4];
    let read = File::open(file).and_then(|mut file| file.read_exact(&mut start));
    let is_script = start.starts_with(b"#!/") || start == *b"#! /";
    read.is_ok() && (may_be_script && is_script || BINARIES.contains(&&start[..]))
}
