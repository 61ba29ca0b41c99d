//! Shrinking the draws of an unchanged Python generator.

use super::{Outcome, TestDir, finish};

const SEEDED: &str = "import random, sys\nrandom.seed(sys.argv[1])\n";
const NUMBERS: &str =
    "n = random.randint(2, 1000)\nprint(n)\nprint(*(random.randint(1, 50000) for _ in range(n)))";
/// Crashes if the second line has a word twice.
const REPEAT: &str = "NR == 2 { for (i = 1; i <= NF; i++) if (seen[$i]++) exit 1 }";

/// The report, and the input that breaks an awk program.
fn shrunk(generator: &str, options: &str, program: &str) -> (Outcome, String) {
    let dir = TestDir::new(&[("gen.py", generator), ("program", program)]);
    // A version manager's shim takes several times as long to start as Python, and so does `site`.
    let path = "PATH=$(python3 -c 'import sys; print(sys.prefix)')/bin:$PATH";
    let script = format!(
        "{path} PYTHON='python3 -S' $0 stress --seed 1 --save bug {options} -- awk -f program"
    );
    let outcome = finish(&mut dir.bash(&script));
    // A busy machine may run out of time, but only while it looks in vain for less.
    outcome.is(1, "RE after shrinking");
    assert_eq!(
        dir.0
            .path()
            .read_dir()
            .unwrap()
            .filter(|entry| entry.as_ref().unwrap().path().is_dir())
            .count(),
        0
    );
    (outcome, dir.read("bug.in"))
}

#[test]
#[ignore = "needs python3"]
fn any_way_of_seeding_and_starting_ends_on_two_equal_numbers() {
    for (start, command, is_seeded) in [
        (SEEDED, "gen.py", true),
        ("import random\n", "'python3 -S gen.py'", true),
        (
            "import random, time\nrandom.seed(time.time_ns())\n",
            "gen.py",
            false,
        ),
        (
            "from random import Random\nimport sys\nrandom = Random(sys.argv[1])\n",
            "'sh -c \"python3 gen.py {seed}\"'",
            true,
        ),
        (
            "from random import SystemRandom\nrandom = SystemRandom()\n",
            "gen.py",
            true,
        ),
    ] {
        let (outcome, input) = shrunk(
            &format!("{start}{NUMBERS}"),
            &format!("--generator {command}"),
            REPEAT,
        );
        assert_eq!(input, "2\n1 1\n");
        assert!(!outcome.stdout.contains("generator:"), "{}", outcome.stdout);
        assert_eq!(
            outcome.stdout.contains("rerun:"),
            is_seeded,
            "{}",
            outcome.stdout
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn fractions_long_numbers_samples_and_sizes_shrink_too() {
    for (generator, program, expected) in [
        (
            "print(''.join(random.choices('abcdefgh', k=int(random.random() * 999) + 1)))",
            "/hah/ { exit 1 }",
            "hah\n",
        ),
        (
            "print(random.randrange(10**40), random.getrandbits(70))",
            "length($1) > 2 { exit 1 }",
            "100 0\n",
        ),
        (
            "n = random.randint(1, 1000)\nprint(*random.sample(range(1, n + 1), n))",
            "$1 > $2 && $2 > $3 && $3 { exit 1 }",
            "3 2 1\n",
        ),
        (
            "print(*(random.randint(1, 300) for _ in range(int(sys.argv[2]))))",
            "/(^| )77( |$)/ { exit 1 }",
            "77\n",
        ),
    ] {
        let options = "-j 2 --runs 99 --generator 'gen.py {seed} {size}'";
        assert_eq!(
            shrunk(&format!("{SEEDED}{generator}"), options, program).1,
            expected
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn the_result_is_the_same_for_any_number_of_jobs() {
    // No value is the least for this bug, so each way of getting there would end on its own.
    let program = "NR == 2 && $1 % 89 == 7 && $1 > 9999 { exit 1 }";
    let generator = format!("{SEEDED}print(1)\nprint(random.randint(1, 10**9))");
    let [one, three] = [1, 3].map(|jobs| {
        shrunk(
            &generator,
            &format!("-j {jobs} --generator gen.py"),
            program,
        )
        .1
    });
    assert_eq!(one, three);
}

#[test]
#[ignore = "needs python3"]
fn a_replay_that_fails_or_loops_is_skipped() {
    let generator = "n = random.randint(1, 1000)\nassert n != 2\nwhile n == 1: pass\nwhile n == 3: random.random()\nprint(*[7] * n)";
    assert_eq!(
        shrunk(
            &format!("{SEEDED}{generator}"),
            "--generator gen.py",
            "{ exit 1 }"
        )
        .1,
        "7 7 7 7\n"
    );
}

#[test]
#[ignore = "needs python3"]
fn seeds_are_searched_if_the_draws_do_not_decide_the_input() {
    let generator = format!("{SEEDED}print(random.randint(1, 9), *range(int(sys.argv[1]) % 9))");
    let (outcome, input) = shrunk(&generator, "--generator gen.py -j 2", "NF > 2 { exit 1 }");
    assert_eq!(input.split(' ').count(), 3);
    outcome
        .is(1, "hint: for a smaller input")
        .is(1, "  generator: python3 -S -B gen.py ");
}

#[test]
#[ignore = "needs python3"]
fn recording_changes_neither_the_input_nor_the_other_programs_nor_the_users_set_up() {
    let every_kind = "import mine, builtins\na = list(range(30))\nrandom.shuffle(a)
class Own(random.Random): pass
print(mine.X, builtins.Y, a, random.sample(range(10**6), 9), random.choices(a, a, k=5), random.gauss(0, 1), random.random(),
      random.getrandbits(200), random.randrange(-10**50, 10**50, 7), random.randbytes(3), Own(5).uniform(0, 9), random.__file__)";
    let dir = TestDir::new(&[
        (
            "gen.py",
            &format!("{SEEDED}print(sys.argv[1])\n{every_kind}"),
        ),
        ("lib/mine.py", "X = 1"),
        ("lib/sitecustomize.py", "import builtins; builtins.Y = 2"),
    ]);
    dir.script(
        "alone",
        "read seed; [ $PYTHONPATH = lib -a -z \"$JUDGE_DRAWS\" ] && python3 gen.py $seed | sed 1d",
    );
    let script = "PYTHONPATH=lib $0 stress --runs 3 --compare exact --generator gen.py --reference ./alone -- sed 1d";
    finish(&mut dir.bash(script)).is(0, "3 of 3");
}

#[test]
#[ignore = "needs python3"]
fn the_seed_of_the_run_decides_unseeded_draws_and_the_order_of_sets() {
    for generator in [
        "import random\nprint(random.random(), random.Random().random())",
        "print(*set('abcdefghijklmnopqrst'))",
    ] {
        let dir = TestDir::new(&[("gen.py", generator)]);
        let inputs = |seed: u32| {
            dir.write("log", "");
            let words = format!("stress --seed {seed} --runs 3 --generator gen.py -- tee -a log");
            dir.judge(&words, &[]).is(0, "3 distinct inputs");
            dir.read("log")
        };
        let first = inputs(1);
        assert_eq!(first, inputs(1));
        assert_ne!(first, inputs(2));
        // Without the judge, the generator's command would print another input.
        let outcome = dir.judge("stress --generator gen.py -- false", &[]);
        assert!(!outcome.is(1, "rerun:").stdout.contains("generator:"));
    }
}

#[test]
#[ignore = "needs python3"]
fn runs_that_pass_are_not_recorded() {
    let generator = "import random, sys\nprint(random.random(), 'judge_draws' in sys.modules)";
    TestDir::new(&[("gen.py", generator)])
        .judge("stress --runs 3 --generator gen.py -- grep False", &[])
        .is(0, "3 of 3");
}

#[test]
#[ignore = "needs python3"]
fn a_generator_that_repeats_its_stream_still_gives_a_valid_input() {
    let items = "def items(r): return [r.randint(1, 99) for _ in range(r.randint(1, 30))]";
    for (before, repeat) in [
        ("r = random", "random.seed(sys.argv[1])"),
        ("r = random", "r = random.Random(sys.argv[1])"),
        (
            "r = random; r.random(); state = r.getstate()",
            "r.setstate(state)",
        ),
        (
            "import copy; r = random.Random(); r.random(); s = copy.copy(r)",
            "r = s",
        ),
    ] {
        let generator =
            format!("{SEEDED}{items}\n{before}\nprint(len(items(r)))\n{repeat}\nprint(*items(r))");
        let (outcome, input) = shrunk(&generator, "--generator gen.py -j 2", "NF > 9 { exit 1 }");
        let (count, list) = input.split_once('\n').unwrap();
        assert_eq!(
            count,
            list.split(' ').count().to_string(),
            "{repeat}: {input}"
        );
        outcome.is(1, "hint: for a smaller input");
    }
}
