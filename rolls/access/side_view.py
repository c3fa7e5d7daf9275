"""One side of a roll, as one viewer may see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from uuid import UUID

from campaigns.models import Member
from campaigns.systems import Rules
from campaigns.systems.values import Die, Setup, Term, Throw
from rolls.access.visibility import (
    Level,
    level_of,
    shows_dice,
    shows_name,
    shows_skill,
)
from rolls.models import Roll, Side

SOMEONE = "Someone"
USUAL_NUMBERS = ("total", "target", "hits")


@dataclass(frozen=True)
class SeenSide:
    position: int
    name: str
    character_id: UUID | None = None
    player_id: UUID | None = None
    tested: str = ""
    # The rest is empty when the side is hidden.
    terms: tuple[Term, ...] = ()
    dice: tuple[int, ...] = ()
    shown_dice: tuple[Die, ...] = ()
    typed: bool | None = None
    carried: bool = False
    luck: Mapping[str, int] = field(default_factory=dict)
    numbers: Mapping[str, int | None] = field(default_factory=dict)
    working: str = ""
    working_shows_dice: bool = False
    totals: tuple[int, ...] = ()  # If there are several.
    numbers_are_fields: bool = True

    @property
    def number_fields(self) -> Mapping[str, int | None]:
        """The numbers that a board shows, and that are also fields of the side in JSON."""
        if self.numbers_are_fields:
            return self.numbers
        return {name: self.numbers[name] for name in USUAL_NUMBERS if name in self.numbers}


def see_side(roll: Roll, side: Side, level: Level, viewer: Member) -> SeenSide:
    name = side.name or roll.author.name
    if not shows_name(viewer, level, side):
        return SeenSide(side.position, SOMEONE)
    if not shows_skill(viewer, level, side):
        return SeenSide(side.position, name, side.character_id)
    if not shows_dice(level, side):
        # On their own side of a blind roll, a position of 1 would tell of an opponent.
        position, luck = (side.position, side.luck) if level is Level.OUTCOME else (0, {})
        return SeenSide(position, name, side.character_id, side.player_id, side.tested, luck=luck)

    rules, throw, numbers = roll.rules, side.throw, side.numbers
    if level is Level.OUTCOME and rules.hides_gm_modifiers:
        # The target goes even when the GM added nothing, or its absence would tell.
        throw = replace(throw, terms=[term for term in throw.terms if not term.get("by_gm")])
        numbers = {}
    # A whisper gives a secret NPC's name, and no way to tell that they are the same as another.
    is_stranger = roll.is_whispered and not (side.name_known or viewer.is_gm)
    return SeenSide(
        side.position,
        name,
        None if is_stranger else side.character_id,
        side.player_id,
        side.tested,
        terms=tuple(throw.terms),
        **dice_of(rules, roll.setup, side.throw),
        typed=side.typed,
        # Only to someone who saw them before, or it would tell of a roll that is hidden.
        carried=any(shows_dice(level_for(viewer, each.roll), each) for each in side.forerunners),
        luck=side.luck,
        numbers=numbers,
        numbers_are_fields=rules.numbers_are_fields,
        working=rules.working(roll.setup, throw, numbers),
    )


def dice_of(rules: Rules, setup: Setup, throw: Throw) -> dict[str, Any]:
    """The fields of a `SeenSide` that tell of its dice."""
    return {
        "dice": tuple(throw.dice),
        "shown_dice": rules.show_side(setup, throw),
        "totals": tuple(rules.totals(setup, throw)),
        "working_shows_dice": rules.working_shows_dice,
    }


def level_for(viewer: Member, roll: Roll) -> Level:
    return level_of(viewer, roll.audience, roll.told)
