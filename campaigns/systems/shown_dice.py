"""The engine's thrown dice, as a card shows them."""

from collections.abc import Sequence

from campaigns.systems.values import Die, number
from engine import language
from engine.dice import FATE

FATE_FACES = {-1: "−", 0: "0", 1: "+"}


def shown(dice: Sequence[language.Die]) -> tuple[Die, ...]:
    """For all of a side's dice at once, as they refer to each other by place."""
    return tuple(
        Die(
            die.faces,
            _text(die),
            dropped=die.dropped,
            rerolled=die.rerolled,
            exploded=die.exploded,
            added=die.added_by is not None and dice[die.added_by].exploded,
            counts=die.success - die.failure,
            place=die.place,
            worth=die.counts_as,
            part=die.part,
            label=die.label,
            repeat=die.repeat,
            follows=die.added_by,
        )
        for die in dice
    )


def _text(die: language.Die) -> str:
    if die.faces == FATE:
        return FATE_FACES[die.value]
    return number(10 * die.value if die.place == "tens" else die.value)
