//! Which class of a Java program starts, and on which JVM.

use super::{TestDir, finish};
use std::os::unix::fs::symlink;

/// Replaces each `MAIN n` with a method that prints the digit n.
fn java(source: &str) -> String {
    let main = "public static void main(String[] a) { System.out.print($1); }";
    regex_lite::Regex::new(r"MAIN (\d)")
        .unwrap()
        .replace_all(source, main)
        .into()
}

#[test]
#[ignore = "needs javac"]
fn java_starts_a_real_entry_point() {
    let dir = TestDir::with_case("", "8");
    let helper = "class Helper { void main(int n) {} }";
    let solution = "class B { public static void main(String... a) { System.out.print(8); } }";
    dir.write("a.java", format!("{helper} {solution}"));
    dir.source_with("", "a.java").is(0, "AC");
    dir.write("a.java", helper);
    dir.source_with("", "a.java")
        .is(1, "CE")
        .is(1, "no class has a method");
}

#[test]
#[ignore = "needs javac"]
fn java_runs_as_on_a_judge_in_any_locale() {
    let dir = TestDir::with_case("Åsa 1.25", "Åsa 3 2.50 true");
    dir.write(
        "a.java",
        r#"public class Ж { public static void main(String[] a) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            String name = in.next();
            System.out.printf("%s %d %.2f %s", name, name.length(), 2 * in.nextDouble(), System.getProperty("ONLINE_JUDGE"));
        } }"#,
    );
    let german = "JAVA_TOOL_OPTIONS='-Duser.language=de -Duser.country=DE -Duser.region=DE'";
    let overriding = german.replace("JAVA_TOOL", "_JAVA");
    for variables in ["LC_ALL=C", german, &overriding] {
        dir.source_with(variables, "a.java").is(0, "AC");
    }
}

#[test]
#[ignore = "needs javac"]
fn a_memory_limit_below_the_jvms_own_size_is_explained() {
    let dir = TestDir::with_case("", "");
    dir.write(
        "a.java",
        "class A { public static void main(String[] a) {} }",
    );
    dir.source_with("", "a.java --memory-limit 16")
        .is(1, "1 MLE")
        .is(1, "the Java virtual machine (JVM) itself needs");
    let other = dir.test(
        "--memory-limit 16",
        "dd if=/dev/zero of=/dev/null bs=64M count=9",
    );
    assert!(!other.is(1, "1 MLE").stdout.contains("Java"));
}

#[test]
#[ignore = "needs javac"]
fn the_compiled_classes_decide_which_one_starts() {
    let dir = TestDir::with_case("", "8");
    for source in [
        "package sol; class Gen { MAIN 0 } class Main { MAIN 8 }",
        "class Outer { public static class Main { MAIN 0 } MAIN 8 }",
        "public class Outer { static class Only { MAIN 8 } void f() { class Local { MAIN 0 } } }",
        "class Gen { MAIN 0 } class Base { MAIN 8 } public final class Sol extends Base {}",
        "class Gen { MAIN 0 } class a { MAIN 8 }",
        "class Gen { MAIN 0 } public class /* mine */ Best { MAIN 8 }",
        "class B { String s = \"\"\"\n\\\"\"\" } public class Main {\"\"\"; } public enum C { ; MAIN 8 }",
        "class A { static { System.out.print(8); } public static void main(@SuppressWarnings({\"x\"}) String a[]) {} }",
    ] {
        dir.write("a.java", java(source));
        let outcome = dir.source_with("", "a.java");
        assert!(!outcome.is(0, "AC").stdout.contains("warning"), "{source}");
    }
    dir.write("a.java", java("class Z { MAIN 8 } class A { MAIN 0 }"));
    dir.source_with("", "a.java").is(
        0,
        "warning: the classes Z, A each have a main method, and Z was started",
    );
}

#[test]
#[ignore = "needs javac"]
fn errors_and_warnings_name_the_users_file_and_nothing_of_the_judges() {
    let dir = TestDir::with_case("", "8");
    for class in ["class A", "public class A", "public class Main"] {
        dir.write(
            "my dir/b-1.java",
            java(&format!("{class} {{ int x = y; MAIN 8 }}")),
        );
        dir.source_with("", "'my dir/b-1.java'")
            .is(1, "CE\n  my dir/b-1.java:1: error: cannot find symbol");
    }
    dir.write(
        "a.java",
        java("public class A { java.util.List raw; MAIN 8 }"),
    );
    dir.source_with("JAVA_TOOL_OPTIONS=-Da=b", "a.java --flags=-Xlint:all")
        .is(
            0,
            "the compiler's warnings:\n  a.java:1: warning: [rawtypes]",
        )
        .is(0, "  1 warning\n");
}

#[test]
#[ignore = "needs javac"]
fn a_jvm_that_cannot_start_gives_no_verdict() {
    let dir = TestDir::with_case("", "8");
    dir.write("a.java", java("class A { MAIN 8 }"));
    for variable in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"] {
        dir.source_with(&format!("{variable}=-XX:+UseG1GC"), "a.java")
            .is(2, "before it started the program")
            .is(2, "-XX:+UseG1GC")
            .is(2, "Multiple garbage collectors");
    }
    // An older `java` on the PATH is passed over, unless it is the one beside `javac`.
    dir.script("java", "echo UnsupportedClassVersionError >&2; exit 1");
    dir.source_with("PATH=$PWD:$PATH", "a.java").is(0, "AC");
    dir.script("javac", "PATH=${PATH#*:} exec javac \"$@\"");
    dir.source_with("PATH=$PWD:$PATH", "a.java")
        .is(2, "UnsupportedClassVersionError");
}

#[test]
#[ignore = "needs javac"]
fn what_the_jvm_itself_prints_is_never_the_programs_output() {
    let dir = TestDir::with_case("", "8");
    dir.write("a.java", java("class A { MAIN 8 }"));
    for option in [
        "-XX:+UseStringDeduplication",
        "-Xloggc:gc.log",
        "-XX:+PrintCommandLineFlags",
    ] {
        let variable = format!("JAVA_TOOL_OPTIONS={option}");
        dir.source_with(&variable, "a.java").is(0, "AC");
    }
    // No flag keeps this log away from standard output.
    dir.source_with("JAVA_TOOL_OPTIONS=-XX:+PrintGCDetails", "a.java")
        .is(2, "the JVM itself prints");
}

#[test]
#[ignore = "needs javac"]
fn a_shim_is_asked_in_the_users_folder_but_a_wrapper_that_changes_java_stays() {
    let dir = TestDir::with_case("", "null");
    dir.write(
        "a.java",
        r#"class A { public static void main(String[] a) { System.out.print(System.getProperty("n", System.getenv("n"))); } }"#,
    );
    let start = r#"PATH=${PATH#*:} exec "${0##*/}""#;
    let shim = format!(r#"[ -f a.java ] && {start} "$@""#);
    finish(&mut dir.bash("mkdir scripts links manager")).is(0, "");
    dir.script("manager/run", &shim);
    dir.script("manager/java", "exit 1");
    for tool in ["java", "javac"] {
        dir.script(&format!("scripts/{tool}"), &shim);
        symlink("../manager/run", dir.path(&format!("links/{tool}"))).unwrap();
    }
    for shims in ["scripts", "links"] {
        dir.source_with(&format!("PATH=$PWD/{shims}:$PATH"), "a.java")
            .is(0, "AC");
    }
    dir.write("t/1.out", "8");
    for wrapper in [
        format!(r#"{start} -Dn=8 "$@""#),
        format!("export n=8; {shim}"),
    ] {
        dir.script("scripts/java", &wrapper);
        dir.source_with("PATH=$PWD/scripts:$PATH", "a.java")
            .is(0, "AC");
    }
}
