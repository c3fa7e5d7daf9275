"""Parsing and rolling typed dice, beside the `d20` package."""

import json
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, time_figure

ROOT = Path(__file__).parents[2]
TEXTS = ("1d20+5", "4d6kh3", "8d6e6")
D20 = "d20==1.1.2"
ROUNDS = 7


def measure() -> Iterator[Figure]:
    uv = shutil.which("uv") or str(ROOT / ".tools/bin/uv")
    apart = [uv, "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    # They take turns, so that whatever slows one slows both.
    rounds = [
        (_times([sys.executable], "rollbook"), _times([*apart, "--with", D20, "python"], "d20"))
        for _ in range(ROUNDS)
    ]
    for case in rounds[0][0]:
        ours, theirs = (statistics.median(each[side][case] for each in rounds) for side in (0, 1))
        yield time_figure(f"Parsing and rolling {case}, beside `d20`", ours, theirs, most=1)


def _times(python: list[str], roller: str) -> dict[str, float]:
    command = [*python, "-m", "benchmarks.dice_rollers", roller, *TEXTS]
    return dict(json.loads(subprocess.check_output(command, cwd=ROOT)))
