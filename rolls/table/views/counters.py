"""Changing a character's counters without leaving the table."""

from uuid import UUID

from django.http import HttpResponse

from accounts.form_handling import errors_shown_on, posted
from accounts.policies import PageRequest
from campaigns.access.characters import get_controlled_character
from campaigns.access.health import gauges_of
from campaigns.access.roles import require_player_or_gm
from campaigns.actions.counters import counter_adjust, health_maximum_set
from campaigns.forms.counters import HealthMaximumForm, StepsForm
from campaigns.models import Member
from campaigns.policies import members_only
from campaigns.views.editing import saves_in_turn
from rolls.access.rosters import Roster
from rolls.live.dialogs import dialog, dialog_done
from rolls.table.party import party_of


@members_only
def table_counters(request: PageRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_controlled_character(viewer, character_id)
    require_player_or_gm(viewer)
    form = StepsForm(posted(request), viewer.campaign)
    if form.is_valid():
        with errors_shown_on(form):
            counter_adjust(actor=viewer, character_id=character_id, key=form.key, amount=form.step)
            return _done(request, viewer)
    context = {"form": form, "character": character, "gauges": gauges_of(viewer, character)}
    return dialog(request, character.name, "rolls/table/counters.html", **context)


@members_only
@saves_in_turn
def table_health(request: PageRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_controlled_character(viewer, character_id)
    require_player_or_gm(viewer)
    form = HealthMaximumForm(posted(request), character)
    if form.is_valid():
        with errors_shown_on(form):
            if form.changes:
                health_maximum_set(actor=viewer, character_id=character_id, **form.changes)
            return _done(request, viewer)
    return dialog(request, character.name, form=form, submit="Save")


def _done(request: PageRequest, viewer: Member) -> HttpResponse:
    viewer.campaign.refresh_from_db()
    return dialog_done(request, viewer, party=party_of(Roster(viewer)))
