"""Applying a card's amount: to its target with one press, or as a dialog says."""

from functools import partial
from uuid import UUID

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST

from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only
from rolls.access.roll_view import see
from rolls.access.rolls import get_roll
from rolls.actions.effects import (
    AlreadyAppliedError,
    StaleAmountError,
    amount_apply,
    amount_apply_to,
    require_amount,
)
from rolls.cards.amount_form import AmountForm
from rolls.cards.buttons import card_after, press
from rolls.live.dialogs import DIALOG, dialog
from rolls.live.patches import attempt


@gms_only
@repeatable
@require_POST
def apply_to_target(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    try:
        amount, target = request.POST.get("choice", "").split(" ")
        action = partial(_apply_as_shown, based_on=int(amount), target=UUID(target))
    except ValueError:
        raise BadRequest("Say which amount goes to whom.") from None
    return press(request, viewer, roll_id, action)


@gms_only
@repeatable
@require_http_methods(["GET", "POST"])
def apply_amount(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    if "to" in request.POST:
        return _apply_whole(request, viewer, roll_id)
    roll = get_roll(viewer, roll_id)
    if refusal := attempt(partial(require_amount, roll)):
        return card_after(request, viewer, roll_id, refusal, gone=[DIALOG])
    form = AmountForm(viewer, roll, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.showing_errors():
            try:
                amount_apply_to(actor=viewer, roll_id=roll_id, **form.cleaned_data)
            except StaleAmountError:
                form.acknowledge()
                raise
            except AlreadyAppliedError as error:
                if not form.is_all_applied:
                    raise ValidationError({"characters": error.messages}) from None
                # A retry, or another GM was quicker. Either way there is nothing left to do.
                return card_after(request, viewer, roll_id, error.messages[0], gone=[DIALOG])
            viewer.campaign.refresh_from_db()  # It may have its first counter now.
            return card_after(request, viewer, roll_id, gone=[DIALOG])
    seen = see(roll, viewer)
    assert seen
    return dialog(request, f"Apply “{seen.title}”", "rolls/cards/apply.html", form=form)


def _apply_as_shown(*, actor: Member, roll_id: UUID, based_on: int, target: UUID) -> None:
    if get_roll(actor, roll_id).target_id != target:
        raise ValidationError("This roll has another target now. Nothing was applied.")
    amount_apply_to(actor=actor, roll_id=roll_id, characters=[target], based_on=based_on)


def _apply_whole(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    """The field that 0.1.0 offers: a sign, a character's id and a counter's key."""
    try:
        sign, character, counter = request.POST["to"].split(" ")
        action = partial(amount_apply, character_id=UUID(character), counter=counter)
    except ValueError:
        raise BadRequest("Choose a character and a counter.") from None
    return press(request, viewer, roll_id, partial(action, subtract=sign == "-"))
