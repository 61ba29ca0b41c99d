//! `judge listen`, with the tests in the place of the browser.

use super::{TestDir, command, targets::set_saved};
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

const JSON: &str = "Content-Type: application/json; charset=UTF-8\r\nOrigin: moz-extension://a";

fn problem(name: &str, size: u32) -> Value {
    json!({
        "name": name, "url": "https://example.com/1", "timeLimit": 2500, "memoryLimit": 64,
        "tests": [{ "input": "1\n", "output": "1\n" }, { "input": "é\n", "output": "é\n" }],
        "input": { "type": "stdin" }, "output": { "type": "stdout" },
        "batch": { "id": "1", "size": size },
    })
}

fn post(headers: &str, body: impl ToString) -> String {
    let body = body.to_string();
    format!(
        "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

impl TestDir {
    /// Sends the requests beside a stalled connection. Returns their statuses, and what is printed.
    fn listen(&self, options: &str, requests: &[String]) -> (Vec<u16>, String) {
        let mut judge = command(self.0.path(), &format!("listen --port 0 {options}"), &[]);
        let mut judge = judge.stdout(Stdio::piped()).spawn().unwrap();
        let (mut said, mut first) = (BufReader::new(judge.stdout.take().unwrap()), String::new());
        said.read_line(&mut first).unwrap();
        let port: u16 = first.split([' ', ':']).nth(3).unwrap().parse().unwrap();
        assert!(
            TcpStream::connect(("127.0.0.2", port)).is_err(),
            "it listens on other addresses"
        );
        let send = |request: &str| {
            let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
            stream.write_all(request.as_bytes()).unwrap();
            stream
        };
        let _stalled = send("POST / HTTP/1.1\r\nContent-");
        let statuses = requests.iter().map(|request| {
            io::read_to_string(send(request)).unwrap()[9..12]
                .parse()
                .unwrap()
        });
        let statuses = statuses.collect();
        let said = io::read_to_string(said).unwrap();
        assert!(judge.wait().unwrap().success(), "{said}");
        (statuses, said)
    }
}

#[test]
fn a_contest_becomes_crates_and_a_second_click_overwrites_nothing() {
    let dir = TestDir::checkout();
    let contest =
        ["A. Two Sum", "Б. Ещё", "A: two sum?", "?"].map(|name| post(JSON, problem(name, 4)));
    let (statuses, said) = dir.listen("", &contest);
    assert_eq!(statuses, [200; 4]);
    assert!(said.ends_with("next: judge test a-two-sum\n"), "{said}");
    let renamed =
        "note: a different problem named a-two-sum already exists, so this one is a-two-sum-2\n";
    assert!(
        said.contains(renamed) && said.matches("note:").count() == 1,
        "{said}"
    );
    for name in ["a-two-sum", "b-eshchio", "a-two-sum-2", "problem"] {
        dir.judge(&format!("test {name} -- cat"), &[])
            .is(0, ": 2.5 s, 64 MB, tokens")
            .is(0, "2 of 2");
    }
    assert!(
        dir.read("crates/b-eshchio/src/main.rs")
            .starts_with("//! Б. Ещё https://example.com/1\n")
    );
    dir.write("testdata/a-two-sum/sample-1.out", "mine");
    let before = dir.state();
    assert_eq!(
        dir.listen("", &contest)
            .1
            .matches("nothing was overwritten")
            .count(),
        4
    );
    assert_eq!(dir.state(), before);
    dir.cargo_accepts_it();
}

#[test]
fn no_field_leaves_the_folder_or_becomes_code_or_a_key() {
    let dir = TestDir::checkout();
    let mut hostile = problem(
        "../../x\nchecker = 'true'\rcompile_error!(\"\");\u{202e}\u{1b}[2J\0",
        1,
    );
    hostile["url"] = json!("*/\u{2028}\n@NAME@ tolerance = 9\u{7f}");
    hostile["timeLimit"] = json!(-1);
    let (_, said) = dir.listen("", &[post(JSON, hostile)]);
    assert!(!said.contains(['\u{1b}', '\u{202e}']), "{said:?}");
    dir.cargo_accepts_it();
    dir.judge("test --cases testdata -- true", &[])
        .is(1, ": 1 s (assumed), 64 MB, tokens\n");
}

#[test]
fn other_requests_are_refused_and_listening_goes_on() {
    let (dir, good) = (TestDir::new(&[]), problem("A", 1));
    let (statuses, requests): (Vec<u16>, Vec<String>) = [
        (400, post(JSON, "{")),
        (400, post(JSON, json!({ "name": "A" }))),
        (400, "nonsense\r\n\r\n".into()),
        (400, post(&format!("{JSON}{}", "x".repeat(70_000)), &good)),
        (
            403,
            post(
                "Content-Type: application/json\r\nORIGIN: HTTPS://example.com",
                &good,
            ),
        ),
        (403, post(&format!("{JSON}\r\nOrigin: null"), &good)),
        (405, "GET / HTTP/1.1\r\n\r\n".into()),
        (411, format!("POST / HTTP/1.1\r\n{JSON}\r\n\r\n")),
        (413, post(JSON, " ".repeat(17 << 20))),
        (
            415,
            post("Content-Type: text/plain; application/json", &good),
        ),
        (200, post("content-type: application/json", &good)),
    ]
    .into_iter()
    .unzip();
    let (found, said) = dir.listen("--into new/contest", &requests);
    assert_eq!(found, statuses);
    assert!(
        said.contains("next: judge test --cases new/contest/a --source"),
        "{said}"
    );
    assert_eq!(dir.path("new/contest").read_dir().unwrap().count(), 1);
    dir.judge("test --cases new/contest/a -- cat", &[])
        .is(0, "2 of 2");
}

#[test]
fn an_interactive_problem_is_marked_and_gets_no_samples() {
    let (dir, mut talks) = (TestDir::new(&[]), problem("A", 1));
    talks["interactive"] = json!(true);
    let (_, said) = dir.listen("--into c", &[post(JSON, talks)]);
    assert!(said.contains("c/a\n  note: it is interactive"), "{said}");
    assert_eq!(dir.path("c/a").read_dir().unwrap().count(), 1);
    assert!(
        dir.read("c/a/judge.toml")
            .contains("\ninteractive = true\n")
    );
}

#[test]
fn plain_file_names_become_keys_and_any_other_gets_a_note() {
    let copy = r#"fn main() { std::fs::copy("a.in", "é#\".out").unwrap(); }"#;
    let dir = TestDir::new(&[("a.rs", copy)]);
    let [mut named, mut other] = ["A", "B"].map(|name| problem(name, 2));
    named["input"] = json!({ "type": "file", "fileName": "a.in" });
    named["output"] = json!({ "type": "file", "fileName": "é#\".out" });
    other["output"] = json!({ "type": "file", "fileName": "../b.out" });
    let (_, said) = dir.listen("--into c", &[post(JSON, named), post(JSON, other)]);
    assert!(
        said.contains("c/a\n  note: the program must read the file a.in\n")
            && said.contains("c/b\n  note: its judge uses a file that has no fixed name"),
        "{said}"
    );
    dir.judge("test a.rs --cases c/a", &[]).is(0, "2 of 2");
    dir.judge("test --cases c/b -- cat", &[]).is(0, "2 of 2");
}

#[test]
fn a_key_is_written_only_for_a_file_that_the_judge_requires() {
    let file = |name| json!({ "type": "file", "fileName": name });
    let download = json!({ "type": "regex", "pattern": "a.*input[.]txt" });
    for (host, input, output, keys) in [
        ("example.com", download, "a_output.txt", ""),
        ("robocontest.uz", file("input.txt"), "output.txt", ""),
        ("www.RoboContest.uz", file("input.txt"), "output.txt", ""),
        ("example.com", file("a.txt"), "A.txt", ""),
        ("example.com", file("stdin"), "standard output", ""),
        ("example.com", file("stdin or a.in"), "a.out", "output-file"),
        ("example.com", file("a.in"), "stdout", "input-file"),
        ("acmp.ru", file("a.in"), "a.out", "input-file output-file"),
    ] {
        let (dir, mut sent) = (TestDir::new(&[]), problem("A", 1));
        sent["url"] = json!(format!("https://{host}/tasks/1"));
        (sent["input"], sent["output"]) = (input, file(output));
        dir.listen("--into c", &[post(JSON, sent)]);
        let toml = dir.read("c/a/judge.toml");
        let written = toml
            .split_whitespace()
            .filter(|word| word.ends_with("-file"));
        assert_eq!(Vec::from_iter(written).join(" "), keys, "{host} {output}");
    }
}

#[test]
fn a_port_in_use_or_nowhere_to_write_is_an_error_at_once() {
    let (dir, taken) = (
        TestDir::new(&[("file", "")]),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let port = taken.local_addr().unwrap().port();
    dir.judge(&format!("listen --into c --port {port}"), &[])
        .is(2, "give --port");
    dir.judge("listen --port 0", &[]).is(2, "give --into");
    dir.judge("listen --port 0 --into file/c", &[])
        .is(2, "not a folder");
}

#[test]
fn each_problem_gets_the_users_template() {
    let dir = TestDir::checkout();
    dir.write("mine.rs", "fn main() {}");
    dir.listen(
        "--template mine.rs",
        &["A", "B"].map(|name| post(JSON, problem(name, 2))),
    );
    for name in ["a", "b"] {
        assert_eq!(
            dir.read(&format!("crates/{name}/src/main.rs")),
            "fn main() {}"
        );
    }
}

#[test]
fn a_problem_is_added_once_whichever_of_its_pages_is_clicked() {
    let problems = [
        "codeforces.com/contest/2004/problem/A codeforces.com/problemset/problem/2004/A
        m1.codeforces.com/contest/2004/problem/a?locale=en codeforces.com/group/x1/contest/2004/problem/A/",
        "codeforces.com/problemset/problem/2004/A1",
        "codeforces.com/gym/100001/problem/A codeforces.com/problemset/gymProblem/100001/A",
        "atcoder.jp/contests/abc1/tasks/abc1_a atcoder.jp/contests/adt_1/tasks/abc1_a?lang=en",
        "open.kattis.com/problems/echo open.kattis.com/contests/x/problems/echo",
        "example.com/?id=1",
        "example.com/?id=2",
    ];
    let dir = TestDir::new(&[]);
    for (count, links) in (1..).zip(problems) {
        for link in links.split_whitespace() {
            let mut message = problem("A. Echo", 1);
            message["url"] = json!(format!("https://{link}"));
            dir.listen("--into c", &[post(JSON, message)]);
            assert_eq!(dir.path("c").read_dir().unwrap().count(), count, "{link}");
        }
    }
}

#[test]
fn the_problems_of_one_click_count_as_added_together() {
    let dir = TestDir::checkout();
    dir.listen(
        "",
        &["D. One", "D. Two"].map(|name| post(JSON, problem(name, 2))),
    );
    set_saved(&dir, "d-two", 0);
    dir.judge("test d -- cat", &[])
        .is(0, "is the problem d-one");
    dir.listen("", &[post(JSON, problem("D. Next", 1))]);
    set_saved(&dir, "d-next", 0);
    dir.judge("test d -- cat", &[])
        .is(2, "d-next was added later");
}
