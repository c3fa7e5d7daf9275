"""Runs the examples in docs/rulebooks.md, and holds its tables to the code."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from engine.language import evaluate, parse_formula
from engine.rulebooks import games, limits, read, reading, reading_tests
from engine.rulebooks.names import TAKEN_FROM_LISTS
from engine.rulebooks.sections import Shape

MANUAL = (Path(__file__).parents[3] / "docs/rulebooks.md").read_text(encoding="utf-8")


def block(language):
    return re.search(f"^```{language}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)[1]


def section(heading):
    return MANUAL.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def rows(heading):
    lines = [line for line in section(heading).split("\n") if line.startswith("|")][2:]
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]


def test_the_command_prints_what_the_manual_shows_and_needs_no_site(tmp_path):
    (tmp_path / "marsh.toml").write_text(block("toml"), encoding="utf-8")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
    env = {"PATH": path, "ROLLBOOK_DATA": str(tmp_path / "data"), "PYTHONUTF8": "1"}
    statuses = []
    for command, shown in re.findall(r"\$ (.*)\n([^$]*)", block("console")):
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8"
        )
        assert (done.stdout, done.stderr) == (shown, "")
        statuses.append(done.returncode)
    assert statuses == [0, 1]
    assert [each.name for each in tmp_path.iterdir()] == ["marsh.toml"]


@pytest.mark.parametrize(("example", "gives"), [row[2:] for row in rows("Formulas") if row[2]])
def test_each_formula_gives_what_the_manual_says(example, gives):
    test = read(block("toml")).tests["crossing"]
    side = test.resolve({"rating": 4, "skill": 3, "modifier": 1}, [2, 5, 5, 9])
    assert str(evaluate(parse_formula(example.strip("`")), side.names)).lower() == gives


def test_the_manual_names_every_game():
    named = [re.findall("`(.*?)`", row[0]) for row in rows("Games that come with Rollbook")]
    assert tuple(key for keys in named for key in keys) == games.GAMES


def test_the_manual_names_every_key():
    shapes = [s for m in (reading, reading_tests) for s in vars(m).values() if isinstance(s, Shape)]
    words = set(re.findall(r"\w+", " ".join(re.findall("`([^`\n]+)`", section("Writing one")))))
    assert {key for shape in shapes for key in shape.keys} | TAKEN_FROM_LISTS <= words


def test_the_manual_gives_the_limits():
    stated = {row[1] for row in rows("Limits")}
    assert stated >= {
        f"{limits.LISTS}; {limits.TRAITS}; {limits.COUNTERS}",
        f"{limits.OUTCOMES}; {limits.TESTS}; {limits.POINT_USES}",
        f"{limits.PICKS}; {limits.CHOICES}; {limits.GROUPS}; {limits.VALUES}; {limits.RESULTS}",
        f"±{limits.NUMBER_SIZE:,}; ±{limits.ADD_SIZE}",
    }
