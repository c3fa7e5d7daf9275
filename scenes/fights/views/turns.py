from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from rolls.live.dialogs import dialog
from rolls.live.patches import outcome_of
from scenes.access.fights import get_fight
from scenes.actions.turns import turn_back, turn_next
from scenes.fights.forms import TurnForm
from scenes.fights.panel import head_of
from scenes.fights.views.answers import as_it_stands, pressed

UNREAD = "That button did not say whose turn it meant. Try again."


@members_only
@repeatable  # It names the turn that it ends, so a key would only slow it down.
@require_POST
def fight_next(request: PageRequest, viewer: Member) -> HttpResponse:
    form = TurnForm(request.POST)
    if not form.is_valid():
        return as_it_stands(request, viewer, UNREAD)
    (in_round, ending), to = form.meant, form.cleaned_data["to"]
    try:
        fight = turn_next(actor=viewer, ending=ending, in_round=in_round, to=to)
    except ValidationError as error:
        return as_it_stands(request, viewer, " ".join(error.messages))
    if to:  # That has changed the order too.
        return as_it_stands(request, viewer)
    return outcome_of(request, viewer, "", drawn=[head_of(viewer, fight).draw()])


@gms_only
@require_POST
def fight_back(request: PageRequest, viewer: Member) -> HttpResponse:
    form = TurnForm(request.POST)
    if not form.is_valid():
        return as_it_stands(request, viewer, UNREAD)
    in_round, ending = form.meant
    return pressed(
        request, viewer, lambda: turn_back(actor=viewer, ending=ending, in_round=in_round)
    )


@members_only
@require_safe
def fight_choose(request: PageRequest, viewer: Member) -> HttpResponse:
    """Those who have yet to act this round, and then those who have."""
    fight = get_fight(viewer)
    place = fight.entries.index(fight.current) if fight.current else 0
    groups = {"Yet to act": fight.entries[place + 1 :], "Have acted": fight.entries[:place]}
    context = {"head": head_of(viewer, fight), "groups": groups}
    return dialog(request, "Who goes next?", "scenes/fights/choose.html", **context)
