//! `judge new`, and problems that are only a crate and a folder.

use super::{TestDir, finish};

impl TestDir {
    /// Makes a minimal checkout, which Cargo can build without the network.
    pub(super) fn checkout() -> Self {
        let root = std::fs::read_to_string(super::root().join("Cargo.toml")).unwrap();
        Self::new(&[
            ("Cargo.toml", root.split("[profile").next().unwrap()),
            (
                "Cargo.lock",
                "version = 4\n\n[[package]]\nname = \"harness\"\nversion = \"9.0.0\"\n",
            ),
            (
                "crates/harness/Cargo.toml",
                "[package]\nname = 'harness'\nversion = '9.0.0'\nedition = '2024'\n[lints]\nworkspace = true",
            ),
            ("crates/harness/src/main.rs", "fn main() {}"),
            ("crates/harness/src/problems/mod.rs", ""),
        ])
    }

    pub(super) fn cargo_accepts_it(&self) {
        let check = "RUSTFLAGS=-Dwarnings cargo check --quiet --locked --offline --workspace --target-dir target";
        finish(&mut self.bash(check)).is(0, "");
    }

    pub(super) fn state(&self) -> String {
        finish(&mut self.bash("find . -type d -o -exec cksum {} + | sort; find . | sort")).stdout
    }

    /// Puts a body in place of the template's `solve`.
    pub(super) fn solve(&self, name: &str, body: &str) {
        let path = format!("crates/{name}/src/main.rs");
        let template = self.read(&path);
        let start = template.find("    let n: usize").unwrap();
        let end = start + template[start..].find("\n}").unwrap();
        self.write(&path, [&template[..start], body, &template[end..]].concat());
    }
}

#[test]
fn a_new_problem_gets_a_valid_name_and_leaves_locked_working() {
    let dir = TestDir::checkout();
    std::thread::scope(|scope| {
        for (wanted, name) in [
            ("A", "a"),
            ("1878A", "p1878a"),
            ("zig_zag", "zig_zag"),
            ("judge", "p-judge"),
        ] {
            let dir = &dir;
            scope.spawn(move || {
                let outcome = dir.judge("new", &[wanted]);
                outcome.is(
                    0,
                    &format!("added {name}: crates/{name}/src/main.rs and testdata/{name}\n"),
                );
                outcome.is(0, &format!("next: judge test {name}\n"));
            });
        }
    });
    dir.cargo_accepts_it();
    dir.write(
        "Cargo.lock",
        dir.read("Cargo.lock") + "[[package]]\nname = 'hex'\nversion = '1'\nsource = 'x'",
    );
    dir.judge("new hex", &[]).is(0, "added p-hex:");
    dir.judge("test hex", &[])
        .is(2, "no cases in testdata/p-hex");
}

#[test]
fn it_changes_all_or_nothing_and_overwrites_nothing() {
    let dir = TestDir::checkout();
    dir.write("testdata/two_sum/mine.in", "");
    dir.write("Cargo.toml", "[workspace]");
    let before = dir.state();
    for (name, message) in [
        ("Two Sum", "two-sum is taken: testdata/two_sum exists"),
        ("harness", "taken"),
        ("../up", "is a path"),
        ("?", "needs a letter"),
        ("late", "nothing was changed: cannot update Cargo.lock"),
    ] {
        dir.judge("new", &[name]).is(2, message);
    }
    assert_eq!(dir.state(), before);
    TestDir::new(&[])
        .judge("new a", &[])
        .is(2, "not inside a checkout");
}

#[test]
fn a_crate_and_a_folder_are_judged_by_their_rules_with_no_rebuild() {
    let dir = TestDir::checkout();
    dir.judge("new 1878A", &[]).is(0, "added");
    dir.write("testdata/p1878a/1.in", "3\r\n\n é 1.5\t-7");
    dir.write("testdata/p1878a/1.out", "é -2.501");
    dir.judge("test 1878A", &[]).is(1, "not written yet");
    dir.solve("p1878a", r#"let (a, word, b, c): (u8, String, f64, i64) = (input.read(), input.read(), input.read(), input.read());
        writeln!(out, "{word} {}", a as f64 + b + c as f64)"#);
    dir.judge("test", &[]).is(1, "== p1878a\n").is(1, "WA");
    dir.write(
        "testdata/p1878a/judge.toml",
        "tolerance = 0.01\ngenerator = 'echo 1 x 2'",
    );
    dir.judge("test", &[]).is(0, "1 of 1");
    dir.judge("stress p1878a --runs 2", &[]).is(0, "2 of 2");
    dir.write("crates/harness/src/problems/p1878a.rs", "");
    dir.judge("test", &[])
        .is(0, "warning: the problem's module is newer");
}
