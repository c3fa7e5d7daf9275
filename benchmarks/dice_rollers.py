"""Times one dice roller: `python -m benchmarks.dice_rollers ROLLER TEXT...`, which prints JSON.

The `d20` package pins an old Lark that installs over ours, so each roller needs a process of its
own, and this module imports neither until it is asked to.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable
from importlib import import_module

Roller = tuple[Callable[[str], object], Callable[[], None]]  # To roll, and to forget every text.

ROLLS = 1000


def rollbook() -> Roller:
    from engine.notation.reading import _remembered, parse

    def draw(faces: int) -> int:
        return random.randrange(faces) + 1  # As d20 does.

    return lambda text: parse(text).throw(draw).total, _remembered.cache_clear


def d20() -> Roller:
    roller = import_module("d20").Roller()
    return lambda text: roller.roll(text).total, roller._parse_cache.clear


def seconds(roller: Roller, text: str, *, is_new: bool) -> float:
    roll, forget = roller
    times = []
    for _ in range(ROLLS):
        if is_new:
            forget()
        start = time.perf_counter()
        roll(text)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main(name: str, *texts: str) -> None:
    roller = {"rollbook": rollbook, "d20": d20}[name]()
    times = {
        f"`{text}`, {case}": seconds(roller, text, is_new=case == "new text")
        for text in texts
        for case in ("new text", "repeated")
    }
    print(json.dumps(times))


if __name__ == "__main__":
    main(*sys.argv[1:])
