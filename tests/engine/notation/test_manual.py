"""The examples in docs/notation.md are true."""

import doctest
import re
from pathlib import Path

import pytest

from engine.notation import NotationError, parse, read_dice

PAGE = Path(__file__).parents[3] / "docs/notation.md"
ROWS = [
    [cell.strip() for cell in line.split("|")[1:-1]]
    for line in PAGE.read_text().splitlines()
    if line.startswith("| `")
]
ROLLED = [row for row in ROWS if len(row) == 4]
REFUSED = [row for row in ROWS if len(row) == 3]


def texts_in(cell):
    return re.findall("`(.+?)`", cell)


def test_the_tables_are_found():
    assert ROLLED
    assert REFUSED
    assert len(ROLLED) + len(REFUSED) == len(ROWS)


@pytest.mark.parametrize("row", ROLLED, ids=lambda row: row[0])
def test_what_is_rolled(row):
    typed, _, dice, totals = row
    for text in texts_in(typed):
        result = parse(text).resolve(read_dice(dice), {"Agility": 3, "First aid": 3})
        assert ", ".join(map(str, result.totals)) == totals


@pytest.mark.parametrize("row", REFUSED, ids=lambda row: row[0])
def test_what_is_refused(row):
    typed, _, offers = row
    for text in texts_in(typed):
        with pytest.raises(NotationError) as refusal:
            parse(text)
        assert list(refusal.value.offers) == texts_in(offers)


def test_the_python():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
