"""Starting and ending a fight, and changing who is in it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from accounts.form_handling import errors_shown_on, posted
from accounts.policies import PageRequest
from campaigns.actions.portraits import CONTENT_TYPE
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.views.editing import saves_in_turn
from rolls.live.dialogs import dialog
from scenes.access.fights import get_entry, get_entry_portrait, get_fight
from scenes.actions import fights as actions
from scenes.actions.turns import turn_give
from scenes.fights.forms import EntryForm, MoveForm
from scenes.fights.joining_form import JoiningForm
from scenes.fights.views.answers import as_it_stands, pressed

JOINING = "scenes/fights/joining.html"
AN_EVENING = 6 * 60 * 60


@gms_only
def fight_start(request: PageRequest, viewer: Member) -> HttpResponse:
    form = JoiningForm(viewer, None, posted(request))
    if form.is_valid():
        with errors_shown_on(form, form.field_for):
            actions.fight_start(actor=viewer, entries=form.entries, roll=form.rolls)
            return as_it_stands(request, viewer)
    return dialog(request, "Start a fight", JOINING, form=form, submit="Start the fight")


@gms_only
def fight_add(request: PageRequest, viewer: Member) -> HttpResponse:
    form = JoiningForm(viewer, get_fight(viewer), posted(request))
    if form.is_valid():
        with errors_shown_on(form, form.field_for):
            actions.entries_add(actor=viewer, entries=form.entries, roll=form.rolls)
            return as_it_stands(request, viewer)
    return dialog(request, "Add to the fight", JOINING, form=form, submit="Add")


@gms_only
@require_POST
def fight_end(request: PageRequest, viewer: Member, fight_id: UUID) -> HttpResponse:
    return pressed(request, viewer, lambda: actions.fight_end(actor=viewer, fight_id=fight_id))


@gms_only
@saves_in_turn
def fight_entry(request: PageRequest, viewer: Member, entry_id: UUID) -> HttpResponse:
    fight = get_fight(viewer)
    entry = get_entry(fight, entry_id)
    form = EntryForm(posted(request), fight, entry)
    if form.is_valid():
        with errors_shown_on(form):
            actions.entry_update(actor=viewer, entry_id=entry_id, changes=form.changes)
            if "act" in request.POST:
                turn_give(actor=viewer, entry_id=entry_id)
            return as_it_stands(request, viewer)
    context = {"form": form, "fight": fight, "entry": entry}
    return dialog(request, entry.name, "scenes/fights/entry.html", **context)


@gms_only
@require_POST
def fight_entry_move(request: PageRequest, viewer: Member, entry_id: UUID) -> HttpResponse:
    form = MoveForm(request.POST)
    if not form.is_valid():
        return as_it_stands(request, viewer, "There is no such place in the order.")
    changes = form.cleaned_data
    return pressed(
        request,
        viewer,
        lambda: actions.entry_update(actor=viewer, entry_id=entry_id, changes=changes),
    )


@gms_only
@require_POST
def fight_entry_remove(request: PageRequest, viewer: Member, entry_id: UUID) -> HttpResponse:
    return pressed(request, viewer, lambda: actions.entry_remove(actor=viewer, entry_id=entry_id))


# The panel is drawn again with every wound, and its address for a picture changes with the picture.
@members_only
@require_safe
@cache_control(private=True, max_age=AN_EVENING)
def fight_entry_portrait(request: HttpRequest, viewer: Member, entry_id: UUID) -> HttpResponse:
    return HttpResponse(get_entry_portrait(viewer, entry_id).image, content_type=CONTENT_TYPE)
