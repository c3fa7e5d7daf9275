"""The dialogs that give conditions and help, and the buttons that end them."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_POST

from accounts.form_handling import errors_shown_on, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.access.characters import get_controlled_character
from campaigns.access.roles import require_player_or_gm
from campaigns.models import Character, Member
from campaigns.policies import gms_only, members_only
from rolls.access.rolls import get_roll
from rolls.cards.buttons import press
from rolls.live.dialogs import DIALOG, dialog, dialog_done
from rolls.live.patches import attempt, outcome_of
from rolls.table.panels import drawn_afresh
from scenes.access.conditions import get_own_condition, held_by
from scenes.access.lines import visible_lines
from scenes.actions import charted_conditions
from scenes.actions import conditions as actions
from scenes.conditions.events import SHOWING_CONDITIONS
from scenes.conditions.forms import ConditionForm, HelpForm, RecipientForm, SceneModifierForm
from scenes.conditions.standing import ONE_WRITE
from scenes.lines.entries import as_html

FORM = "scenes/conditions/form.html"


@members_only
@require_http_methods(["GET", "POST"])
def condition_give(request: PageRequest, viewer: Member) -> HttpResponse:
    require_player_or_gm(viewer)
    character = _named_in(request, viewer)
    form = ConditionForm(viewer, posted(request), character)
    if form.is_valid():
        settings = form.settings
        character_id = character.id if character else settings.pop("character")
        with errors_shown_on(form):
            given = actions.condition_give(actor=viewer, character_id=character_id, **settings)
            return dialog_done(request, viewer, drawn=_drawn(viewer, given.character))
    title = f"{character}’s conditions" if character else "Give a condition"
    held = held_by(viewer, character) if character else None
    return dialog(request, title, FORM, form=form, held=held, submit="Give it")


@gms_only
@require_http_methods(["GET", "POST"])
def scene_modifiers(request: PageRequest, viewer: Member) -> HttpResponse:
    form = SceneModifierForm(viewer, posted(request))
    if form.is_valid():
        with errors_shown_on(form):
            actions.scene_modifier_add(actor=viewer, **form.settings)
            return dialog_done(request, viewer, drawn=_drawn(viewer, None))
    held = held_by(viewer, None)
    return dialog(request, "The scene’s modifiers", FORM, form=form, held=held, submit="Add it")


@members_only
@require_http_methods(["GET", "POST"])
def help_give(request: PageRequest, viewer: Member) -> HttpResponse:
    require_player_or_gm(viewer)
    helper = request.GET.get("helper", "")
    form = HelpForm(viewer, posted(request), helper)
    if form.is_valid():
        data = form.cleaned_data
        with errors_shown_on(form):
            given = actions.help_give(
                actor=viewer,
                helper_id=data["helper"],
                character_id=data["character"],
                modifier=data["modifier"],
            )
            drawn = _drawn(viewer, given.character)
            # A sheet has no stream to bring the line that tells of it.
            during = given.created_at, given.created_at + ONE_WRITE
            drawn += map(as_html, visible_lines(viewer).filter(created_at__range=during))
            return dialog_done(request, viewer, drawn=drawn)
    return dialog(request, "Help with a roll", "scenes/conditions/help.html", form=form)


@members_only
@repeatable
@require_POST
def condition_end(request: PageRequest, viewer: Member, condition_id: UUID) -> HttpResponse:
    return _press(request, viewer, condition_id, actions.condition_end)


@members_only
@repeatable
@require_POST
def condition_restore(request: PageRequest, viewer: Member, condition_id: UUID) -> HttpResponse:
    return _press(request, viewer, condition_id, actions.condition_restore)


@gms_only
@repeatable
@require_POST
def last_scene(request: PageRequest, viewer: Member) -> HttpResponse:
    failure = attempt(
        partial(actions.last_scene_settle, actor=viewer, restore="restore" in request.POST)
    )
    return outcome_of(request, viewer, failure, drawn=_drawn(viewer, None))


@gms_only
@repeatable
@require_http_methods(["GET", "POST"])
def condition_apply(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    """From a card: one press, or a dialog that asks who gets it where the roll names nobody."""
    form = RecipientForm(viewer, posted(request))
    if form.is_bound and not form.data.get("character"):
        return press(request, viewer, roll_id, charted_conditions.condition_apply)
    if form.is_valid():
        action = partial(
            charted_conditions.condition_apply, character_id=form.cleaned_data["character"]
        )
        return press(request, viewer, roll_id, action, gone=[DIALOG])
    charted = get_roll(viewer, roll_id).chart.get("condition")
    title = f"Apply {charted['name'] if charted else 'a condition'}"
    return dialog(request, title, form=form, submit="Apply")


def _named_in(request: PageRequest, viewer: Member) -> Character | None:
    if "character" not in request.GET:
        return None
    try:
        return get_controlled_character(viewer, UUID(request.GET.get("character")))
    except ValueError:
        raise Http404 from None


def _press(
    request: PageRequest, viewer: Member, condition_id: UUID, action: Callable[..., object]
) -> HttpResponse:
    character = get_own_condition(viewer, condition_id).character
    failure = attempt(partial(action, actor=viewer, condition_id=condition_id))
    return outcome_of(request, viewer, failure, drawn=_drawn(viewer, character))


def _drawn(viewer: Member, character: Character | None) -> list[str]:
    """Every place that shows them. A page takes those that it has."""
    panels = drawn_afresh(viewer, *SHOWING_CONDITIONS)
    context = {"held": held_by(viewer, character), "campaign": viewer.campaign}
    lists = (
        render_to_string("scenes/conditions/held.html", {**context, "place": place})
        for place in ("dialog", "sheet")
    )
    return [*lists, *panels]
