"""What importing a log would do to a campaign, for its preview."""

from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any
from uuid import UUID

from accounts.tasks.kinds import Progress
from bridges.logs.messages import Message
from bridges.logs.reading import Log
from bridges.logs.storing.matches import Match, suggested_matches
from bridges.logs.storing.numbering import numbers_with
from bridges.logs.storing.room import check_room
from bridges.logs.storing.sessions import suggested_sittings
from bridges.logs.storing.tally import Tally
from campaigns.models import Campaign

if TYPE_CHECKING:
    from pydantic import TypeAdapter


@dataclass(frozen=True)
class Speaker:
    name: str  # As told.
    messages: int
    private: int
    rolls: int
    new: int
    match: Match  # Suggested.
    said: str  # A line to know them by, since Foundry does not name its users.


@dataclass(frozen=True)
class PastSession:
    started_at: datetime
    ended_at: datetime
    messages: int  # The new ones.
    number: int  # If every suggestion is accepted.
    joins: UUID | None = None  # The session that the campaign already has at that time.


@dataclass(frozen=True)
class Survey:
    tool: str
    messages: int
    private: int
    rolls: int
    already_here: int
    new: int
    made_private: int  # Of those that are here: public in the campaign, and private in the file.
    unreadable_count: int
    unreadable: tuple[str, ...]  # The first few: where, and why.
    first_at: datetime | None
    last_at: datetime | None
    samples: tuple[Message, ...]
    speakers: tuple[Speaker, ...]  # The most talkative first. Narration is none of them.
    sessions: tuple[PastSession, ...]
    # The campaign's sessions that move if every suggestion is accepted: from and to which number.
    renumbered: tuple[tuple[int, int], ...]

    def as_json(self) -> dict[str, Any]:
        return dict(_adapter().dump_python(self, mode="json"))

    @staticmethod
    def from_json(values: dict[str, Any]) -> "Survey":
        return _adapter().validate_python(values)


@cache
def _adapter() -> "TypeAdapter[Survey]":
    from pydantic import TypeAdapter  # Late, to keep it out of workers that import nothing.

    return TypeAdapter(Survey)


def survey(log: Log, campaign: Campaign, progress: Progress | None = None) -> Survey:
    """It holds secrets, so it is for GMs. A log that has no room raises `ValidationError`."""
    tally = Tally(log, campaign, progress)
    check_room(campaign, tally)
    matches = suggested_matches(campaign, tally.names)
    speakers = (
        Speaker(
            name,
            **asdict(tally.by_speaker[name]),
            match=matches[name],
            said=tally.lines.get(name, ""),
        )
        for name in matches
    )
    sittings = suggested_sittings(campaign, tally)
    played = list(campaign.sessions.exclude(number=None))
    numbers = numbers_with(played, [each.session for each in sittings if each.is_new])
    return Survey(
        tool=log.tool,
        **asdict(tally.total),
        already_here=tally.already_here,
        made_private=tally.made_private,
        unreadable_count=log.unreadable_count,
        unreadable=tuple(map(str, log.unreadable)),
        first_at=tally.first_at,
        last_at=tally.last_at,
        samples=tuple(tally.samples),
        speakers=tuple(sorted(speakers, key=lambda each: -each.messages)),
        sessions=tuple(
            PastSession(
                each.started_at,
                each.ended_at,
                each.messages,
                number=numbers[each.session],
                joins=None if each.is_new else each.session.id,
            )
            for each in sittings
        ),
        renumbered=tuple(
            (each.number, number)
            for each, number in numbers.items()
            if each.number and each.number != number
        ),
    )
