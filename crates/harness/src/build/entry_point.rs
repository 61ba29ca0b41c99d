//! Chooses the class that starts a Java program. The JVM says which classes can.

use super::javac::{DESCRIBER_CLASS, LISTER_CLASS};
use super::{folder::files, tool};
use crate::process::{Command, Worker};
use anyhow::{Result, bail, ensure};
use regex_lite::Regex;
use std::fs;
use std::path::{Path, PathBuf};

/// Matches Java's comments, text blocks, strings and characters.
const NOT_CODE: &str = r#"(?s)/\*.*?\*/|//[^\r\n]*|"""(\\.|.)*?"""|"(\\.|[^"])*"|'(\\.|[^'])*'"#;

/// Returns the classes that are equally likely to be meant, in the order of the sources. `java` has
/// the program's own flags, so this also shows that its JVM can start.
pub(super) fn find(
    worker: &mut Worker,
    java: &Command,
    classes: &Path,
    sources: &[PathBuf],
    allows_any_main: bool,
) -> Result<Vec<String>> {
    let mut lister = java
        .clone()
        .with_args([LISTER_CLASS, &allows_any_main.to_string()]);
    for file in files(classes) {
        let path = file?.strip_prefix(classes)?.with_extension("");
        let name = Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join(".");
        if name != LISTER_CLASS && name != DESCRIBER_CLASS {
            lister = lister.with_args([name]);
        }
    }
    let mut listed = tool::run(worker, lister)?;
    let printed = fs::read(&listed.stdout)?;
    if !listed.status.success() {
        // The JVM prints some of its errors to standard output.
        listed.stderr.extend(&printed);
    }
    let role = format!("{}, before it started the program,", java.path.display());
    ensure!(listed.status.success(), listed.into_failure(&role));

    let printed = String::from_utf8_lossy(&printed);
    if let Some(line) = printed.lines().find(|line| !line.starts_with("entry ")) {
        bail!(
            "the JVM itself prints `{line:.200}` to standard output, which would spoil the program's output; remove the option that causes it, as from JAVA_TOOL_OPTIONS"
        );
    }

    let texts = sources.iter().flat_map(fs::read);
    let text = String::from_iter(texts.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()));
    let stem = sources[0].file_stem().unwrap_or_default().to_string_lossy();
    Ok(best(&printed, &text, &stem))
}

/// Prefers the public class, as a judge does, then `Main`, then the class named like the file.
fn best(listing: &str, source: &str, file_stem: &str) -> Vec<String> {
    let code = Regex::new(NOT_CODE)
        .expect("a valid pattern")
        .replace_all(source, " ");
    let mut entries = Vec::new();
    for line in listing.lines() {
        let words = Vec::from_iter(line.split(' '));
        let ["entry", class, facts @ ..] = &words[..] else {
            continue;
        };
        let name = class.rsplit('.').next().unwrap_or(class);
        let is_nested = facts.contains(&"nested");
        let outermost = name.split('$').next().filter(|_| is_nested);
        let position = declaration_in(&code, outermost.unwrap_or(name));
        // The smallest rank is the best.
        let rank = [
            // `-sourcepath` may bring in a library's classes.
            position.is_none(),
            is_nested,
            !facts.contains(&"public"),
            name != "Main",
            name != file_stem,
            !facts.contains(&"standard"),
            facts.contains(&"inherited"),
        ];
        entries.push((rank, position, class.to_string()));
    }
    entries.sort();
    entries.dedup();
    let first = entries.chunk_by(|a, b| a.0 == b.0).next();
    first
        .into_iter()
        .flatten()
        .map(|entry| entry.2.clone())
        .collect()
}

/// A class file does not say where its class stands in the source.
fn declaration_in(source: &str, class: &str) -> Option<usize> {
    let name = regex_lite::escape(class);
    let pattern = format!(r"\b(class|interface|enum|record)\s+{name}[^\w$]");
    Some(Regex::new(&pattern).ok()?.find(source)?.start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_class_is_chosen_and_a_tie_is_in_the_order_of_the_source() {
        let source = r#"// class A {}
            class Z { char c = '"'; String s = "/* \" class Library {", t = """
                " class Library {"""; }
            class A {} class/**/Main {} class File {} public class /* mine */ // too
            B {}"#;
        for (entries, expected) in [
            ("Main standard,B public standard inherited", "B"),
            ("A standard,B public", "B"),
            ("p.A standard,p.Main standard,p.File standard", "p.Main"),
            ("A standard,File standard", "File"),
            ("A$Main nested public standard,B standard", "B"),
            ("A,B standard", "B"),
            ("Z standard inherited,B standard", "B"),
            ("Library public standard,B standard", "B"),
            ("A standard,A standard,Z standard", "Z A"),
        ] {
            let listing = format!("entry {}", entries.replace(',', "\nentry "));
            assert_eq!(best(&listing, source, "File").join(" "), expected);
        }
    }
}
