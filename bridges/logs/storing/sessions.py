"""The past sessions that a log makes or joins, and those that go with its batch."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from heapq import nlargest
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import PROTECT, Exists, ForeignObjectRel, OuterRef, Q, QuerySet

from bridges.logs.storing.numbering import (
    numbers_in_amendments,
    numbers_with,
    numbers_without,
    renumber,
)
from bridges.logs.storing.stretches import PAST_SESSIONS, Stretch, sittings_among, stretches_in
from bridges.logs.storing.tally import Tally
from campaigns.models import Campaign, GameSession, Member
from scenes.models import Batch
from scenes.models.posts import IMPORTED
from wiki.access.links import backlinks
from wiki.models import Link, Name

OVERTAKEN = (
    "Someone changed a character, a session or a post of this log at the same time, "
    "so nothing was done. Try again."
)


@dataclass(frozen=True)
class Sitting:
    stretch: Stretch
    messages: int  # The new ones.
    session: GameSession
    is_new: bool  # Or else the campaign has the session, and the stretch joins it.

    @property
    def started_at(self) -> datetime:
        return _moment(self.stretch.start)

    @property
    def ended_at(self) -> datetime:
        return _moment(self.stretch.end)


class Calendar:
    """Finds the session of a moment, among the sittings that were accepted."""

    def __init__(self, sittings: Sequence[Sitting]) -> None:
        self._bounds = [_moment(bound) for each in sittings for bound in each.stretch.reach]
        self._ids = [each.session.id for each in sittings]

    def session_at(self, moment: datetime) -> UUID | None:
        place, is_within = divmod(bisect_right(self._bounds, moment), 2)
        return self._ids[place] if is_within else None


def suggested_sittings(campaign: Campaign, tally: Tally) -> list[Sitting]:
    """Those that have something new, the earliest first."""
    found = _sittings(campaign, tally)
    largest = nlargest(PAST_SESSIONS, found, key=lambda each: each.stretch.size)
    return sorted(largest, key=lambda each: each.stretch)


def accepted_sittings(
    campaign: Campaign, tally: Tally, starts: bool | Collection[datetime]
) -> list[Sitting]:
    """Any moment of a sitting names it, since a program may have cut its start to the second."""
    sittings = suggested_sittings(campaign, tally) if starts else []
    if isinstance(starts, bool):
        return sittings
    times = sorted(each.timestamp() for each in starts)
    return [each for each in sittings if each.stretch.count_among(times)]


def sessions_take_in(campaign: Campaign, sittings: Sequence[Sitting]) -> None:
    """Give each what earlier batches have of its hours. It locks them, so do it late."""
    loose = campaign.posts.filter(IMPORTED, session=None)
    for each in sittings:
        hours = [_moment(bound) for bound in each.stretch.reach]
        loose.filter(created_at__range=hours).update(session=each.session)


def sessions_settle(campaign: Campaign, sittings: Sequence[Sitting]) -> dict[int, int]:
    """Under the campaign's lock. Gives the numbers that moved."""
    played = campaign.sessions.exclude(number=None).in_bulk()
    imported = {pk for made in campaign.batches.values_list("sessions", flat=True) for pk in made}
    for each in sittings:
        if not (each.is_new or each.session.id in played):  # Its start has been undone.
            raise ValidationError({"speakers": OVERTAKEN})
        if not each.is_new and each.session.id in imported:
            _widen(played[each.session.id], each)
    added = [each.session for each in sittings if each.is_new]
    return renumber(campaign, numbers_with(played.values(), added))


def sessions_remove(gm: Member, batch: Batch) -> dict[int, int]:
    """Remove those of its sessions that hold nothing, once its posts are gone. Under the lock."""
    campaign = gm.campaign
    its_own = campaign.sessions.filter(id__in=batch.sessions).exclude(ended_at=None)
    empty = its_own.filter(*_holding_nothing(), title="", attended=[], planned_for=None)
    going = empty.exclude(number__in=numbers_in_amendments(campaign))
    going = going.exclude(id__in=_linked_to(gm, its_own))
    freed = [number for number in going.values_list("number", flat=True) if number]
    campaign.sessions.filter(number__in=freed).delete()
    for session in its_own:
        _hand_on(session)
    return renumber(campaign, numbers_without(campaign.sessions.exclude(number=None), freed))


def _sittings(campaign: Campaign, tally: Tally) -> Iterator[Sitting]:
    played = list(campaign.sessions.exclude(started_at=None))
    stretches = list(stretches_in(tally.public_times))
    lively = sittings_among(stretches)
    for stretch in stretches:
        if not (stretch.is_brief and (messages := stretch.count_among(tally.new_times))):
            continue
        if session := _overlapped(stretch, played):
            yield Sitting(stretch, messages, session, is_new=False)
        elif stretch in lively:
            start, end = _moment(stretch.start), _moment(stretch.end)
            session = GameSession(campaign=campaign, started_at=start, ended_at=end)
            yield Sitting(stretch, messages, session, is_new=True)


def _overlapped(stretch: Stretch, sessions: Sequence[GameSession]) -> GameSession | None:
    """The one that it shares most time with."""
    start, end = _moment(stretch.start), _moment(stretch.end)
    shared = {
        each: min(end, each.ended_at or end) - max(start, each.started_at)
        for each in sessions
        if each.started_at and each.started_at <= end and (each.ended_at or end) >= start
    }
    return max(shared, key=shared.__getitem__, default=None)


def _widen(session: GameSession, sitting: Sitting) -> None:
    """The earlier file may have been saved in the middle of the evening."""
    if session.started_at and session.ended_at:
        session.started_at = min(session.started_at, sitting.started_at)
        session.ended_at = max(session.ended_at, sitting.ended_at)
        session.save(update_fields=["started_at", "ended_at"])


def _holding_nothing() -> Iterator[Q]:
    for key in GameSession._meta.get_fields(include_hidden=True):
        if isinstance(key, ForeignObjectRel) and key.on_delete is PROTECT:
            rows = key.field.model._base_manager.filter(**{key.field.name: OuterRef("id")})
            yield ~Q(Exists(rows))


def _linked_to(gm: Member, sessions: QuerySet[GameSession]) -> list[UUID]:
    """Without its session, such a link would lead to whichever took the number."""
    keys = Link.objects.filter(campaign=gm.campaign_id).values("key")
    named = Name.objects.filter(session__in=sessions, key__in=keys).values("session")
    return [each.id for each in sessions.filter(id__in=named) if backlinks(gm, each, 1)[0]]


def _hand_on(session: GameSession) -> None:
    """To another batch that has posts in it, so that it goes when that does."""
    if post := session.posts.filter(IMPORTED).select_related("told_by__batch").first():
        assert post.told_by
        post.told_by.batch.sessions.append(session.id)
        post.told_by.batch.save(update_fields=["sessions"])


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
