"""What the table shows beside its log: the requests, and the party."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID
from zlib import crc32

from django.db.models import Count
from django.utils import timezone

from campaigns.access.characters import controls, known_characters
from campaigns.access.saved_tests import saved_tests
from campaigns.models import Member
from campaigns.names import distinct_names
from rolls.access.request_view import SeenRequest, SeenRequestSide
from rolls.access.requests import open_requests, see_requests, visible_requests, with_sides
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import visible_rolls, with_record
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
    # Changes when the roll forms' characters, their numbers or the tests on offer are out of date.
    roster: int


def boards_for(viewer: Member, requests: Sequence[SeenRequest]) -> list[Board]:
    answers = _answers(viewer, requests) if viewer.is_gm and requests else {}
    return [
        Board(
            request,
            [
                Prompt(request, side, AnswerForm(viewer, request, side))
                for side in request.sides
                if side.asks_viewer
            ],
            [side for side in request.outstanding if not side.asks_viewer],
            answers.get(request.id, []),
        )
        for request in requests
    ]


def boards_of(viewer: Member) -> list[Board]:
    """The open requests and, for a GM, the group that has just finished rolling."""
    # Mostly there are none, and asking that is far less work than composing the full queries.
    any_open = viewer.campaign.requests.filter(closed_at=None).exists()
    requests = open_requests(viewer) if any_open else []
    if viewer.is_gm:
        recent = visible_requests(viewer).filter(closed_at__gt=timezone.now() - STILL_OF_INTEREST)
        if recent.exists():
            groups = recent.alias(size=Count("rolls")).filter(size__gt=1).order_by("-closed_at")
            requests += see_requests(with_sides(groups)[:1], viewer)
    return boards_for(viewer, requests)


def party_of(viewer: Member) -> Party:
    characters = list(known_characters(viewer).filter(retired_at=None))
    names, counts_luck = distinct_names(characters), viewer.campaign.uses_luck
    seats = [
        Seat(c.id, names[c.id], c.luck if counts_luck and controls(viewer, c) else None)
        for c in characters
        if not c.is_npc
    ]
    listed = [(c.id, c.name, c.is_npc, c.player_id) for c in characters]
    numbers = [(c.values, c.habits) for c in characters if controls(viewer, c)]
    return Party(seats, crc32(repr([listed, numbers, _tests_on_offer(viewer)]).encode()))


def _tests_on_offer(viewer: Member) -> list[object]:
    if not viewer.can_play:
        return []
    saved = saved_tests(viewer).values_list("id", "name", "picks", "options", "opposed")
    return [*viewer.campaign.lists, *saved]


def _answers(viewer: Member, requests: Sequence[SeenRequest]) -> dict[UUID | None, list[SeenRoll]]:
    """By request. A voided answer keeps its place, unless a reroll has taken it."""
    asked = [request.id for request in requests]
    rolls = list(with_record(visible_rolls(viewer).filter(request__in=asked).reverse()))
    rerolled = {roll.replaces_id for roll in rolls}
    answers = defaultdict(list)
    for roll in rolls:
        if not (roll.voided and roll.id in rerolled) and (seen := see(roll, viewer)):
            answers[roll.request_id].append(seen)
    return answers
