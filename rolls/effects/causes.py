"""A roll as the cause of a change to a sheet."""

from collections.abc import Collection
from uuid import UUID

from campaigns.access.journal import Subject
from campaigns.models import Member
from campaigns.sheets.causes import UNDOING, Cause
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.access.visibility import Level

ROLL_CAUSE = "roll"


def by_roll(roll_id: UUID, *, undoing: bool = False) -> Cause:
    return Cause(UNDOING if undoing else "", ROLL_CAUSE, roll_id)


def rolls_as_causes(viewer: Member, ids: Collection[UUID]) -> dict[UUID, Subject]:
    """What a roll did to a sheet tells of its outcome, so knowing of the roll is not enough."""
    rolls = with_record(visible_rolls(viewer, Level.OUTCOME).filter(id__in=ids))
    return {r.id: Subject(f"{r.who}: {r.title}", r.url) for r in see_all(rolls, viewer)}
