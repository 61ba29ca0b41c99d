//! Reads just enough of a Java source to find its public class and its `main` methods.

use regex_lite::Regex;

/// Matches a comment, a string or character literal, a dotted name, or punctuation that matters.
const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\.\.\.|[\w$\x{80}-\x{10ffff}]+(\.[\w$\x{80}-\x{10ffff}]+)*|\.class|[{};()\[\],]"#;

/// Matches the parameters of `main(String[] args)`, in any spelling, with spaces between tokens.
const STRING_ARRAY: &str = r"^(\w+ )*(java\.lang\.)?String (\[ \] [^ ]+|\.\.\. [^ ]+|[^ ]+ \[ \])$";

#[derive(Debug, Default)]
pub(super) struct Outline {
    /// The public top-level class, after which javac wants the file to be named.
    pub(super) public_class: Option<String>,
    pub(super) mains: Vec<Main>,
}

/// A method that some JDK can start a program with.
#[derive(Debug)]
pub(super) struct Main {
    /// The name that `java` is given, such as `a.b.Outer$Inner`.
    pub(super) class: String,
    /// Whether it is `static void main(String[])`. Any other form needs JDK 25.
    pub(super) is_classic: bool,
    pub(super) is_public: bool,
    pub(super) is_in_public_class: bool,
}

/// A file with methods outside any class gets a class named after it, so `file_stem` is needed.
pub(super) fn outline(text: &str, file_stem: &str) -> Outline {
    let token = Regex::new(TOKEN).expect("a valid pattern");
    let string_array = Regex::new(STRING_ARRAY).expect("a valid pattern");
    let tokens = token.find_iter(text).map(|token| token.as_str());
    let tokens = Vec::from_iter(tokens.filter(|token| !token.starts_with('/')));
    let mut outline = Outline::default();
    let mut package = String::new();
    // For each open brace, the class that it opens, or `None` for a method or a block.
    let mut braces: Vec<Option<&str>> = Vec::new();
    // The tokens since the last brace or semicolon: the start of one declaration.
    let mut start = 0;
    for (at, &token) in tokens.iter().enumerate() {
        let declaration = &tokens[start..at];
        match token {
            ";" => {
                if let ["package", name] = declaration {
                    package = format!("{name}.");
                }
            }
            "}" => drop(braces.pop()),
            "{" => {
                let class = class_name(declaration);
                if braces.is_empty() && declaration.contains(&"public") && class.is_some() {
                    outline.public_class = class.map(String::from);
                }
                // A class inside a method cannot be started.
                let classes: Option<Vec<&str>> = braces.iter().copied().collect();
                if let (Some(classes), Some(parameters)) = (classes, main_parameters(declaration)) {
                    let takes_strings = string_array.is_match(&parameters);
                    let class = classes.join("$");
                    if takes_strings || parameters.is_empty() {
                        let main = Main {
                            is_classic: takes_strings && declaration.contains(&"static"),
                            is_public: declaration.contains(&"public"),
                            is_in_public_class: outline.public_class.as_ref() == Some(&class),
                            class: package.clone() + &class,
                        };
                        if class.is_empty() {
                            return without_class(main, file_stem);
                        }
                        outline.mains.push(main);
                    }
                }
                braces.push(class);
            }
            _ => continue,
        }
        start = at + 1;
    }
    outline
}

/// Every class in such a file is nested in the one that javac makes, so none counts as public.
fn without_class(main: Main, file_stem: &str) -> Outline {
    let class = file_stem.into();
    Outline {
        public_class: None,
        mains: vec![Main { class, ..main }],
    }
}

fn class_name<'a>(declaration: &[&'a str]) -> Option<&'a str> {
    // `record` may also be the name of a method or a variable.
    let is_name = |name: &str| !name.starts_with(['(', ')', ',', '[']);
    declaration.windows(2).find_map(|pair| match *pair {
        ["class" | "interface" | "enum" | "record", name] if is_name(name) => Some(name),
        _ => None,
    })
}

/// Returns the parameters if this declares a method `void main` that is not private.
fn main_parameters(declaration: &[&str]) -> Option<String> {
    let at = declaration
        .windows(3)
        .position(|three| three == ["void", "main", "("])?;
    let end = declaration.iter().rposition(|&token| token == ")")?;
    let parameters = declaration.get(at + 3..end)?.join(" ");
    (!declaration.contains(&"private")).then_some(parameters)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The public class, and then each main's class, with a `?` if it needs JDK 25.
    fn summary(text: &str) -> String {
        let found = outline(text, "File");
        let mut words = vec![found.public_class.unwrap_or("-".into())];
        for main in found.mains {
            words.push(main.class + if main.is_classic { "" } else { "?" });
        }
        words.join(" ")
    }

    #[test]
    fn every_spelling_of_main_is_found_and_no_other_method() {
        for (method, expected) in [
            ("public static void main(String[] a)", "- A"),
            (
                "static public void main(final String a []) throws Exception",
                "- A",
            ),
            ("public static void main(java.lang.String...a)", "- A"),
            ("public static void /**/ main(@Any String\n[]é)", "- A"),
            ("static void main()", "- A?"),
            ("void main(String[] a)", "- A?"),
            ("private static void main(String[] a)", "-"),
            ("public static void main(int n)", "-"),
            ("public static void main(String a)", "-"),
            ("public static void main(String[] a, int n)", "-"),
            ("public static void main(int n, String[] a)", "-"),
            ("public static void main(String[][] a)", "-"),
        ] {
            assert_eq!(
                summary(&format!("class A {{ {method} {{}} }}")),
                expected,
                "{method}"
            );
        }
    }

    #[test]
    fn classes_are_found_under_any_name_and_in_any_place() {
        for (text, expected) in [
            ("class A { MAIN } public final class Ж<T> { MAIN }", "Ж A Ж"),
            (
                "package a.b; public class A { public static class B { MAIN } }",
                "A a.b.A$B",
            ),
            ("class A { void f() { class Local { MAIN } } }", "-"),
            (
                "class A { void record(int record) {} Object o = int[].class; MAIN }",
                "- A",
            ),
            ("public record R(int a) { MAIN }", "R R"),
            ("public class Helper {} int n; void main() {}", "- File?"),
            (
                r#"// public class X {
                /* MAIN */ class A { char c = '}'; String s = "\"} public class Y"; MAIN }"#,
                "- A",
            ),
        ] {
            let source = text.replace("MAIN", "public static void main(String[] a) {}");
            assert_eq!(summary(&source), expected, "{text}");
        }
    }
}
