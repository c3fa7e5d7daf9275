"""What the table shows beside its log: the requests, and the party."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID
from zlib import crc32

from django.db.models import Count
from django.utils import timezone

from campaigns.access.characters import controls, known_characters
from campaigns.models import Member
from rolls.access.request_view import SeenRequest, SeenRequestSide
from rolls.access.requests import open_requests, see_requests, visible_requests, with_sides
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.table.forms.answers import AnswerForm

STILL_OF_INTEREST = timedelta(minutes=15)


@dataclass(frozen=True)
class Prompt:
    request: SeenRequest
    side: SeenRequestSide
    form: AnswerForm


@dataclass(frozen=True)
class Board:
    request: SeenRequest
    prompts: list[Prompt]
    # Those still awaited, besides the viewer.
    awaited: list[SeenRequestSide]
    # Side by side, for GMs. Players have the cards.
    answers: list[SeenRoll]

    @property
    def is_shown(self) -> bool:
        return bool(self.awaited) or len(self.answers) > 1

    @property
    def settled_sides(self) -> list[SeenRequestSide]:
        return [side for side in self.request.sides if not side.can_answer]


@dataclass(frozen=True)
class Seat:
    id: UUID
    name: str
    luck: int | None


@dataclass(frozen=True)
class Party:
    seats: list[Seat]
    # Changes when the roll forms' lists of characters are out of date.
    roster: int


def board_for(viewer: Member, request: SeenRequest) -> Board:
    rolls = visible_rolls(viewer).filter(request=request.id, voided=False).reverse()
    return Board(
        request,
        [
            Prompt(request, s, AnswerForm(viewer, request, s))
            for s in request.sides
            if s.asks_viewer
        ],
        [side for side in request.outstanding if not side.asks_viewer],
        see_all(with_record(rolls), viewer) if viewer.is_gm else [],
    )


def boards_of(viewer: Member) -> list[Board]:
    """The open requests and, for a GM, the group that has just rolled."""
    # Mostly there are none, and asking that is far less work than composing the full queries.
    any_open = viewer.campaign.requests.filter(closed_at=None).exists()
    requests = open_requests(viewer) if any_open else []
    if viewer.is_gm:
        since = timezone.now() - STILL_OF_INTEREST
        recent = visible_requests(viewer).filter(created_at__gt=since).exclude(closed_at=None)
        if recent.exists():
            groups = recent.alias(size=Count("rolls")).filter(size__gt=1)
            requests += see_requests(with_sides(groups)[:1], viewer)
    return [board_for(viewer, request) for request in requests]


def party_of(viewer: Member) -> Party:
    characters = list(known_characters(viewer).filter(retired_at=None))
    counts_luck = viewer.campaign.uses_luck
    seats = [
        Seat(c.id, c.name, c.luck if counts_luck and controls(viewer, c) else None)
        for c in characters
        if not c.is_npc
    ]
    return Party(seats, crc32(repr([(c.id, c.name, c.player_id) for c in characters]).encode()))
