"""The clocks' pages, and the GM's dialogs and buttons."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.form_handling import errors_shown_on, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.views.editing import saves_in_turn
from rolls.access.rolls import get_roll, see_all
from rolls.live.dialogs import DIALOG, dialog, dialog_done
from rolls.live.patches import attempt, outcome_of
from rolls.table.panels import drawn_afresh
from scenes.access.clocks import all_clocks, get_clock, rolls_that_moved, see_clock, see_moves
from scenes.actions import clock_feeding
from scenes.actions import clocks as actions
from scenes.clocks.effects import effect_on
from scenes.clocks.feeders import feeders_of
from scenes.clocks.forms import ClockForm, FeedForm, StepsForm
from scenes.clocks.panel import CLOCKS_PANEL
from scenes.clocks.worth import worth_of

ROLLS_ON_A_PAGE = 20
FORM = "scenes/clocks/form.html"


@members_only
@require_safe
def clock_list(request: PageRequest, viewer: Member) -> HttpResponse:
    groups = {name: list(map(see_clock, each)) for name, each in vars(all_clocks(viewer)).items()}
    return TemplateResponse(request, "scenes/clocks/list.html", groups)


@members_only
@require_safe
def clock_page(request: PageRequest, viewer: Member, clock_id: UUID) -> HttpResponse:
    clock = get_clock(viewer, clock_id)
    pages = Paginator(rolls_that_moved(viewer, clock), ROLLS_ON_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    context = {"clock": see_clock(clock), "page": page, "moves": see_moves(page, viewer)}
    if viewer.is_gm:
        feeders = feeders_of(viewer.campaign)
        context["tests"] = [label for name, label in feeders.items() if name in clock.tests]
        context["rolled_by"] = clock.rolled_by
    return TemplateResponse(request, "scenes/clocks/page.html", context)


@gms_only
@require_http_methods(["GET", "POST"])
def clock_create(request: PageRequest, viewer: Member) -> HttpResponse:
    form = ClockForm(posted(request), viewer.campaign, None)
    if form.is_valid():
        with errors_shown_on(form):
            clock = actions.clock_create(actor=viewer, **form.settings)
            return _done(request, viewer, clock.get_absolute_url())
    clocks = all_clocks(viewer)
    away = clocks.crowded_out + clocks.put_away
    return dialog(request, "New clock", FORM, form=form, submit="Put it on the table", away=away)


@gms_only
@require_http_methods(["GET", "POST"])
@saves_in_turn
def clock_edit(request: PageRequest, viewer: Member, clock_id: UUID) -> HttpResponse:
    clock = get_clock(viewer, clock_id)
    form = ClockForm(posted(request), viewer.campaign, clock)
    if form.is_valid():
        with errors_shown_on(form):
            clock = actions.clock_update(actor=viewer, clock_id=clock_id, **form.settings)
            return _done(request, viewer, clock.get_absolute_url())
    return dialog(request, clock.name, FORM, form=form, submit="Save", clock=clock)


@gms_only
@require_POST
def clock_move(request: PageRequest, viewer: Member, clock_id: UUID) -> HttpResponse:
    form = StepsForm(request.POST)
    steps = form.cleaned_data["steps"] if form.is_valid() else 0
    return _press(request, viewer, clock_id, partial(actions.clock_move, steps=steps))


@gms_only
@repeatable
@require_POST
def clock_put_away(request: PageRequest, viewer: Member, clock_id: UUID) -> HttpResponse:
    return _press(request, viewer, clock_id, actions.clock_put_away, gone=[DIALOG])


@gms_only
@require_POST
def clock_bring_back(request: PageRequest, viewer: Member, clock_id: UUID) -> HttpResponse:
    return _press(request, viewer, clock_id, actions.clock_bring_back, gone=[DIALOG])


@gms_only
@require_POST
def clock_delete(request: PageRequest, viewer: Member, clock_id: UUID) -> HttpResponse:
    actions.clock_delete(actor=viewer, clock_id=clock_id)
    messages.success(request, "The clock is deleted.")
    return redirect("clocks", viewer.campaign_id)


@gms_only
@require_http_methods(["GET", "POST"])
def clock_feed(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    """From a card: a button for each clock, which says how far it would move."""
    roll, form = get_roll(viewer, roll_id), FeedForm(posted(request), viewer)
    if form.is_valid():
        with errors_shown_on(form):
            clock_id, steps = form.cleaned_data["clock"], form.cleaned_data["steps"]
            clock_feeding.clock_feed(actor=viewer, clock_id=clock_id, roll_id=roll_id, steps=steps)
            cards = see_all([get_roll(viewer, roll_id)], viewer)
            return _done(request, viewer, roll.get_absolute_url(), rolls=cards)
    clocks = all_clocks(viewer)
    rows = [
        (see_clock(clock), worth_of(clock, roll), effect_on(roll, clock))
        for clock in clocks.on_the_table + clocks.crowded_out
    ]
    body = "scenes/clocks/feed.html"
    return dialog(request, "Move a clock", body, form=form, rows=rows, audience=roll.audience)


def _done(request: PageRequest, viewer: Member, page: str, **pieces: object) -> HttpResponse:
    """Without script the form was a page of its own, and `page` is where its result shows."""
    if not request.htmx:
        return redirect(page)
    return dialog_done(request, viewer, drawn=drawn_afresh(viewer, CLOCKS_PANEL), **pieces)


def _press(
    request: PageRequest,
    viewer: Member,
    clock_id: UUID,
    action: Callable[..., object],
    **pieces: object,
) -> HttpResponse:
    failure = attempt(partial(action, actor=viewer, clock_id=clock_id))
    return outcome_of(request, viewer, failure, drawn=drawn_afresh(viewer, CLOCKS_PANEL), **pieces)
