"""The stash's page, and the dialogs and buttons of every list of items."""

from functools import partial
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_http_methods, require_POST

from accounts.form_handling import errors_shown_on, posted
from accounts.policies import PageRequest
from campaigns.access.characters import get_controlled_character
from campaigns.access.roles import require_player_or_gm
from campaigns.models import Member
from campaigns.policies import members_only
from campaigns.views.editing import saves_in_turn
from rolls.live.dialogs import dialog, dialog_done
from rolls.live.patches import attempt, outcome_of
from rolls.table.panels import drawn_afresh
from scenes.access.items import Holder, get_own_item
from scenes.access.stash import stash_changes, stash_money
from scenes.actions import items as actions
from scenes.actions.stash import money_move, stash_adjust
from scenes.belongings import forms
from scenes.belongings.panel import STASH_PANEL

CHANGES_ON_A_PAGE = 20
ITEM_FORM = "scenes/belongings/item_form.html"
MOVE_FORM = "scenes/belongings/move_form.html"

get_or_post = require_http_methods(["GET", "POST"])


@members_only
def stash(request: PageRequest, viewer: Member) -> HttpResponse:
    page = Paginator(stash_changes(viewer), CHANGES_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {"money": stash_money(viewer.campaign), "page": page}
    return TemplateResponse(request, "scenes/belongings/stash.html", context)


@members_only
@get_or_post
def item_add(
    request: PageRequest, viewer: Member, character_id: UUID | None = None
) -> HttpResponse:
    holder = _own_holder(viewer, character_id)
    form = forms.NewItemForm(viewer, posted(request), holder)
    if form.is_valid():
        with errors_shown_on(form):
            details = forms.as_details(form.cleaned_data)
            actions.item_add(actor=viewer, character_id=character_id, **details)
            return _done(request, viewer, holder)
    title = f"An item for {holder or 'the stash'}"
    return dialog(request, title, ITEM_FORM, form=form, submit="Add it")


@members_only
@get_or_post
@saves_in_turn
def item_edit(request: PageRequest, viewer: Member, item_id: UUID) -> HttpResponse:
    item = get_own_item(viewer, item_id)
    form = forms.ItemForm(viewer, posted(request), item)
    if form.is_valid():
        with errors_shown_on(form):
            actions.item_update(actor=viewer, item_id=item_id, **forms.as_details(form.changes))
            return _done(request, viewer, item.character)
    return dialog(request, f"Edit {item}", ITEM_FORM, form=form, submit="Save")


@members_only
@get_or_post
def item_move(request: PageRequest, viewer: Member, item_id: UUID) -> HttpResponse:
    item = get_own_item(viewer, item_id)
    form = forms.ItemMoveForm(viewer, posted(request), item)
    if form.is_valid():
        data = form.cleaned_data
        with errors_shown_on(form):
            actions.item_move(
                actor=viewer,
                item_id=item_id,
                to_id=data["to"],
                quantity=data["quantity"],
                announce=data["announce"],
            )
            return _done(request, viewer, item.character)
    verb = "Give" if item.character else "Take"
    return dialog(request, f"{verb} {item}", MOVE_FORM, form=form, submit=verb)


@members_only
@require_POST
def item_adjust(request: PageRequest, viewer: Member, item_id: UUID, amount: int) -> HttpResponse:
    press = partial(actions.item_adjust, actor=viewer, item_id=item_id, amount=amount)
    return outcome_of(request, viewer, attempt(press))


@members_only
@require_POST
def item_use(request: PageRequest, viewer: Member, item_id: UUID, in_use: bool) -> HttpResponse:
    press = partial(actions.item_update, actor=viewer, item_id=item_id, in_use=in_use)
    return outcome_of(request, viewer, attempt(press))


@members_only
@require_POST
def item_remove(request: PageRequest, viewer: Member, item_id: UUID) -> HttpResponse:
    holder = get_own_item(viewer, item_id).character
    actions.item_remove(actor=viewer, item_id=item_id)
    return _done(request, viewer, holder)


@members_only
@get_or_post
def money_give(
    request: PageRequest, viewer: Member, character_id: UUID | None = None
) -> HttpResponse:
    giver = _own_holder(viewer, character_id)
    form = forms.MoneyMoveForm(viewer, posted(request), giver)
    form.initial["counter"] = request.GET.get("counter")
    if form.is_valid():
        data = dict(form.cleaned_data)
        with errors_shown_on(form):
            money_move(actor=viewer, from_id=character_id, to_id=data.pop("to"), **data)
            return _done(request, viewer, giver)
    verb, lacks_money = "Give" if giver else "Take", not form.counters
    return dialog(
        request, f"{verb} money", MOVE_FORM, form=form, submit=verb, lacks_money=lacks_money
    )


@members_only
@get_or_post
def stash_money_adjust(request: PageRequest, viewer: Member) -> HttpResponse:
    require_player_or_gm(viewer)
    form = forms.StashMoneyForm(viewer, posted(request))
    if form.is_valid():
        data = form.cleaned_data
        amount = -data["amount"] if data["spent"] else data["amount"]
        with errors_shown_on(form):
            stash_adjust(
                actor=viewer, counter=data["counter"], amount=amount, reason=data["reason"]
            )
            return _done(request, viewer, None)
    return dialog(request, "The stash’s money", "scenes/belongings/money_form.html", form=form)


def _own_holder(viewer: Member, character_id: UUID | None) -> Holder:
    require_player_or_gm(viewer)
    return get_controlled_character(viewer, character_id) if character_id else None


def _done(request: PageRequest, viewer: Member, holder: Holder) -> HttpResponse:
    """With script, a sheet or the stash's page fetches what has changed on it by itself."""
    if request.htmx:
        return dialog_done(request, viewer, drawn=drawn_afresh(viewer, STASH_PANEL))
    return redirect(holder) if holder else redirect("stash", viewer.campaign_id)
