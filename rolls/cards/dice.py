"""A side's dice, arranged for a card, on a line of text or as JSON."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from campaigns.systems.values import Die, die_name, number
from rolls.access.roll_view import SeenSide

# A dropped die is struck out, and needs no sign.
SIGNS = {"added": "+", "exploded": "!", "rerolled": "↻", "success": "✓", "failure": "✗"}


class Part(NamedTuple):
    """Dice of one kind that were thrown together."""

    label: str
    kind: str
    dice: Sequence[Die]


def parts(dice: Iterable[Die]) -> list[Part]:
    runs = groupby(dice, attrgetter("part", "label", "faces"))
    return [Part(label, die_name(faces), list(run)) for (_, label, faces), run in runs]


def repeats(dice: Iterable[Die], totals: Sequence[int]) -> list[tuple[list[Die], int]]:
    """Each of several totals, with the dice that made it."""
    thrown: list[list[Die]] = [[] for _ in totals]
    for die in dice:
        thrown[die.repeat].append(die)
    return list(zip(thrown, totals, strict=True))


def signs(die: Die) -> str:
    worth = "" if die.worth is None else f"→{number(die.worth)}"
    return "".join(SIGNS.get(mark, "") for mark in die.marks) + worth


def legend(dice: Iterable[Die]) -> list[tuple[str, str]]:
    """The signs among these dice, each with its meaning."""
    marks = {mark for die in dice for mark in die.marks}
    return [(sign, mark) for mark, sign in SIGNS.items() if mark in marks]


def remarks(die: Die) -> str:
    """What became of a die, in words."""
    worth = [] if die.worth is None else [f"counts as {number(die.worth)}"]
    return ", ".join([*die.marks, *worth])


def in_words(die: Die) -> str:
    return f"{die.text} ({said})" if (said := remarks(die)) else die.text


def on_a_line(
    side: SeenSide, write: Callable[[Die], str] = in_words, escape: Callable[[str], str] = str
) -> str:
    """`fire d6: 6 (exploded), 3, 4 (added); d4: 2`. Empty where the working tells every die."""

    def written(dice: Iterable[Die]) -> str:
        return "; ".join(
            f"{escape(part.label)} {part.kind}: {', '.join(map(write, part.dice))}".lstrip()
            for part in parts(dice)
        )

    if side.working_shows_dice or side.typed is None:
        return ""
    if side.totals:
        throws = repeats(side.shown_dice, side.totals)
        return " / ".join(f"{written(dice)} = {number(total)}" for dice, total in throws)
    return written(side.shown_dice) or "no dice"


def as_json(die: Die) -> dict[str, object]:
    return {
        "die": die_name(die.faces),
        "shows": die.text,
        "marks": die.marks,
        "counts_as": die.worth,
        "place": die.place,
        "label": die.label,
        "repeat": die.repeat,
    }
