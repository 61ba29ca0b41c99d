//! How `--cases` finds, pairs and reads files.

use super::TestDir;
use super::case_folder::{layout, test_as};
use std::os::unix::{fs::symlink, net::UnixListener};

#[test]
fn every_naming_is_paired_and_sorted_naturally() {
    let dir = TestDir::new(&[]);
    for (input, answer) in [
        ("10.in", "10.out"),
        ("2.in", "2.ans"),
        ("coci.in.10", "coci.out.10"),
        ("coci.in.2a", "coci.out.2a"),
        ("deep/er/v1.5.in", "deep/er/v1.5.out"),
        ("OLD.IN", "OLD.OUT"),
        ("тест 例/हिन्दी.in", "тест 例/हिन्दी.out"),
    ] {
        dir.write(&format!("t/{input}"), input);
        dir.write(&format!("t/{answer}"), input);
    }
    for ignored in [
        "notes.txt",
        "2.in.bak",
        "coci.in.10~",
        "._2.in",
        ".git/3.in",
        "in",
    ] {
        dir.write(&format!("t/{ignored}"), "");
    }
    symlink("nowhere", dir.path("t/dangling.md")).unwrap();
    dir.test("", "cat")
        .is(0, "7 of 7 accepted")
        .snapshot("accepted");
}

#[test]
fn one_input_file_is_judged_whatever_lies_beside_it() {
    let dir = TestDir::new(&[
        ("a.in.1", "1"),
        ("a.out.1", "1"),
        ("a.in.2", ""),
        ("a.out", ""),
    ]);
    for path in ["a.in.1", "./a.in.1", dir.path("a.in.1").to_str().unwrap()] {
        dir.judge("test --cases", &[path, "--", "cat"])
            .is(0, "1 of 1 accepted");
    }
    dir.judge("test --cases a.in.2 -- cat", &[])
        .is(2, "a.in.2 has no answer");
    dir.judge("test --cases a.out -- cat", &[])
        .is(2, "a.out is an answer file");
}

#[test]
fn linked_cases_are_followed() {
    let dir = TestDir::new(&[("t/notes", ""), ("real/1.in", "1"), ("real/1.out", "1")]);
    symlink("../real", dir.path("t/link")).unwrap();
    dir.test("", "cat").is(0, "link/1 ");
    symlink("../t", dir.path("real/loop")).unwrap();
    dir.test("", "cat").is(2, "loop");
}

#[test]
fn a_deep_folder_needs_few_open_files_and_a_failed_search_names_its_cause() {
    let dir = TestDir::new(&[]);
    for ending in ["in", "out"] {
        dir.write(&format!("{}1.{ending}", "t/".repeat(100)), "1");
    }
    let judge = |most_open: u32| {
        let line = format!("ulimit -n {most_open}; $0 test --cases t -- cat");
        super::finish(&mut dir.bash(&line))
    };
    judge(64).is(0, "1 of 1");
    judge(12)
        .is(2, "cannot search t: ")
        .is(2, "Too many open files");
}

#[test]
fn answers_may_have_crlf_a_bom_or_utf16() {
    let dir = TestDir::with_case("é\n2\n", "");
    let text = "é\r\n2\r\n";
    let units = || {
        format!("\u{feff}{text}")
            .encode_utf16()
            .collect::<Vec<_>>()
            .into_iter()
    };
    let answers: [Vec<u8>; 4] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    ];
    for answer in answers {
        dir.write("t/1.out", answer);
        dir.test("g2048", "cat").is(0, "AC");
    }
    for only_a_bom in [&b"\xef\xbb\xbf"[..], b"\xff\xfe", b"\xfe\xff"] {
        dir.write("t/1.out", only_a_bom);
        dir.test("g2048", "sed d").is(0, "AC");
    }
}

#[test]
fn an_answer_that_is_not_utf8_is_compared_byte_for_byte() {
    let dir = TestDir::with_case("", "");
    for answer in [&b"caf\xe9\n"[..], b"\xef\xbb\xbfcaf\xe9\n"] {
        dir.write("t/1.out", answer);
        dir.test("", r"printf 'caf\351'").is(0, "AC");
        for other in [r"printf 'caf\350'", "echo café", "echo caf\u{fffd}"] {
            dir.test("", other).is(1, "WA");
        }
    }
}

#[test]
fn missing_or_ambiguous_files_are_never_a_pass() {
    let with = |extra: &str, text: &str| {
        TestDir::new(&[("t/1.in", "1"), ("t/1.out", "1"), (extra, text)]).test("", "cat")
    };
    with("t/2.in", "").is(2, "t/2.in has no answer file");
    with("t/sub/1.ans", "").is(2, "t/sub/1.ans has no input file");
    with("t/1.out.1", "").is(2, "t/1.out.1 has no input file");
    with("t/1.OUT", "2").is(2, "t/1.OUT and t/1.out disagree");
    with("t/1.OUT", "1").is(0, "1 of 1 accepted");
    with("t/1.IN", "1").is(0, "2 of 2 accepted");
    TestDir::new(&[("t/check-in.in", ""), ("t/check-out.in", "")])
        .test("", "cat")
        .is(2, "has no answer");
    TestDir::new(&[("t/01", "")])
        .test("", "cat")
        .is(2, "no cases in t: t/01 has no answer file; to see");
    TestDir::new(&[("t/notes.txt", "")])
        .test("", "cat")
        .is(2, "no cases in t");
    TestDir::new(&[]).test("", "cat").is(2, "cannot read t");
}

#[test]
fn a_case_must_be_two_regular_files() {
    let dir = TestDir::new(&[("t/1.out", ""), ("u/1.out", "")]);
    symlink("nowhere", dir.path("t/1.in")).unwrap();
    dir.test("", "cat").is(2, "cannot read t/1.in");
    UnixListener::bind(dir.path("u/1.in")).unwrap();
    dir.judge("test --cases u -- cat", &[])
        .is(2, "u/1.in is not a regular file");
}

#[test]
fn an_ans_has_priority_over_an_out_and_a_program_is_no_answer() {
    let dir = TestDir::new(&[("t/1.in", "1"), ("t/1.ans", "1"), ("t/1.out", "stale")]);
    dir.write("t/grid.in", "#!/.");
    dir.write("t/grid.out", "#!/.");
    dir.write("t/sub/a.out", "#!/bin/sh");
    std::fs::copy("/bin/cat", dir.path("t/a.out")).unwrap();
    assert!(
        !dir.test("", "cat")
            .is(0, "2 of 2 accepted")
            .stdout
            .contains("note")
    );
    dir.judge("test --cases t/1.in -- cat", &[]).is(0, "AC");
    dir.write("t/a.in", "");
    dir.test("", "cat").is(2, "t/a.in has no answer");
}

#[test]
fn an_expected_answer_has_priority_over_the_programs_old_output() {
    for [input, old, answer] in [
        ["1.in", "1.out", "1.exp"],
        ["1.in", "1.out", "1.EXPECTED"],
        ["1.in", "1.out", "1.answer"],
        ["a.in.1", "a.out.1", "a.exp.1"],
        ["1/in.txt", "1/out.txt", "1/exp.txt"],
    ] {
        let dir = TestDir::new(&[(input, "8"), (old, "8"), (answer, "9")]);
        for options in ["", &format!("--cases {input}")] {
            dir.judge(&format!("test {options} -- cat"), &[])
                .is(1, "1 WA")
                .is(1, &format!("{old} differs from {answer}"));
        }
    }
}

#[test]
fn a_problem_named_exp_is_like_any_other() {
    for (source, others) in [
        ("exp.py", "exp.in a.py a.in"),
        ("a.py", "a.in exp.py exp.in"),
        ("a.py", "exp/1.in exp/notes.txt"),
        ("a.py", "sum/1.in exp/1.in"),
        ("a.py", "exp/1.in exp/input.txt exp/output.txt"),
        ("a.py", "1.in exp/in7.txt"),
    ] {
        let [exp, other] = ["exp", "fun"].map(|name| {
            let paths = format!("{source} {others}").replace("exp", name);
            let source = source.replace("exp", name);
            let words = format!("test --reference cat -- sh -c cat {source}");
            let outcome = layout(&paths).judge(&words, &[]);
            let lines = outcome.stdout.lines().chain(outcome.stderr.lines());
            let lines = lines.filter(|line| !line.contains(" ms") && !line.contains(" MB"));
            Vec::from_iter(lines).join("\n").replace(name, "NAME")
        });
        assert!(exp.contains("accepted") || exp.contains("--cases"), "{exp}");
        assert_eq!(exp, other);
    }
}

#[test]
fn only_the_exact_form_of_usacos_older_names_is_paired() {
    // Each file of a case holds the case's number, and any other file is empty.
    for (cases, others) in [
        (
            "I.1,O.1 I.10,O.10 exp/i.2,exp/o.2",
            "I.3 O.4 I.5a O.5a I.6 out.6",
        ),
        (
            "I.in,I.out O.in,O.out I.1.in,I.1.out O.1.in,O.1.out",
            "I1 O1 I.txt O.txt I.py O.py",
        ),
        ("in/I.1,out/I.1 in/O.1,out/O.1", "I.1.txt O.1.txt"),
    ] {
        let dir = layout(others);
        let cases = Vec::from_iter(cases.split(' ').flat_map(|pair| pair.split_once(',')));
        for (number, (input, answer)) in cases.iter().enumerate() {
            dir.write(input, number.to_string());
            dir.write(answer, number.to_string());
        }
        for (input, _) in &cases {
            dir.judge("test --cases", &[input, "--", "cat"])
                .is(0, "1 of 1");
        }
        dir.judge("test --cases . -- cat", &[])
            .is(0, &format!("{0} of {0} accepted", cases.len()));
    }
    test_as(&layout("1.in I.2"), "", "").is(0, "I.2 is ignored");
}

#[test]
fn a_file_that_only_looks_like_a_case_is_ignored_with_a_note() {
    let dir = TestDir::with_case("1", "1");
    for stray in "input.txt output.txt old/in old/out in7.txt out/8.txt 1.sol in9.md out9.md sol.py"
        .split(' ')
    {
        dir.write(&format!("t/{stray}"), stray);
    }
    dir.test("", "cat")
        .is(0, "1 of 1 accepted")
        .snapshot("strays");
}

#[test]
fn a_broken_link_that_could_hold_cases_is_named() {
    for link in ["secret", "in/2.txt", "out/2.txt", "tests/03"] {
        let dir = TestDir::new(&[
            ("t/in/1.txt", ""),
            ("t/out/1.txt", ""),
            ("t/tests/a.md", ""),
        ]);
        symlink("nowhere", dir.path(&format!("t/{link}"))).unwrap();
        dir.test("", "cat")
            .is(0, &format!("warning: t/{link} is a broken link"));
    }
}

#[test]
fn a_packages_other_folders_hold_no_cases_but_a_users_folders_of_similar_names_do() {
    let with = |folders: &str| {
        let dir = TestDir::new(&[]);
        for folder in folders.split(' ') {
            dir.write(&format!("t/{folder}/1.in"), "");
            dir.write(&format!("t/{folder}/1.ans"), "");
        }
        dir.test("", "cat")
    };
    with("secret secret/1.files invalid_output valid_output invalid_answer").is(0, "1 of 1");
    with("tests files/tests/checker-tests").is(0, "1 of 1");
    with("big.files files/tests").is(0, "2 of 2");
}

#[test]
fn a_folder_of_inputs_finds_the_answers_beside_it() {
    let dir = TestDir::new(&[("p/other.in", "")]);
    for name in ["1.txt", "easy/2.txt", "easy/3.txt"] {
        dir.write(&format!("p/in/{name}"), name);
        dir.write(&format!("p/out/{name}"), name);
    }
    for (path, summary) in [
        ("p/in", "3 of 3"),
        ("./p/in/", "3 of 3"),
        ("p/in/easy", "2 of 2"),
    ] {
        dir.judge("test --cases", &[path, "--", "cat"])
            .is(0, summary);
    }
    dir.judge("test --cases p/out -- cat", &[])
        .is(2, "no cases in p/out");
}

#[test]
fn several_paths_are_judged_in_their_order_under_their_own_names() {
    let dir = TestDir::new(&[
        ("b/1.in", "1"),
        ("b/1.out", "1"),
        ("a/1.in", "1"),
        ("a/1.out", "2"),
        ("a/2.in", ""),
    ]);
    dir.judge("test --cases b --cases a/1.in -- cat", &[])
        .is(1, "b/1  AC")
        .is(1, "1 of 2 accepted, 1 WA\nfailed:   a/1\n")
        .is(1, "rerun: judge test --cases a/1.in -- cat");
}
