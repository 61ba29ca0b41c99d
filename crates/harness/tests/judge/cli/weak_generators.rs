//! A generator that prints nothing or follows the clock gives no pass, and nothing else is blamed.

use super::TestDir;

const SILENT: &str =
    "the generator `./gen '{size}'` printed nothing for the first input, and then for 10 seeds";

#[test]
fn a_generator_that_prints_nothing_is_refused_before_anything_else_is_blamed() {
    let dir = TestDir::new(&[]);
    let stress = |rest: &str| {
        let mut more = vec!["./gen {size}"];
        more.extend(rest.split(' '));
        dir.judge("stress --runs 3 --save bug --generator", &more)
    };
    for generator in ["echo 5 > made.txt", "echo"] {
        dir.script("gen", generator);
        for rest in [
            "--reference cat -- cat",
            "--reference cat -j 3 -- echo 1",
            "--reference false -- cat",
            "--checker false -- cat",
            "-- false",
        ] {
            stress(rest)
                .is(2, SILENT)
                .is(2, "print the input to standard output")
                .is(2, "if the program needs no input");
            assert!(!dir.path("bug.in").exists());
        }
    }
    for generator in ["seq 2 $1", "seq 100 $1"] {
        dir.script("gen", generator);
        let passed = stress("--reference cat -- cat");
        assert!(!passed.is(0, "3 of 3").stdout.contains("warning"));
    }
    // One empty input is still an input, but it does not excuse a reference that reads none.
    dir.script("old", "echo 7");
    stress("--reference ./old -- cat").is(2, "`./old` did not read its input");
    stress("-- grep -q .").is(1, "run 1 of 3 failed");
    assert_eq!(dir.read("bug.in"), "");
}

#[test]
fn the_remedy_for_a_program_that_needs_no_input_works() {
    let dir = TestDir::new(&[]);
    // It would show any input that it got.
    dir.script("hello", "cat; echo hello");
    dir.judge("stress --generator true -- ./hello", &[]).is(
        2,
        "an empty input and the right answer, such as 1.in and 1.ans, and use `test`",
    );
    dir.write("1.in", "");
    dir.write("1.ans", "hello\n");
    dir.judge("test -- ./hello", &[]).is(0, "1 of 1");
    dir.judge("test -- echo bye", &[]).is(1, "1 WA");
}

#[test]
fn a_generator_that_follows_a_clock_gives_no_pass_but_one_with_few_inputs_does() {
    let stress = |generator: &str| {
        let dir = TestDir::new(&[]);
        dir.script(
            "gen",
            &format!("echo >> calls; n=$(wc -l < calls); {generator}"),
        );
        let more = ["./gen {size}", "--", "cat"];
        dir.judge("stress --runs 30 --reference cat --generator", &more)
    };
    // This clock ticks after every tenth call, however busy the machine is.
    for clock in [
        "echo $(((n - 1) / 10))",
        "echo $(($1 == 1 ? 0 : (n - 1) / 10))",
    ] {
        let refused = stress(clock);
        refused
            .is(2, "`./gen '{size}'` seems to follow the clock")
            .is(2, "27 of 30 runs repeated");
        assert!(!refused.stdout.contains("accepted"));
    }
    for generator in ["echo 1", "echo $(($1 / 50))", "echo $((n / 3 % 2))"] {
        stress(generator).is(0, "30 of 30");
    }
}

#[test]
#[ignore = "needs gcc, g++ and python3"]
fn the_remedy_for_a_generator_that_follows_the_clock_works() {
    let c = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
        int main() { srand(time(0)); printf(\"%d\", rand()); }";
    // This clock ticks after every hundredth call, because Python may start slowly.
    let seeding = "random.seed(calls.tell() // 100)";
    let python = format!(
        "import random\ncalls = open('calls', 'a'); calls.write(' ' * 10)\n{seeding}\nprint(random.random())"
    );
    let dir = TestDir::new(&[("gen.c", c), ("gen.py", &python)]);
    let stress = |file| dir.judge("stress --runs 20 --generator", &[file, "--", "cat"]);
    let refusal = stress("gen.c");
    let mut lines = refusal.is(2, "follow the clock").stderr.lines();
    let hint = lines.find(|line| line.contains("in C and C++")).unwrap();
    let code = Vec::from_iter(hint.split('`').skip(1).step_by(2));
    dir.write(
        "gen.c",
        c.replace("int main()", code[0]).replace(code[1], code[2]),
    );
    let (global, main) = (code[3], "signed main() {");
    let cpp = format!(
        "#include <ctime>\n#include <iostream>\n#include <random>\nusing namespace std;
        #define int long long\n{global}\n{main} cout << rng(); }}"
    );
    dir.write("gen.cpp", &cpp);
    stress("gen.cpp").is(2, hint);
    dir.write(
        "gen.cpp",
        cpp.replace(main, &format!("{} {{ {}", code[0], code[4])),
    );
    stress("gen.py")
        .is(2, "the generator `gen.py` seems")
        .is(2, "remove the call of `random.seed`");
    dir.write("gen.py", python.replace(seeding, ""));
    for file in ["gen.c", "gen.cpp", "gen.py"] {
        stress(file).is(0, "20 distinct inputs");
    }
}
