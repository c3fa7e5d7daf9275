"""The requests on the table: a prompt for each side that asks the viewer, and a board of others."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from uuid import UUID

from django.db.models import Count, Q
from django.utils import timezone

from campaigns.models import Campaign, Member
from rolls.access.request_view import SeenRequest, SeenRequestSide, see_request, with_forecast
from rolls.access.requests import visible_requests, with_sides
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all, visible_rolls, with_record
from rolls.access.verdicts import verdict_of
from rolls.models import Request
from rolls.table.forms.answers import AnswerForm
from rolls.table.selection import Selection, selection_for

STILL_OF_INTEREST = timedelta(minutes=15)
MOST_ROWS = 24  # Of answers, and again of those awaited.


@dataclass(frozen=True)
class Prompt:
    request: SeenRequest
    side: SeenRequestSide
    form: AnswerForm = field(compare=False)


@dataclass(frozen=True)
class Board:
    request: SeenRequest
    # Side by side, for GMs. Players have the cards.
    answers: list[SeenRoll]
    awaited: list[SeenRequestSide]
    more_rows: int
    prompts: list[Prompt] = field(default_factory=list)
    is_shown: bool = True

    @property
    def settled_sides(self) -> list[SeenRequestSide]:
        return [side for side in self.request.sides if not side.can_answer]


@dataclass(frozen=True)
class Requests:
    selection: Selection
    boards: list[Board]


def requests_of(viewer: Member) -> Requests:
    """The newest open requests and, for a GM, the group that has just finished rolling."""
    is_recent = Q(closed_at__gt=timezone.now() - STILL_OF_INTEREST)
    # Mostly there are none, and asking that is far less work than composing the full queries.
    if not viewer.campaign.requests.filter(Q(closed_at=None) | is_recent).exists():
        return Requests(Selection(), [])
    selection = selection_for(viewer)
    requests = requests_by_id(viewer.campaign, selection.request_ids)
    if viewer.is_gm:
        recent = visible_requests(viewer).filter(is_recent).alias(size=Count("rolls"))
        requests += with_sides(recent.filter(size__gt=1).order_by("-closed_at"))[:1]
    return Requests(selection, boards_for(viewer, requests, selection))


def requests_by_id(campaign: Campaign, ids: Collection[UUID]) -> list[Request]:
    """The newest first."""
    if not ids:
        return []
    return list(with_sides(campaign.requests.filter(id__in=ids).order_by("-created_at")))


def board_after(viewer: Member, request: Request) -> list[Board]:
    """For the answer to a button. Only the stream, which keeps its order, brings the others."""
    return boards_for(viewer, [request], selection_for(viewer))


def boards_for(viewer: Member, requests: Sequence[Request], selection: Selection) -> list[Board]:
    answers, boards = _answers(viewer, requests, MOST_ROWS), []
    for request, seen in _seen(viewer, requests):
        own = [side for side in seen.sides if side.asks_viewer]
        prompted = own[: selection.prompts.get(seen.id, 0)]
        awaited = [side for side in seen.outstanding if not side.asks_viewer]
        board = _board(seen, answers[seen.id], awaited, MOST_ROWS)
        prompts = [_prompt(viewer, request, seen, side) for side in prompted]
        is_shown = seen.id in selection.boards if awaited else len(board.answers) > 1
        boards.append(replace(board, prompts=prompts, is_shown=is_shown))
    return boards


def listed_boards(viewer: Member, requests: Sequence[Request], most_rows: int) -> list[Board]:
    """For a page without prompts, where the viewer's own sides are the first rows."""
    answers, boards = _answers(viewer, requests, most_rows), []
    for _, seen in _seen(viewer, requests):
        awaited = sorted(seen.outstanding, key=lambda side: not side.asks_viewer)
        boards.append(_board(seen, answers[seen.id], awaited, most_rows))
    return boards


@dataclass
class _Answers:
    first: list[SeenRoll] = field(default_factory=list)
    count: int = 0


def _board(
    seen: SeenRequest, answers: _Answers, awaited: list[SeenRequestSide], most: int
) -> Board:
    more_rows = answers.count - len(answers.first) + len(awaited[most:])
    return Board(seen, answers.first, awaited[:most], more_rows)


def _seen(viewer: Member, requests: Iterable[Request]) -> list[tuple[Request, SeenRequest]]:
    views = ((each, see_request(each, viewer, with_prompts=False)) for each in requests)
    return [
        (request, replace(seen, verdict=verdict_of(request, viewer)) if viewer.is_gm else seen)
        for request, seen in views
        if seen
    ]


def _prompt(viewer: Member, request: Request, seen: SeenRequest, side: SeenRequestSide) -> Prompt:
    return Prompt(seen, with_forecast(side, request, viewer), AnswerForm(viewer, seen, side))


def _answers(viewer: Member, requests: Sequence[Request], most: int) -> dict[UUID | None, _Answers]:
    """By request. A voided answer keeps its place, unless a reroll has taken it."""
    answers: dict[UUID | None, _Answers] = defaultdict(_Answers)
    if not (viewer.is_gm and requests):
        return answers
    rolls, wanted = visible_rolls(viewer).reverse(), []
    rows = rolls.filter(request__in=requests).values_list("id", "request", "replaces", "voided")
    rerolled = {replaced for _, _, replaced, _ in rows}
    for roll_id, request_id, _, voided in rows:
        if not (voided and roll_id in rerolled):
            answers[request_id].count += 1
            if answers[request_id].count <= most:
                wanted.append(roll_id)
    for roll in with_record(rolls.filter(id__in=wanted)):
        answers[roll.request_id].first += see_all([roll], viewer)
    return answers
