"""The notice that a poll waits for a member's answer."""

from collections.abc import Collection, Iterator
from uuid import UUID

from django.db.models import Q

from campaigns.access.polls import Grid, open_grids
from campaigns.actions.notices import notices_add, notices_clear
from campaigns.models import Campaign, Member, Notice, Poll
from campaigns.notices.kinds import NoticeKind, Wording

POLL = "poll"


def ask_those_awaited(grid: Grid) -> None:
    """Leave the notice with exactly those who have yet to answer, until the last date passes."""
    subject, awaited = grid.poll.id, [member.id for member in grid.awaited]
    notices_clear(subject, kind=POLL, keep=awaited)
    if awaited:
        until = max(row.option.passes_at for row in grid.to_come)
        Notice.objects.filter(subject=subject, kind=POLL).update(expires_at=until)
        notices_add(POLL, subject, awaited, expires_at=until)


def _word(viewer: Member, subjects: Collection[UUID]) -> dict[UUID, Wording]:
    return {
        poll.id: Wording(
            f"When can you play “{poll.title}”?" if poll.title else "When can you play next?",
            poll.get_absolute_url(),
            "A poll for a date waits for your answer.",
        )
        for poll in viewer.campaign.polls.filter(id__in=subjects)
    }


def _due(campaign: Campaign) -> Iterator[tuple[UUID, UUID]]:
    return ((grid.poll.id, member.id) for grid in open_grids(campaign) for member in grid.awaited)


POLL_NOTICES = NoticeKind(
    _word, _due, Q(id__in=Poll.objects.filter(closed_at=None).values("campaign"))
)
