"""What importing a log would do to a campaign, for its preview."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any, Self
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
from scenes.models import Voice
from scenes.posts.told import ToldRoll

Json = dict[str, Any]


@dataclass(frozen=True)
class Speaker:
    name: str  # As told.
    messages: int
    private: int
    rolls: int
    new: int
    match: Match  # Suggested.
    said: str  # A line to know them by, since Foundry does not name its users.

    def as_json(self) -> Json:
        return vars(self) | {"match": self.match.as_json()}

    @classmethod
    def from_json(cls, values: Json) -> Self:
        return cls(**values | {"match": Match.from_json(values["match"])})


@dataclass(frozen=True)
class PastSession:
    started_at: datetime
    ended_at: datetime
    messages: int  # The new ones.
    number: int  # If every suggestion is accepted.
    joins: UUID | None = None  # The session that the campaign already has at that time.

    def as_json(self) -> Json:
        return {name: _as_json(value) for name, value in vars(self).items()}

    @classmethod
    def from_json(cls, values: Json) -> Self:
        times = {name: _time(values[name]) for name in ("started_at", "ended_at")}
        return cls(**values | times | {"joins": values["joins"] and UUID(values["joins"])})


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

    def as_json(self) -> Json:
        return {name: _as_json(value) for name, value in vars(self).items()} | {
            "samples": [_message_as_json(each) for each in self.samples],
            "speakers": [each.as_json() for each in self.speakers],
            "sessions": [each.as_json() for each in self.sessions],
        }

    @classmethod
    def from_json(cls, values: Json) -> Self:
        return replace(
            cls(**values),
            unreadable=tuple(values["unreadable"]),
            first_at=_time(values["first_at"]),
            last_at=_time(values["last_at"]),
            samples=tuple(map(_message_from_json, values["samples"])),
            speakers=tuple(map(Speaker.from_json, values["speakers"])),
            sessions=tuple(map(PastSession.from_json, values["sessions"])),
            renumbered=tuple((old, new) for old, new in values["renumbered"]),
        )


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


def _as_json(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else value


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _message_as_json(message: Message) -> Json:
    rolls = [roll.as_json() for roll in message.rolls]
    return asdict(replace(message, rolls=())) | {"at": message.at.isoformat(), "rolls": rolls}


def _message_from_json(values: Json) -> Message:
    return replace(
        Message(**values),
        at=datetime.fromisoformat(values["at"]),
        voice=Voice(values["voice"]),
        rolls=tuple(map(ToldRoll.from_json, values["rolls"])),
    )
