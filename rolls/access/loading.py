"""Fills the lists of a queryset's rolls, as `prefetch_related` would but much sooner."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from django.db.models import ForeignKey, Model, Q, prefetch_related_objects
from django.db.models.query import ModelIterable

from campaigns import sql
from campaigns.models import Character, Member
from rolls.models import Effect, Roll, RollNote, Side, Star

SIDES = f"SELECT {sql.columns(Side)} FROM rolls_side WHERE roll_id = ANY(%s) ORDER BY position"
CHARACTERS = f"SELECT {sql.columns(Character)} FROM campaigns_character WHERE id = ANY(%s)"
NOTES = f"""
    SELECT {sql.columns(RollNote)}, {sql.columns(Member)}
    FROM rolls_rollnote JOIN campaigns_member ON campaigns_member.id = author_id
    WHERE roll_id = ANY(%s) ORDER BY created_at
"""
STARS = f"SELECT {sql.columns(Star)} FROM rolls_star WHERE roll_id = ANY(%s)"
EFFECTS = f"SELECT {sql.columns(Effect)} FROM rolls_effect WHERE roll_id = ANY(%s) ORDER BY id"


class RollsWithRecord(ModelIterable[Roll]):
    def __iter__(self) -> Iterator[Roll]:
        if rolls := list(super().__iter__()):
            _fill_lists(rolls)
            link_to_earlier(rolls)
        return iter(rolls)


def link_to_earlier(rolls: Sequence[Roll]) -> None:
    """Load the rolls that these replace or share dice with. Most have none, and cost no query."""
    _load_replaced(rolls)
    carriers = [side for roll in rolls for side in roll.side_list if side.carried_from_id]
    if not (origins := {side.carried_from_id for side in carriers}):
        return
    by_origin: dict[UUID | None, list[Side]] = defaultdict(list)
    sharing = Side.objects.filter(Q(id__in=origins) | Q(carried_from__in=origins))
    # All that `see` asks of a forerunner.
    seen_by = ("is_npc", "dice_veiled", "roll__audience", "roll__players", "roll__listeners")
    sharing = sharing.select_related("roll").only("carried_from", "roll__created_at", *seen_by)
    for other in sharing.order_by("roll__created_at"):
        by_origin[other.carried_from_id or other.id].append(other)
    for side in carriers:
        others = by_origin[side.carried_from_id]
        place = bisect_left(others, side.roll.created_at, key=lambda each: each.roll.created_at)
        side.forerunners = others[:place]


def load_shared(rolls: Sequence[Roll], field: "ForeignKey[Any, Any]", model: type[Model]) -> None:
    """As `select_related`, but a row that many of the rolls point at is built once."""
    keys = [getattr(roll, field.attname) for roll in rolls]
    found = model._base_manager.in_bulk(set(keys) - {None})
    for roll, key in zip(rolls, keys, strict=True):
        field.set_cached_value(roll, found.get(key))


def _load_replaced(rolls: Sequence[Roll]) -> None:
    """Back to the first throw for a roll that stands, as its Luck goes by that one's age."""
    prefetch_related_objects([roll for roll in rolls if roll.replaces_id], "replaces")
    earlier = [roll.replaces for roll in rolls if roll.replaces and not roll.voided]
    while rerolls := [roll for roll in earlier if roll.replaces_id]:
        prefetch_related_objects(rerolls, "replaces")
        earlier = [roll.replaces for roll in rerolls if roll.replaces]


def _fill_lists(rolls: Sequence[Roll]) -> None:
    by_id = {roll.id: roll for roll in rolls}
    for roll in rolls:
        roll.side_list, roll.note_list, roll.star_list = [], [], []
        roll.effect_list, roll.undone_list = [], []

    ids = sql.array_of(by_id)
    sides = sql.select(Side, SIDES, ids)
    seated = list({side.character_id for side in sides} | {roll.target_id for roll in rolls})
    characters = {each.id: each for each in sql.select(Character, CHARACTERS, seated)}
    for roll in rolls:
        if roll.target_id:
            roll.target = characters[roll.target_id]
    for side in sides:
        roll = by_id[side.roll_id]
        roll.side_list.append(side)
        Side.roll.field.set_cached_value(side, roll)
        if side.character_id:
            Side.character.field.set_cached_value(side, characters[side.character_id])

    for row in sql.rows(NOTES, ids):
        note = sql.take(RollNote, row)
        note.author = sql.take(Member, row)
        by_id[note.roll_id].note_list.append(note)
    for star in sql.select(Star, STARS, ids):
        by_id[star.roll_id].star_list.append(star)
    for effect in sql.select(Effect, EFFECTS, ids):
        roll = by_id[effect.roll_id]
        (roll.undone_list if effect.undone_at else roll.effect_list).append(effect)
