"""The second opinion: every way that the dice can fall, each put through the real resolver."""

from collections import Counter
from fractions import Fraction
from itertools import product

from engine.dice import numbers_on
from engine.language import names_in


class TooManyWaysError(Exception):
    pass


def every_throw(throw, most=20_000):
    """What `throw(draw)` gives for each run of dice that it may ask for, and that run's chance."""
    waiting = [()]
    for _ in range(most):
        if not waiting:
            return
        draw = _Scripted(waiting.pop(), waiting)
        yield throw(draw), Fraction(1, draw.ways)
    raise TooManyWaysError


class _Scripted:
    """Past the end of its script it shows the lowest number, and leaves the others for later."""

    def __init__(self, script, waiting):
        self.script, self.waiting, self.drawn, self.ways = script, waiting, (), 1

    def __call__(self, faces):
        number, *others = numbers = numbers_on(faces)
        if len(self.drawn) < len(self.script):
            number = self.script[len(self.drawn)]
        else:
            self.waiting += [(*self.drawn, other) for other in others]
        self.drawn += (number,)
        self.ways *= len(numbers)
        return number


def tallied(chances):
    found = Counter()
    for result, chance in chances:
        found[result] += chance
    return dict(found)


def totals_of(expression, values=None, most=20_000):
    return tallied(every_throw(lambda draw: expression.throw(draw, values or {}).total, most))


def sides_of(test, inputs, *, opposed=False, most=20_000):
    """Each side that can be thrown, with its chance.

    Those whose names are the same are one. For a contest, that is the names that it mentions.
    """
    names = _mentioned(test.opposed) if opposed else [*test.dice, *test.values]
    sides, chances = {}, Counter()
    for side, chance in every_throw(lambda draw: test.throw(inputs, draw), most):
        values = (side.names[name] for name in names)
        key = tuple(tuple(sorted(each)) if isinstance(each, tuple) else each for each in values)
        sides[key] = side
        chances[key] += chance
    return [(sides[key], chance) for key, chance in chances.items()]


def _mentioned(opposed):
    formulas = [opposed.margin, opposed.amount, *(result.when for result in opposed.results)]
    return [name.removeprefix("other.") for each in formulas if each for name in names_in(each)]


def outcomes_of(test, sides, others=None):
    pairs = product(sides, others or [(None, 1)])
    found = tallied((test.judge(side, other).outcome, a * b) for (side, a), (other, b) in pairs)
    return {key: found.get(key, 0) for key in test.outcomes(others is not None)}
