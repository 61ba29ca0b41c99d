"""Makes the random module repeatable. Nothing here runs for each draw, so it costs no time.

A seed that would come from the operating system comes from the run's seed instead. Every seed is
also written to a log. A later run can take its seeds from that log, and so repeat even a generator
that seeds itself from the clock.
"""

from __future__ import annotations

import marshal
import os

TYPE_CHECKING = False  # Importing typing would take longer than many generators do.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def read_log(path: str) -> Iterator[object]:
    with open(path, "rb") as file:
        while file.peek(1):
            yield marshal.load(file)


def install(random: Any, run_seed: int, log_path: str, earlier_log_path: str) -> None:
    earlier_seeds = read_log(earlier_log_path) if earlier_log_path else iter(())
    log = os.open(log_path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    real_seed = random.Random.seed

    def seed(generator: Any, a: Any = None, *arguments: object, **keywords: object) -> None:
        earlier = next(earlier_seeds, None)
        if earlier is not None:
            a = earlier
        elif a is None:
            # The log grows with each seed, so no two are equal, even in two processes.
            a = run_seed << 64 | os.fstat(log).st_size
        os.write(log, marshal.dumps(a if type(a) in (int, float, str, bytes) else None))
        real_seed(generator, a, *arguments, **keywords)

    random.Random.seed = seed
    random.seed = random._inst.seed
    random.seed()

    # SystemRandom cannot be seeded, so it gets its numbers from a generator that can.
    source = random.Random()
    fraction, bits = source.random, source.getrandbits
    random.SystemRandom.random = lambda _: fraction()
    random.SystemRandom.getrandbits = lambda _, k: bits(k)
