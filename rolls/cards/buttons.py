"""The buttons on a roll card.

Those that cannot happen twice are `repeatable`, so that a retry brings the card that was missed.
"""

from collections.abc import Callable, Sequence
from functools import partial
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import get_roll, see_all, visible_rolls, with_record
from rolls.actions.audiences import roll_set_audience
from rolls.actions.effects import attitude_apply
from rolls.actions.luck import luck_spend
from rolls.actions.notes_and_stars import roll_star
from rolls.actions.rolling import roll_repeat
from rolls.actions.undoing import effect_undo
from rolls.cards.paging import steps_page
from rolls.history.players_version import reader_of
from rolls.live.patches import attempt, outcome_of
from rolls.models import Audience


@members_only
@require_safe
def roll_card(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    """For a link in a note, which stays a link when there is nothing that this viewer may see."""
    reader = reader_of(request, viewer)
    for roll in see_all(with_record(visible_rolls(reader).filter(id=roll_id)), reader):
        return TemplateResponse(request, "rolls/cards/card.html", {"roll": roll})
    return HttpResponse(status=204)


@members_only
@repeatable
@require_POST
def spend_luck(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    position, _, use = request.POST.get("luck", "").partition(" ")
    side = {"0": 0, "1": 1}.get(position, -1)
    rerolls: list[SeenRoll] = []

    def spend(*, actor: Member, roll_id: UUID) -> None:
        standing = luck_spend(actor=actor, roll_id=roll_id, position=side, use=use)
        if standing.id != roll_id:
            rerolls.extend(see_all([standing], actor))

    return press(request, viewer, roll_id, spend, also=rerolls)


@members_only
@repeatable
@require_POST
def star(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    starred = request.POST.get("starred") == "yes"
    return press(request, viewer, roll_id, partial(roll_star, starred=starred))


@members_only
@require_POST
def reveal(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    return press(request, viewer, roll_id, partial(roll_set_audience, audience=Audience.EVERYONE))


@gms_only
@repeatable
@require_POST
def apply_attitude(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    return press(request, viewer, roll_id, attitude_apply)


@gms_only
@repeatable
@require_POST
def undo(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    try:
        number = int(request.POST.get("number", ""))
    except ValueError:
        raise BadRequest("Say what to undo.") from None
    return press(request, viewer, roll_id, partial(effect_undo, number=number))


@members_only
@repeatable
@require_POST
def repeat(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    """The roll's own key guards it, and answers a retry with the card that was missed."""
    made: list[SeenRoll] = []

    def roll_again() -> None:
        rolls = roll_repeat(actor=viewer, roll_id=roll_id, key=request.POST.get("key"))
        made.extend(see_all(rolls, viewer))

    return outcome_of(request, viewer, attempt(roll_again), rolls=made, fresh_key="card-key")


def press(
    request: PageRequest,
    viewer: Member,
    roll_id: UUID,
    action: Callable[..., object],
    also: Sequence[SeenRoll] = (),
    **pieces: object,
) -> HttpResponse:
    """Answers with the card even after a refusal, as that usually means the old one was stale."""
    failure = attempt(partial(action, actor=viewer, roll_id=roll_id))
    return card_after(request, viewer, roll_id, failure, also, **pieces)


def card_after(
    request: PageRequest,
    viewer: Member,
    roll_id: UUID,
    failure: str = "",
    also: Sequence[SeenRoll] = (),
    **pieces: object,
) -> HttpResponse:
    roll = get_roll(viewer, roll_id)
    pieces |= {"steps": steps_page(roll, viewer), "roll_url": roll.get_absolute_url()}
    return outcome_of(request, viewer, failure, rolls=[see(roll, viewer), *also], **pieces)
