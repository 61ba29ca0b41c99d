//! The `main.rs` that a new problem starts with.

use super::{Outcome, TestDir, command, finish};

/// Compiles the template with this body for `solve`, and returns a function that runs it.
fn program(body: &str) -> impl Fn(&str) -> Outcome + use<> {
    let dir = TestDir::checkout();
    dir.judge("new a", &[]).is(0, "added");
    dir.solve("a", body);
    finish(&mut dir.bash("rustc --edition 2021 crates/a/src/main.rs")).is(0, "");
    move |input| {
        dir.write("input", input);
        finish(&mut dir.bash("timeout 60 ./main <input"))
    }
}

#[test]
fn try_read_reads_to_the_end_of_the_input() {
    let run =
        program(r#"while let Some(n) = input.try_read::<i8>() { write!(out, "{n},")?; } Ok(())"#);
    for (input, output) in [
        ("", ""),
        (" \n\n", ""),
        ("1 -2\r\n\n\t3", "1,-2,3,"),
        ("1\n\n", "1,"),
    ] {
        assert_eq!(run(input).is(0, "").stdout, output, "{input:?}");
    }
    // The seven bytes of each line meet the end of the 8 KiB buffer at every position.
    let many = run(&"-123 \r\n".repeat(9000));
    assert!(many.is(0, "").stdout == "-123,".repeat(9000));
}

#[test]
fn line_keeps_spaces_and_empty_lines_but_skips_the_spaces_after_a_word() {
    let run = program(
        r#"for _ in 0..input.read::<u8>() { write!(out, "{:?} ", input.line())?; }
        write!(out, "{:?}", input.try_read::<String>())"#,
    );
    for (input, output) in [
        (
            "2 \r\n a  é \r\n\r\nb",
            r#"Some(" a  é ") Some("") Some("b")"#,
        ),
        (
            "3 rest\n  \nlast",
            r#"Some("rest") Some("  ") Some("last") None"#,
        ),
        ("2\n\n", r#"Some("") None None"#),
        ("1", "None None"),
        ("1  ", "None None"),
    ] {
        assert_eq!(run(input).is(0, "").stdout, output, "{input:?}");
    }
}

#[test]
fn a_bad_word_or_an_early_end_panics_at_the_callers_line() {
    let run = program(
        r#"let n: u8 = input.read();
        let m: Option<f64> = input.try_read();
        writeln!(out, "{n} {m:?}")"#,
    );
    for (input, line, message) in [
        ("300", 11, r#"expected u8, found "300""#),
        ("\n", 11, "expected u8, found the end of the input"),
        ("1 x", 12, r#"expected f64, found "x""#),
    ] {
        let Outcome { code, stderr, .. } = run(input);
        assert_eq!(code, Some(101));
        assert!(
            stderr.contains(&format!("main.rs:{line}:")) && stderr.contains(message),
            "{stderr}"
        );
    }
}

#[test]
fn a_solution_may_also_read_standard_input_itself() {
    let run = program(
        r#"let (first, mut second) = (input.read::<u8>(), String::new());
        io::stdin().read_line(&mut second)?;
        write!(out, "{first} {second:?} {}", input.read::<u8>())"#,
    );
    for input in ["1\n2\n3\n", "1 \r\n2\n3", "1 2\n3"] {
        run(input).is(0, r#"1 "2\n" 3"#);
    }
}

#[test]
fn a_line_after_the_solutions_own_read_has_no_stale_spaces() {
    let run = program(
        r#"input.read::<u8>();
        io::stdin().read_line(&mut String::new())?;
        write!(out, "{:?}", input.line())"#,
    );
    run("1   2\n a b\n").is(0, r#"Some(" a b")"#);
}

#[test]
fn the_template_serves_an_interactive_problem() {
    let dir = TestDir::checkout();
    dir.judge("new talk", &[]).is(0, "added");
    dir.write("testdata/talk/1.in", "");
    dir.write(
        "testdata/talk/judge.toml",
        "interactor = ['sh', '-c', 'echo 4; read n; echo $n; read n; [ $n = 6 ]']",
    );
    dir.solve(
        "talk",
        r#"for _ in 0..2 { writeln!(out, "{}", input.read::<u8>() + 1)?; out.flush()?; } Ok(())"#,
    );
    dir.judge("test talk", &[]).is(0, "1 of 1");
}

#[test]
fn the_users_template_is_copied_as_text() {
    let (dir, text) = (
        TestDir::checkout(),
        "// @HEADER@ @NAME@ $1 é\r\nfn main() {}",
    );
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    dir.write("plain.rs", text);
    dir.write("bom.rs", format!("\u{feff}{text}"));
    dir.write("utf16.rs", utf16);
    for (name, option, variable) in [
        ("a", "--template plain.rs", "absent.rs"),
        ("b", "", "plain.rs"),
        ("c", "--template bom.rs", ""),
        ("d", "--template utf16.rs", ""),
    ] {
        let mut judge = command(dir.0.path(), &format!("new {name} {option}"), &[]);
        finish(judge.env("JUDGE_TEMPLATE", variable)).is(0, "added");
        assert_eq!(dir.read(&format!("crates/{name}/src/main.rs")), text);
    }
}

#[test]
fn a_template_that_cannot_be_read_makes_nothing() {
    let dir = TestDir::checkout();
    dir.write("latin1.rs", b"// \xe9");
    let before = dir.state();
    for words in ["new a", "listen --port 0"] {
        for (file, cause) in [
            ("absent.rs", "No such file"),
            ("crates", "not a file"),
            ("latin1.rs", "UTF-8"),
        ] {
            dir.judge(words, &["--template", file])
                .is(2, &format!("cannot read the template {file}"))
                .is(2, cause);
        }
        finish(command(dir.0.path(), words, &[]).env("JUDGE_TEMPLATE", "absent.rs"))
            .is(2, "JUDGE_TEMPLATE: cannot read the template absent.rs");
    }
    assert_eq!(dir.state(), before);
}
