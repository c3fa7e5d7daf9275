"""A side's dice, arranged for a card, on a line of text or as JSON."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from campaigns.systems.values import Die, number
from engine.dice import name_of
from rolls.access.side_view import SeenSide
from rolls.pipeline.amounts import WorkedAmount

# A dropped die is struck out, and needs no sign.
SIGNS = {"added": "+", "exploded": "!", "rerolled": "↻", "success": "✓", "failure": "✗"}


class Part(NamedTuple):
    """Dice of one kind that were thrown together."""

    label: str
    kind: str
    dice: Sequence[Die]


def in_reading_order(dice: Sequence[Die]) -> list[Die]:
    """Each die that an explosion or a reroll brought stands right after its cause."""
    paths: list[tuple[int, ...]] = []
    for place, die in enumerate(dice):
        if die.place == "units":
            paths.append(paths[-1])  # It stays with its tens.
        else:
            paths.append((place,) if die.follows is None else (*paths[die.follows], place))
    return [dice[place] for place in sorted(range(len(dice)), key=paths.__getitem__)]


def parts(dice: Iterable[Die]) -> list[Part]:
    runs = groupby(dice, lambda die: (die.part, die.label, _kind(die)))
    return [Part(label, kind, list(run)) for (_, label, kind), run in runs]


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
    """`fire d6: 6 (exploded), 4 (added), 3; d4: 2`. Empty where the working tells every die."""

    def written(dice: Iterable[Die]) -> str:
        found = parts(dice)
        texts = [", ".join(map(write, part.dice)) for part in found]
        if len(found) == 1 and not found[0].label:
            return texts[0]
        names = (f"{escape(part.label)} {part.kind}".lstrip() for part in found)
        return "; ".join(f"{name}: {text}" for name, text in zip(names, texts, strict=True))

    if side.working_shows_dice or side.typed is None:
        return ""
    ordered = in_reading_order(side.shown_dice)
    if side.totals:
        throws = repeats(ordered, side.totals)
        return " / ".join(f"{written(dice)} = {number(total)}" for dice, total in throws)
    return written(ordered) or "no dice"


def amount_on_a_line(worked: WorkedAmount | None) -> str:
    """`1d8 + 3[Might], rolling 5`."""
    if worked is None:
        return ""
    dice = ", ".join(map(in_words, in_reading_order(worked.shown_dice)))
    return f"{worked.working}, rolling {dice}" if dice else worked.working


def as_json(die: Die) -> dict[str, object]:
    return {
        "die": name_of(die.faces),
        "shows": die.text,
        "marks": die.marks,
        "counts_as": die.worth,
        "place": die.place,
        "label": die.label,
        "repeat": die.repeat,
    }


def _kind(die: Die) -> str:
    return "d66" if die.place else name_of(die.faces)
