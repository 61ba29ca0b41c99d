//! Turns a source file into a command that runs it.

mod builder;
mod cache;
mod cacheable;
mod compiler;
mod cpp;
mod entry_point;
mod executable;
mod folder;
mod inputs;
mod java;
mod javac;
mod jvm;
mod languages;
mod listing;
mod online_judge;
mod own_folder;
mod precompiled;
mod program;
mod python;
mod reuse;
mod rustfmt;
mod shim;
mod tool;

pub(crate) use builder::{Builder, CompileError, HelperCompileError};
pub(crate) use cache::{fingerprint, hash};
pub(crate) use compiler::BuildOptions;
pub(crate) use executable::is_executable;
pub(crate) use java::JVM_MEGABYTES;
pub(crate) use languages::{Kind, RUSTC_FLAGS, is_source, is_warning_flag};
pub(crate) use online_judge::OnlineJudge;
pub use program::Program;
pub(crate) use rustfmt::formatted;
