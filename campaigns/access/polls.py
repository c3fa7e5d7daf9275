"""Every member sees every poll, with everyone's answers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.access.notices import standing_notices
from campaigns.models import Campaign, GameSession, Member, Poll, PollAnswer, PollOption, Role

Answer = PollAnswer.Answer


@dataclass(frozen=True)
class Row:
    """One date, with the answers of those who are still members."""

    option: PollOption
    answers: Mapping[Member, str]
    is_past: bool

    def count(self, answer: str) -> int:
        """A session does not wait for a spectator, so theirs is shown and not counted."""
        given = self.answers.items()
        return sum(each == answer and member.role != Role.SPECTATOR for member, each in given)

    def could_be_run_by(self, gm: Member) -> bool:
        """A whole day stays on offer while it lasts anywhere, which may be the GM's yesterday."""
        if not gm.user or self.answers.get(gm) == Answer.NO:
            return False
        day = self.option.day
        return not day or day >= timezone.localdate(timezone=ZoneInfo(gm.user.time_zone))

    @property
    def yes(self) -> int:
        return self.count(Answer.YES)

    @property
    def if_need_be(self) -> int:
        return self.count(Answer.IF_NEED_BE)

    @property
    def can_come(self) -> int:
        return self.yes + self.if_need_be


@dataclass(frozen=True)
class Grid:
    poll: Poll
    members: Sequence[Member]
    rows: Sequence[Row]  # The earliest first.

    @cached_property
    def to_come(self) -> list[Row]:
        return [row for row in self.rows if not row.is_past]

    @cached_property
    def answered(self) -> list[Member]:
        return [each for each in self.members if any(each in row.answers for row in self.rows)]

    @cached_property
    def awaited(self) -> list[Member]:
        """The GMs and players who have answered none of the dates that were offered last."""
        if self.poll.closed_at or not self.to_come:
            return []
        latest = max(row.option.batch for row in self.to_come)
        heard = {each for row in self.rows if row.option.batch >= latest for each in row.answers}
        return [each for each in self.members if each.role != Role.SPECTATOR and each not in heard]

    @cached_property
    def best(self) -> Row | None:
        """Where most can come, then with most saying yes, then the earliest. It needs a GM."""
        counted = [each for each in self.answered if each.role != Role.SPECTATOR]
        if self.poll.closed_at or (self.awaited and len(counted) < 2):
            return None
        gms = [each for each in self.members if each.is_gm]
        possible = [
            row for row in self.to_come if row.can_come and any(map(row.could_be_run_by, gms))
        ]
        return max(possible, key=attrgetter("can_come", "yes"), default=None)


def polls(campaign: Campaign) -> QuerySet[Poll]:
    """The latest first."""
    return campaign.polls.select_related("session").order_by("-created_at", "id")


def get_poll(viewer: Member, poll_id: UUID) -> Poll:
    return get_object_or_404(polls(viewer.campaign), id=poll_id)


def poll_behind(viewer: Member, session: GameSession) -> Poll | None:
    if Poll.TOOL not in viewer.campaign.tools_used:
        return None
    return polls(viewer.campaign).filter(session=session).first()


def polls_waiting_for(places: Iterable[Member]) -> QuerySet[Poll]:
    """Across one account's campaigns. Its notices say which they are."""
    polled = [each for each in places if Poll.TOOL in each.campaign.tools_used]
    told = standing_notices().filter(member__in=polled).values("subject")
    waiting = Poll.objects.filter(id__in=told).select_related("campaign")
    return waiting.order_by("campaign__name", "created_at")


def get_grid(viewer: Member, poll_id: UUID) -> Grid:
    return grids(viewer.campaign, [get_poll(viewer, poll_id)])[0]


def open_grids(campaign: Campaign) -> list[Grid]:
    if Poll.TOOL not in campaign.tools_used:
        return []
    return grids(campaign, polls(campaign).filter(closed_at=None))


def grids(campaign: Campaign, wanted: Iterable[Poll]) -> list[Grid]:
    """In three queries, however many there are."""
    if not (wanted := list(wanted)):
        return []
    current = campaign.members.filter(left_at=None).select_related("user")
    members = current.order_by("role", "name", "id").in_bulk()
    given = PollAnswer.objects.filter(option__poll__in=wanted, member__in=members)
    answers: dict[UUID, dict[Member, str]] = defaultdict(dict)
    for option_id, member_id, answer in given.values_list("option", "member", "answer"):
        answers[option_id][members[member_id]] = answer
    rows, now = defaultdict(list), timezone.now()
    for option in sorted(PollOption.objects.filter(poll__in=wanted), key=_in_order):
        rows[option.poll_id].append(Row(option, answers[option.id], option.passes_at <= now))
    return [Grid(poll, list(members.values()), rows[poll.id]) for poll in wanted]


def _in_order(option: PollOption) -> tuple[object, ...]:
    return option.sorts_at, option.day is None
