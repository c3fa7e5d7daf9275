"""One pass over a log, beside what the campaign already has of it."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from itertools import islice

from django.core.exceptions import ValidationError

from accounts.tasks.kinds import Progress
from bridges.logs.fitting import one_line
from bridges.logs.messages import Message
from bridges.logs.reading import Log
from bridges.logs.storing.timing import timed
from campaigns.models import Campaign
from scenes.models.batches import BATCH_SPEAKERS
from scenes.models.posts import IMPORTED

AT_A_TIME = 500
SAMPLES = 5
TELLING_LENGTH, LINE_LENGTH = 30, 100
# About what each takes in an archive, besides its words.
POST_BYTES, ROLL_BYTES, DIE_BYTES = 500, 60, 16


class Standing(IntEnum):
    NEW = 0
    HERE = 1
    MADE_PRIVATE = 2


@dataclass(slots=True)
class Counts:
    messages: int = 0
    private: int = 0
    rolls: int = 0
    new: int = 0

    def add(self, message: Message, *, is_new: bool) -> None:
        self.messages += 1
        self.private += message.is_private
        self.rolls += len(message.rolls)
        self.new += is_new


class Tally:
    """It keeps a few bytes of each message."""

    def __init__(self, log: Log, campaign: Campaign, progress: Progress | None = None) -> None:
        self.log = log
        self.total = Counts()
        self.by_speaker: dict[str, Counts] = defaultdict(Counts)
        self.first_at: datetime | None = None
        self.last_at: datetime | None = None
        self.lines: dict[str, str] = {}  # Something that each speaker said.
        self.new_bytes = self.new_public = 0
        self.public_times, self.new_times = array("d"), array("d")
        self._standings = bytearray()
        self._telling: dict[str, tuple[bool, int]] = {}
        self._first_few: list[tuple[int, Message]] = []
        self._first_of_sort: dict[str, tuple[int, Message]] = {}

        imported = campaign.posts.filter(IMPORTED)
        if not campaign.batches.filter(tool=log.tool).exists():
            imported = imported.none()
        messages = timed(log)
        while some := list(islice(messages, AT_A_TIME)):
            ids = [self.told_id(message) for _, message in some]
            whispered = dict(imported.filter(told_id__in=ids).values_list("told_id", "is_whisper"))
            for told_id, (at, message) in zip(ids, some, strict=True):
                self._add(at, message, was_private=whispered.get(told_id))
            if len(self.by_speaker) > BATCH_SPEAKERS:
                problem = f"A log has at most {BATCH_SPEAKERS:,} speakers, and this one has more."
                raise ValidationError({"file": problem})
            if progress:
                progress(self.total.messages, len(log))

    @property
    def names(self) -> list[str]:
        return [name for name in self.by_speaker if name]

    @property
    def already_here(self) -> int:
        return self.total.messages - self.total.new

    @property
    def made_private(self) -> int:
        return self._standings.count(Standing.MADE_PRIVATE)

    @property
    def samples(self) -> list[Message]:
        """The first new message of each sort, made up to a handful with the very first."""
        chosen = dict([*self._first_of_sort.values(), *self._first_few])
        return [chosen[place] for place in sorted(islice(chosen, SAMPLES))]

    def told_id(self, message: Message) -> str:
        return f"{self.log.key}:{message.id}"

    def again(self, standing: Standing) -> Iterator[Sequence[tuple[datetime, Message]]]:
        """Those that stand so, a few at a time. The campaign is not asked again."""
        if standing not in self._standings:
            return
        placed = zip(timed(self.log), self._standings, strict=True)
        wanted = (each for each, its in placed if its == standing)
        while some := list(islice(wanted, AT_A_TIME)):
            yield some

    def _add(self, at: datetime, message: Message, *, was_private: bool | None) -> None:
        is_new = was_private is None
        self.first_at, self.last_at = self.first_at or message.at, message.at
        self.total.add(message, is_new=is_new)
        self.by_speaker[message.speaker].add(message, is_new=is_new)
        if (telling := _how_telling(message)) > self._telling.get(message.speaker, (False, 0)):
            self._telling[message.speaker] = telling
            self.lines[message.speaker] = one_line(message.text, LINE_LENGTH)
        if not (message.is_private or was_private):
            self.public_times.append(at.timestamp())
        if is_new:
            self._standings.append(Standing.NEW)
            self.new_times.append(at.timestamp())
            self.new_bytes += _size(message)
            self.new_public += not message.is_private
            self._sample(message)
        elif message.is_private and not was_private:
            self._standings.append(Standing.MADE_PRIVATE)
        else:
            self._standings.append(Standing.HERE)

    def _sample(self, message: Message) -> None:
        sampled = self.total.new, message
        self._first_of_sort.setdefault(_sort(message), sampled)
        if len(self._first_few) < SAMPLES:
            self._first_few.append(sampled)


def _how_telling(message: Message) -> tuple[bool, int]:
    """Talk says more of who its speaker is than a sheet's card does, which has lines or rolls."""
    is_talk = not (message.rolls or "\n" in message.text)
    return is_talk, min(len(message.text), TELLING_LENGTH)


def _sort(message: Message) -> str:
    if message.rolls:
        return "roll"
    if message.is_private:
        return "private"
    return "emote" if message.is_emote else "talk" if message.speaker else "narration"


def _size(message: Message) -> int:
    return (POST_BYTES + len(message.text.encode())) + sum(
        ROLL_BYTES + len(f"{roll.formula}{roll.label}".encode()) + DIE_BYTES * len(roll.dice)
        for roll in message.rolls
    )
