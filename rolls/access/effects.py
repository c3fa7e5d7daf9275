"""What a card has applied, as one viewer may see it."""

from dataclasses import dataclass
from operator import attrgetter

from campaigns.models import Member
from rolls.effects.kinds import EFFECT_KINDS
from rolls.models import Effect, Roll


@dataclass(frozen=True)
class SeenEffect:
    kind: str
    description: str
    number: int | None  # For a GM who can undo it. To others, a gap would tell of a secret one.


def numbered_effects(roll: Roll) -> dict[int, Effect]:
    """From 1. Those that were undone count too, so that a number never passes to another."""
    return dict(enumerate(sorted([*roll.effect_list, *roll.undone_list], key=attrgetter("id")), 1))


def see_effects(roll: Roll, viewer: Member) -> tuple[SeenEffect, ...]:
    """For a viewer who sees the outcome."""
    if not roll.effect_list:
        return ()
    return tuple(
        SeenEffect(effect.kind, effect.description, number if viewer.can_run else None)
        for number, effect in numbered_effects(roll).items()
        if not effect.undone_at and (viewer.is_gm or EFFECT_KINDS[effect.kind].is_open(effect))
    )


def is_settled(roll: Roll) -> bool:
    """Whether something has been applied that a player's change must not undo."""
    return any(EFFECT_KINDS[effect.kind].settles_the_roll for effect in roll.effect_list)
