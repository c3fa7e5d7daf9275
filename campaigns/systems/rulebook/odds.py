"""The key to a test's odds, and the columns of the GM's grid."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from campaigns.systems.values import Rung, number, signed
from engine.chances import cost_of, outcome_chances
from engine.rulebooks import Choice, Rulebook, Test
from engine.rulebooks.parts import RATING, SKILL

RUNGS = 6
ROUND_STEPS = (1, 2, 5, 10, 100, 1_000, 10_000)


def key_of(test: Test, sides: Sequence[Mapping[str, int]]) -> str:
    """Such as `check:15,0,3`: the test, and for each side the inputs that it reads, by name."""
    names = sorted(test.reads(opposed=len(sides) > 1))
    return ":".join([test.key, *(",".join(str(side[name]) for name in names) for side in sides)])


def test_in(key: str) -> str:
    return key.partition(":")[0]


def read_key(book: Rulebook, key: str) -> tuple[Test, list[dict[str, int]]]:
    test_key, *sides = key.split(":")
    test = book.tests[test_key]
    names = sorted(test.reads(opposed=len(sides) > 1))
    return test, [dict(zip(names, map(int, side.split(",")), strict=False)) for side in sides]


def chances(book: Rulebook, key: str) -> Mapping[str, Fraction]:
    test, sides = read_key(book, key)
    found = outcome_chances(test, *sides)
    return {each: found[each] for each in test.outcomes(len(sides) > 1)} if found else {}


def cost(book: Rulebook, key: str) -> float:
    test, sides = read_key(book, key)
    return cost_of(test, *sides)


def ladder(book: Rulebook, test: Test) -> list[Rung]:
    """Steps of the first choice that is made for the whole test, or else of a modifier."""
    reads = test.reads()
    for choice in test.choices.values():
        if not choice.per_side and choice.key in reads:
            return _steps_of(choice)
    if RATING not in reads:
        return []
    step = 10 if len(book.lists[SKILL].numbers) > 50 else 1
    return [Rung(signed(n * step), modifier=n * step) for n in range(2, 2 - RUNGS, -1)]


def _steps_of(choice: Choice) -> list[Rung]:
    if choice.options:
        return [Rung(name, {choice.key: name}) for name in choice.options][: RUNGS + 1]
    step = next(each for each in ROUND_STEPS if len(choice.numbers) <= 3 * RUNGS * each)
    rounded = range(choice.numbers.start + -choice.numbers.start % step, choice.numbers.stop, step)
    nearest = sorted(rounded, key=lambda each: abs(each - choice.default))[:RUNGS]
    return [Rung(number(each), {choice.key: str(each)}) for each in sorted(nearest)]
