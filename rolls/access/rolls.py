from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Member
from rolls.access.loading import RollsWithRecord
from rolls.access.roll_view import SeenRoll, see
from rolls.access.visibility import Level, sees_at_least
from rolls.models import Roll


def visible_rolls(viewer: Member, level: Level = Level.THAT_THEY_ROLLED) -> QuerySet[Roll]:
    """Newest first. To filter or count by a result, ask for the level that shows that result."""
    return viewer.campaign.rolls.filter(sees_at_least(viewer, level)).order_by("-created_at", "-id")


def with_record(rolls: QuerySet[Roll]) -> QuerySet[Roll]:
    """Load all that `see` reads, in a fixed number of queries."""
    rolls = rolls.select_related("author")
    rolls._iterable_class = RollsWithRecord
    return rolls


def get_roll(viewer: Member, roll_id: UUID) -> Roll:
    return get_object_or_404(with_record(visible_rolls(viewer)), id=roll_id)


def see_all(rolls: Iterable[Roll], viewer: Member) -> list[SeenRoll]:
    return [seen for roll in rolls if (seen := see(roll, viewer))]


def recent_rolls(viewer: Member, count: int) -> list[SeenRoll]:
    return see_all(with_record(visible_rolls(viewer).filter(folded=False))[:count], viewer)
