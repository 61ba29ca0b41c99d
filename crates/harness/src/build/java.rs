//! Builds and starts a Java program as judges do, with any JDK from 8 on.

use super::compiler::{BuildOptions, Built, Compiler};
use super::java_outline::{Main, outline};
use super::{reuse::compile_or_reuse, tool};
use crate::process::{Command, MB, Worker};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The part of the memory limit that is left for the virtual machine itself.
pub(crate) const JVM_MEGABYTES: u64 = 48;

const JVM_FLAGS: &[&str] = &[
    "-XX:+UseSerialGC",
    // One large array must fit in the old generation, so that gets most of the heap.
    "-XX:NewRatio=7",
    "-XX:-UsePerfData",
    "-DONLINE_JUDGE=true",
    // The user's locale must not change how numbers are read and printed.
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.region=US",
    // Each of these decides the encoding of a standard stream in some JDK.
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

pub(super) fn build(
    worker: &mut Worker,
    mut compiler: Compiler,
    sources: &[PathBuf],
    options: &BuildOptions,
) -> Result<Built> {
    let folder = worker.create_temp_folder()?;
    let (copies, mains) = copy_sources(sources, folder.path())?;
    let has_preview = options
        .flags
        .list
        .iter()
        .any(|flag| flag == "--enable-preview");
    let allows_any_main = has_preview || major_version(&compiler.version) >= Some(25);
    compiler.tool = with_utf8_paths(compiler.tool);
    // Without a class path, javac would look for classes in the current folder.
    compiler.temp_flags = vec!["-cp".into(), folder.path().into()];
    let mut build = match compile_or_reuse(worker, &compiler, &copies)? {
        Ok(build) => build,
        Err(message) => {
            let temp_prefix = folder.path().join("").display().to_string();
            return Ok(Err(message.replace(&temp_prefix, "")));
        }
    };
    let Some(main) = choose_main(mains, allows_any_main) else {
        return Ok(Err(
            "no class has a method `public static void main(String[])`".into(),
        ));
    };
    let megabytes = options.memory / MB;
    let heap = megabytes.saturating_sub(JVM_MEGABYTES).max(16);
    let java = with_utf8_paths(tool::find("java", None)?)
        .with_args([
            format!("-Xmx{heap}m"),
            format!("-Xss{}m", megabytes.min(1024)),
        ])
        .with_args(JVM_FLAGS)
        .with_args(has_preview.then_some("--enable-preview"))
        .with_args(options.debug.then_some("-ea"));
    build.command = java.with_args(["-cp".as_ref(), &*build.command.path, main.class.as_ref()]);
    Ok(Ok(build))
}

/// No property sets the encoding of file names, and a class may have a name that is not ASCII.
fn with_utf8_paths(tool: Command) -> Command {
    tool.with_env("LC_ALL", "C.UTF-8")
}

/// Copies the sources into `folder` under the names that javac wants, and returns the copies.
fn copy_sources(sources: &[PathBuf], folder: &Path) -> Result<(Vec<PathBuf>, Vec<Main>)> {
    let (mut copies, mut mains) = (Vec::new(), Vec::new());
    for source in sources {
        let bytes =
            fs::read(source).with_context(|| format!("cannot read {}", source.display()))?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        let default_stem = format!("Source{}", copies.len());
        let outline = outline(text, &default_stem);
        let name = outline.public_class.unwrap_or(default_stem) + ".java";
        let copy = folder.join(name);
        fs::write(&copy, text).context("cannot write a temporary file")?;
        copies.push(copy);
        mains.extend(outline.mains);
    }
    Ok((copies, mains))
}

/// Reads 17 from `javac 17.0.15`. JDK 8 calls itself 1.8, which gives 1.
fn major_version(version: &str) -> Option<u32> {
    let number = version
        .lines()
        .find_map(|line| line.strip_prefix("javac "))?;
    number
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// Prefers the public class, as a judge does, then a class named `Main`, then the first one.
fn choose_main(mains: Vec<Main>, allows_any_main: bool) -> Option<Main> {
    let usable = mains
        .into_iter()
        .filter(|main| main.is_classic || allows_any_main);
    usable.min_by_key(|main| {
        let is_standard = main.is_classic && main.is_public;
        (
            !(is_standard || allows_any_main),
            !main.is_in_public_class,
            main.class != "Main",
            !is_standard,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_that_is_started_depends_on_what_the_jdk_allows() {
        for (text, on_jdk_17, on_jdk_25) in [
            ("class A { MAIN } public class B { MAIN }", Some("B"), "B"),
            ("class A { MAIN } class Main { MAIN }", Some("Main"), "Main"),
            (
                "class A { void main() {} } class B { MAIN }",
                Some("B"),
                "B",
            ),
            (
                "class A { MAIN } public class B { void main() {} }",
                Some("A"),
                "B",
            ),
            ("void main() {}", None, "File"),
        ] {
            let source = text.replace("MAIN", "public static void main(String[] a) {}");
            let [old, new] = [false, true].map(|allows_any_main| {
                choose_main(outline(&source, "File").mains, allows_any_main).map(|main| main.class)
            });
            assert_eq!(
                (old.as_deref(), new.as_deref()),
                (on_jdk_17, Some(on_jdk_25)),
                "{text}"
            );
        }
        let versions = ["javac 1.8.0_472\n", "Picked up 9\njavac 25-ea\n", ""];
        assert_eq!(versions.map(major_version), [Some(1), Some(25), None]);
    }
}
