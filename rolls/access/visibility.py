"""The table of who sees how much of a roll, in Python and in SQL."""

from collections.abc import Collection
from enum import IntEnum
from uuid import UUID

from django.db.models import Q

from campaigns.models import Campaign, Member, Role
from rolls.models.audiences import OPEN, PERSONAL, Audience


class Level(IntEnum):
    NOTHING = 0
    THAT_THEY_ROLLED = 1
    OUTCOME = 2
    ALL = 3


def level_of(viewer: Member, audience: str, players: Collection[UUID | None]) -> Level:
    if viewer.is_gm or audience == Audience.EVERYONE:
        return Level.ALL
    if audience == Audience.OUTCOME:
        return Level.OUTCOME
    if audience in PERSONAL and viewer.id in players:
        return Level.ALL if audience == Audience.PRIVATE else Level.THAT_THEY_ROLLED
    return Level.NOTHING


def sees_at_least(viewer: Member, level: Level, through: str = "") -> Q:
    """The rolls for which `level_of` is at least `level`. From sides, `through` is `roll__`."""
    if viewer.is_gm:
        return Q()

    def audiences(among: Collection[Audience]) -> Q:
        reaching = [each for each in among if level_of(viewer, each, [viewer.id]) >= level]
        return Q(**{f"{through}audience__in": reaching})

    return audiences(OPEN) | audiences(PERSONAL) & Q(**{f"{through}players__contains": [viewer.id]})


def onlooker(campaign: Campaign) -> Member:
    """A spectator who is nobody in particular, for a shared screen or a chat channel."""
    return Member(campaign=campaign, role=Role.SPECTATOR)
