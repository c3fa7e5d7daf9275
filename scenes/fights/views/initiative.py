from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_shown_on, posted
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only
from campaigns.views.editing import saves_in_turn
from rolls.live.dialogs import dialog, dialog_done
from scenes.access.fights import get_fight
from scenes.access.initiative import in_words, initiative_of
from scenes.actions.fights import entries_number, initiative_roll
from scenes.actions.initiative import initiative_set
from scenes.fights.forms import InitiativeForm, NumbersForm
from scenes.fights.views.answers import as_it_stands, pressed


@gms_only
@saves_in_turn
def fight_numbers(request: PageRequest, viewer: Member) -> HttpResponse:
    form = NumbersForm(posted(request), get_fight(viewer))
    if form.is_valid():
        with errors_shown_on(form):
            numbers = {UUID(name): number for name, number in form.changes.items()}
            entries_number(actor=viewer, numbers=numbers)
            return as_it_stands(request, viewer)
    context = {"form": form, "rolled_by": in_words(initiative_of(viewer.campaign))}
    return dialog(request, "Initiative", "scenes/fights/numbers.html", **context)


@gms_only
@require_POST
def fight_roll(request: PageRequest, viewer: Member) -> HttpResponse:
    return pressed(request, viewer, lambda: initiative_roll(actor=viewer))


@gms_only
@saves_in_turn
def initiative_edit(request: PageRequest, viewer: Member) -> HttpResponse:
    form = InitiativeForm(posted(request), viewer.campaign)
    if form.is_valid():
        with errors_shown_on(form, form.field_for):
            initiative_set(actor=viewer, **form.settings)
            return dialog_done(request, viewer)
    return dialog(request, "How initiative is rolled", "scenes/fights/initiative.html", form=form)
