//! Colour, progress and pipes.

use super::{TestDir, command, finish};
use rustix::pty::{self, OpenptFlags};
use std::fs::File;
use std::io::{self, Read};

/// Everything that a short run shows on a terminal.
fn on_a_terminal(words: &str, no_color: Option<&str>) -> String {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = pty::openpt(flags).unwrap();
    pty::unlockpt(&screen).unwrap();
    let terminal = pty::ioctl_tiocgptpeer(&screen, flags).unwrap();
    let dir = TestDir::with_case("", "");
    let mut judge = command(dir.0.path(), words, &[]);
    judge
        .env("TERM", "xterm")
        .env_remove("CLICOLOR")
        .env_remove("NO_COLOR");
    judge.envs(no_color.map(|value| ("NO_COLOR", value)));
    let mut child = judge
        .stdout(terminal.try_clone().unwrap())
        .stderr(terminal)
        .spawn()
        .unwrap();
    drop(judge);
    let mut shown = Vec::new();
    // Linux marks the end of a terminal's output with an error.
    File::from(screen).read_to_end(&mut shown).unwrap_err();
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    let coloured = on_a_terminal("test --cases t -- true", None);
    assert!(coloured.contains("\x1b[32mAC"), "{coloured:?}");
    let plain = on_a_terminal("test --cases t -- true", Some("1"));
    assert!(
        plain.contains("  AC ") && !plain.contains("\x1b[32m"),
        "{plain:?}"
    );
}

#[test]
fn a_terminal_shows_progress() {
    for (words, progress) in [
        ("test --cases t -- sleep 0.5", "case 1 of 1"),
        ("stress kingmoves --seed 1 -- sleep 0.3", "run 1 of 1000 ("),
    ] {
        let shown = on_a_terminal(words, Some("1"));
        assert!(shown.contains(progress), "{shown:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_a_full_disk_loudly() {
    let dir = TestDir::with_case("", "");
    let judge = || command(dir.0.path(), "test --cases t -- true", &[]);
    let (_, closed) = io::pipe().unwrap();
    let outcome = finish(judge().stdout(closed));
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(2), ""));
    finish(judge().stdout(File::create("/dev/full").unwrap())).is(2, "cannot write the report");
}

#[test]
fn a_usage_error_passes_no_control_codes() {
    for words in [
        "test \x1b]0;x\x07",
        "test --\x1b[2J\u{9b}",
        "test --jobs \x08\u{202e}",
        "\x1bc",
    ] {
        let shown = on_a_terminal(words, None).replace("\r\n", "");
        let raw = |c: char| c.is_control() || c == '\u{202e}';
        assert!(shown.contains("error") && !shown.contains(raw), "{shown:?}");
    }
}
