"""Unsaved rolls to replace stored ones. The caller throws them, and voids the old ones."""

from collections.abc import Sequence
from copy import copy

from django.db.models import prefetch_related_objects

from campaigns.models import Member
from rolls.models import Roll, Side
from rolls.pipeline.building import new_roll, twin

SAME_TERMS = (
    *("label", "saved_test_id", "trick", "chart", "options", "setup", "audience", "request_id"),
    *("against_id", "against_name", "against_known", "attitude"),
    *("price", "selling", "folded", "listeners"),
    *("target_id", "target_name", "target_known", "amount_throw"),
)


def successors(actor: Member, rolls: Sequence[Roll]) -> list[Roll]:
    """Each is on the same terms as the one that it replaces, and carries all its dice over."""
    prefetch_related_objects([side for roll in rolls for side in roll.side_list], "carried_from")
    return [_successor(actor, roll) for roll in rolls]


def throw_afresh(sides: Sequence[Side], dice: list[int] | None = None) -> None:
    """Give sides of successors one new throw, which the first makes and the rest carry."""
    for side in sides:
        side.carried_from = None if side is sides[0] else sides[0]
        side.dice, side.typed = dice or [], dice is not None
        side.corrected_dice, side.luck = None, {}


def rerolled(actor: Member, sides: Sequence[Side], dice: list[int] | None) -> list[Side]:
    """For sides that share their dice, the sides of their rolls' successors that throw again."""
    rerolls = successors(actor, [side.roll for side in sides])
    fresh = [roll.side_list[side.position] for roll, side in zip(rerolls, sides, strict=True)]
    throw_afresh(fresh, dice)
    return fresh


def _successor(actor: Member, old: Roll) -> Roll:
    sides, shared = [twin(side) for side in old.side_list], old.rules.shared_luck_uses
    for side in sides:
        side.luck = {use: value for use, value in side.luck.items() if use in shared}
    same = {name: copy(getattr(old, name)) for name in SAME_TERMS}
    roll = new_roll(actor, old.rules, sides, replaces=old, **same)
    roll.session_id, roll.scene = old.session_id, old.scene
    return roll
