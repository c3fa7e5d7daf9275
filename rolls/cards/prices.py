"""The dialogs behind a card's price and its gift."""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods

from accounts.form_handling import errors_shown_on, posted
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only
from rolls.access.rolls import get_roll, see_all
from rolls.actions.prices import price_refusal
from rolls.cards.price_forms import GiftForm, PriceForm
from rolls.live.dialogs import DIALOG, dialog, dialog_done
from rolls.live.patches import outcome_of


@gms_only
@require_http_methods(["GET", "POST"])
def price(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    roll = get_roll(viewer, roll_id)
    if refusal := price_refusal(roll):
        return outcome_of(request, viewer, refusal, rolls=see_all([roll], viewer), gone=[DIALOG])
    form = PriceForm(posted(request), viewer, roll)
    if form.is_valid():
        with errors_shown_on(form):
            return dialog_done(request, viewer, rolls=see_all([form.save()], viewer))
    context = {"form": form, "deal": roll.deal, "revision": roll.revision}
    return dialog(request, "Move the money", "rolls/cards/price.html", **context)


@gms_only
@require_http_methods(["GET", "POST"])
def gift(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    form = GiftForm(posted(request), viewer, get_roll(viewer, roll_id))
    if form.is_valid():
        with errors_shown_on(form):
            return dialog_done(request, viewer, rolls=see_all([form.save()], viewer))
    return dialog(request, "What is the Gift?", form=form, submit="Give it")
