from dataclasses import dataclass
from functools import reduce
from operator import or_
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, TextChoices
from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.models import User
from campaigns.access.members import memberships
from campaigns.models import Campaign, Member
from campaigns.systems.picks import Picked, clean_picks
from campaigns.systems.sheets import SKILL
from rolls.access.outstanding import asks, left_unanswered, unanswered_sides
from rolls.access.request_view import SeenRequest, see_request, visible_sides_of
from rolls.access.visibility import request_known
from rolls.models import Audience, Request, RequestSide, Roll
from rolls.models.audiences import OPEN
from rolls.pipeline.checking import controls_side
from rolls.pipeline.picking import fits_the_rules, rules_for, with_another_skill

ASK_AGAIN = "Whoever asked can cancel the request, and ask again."
RULES_CHANGED = f"The rules have changed since this was asked. {ASK_AGAIN}"


class RequestState(TextChoices):
    OPEN = "open"
    ANSWERED = "answered"
    CANCELLED = "cancelled"
    CLOSED = "closed"  # Either of those two.
    ALL = "all"


@dataclass(frozen=True)
class Waiting:
    campaign: Campaign
    title: str
    name: str


def visible_requests(viewer: Member) -> QuerySet[Request]:
    """Newest first."""
    return viewer.campaign.requests.filter(request_known(viewer)).order_by("-created_at")


def requests_in_state(viewer: Member, state: RequestState) -> QuerySet[Request]:
    """As the viewer sees them, newest first."""
    waits = Q(left_unanswered(viewer))
    is_open = waits & Q(closed_at=None)
    conditions = {
        RequestState.OPEN: is_open,
        RequestState.ANSWERED: ~waits,
        RequestState.CANCELLED: waits & Q(cancelled=True),
        RequestState.CLOSED: ~is_open,
        RequestState.ALL: Q(),
    }
    requests = visible_requests(viewer).filter(conditions[state])
    if not viewer.is_gm:
        requests = requests.filter(is_open | ~_has_roll_hidden_since(viewer))
    return requests.order_by("-created_at", "id")


def _has_roll_hidden_since(viewer: Member) -> Exists:
    """A request keeps its audience when a GM narrows its roll's, and would tell of that roll."""
    was_known = Q(request__audience__in=OPEN) | Q(players__contains=[viewer.id])
    rolls = Roll.objects.filter(was_known, request=OuterRef("id"))
    return Exists(rolls.exclude(audience=Audience.EVERYONE).exclude(audience=OuterRef("audience")))


def with_sides(requests: QuerySet[Request]) -> QuerySet[Request]:
    sides = RequestSide.objects.select_related("character").defer("character__gear")
    prefetch: Prefetch[str] = Prefetch("sides", sides.order_by("position"), to_attr="side_list")
    return requests.select_related("author", "saved_test", "against", "target").prefetch_related(
        prefetch
    )


def get_request(viewer: Member, request_id: UUID) -> Request:
    return get_object_or_404(with_sides(visible_requests(viewer)), id=request_id)


def get_side_to_answer(viewer: Member, request: Request, side_id: UUID) -> RequestSide:
    side = next((side for side in visible_sides_of(request, viewer) if side.id == side_id), None)
    if side is None:
        raise Http404
    if not controls_side(viewer, side):
        raise PermissionDenied("That side is someone else’s to answer.")
    return side


def picks_answered(
    viewer: Member, request: Request, side: RequestSide, chosen: Picked
) -> dict[str, str]:
    """What a side would test with an answer's picks. Another skill starts from its usual ones."""
    campaign = viewer.campaign
    offered = rules_for(request).side_picks(campaign.traits)
    if not fits_the_rules(campaign, request.options, opposed=request.opposed):
        raise ValidationError(RULES_CHANGED)
    picks = clean_picks(offered, chosen)
    if picks.get(SKILL) in (None, side.picks.get(SKILL)):
        picks = {**side.picks, **picks}
    elif not (request.opposed or viewer.is_gm):
        raise ValidationError({SKILL: "The GM has chosen what to test."})
    else:
        picks = with_another_skill(offered, side.picks, picks)
    if not all(p.takes(picks[p.key]) for p in offered if not p.needs_sheet and p.key in picks):
        raise ValidationError(RULES_CHANGED)
    others = [each.picks for each in request.side_list if request.opposed and each is not side]
    if not fits_the_rules(campaign, request.options, picks, *others, opposed=request.opposed):
        # It goes unnamed, as it may be a hidden side's.
        raise ValidationError(f"This tests something that is no longer on the sheets. {ASK_AGAIN}")
    return picks


def open_requests(viewer: Member) -> list[SeenRequest]:
    requests = with_sides(visible_requests(viewer).filter(closed_at=None))
    return [seen for each in requests if (seen := see_request(each, viewer)) and seen.is_open]


def waiting_for(user: User) -> list[Waiting]:
    """Every side that this person is asked to answer for, in all their campaigns."""
    viewers = {member.campaign_id: member for member in memberships(user)}
    waiting = []
    theirs = (Q(asks(viewer), request__campaign=key) for key, viewer in viewers.items())
    sides = unanswered_sides().filter(reduce(or_, theirs, Q(id__in=[])))
    requests = Request.objects.filter(id__in=sides.values("request")).order_by("created_at")
    for request in with_sides(requests):
        viewer = viewers[request.campaign_id]
        request.campaign = viewer.campaign
        if seen := see_request(request, viewer, with_prompts=False):
            asked = (side for side in seen.sides if side.asks_viewer)
            waiting += [Waiting(viewer.campaign, side.title, side.name) for side in asked]
    return waiting
