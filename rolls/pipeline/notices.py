"""A request's notice, which each member has while the table prompts them to answer it."""

from collections.abc import Collection, Iterable, Iterator
from uuid import UUID

from django.db.models import Q
from django.urls import reverse
from django.utils.text import Truncator

from campaigns.access.members import gm_ids
from campaigns.actions.notices import notices_add, notices_clear
from campaigns.models import Campaign, Member
from campaigns.notices.kinds import NoticeKind, Wording
from rolls.access.request_view import SeenRequest, see_request
from rolls.access.requests import with_sides
from rolls.models import Request
from rolls.models.audiences import OPEN

REQUEST_NOTICE = "request"
NAMES_LENGTH = 100


def tell_of_request(actor: Member, request: Request) -> None:
    notices_add(REQUEST_NOTICE, request.id, _asked(request, gm_ids(actor.campaign)), actor=actor)


def clear_answered(actor: Member, request: Request) -> None:
    notices_clear(request.id, keep=_asked(request, gm_ids(actor.campaign)))


def _asked(request: Request, gms: Iterable[UUID]) -> set[UUID]:
    """As `asks_viewer` has it. The GMs are read only if a contest waits for one."""
    if request.closed_at:
        return set()
    players = {side.player_id for side in request.side_list if not side.confirmed_by_id}
    asked = {player for player in players if player}
    return asked.union(gms) if request.opposed and None in players else asked


def _due(campaign: Campaign) -> Iterator[tuple[UUID, UUID]]:
    gms = gm_ids(campaign)
    for request in with_sides(campaign.requests.filter(closed_at=None)):
        for member in _asked(request, gms):
            yield request.id, member


def _word(viewer: Member, subjects: Collection[UUID]) -> dict[UUID, Wording]:
    table = reverse("table", args=[viewer.campaign_id])
    requests = with_sides(viewer.campaign.requests.filter(id__in=subjects))
    seen = (see_request(request, viewer, with_prompts=False) for request in requests)
    return {
        each.id: Wording(text, table, "A roll is waiting for you." if each.audience in OPEN else "")
        for each in seen
        if each and (text := _sentence(each))
    }


def _sentence(request: SeenRequest) -> str:
    sides = [side for side in request.sides if side.asks_viewer]
    if not sides:
        return ""
    names = request.who if request.opposed else ", ".join(side.name for side in sides)
    names = Truncator(names).chars(NAMES_LENGTH)
    if request.opposed:
        return f"{names} waits for your roll: {sides[0].title}"
    return f"{request.author} asks {names} for a roll: {sides[0].title}"


REQUEST_NOTICES = NoticeKind(
    _word, _due, due_in=Q(id__in=Request.objects.filter(closed_at=None).values("campaign"))
)
