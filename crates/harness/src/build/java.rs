//! Java wants a file named after its public class, and is started by a class's name.

use super::compiler::{BuildOptions, Built, Compiler};
use super::{reuse::compile_or_reuse, tool};
use crate::process::{Command, MB, Worker};
use anyhow::{Context, Result};
use regex_lite::Regex;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Debug, Default, PartialEq)]
struct Outline {
    public: Option<String>,
    /// The full name of the class with a `main`: the public one, if there are several.
    main: Option<String>,
}

pub(super) fn build(
    worker: &mut Worker,
    mut compiler: Compiler,
    sources: &[PathBuf],
    options: &BuildOptions,
) -> Result<Built> {
    let folder = worker.create_temp_folder()?;
    let (copies, main) = copy_sources(sources, folder.path())?;
    compiler.tool.folder = folder.path().into();
    let java = tool::find("java", None)?;
    Ok(
        compile_or_reuse(worker, compiler, &copies)?.and_then(|classes| {
            let main = main.ok_or("no class has a main method")?;
            Ok(command(
                java,
                &classes,
                &main,
                options.memory,
                options.debug,
            ))
        }),
    )
}

/// Copies the sources into `folder`, named as javac wants. Returns those names and the main class.
pub(super) fn copy_sources(
    sources: &[PathBuf],
    folder: &Path,
) -> Result<(Vec<PathBuf>, Option<String>)> {
    let (mut names, mut main) = (Vec::new(), None);
    for source in sources {
        let bytes =
            fs::read(source).with_context(|| format!("cannot read {}", source.display()))?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        let outline = outline(text);
        let name = outline.public.unwrap_or(format!("Source{}", names.len())) + ".java";
        fs::write(folder.join(&name), text).context("cannot write a temporary file")?;
        names.push(name.into());
        main = main.or(outline.main);
    }
    Ok((names, main))
}

pub(super) fn command(
    java: Command,
    classes: &Path,
    main: &str,
    memory: u64,
    debug: bool,
) -> Command {
    let megabytes = memory / MB;
    // The virtual machine takes about 40 MB for itself.
    let heap = megabytes.saturating_sub(48).max(16);
    java.with_args([
        format!("-Xmx{heap}m"),
        format!("-Xss{}m", megabytes.min(1024)),
    ])
    // One array must fit in the old generation, so that gets most of the heap.
    .with_args([
        "-XX:+UseSerialGC",
        "-XX:NewRatio=7",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
    ])
    .with_args(debug.then_some("-ea"))
    .with_args(["-cp".as_ref(), classes, main.as_ref()])
}

fn outline(text: &str) -> Outline {
    const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|[\w$.\x{80}-\x{10ffff}]+|[{};]"#;
    let token = Regex::new(TOKEN).expect("a valid pattern");
    let tokens = token.find_iter(text).map(|token| token.as_str());
    let tokens = Vec::from_iter(tokens.filter(|token| !token.starts_with('/')));
    let mut found = Outline::default();
    let mut package = String::new();
    // The class that each open brace belongs to, and the one whose brace comes next.
    let mut classes = Vec::new();
    let mut declared = None;
    let mut is_public = false;
    for pair in tokens.windows(2) {
        match (pair[0], pair[1]) {
            ("package", name) => package = format!("{name}."),
            ("public", _) if classes.is_empty() => is_public = true,
            ("class" | "interface" | "enum" | "record", name) => {
                declared = Some(name);
                if std::mem::take(&mut is_public) {
                    found.public = Some(name.into());
                }
            }
            ("{", _) => classes.push(declared.take()),
            ("}", _) => drop(classes.pop()),
            ("void", "main") => {
                let name = Vec::from_iter(classes.iter().flatten().copied()).join("$");
                if found.main.is_none() || found.public.as_ref() == Some(&name) {
                    found.main = Some(package.clone() + &name);
                }
            }
            _ => {}
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_and_the_main_class_are_found_under_any_name() {
        for (text, public, main) in [
            (
                "class A { void f() {} } class B { static void main() {} }",
                None,
                "B",
            ),
            (
                "class A { void main() {} } public final class Ж { void main() {} }",
                Some("Ж"),
                "Ж",
            ),
            (
                "package a.b; public class A { public static class B { void main() {} } }",
                Some("A"),
                "a.b.A$B",
            ),
            (
                r#"// public class X {
                /* void main( */ class A { char c = '}'; String s = "\"} public class Y"; void /**/ main() {} }"#,
                None,
                "A",
            ),
        ] {
            let found = outline(text);
            assert_eq!(
                (found.public.as_deref(), found.main.as_deref()),
                (public, Some(main))
            );
        }
    }
}
