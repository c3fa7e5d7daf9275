"""Brute force, through the real resolver, agrees on seeded notation and rulebooks."""

from collections import Counter
from random import Random

import pytest

from engine.chances import columns, distribution, outcome_chances
from engine.language import DiceError
from engine.notation import parse
from engine.rulebooks import RulebookError, read
from tests.engine.chances.brute import TooManyWaysError, outcomes_of, sides_of, totals_of
from tests.engine.chances.generated import Notation, Rules

pytestmark = pytest.mark.usefixtures("short_chains")


def unless_refused(work):
    try:
        return work()
    except DiceError:
        return None


def check_notation(seed):
    random = Random(seed)
    text, values = Notation(random).total(), {"x": random.randint(0, 3)}
    try:
        expression = parse(text)
        expected = unless_refused(lambda: totals_of(expression, values, most=300))
    except (DiceError, TooManyWaysError):
        return "left out"
    found = distribution(expression, values)
    assert (found and found.chances) == expected, (text, values)
    return "agreed" if found else "refused"


def check_rulebook(seed):
    random = Random(seed)
    text = Rules(random).book()
    ours, theirs = ({"rating": random.randint(0, 2), "edge": random.randint(0, 1)} for _ in "ab")
    try:
        test = read(text).tests["test"]
        sides = unless_refused(lambda: sides_of(test, ours, most=150))
        others = unless_refused(lambda: sides_of(test, theirs, most=150))
    except (RulebookError, TooManyWaysError):
        return "left out"
    alone = sides and unless_refused(lambda: outcomes_of(test, sides))
    assert outcome_chances(test, ours) == alone, (text, ours)
    if sides and others and len(sides) * len(others) > 600:
        return "agreed alone"
    opposed = sides and others and unless_refused(lambda: outcomes_of(test, sides, others))
    assert outcome_chances(test, ours, theirs) == opposed, (text, ours, theirs)
    return "agreed" if opposed else "refused"


def test_generated_notation():
    verdicts = Counter(map(check_notation, range(300)))
    assert verdicts["agreed"] > 120


@pytest.mark.parametrize(("seeds", "many_rows"), [(range(50), 120), (range(50, 100), 2)])
def test_generated_rulebooks(seeds, many_rows, monkeypatch):
    monkeypatch.setattr(columns, "_MANY_ROWS", many_rows)
    verdicts = Counter(map(check_rulebook, seeds))
    assert verdicts["agreed"] > 10
