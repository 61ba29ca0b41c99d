"""Records the draws of the random module, or replays a plan. trial.rs has the rules of a replay.

A plan is a seed, a ceiling, the most draws allowed, and then `site value` for each kept draw. The
record is a line `site value top` for each draw.

A generator may repeat a stream of draws, by using one seed twice or by setstate. A replay would
change the two copies separately, and the input could be invalid. So such a run leaves no record.
"""

from __future__ import annotations

import atexit
import os
import sys

TYPE_CHECKING = False  # Importing typing would take longer than many generators do.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

MOST_RECORDED = 250_000
FRACTION = 2**53
# Finding a site is slow, so only a replay does. Any site may take a draw that was only recorded.
ANY_SITE = 1
LIMB = 2**64 - 1


class Draws:
    def __init__(self, random: Any, plan: list[int]) -> None:
        self.record: list[tuple[int, int, int]] = []
        self.sites: dict[tuple[int, ...], int] = {}
        self.is_drawing = False
        self.is_replay = bool(plan)
        seed, self.ceiling, self.most = plan[:3] or [0, 0, MOST_RECORDED]
        # This way of seeding bypasses judge_seed.py, whose log is only for the generator's seeds.
        self.fresh = random.Random.__new__(random.Random)
        random.Random.__base__.seed(self.fresh, seed)
        self.next = 0
        self.repeats_a_stream = False
        # The ids of the Random objects that have drawn since their state was last set.
        self.started: set[int] = set()
        self.start_states: set[int] = set()
        self.system_random = random.SystemRandom
        self.get_state = random.Random.__base__.getstate
        # For each site, the positions and values of its kept draws, last first.
        self.kept: dict[int, list[tuple[int, int]]] = {}
        for position in reversed(range(3, len(plan), 2)):
            self.kept.setdefault(plan[position], []).append((position, plan[position + 1]))

    def site(self) -> int:
        """A number for the innermost calls under way, the same in every run."""
        frames: list[FrameType] = []
        frame: FrameType | None = sys._getframe(3)
        while frame and len(frames) < 8:
            frames.append(frame)
            frame = frame.f_back
        key = tuple([id(frame.f_code) + frame.f_lasti for frame in frames])
        if key not in self.sites:
            self.sites[key] = 2 + hash(tuple(map(place, frames))) % 2**31
        return self.sites[key]

    def draw(self, value: int, top: int) -> int:
        """Takes what was really drawn, from 0 to top, and returns what the generator gets."""
        site = self.site() if self.is_replay else ANY_SITE
        if top <= LIMB:
            return self.limb(site, value, top)
        # A long number is drawn as its length and its parts.
        bits, whole = self.limb(site + self.is_replay, value.bit_length(), top.bit_length()), 0
        for shift in range(0, bits, 64):
            whole |= self.limb(site, value >> shift & LIMB, 2 ** min(bits - shift, 64) - 1) << shift
        return min(whole, top)

    def limb(self, site: int, value: int, top: int) -> int:
        if self.is_replay:
            value = self.replay(site, top)
        self.record.append((site, value, top))
        return value

    def replay(self, site: int, top: int) -> int:
        if len(self.record) >= self.most:
            os._exit(1)
        kept = self.kept.get(site) or self.kept.get(ANY_SITE, [])
        while kept:
            position, value = kept.pop()
            if position >= self.next:
                self.next = position
                return value % (top + 1)
        return int(self.fresh.randint(0, top if top == FRACTION - 1 else min(top, self.ceiling)))

    def watched(self, method: Any, top_of: Callable[..., int]) -> Callable[..., Any]:
        def watching(generator: Any, *arguments: int) -> Any:
            # One method may call another.
            if self.is_drawing or len(self.record) > self.most:
                return method(generator, *arguments)
            if id(generator) not in self.started:
                self.start_stream(generator)
            self.is_drawing = True
            try:
                value = method(generator, *arguments)
                if arguments:
                    return self.draw(value, max(top_of(*arguments), 0))
                return self.draw(int(value * FRACTION), top_of()) / FRACTION
            finally:
                self.is_drawing = False

        return watching

    def start_stream(self, generator: Any) -> None:
        self.started.add(id(generator))
        if not isinstance(generator, self.system_random):
            state = hash(self.get_state(generator))
            self.repeats_a_stream |= state in self.start_states
            self.start_states.add(state)

    def restarting(self, method: Any, may_go_back: bool) -> Callable[..., Any]:
        """Wraps a method that sets the state of a Random object."""

        def restart(generator: Any, *arguments: object, **keywords: object) -> Any:
            self.started.discard(id(generator))
            self.repeats_a_stream |= may_go_back and bool(self.record)
            return method(generator, *arguments, **keywords)

        return restart

    def save(self, path: str) -> None:
        is_usable = len(self.record) <= self.most and not self.repeats_a_stream
        whole = self.record if is_usable else []
        with open(path, "w") as file:
            file.writelines(f"{site} {value} {top}\n" for site, value, top in whole)


def place(frame: FrameType) -> tuple[int, ...]:
    """Line and columns. From Python 3.11, a call's offset changes once it is optimised."""
    if not hasattr(frame.f_code, "co_positions"):
        return frame.f_lineno, frame.f_lasti
    return tuple(number or 0 for number in list(frame.f_code.co_positions())[frame.f_lasti // 2])


def watch(random: Any, path: str) -> None:
    """Reads a plan from the file, if it holds one, and leaves the record in its place."""
    with open(path, "r+") as file:
        draws = Draws(random, [int(word) for word in file.read().split()])
        file.truncate(0)
    below = draws.watched(random.Random._randbelow, lambda n: n - 1)
    for kind in random.Random, random.SystemRandom:
        kind._randbelow = below
        kind.random = draws.watched(kind.random, lambda: FRACTION - 1)
    # SystemRandom's bits are left alone: numpy seeds itself from them, and a seed does not shrink.
    random.Random.getrandbits = draws.watched(random.Random.getrandbits, lambda bits: 2**bits - 1)
    random.Random.seed = draws.restarting(random.Random.seed, may_go_back=False)
    random.Random.setstate = draws.restarting(random.Random.setstate, may_go_back=True)
    for name in "random", "getrandbits", "seed", "setstate":
        setattr(random, name, getattr(random._inst, name))
    atexit.register(draws.save, path)
