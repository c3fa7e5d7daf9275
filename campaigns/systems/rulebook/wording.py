"""A rulebook's rolls in words. Each of these gives parts of a line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from campaigns.systems.rulebook.inputs import CHOICE, OPPOSED, rating_terms
from campaigns.systems.values import MODIFIER, Setup, Term, number, written_sum
from engine.language import Die
from engine.rulebooks import PointUse, Side, Test

MOST_DICE_LISTED = 12  # The card draws them all.


def settings(test: Test, setup: Setup) -> Iterator[str]:
    """The choices for the whole test, but for those that only the other way to roll it reads."""
    opposed = OPPOSED in setup
    idle = test.reads(not opposed) - test.reads(opposed)
    for key, choice in test.choices.items():
        if not choice.per_side and key not in idle:
            yield _choice(choice.label, setup[key])


def bonuses(spent: Iterable[PointUse], points: str) -> Iterator[Term]:
    """One whose label has its number, such as `Add 1`, goes by the name of the points."""
    for use in (each for each in spent if each.add):
        label = points if any(map(str.isdigit, use.label)) else use.label
        yield Term(label=label, value=use.add, kind=MODIFIER)


def rating(terms: Iterable[Term], *, with_total: bool) -> str:
    summed = rating_terms(terms)
    if len(summed) == 1 and not summed[0]["label"]:
        return f"Rating {number(summed[0]['value'])}"
    total = f" = {number(sum(term['value'] for term in summed))}"
    return written_sum(summed) + (total if with_total and len(summed) > 1 else "")


def side_choices(test: Test, terms: Sequence[Term]) -> Iterator[str]:
    by_kind = {term["kind"]: term for term in terms}
    for key, choice in test.choices.items():
        if term := by_kind.get(CHOICE + key):
            yield _choice(choice.label, term["label"] if choice.options else term["value"])


def result(test: Test, side: Side, *, opposed: bool) -> Iterator[str]:
    """The dice, with those that do not count in brackets, and then the values."""
    if not side.thrown:
        yield "no dice"
    for name, dice in groupby(named(side.thrown), lambda die: die.label):
        shown = [f"({number(d.value)})" if d.dropped else number(d.value) for d in dice]
        yield f"{name or 'rolled'} {_listed(shown)}"
    lone_die = side.dice[0] if len(side.dice) == 1 else None
    for place, name in enumerate(test.shown_values(opposed)):
        value = side.values[name]
        if isinstance(value, bool):
            if value:
                yield _spaced(name)
        elif name.endswith("s"):  # A count, which would read badly as "sixes 1".
            yield f"{_spaced(name)}: {number(value)}"
        elif place or value != lone_die:  # "rolled 94 · result 94" says one thing twice.
            yield f"{_spaced(name)} {number(value)}"


def unread(dice: Sequence[int]) -> str:
    return f"rolled {_listed([number(die) for die in dice])}"


def named(dice: Sequence[Die]) -> list[Die]:
    """A group's name is worth showing only beside another."""
    several = len({die.label for die in dice}) > 1
    return [replace(die, label=_spaced(die.label) if several else "") for die in dice]


def _listed(dice: Sequence[str]) -> str:
    return ", ".join(dice) if len(dice) <= MOST_DICE_LISTED else f"{len(dice)} dice"


def _choice(label: str, chosen: int | str) -> str:
    return f"{label}: {chosen}" if isinstance(chosen, str) else f"{label} {number(chosen)}"


def _spaced(name: str) -> str:
    return name.replace("_", " ")
