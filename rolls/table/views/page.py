"""The table page, and the forms on it that roll."""

from django.contrib import messages
from django.forms import Media
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from accounts.policies import PageRequest
from campaigns.access.events import latest_cursor
from campaigns.access.roles import require_gm
from campaigns.events.kinds import EVENT_KINDS
from campaigns.models import Campaign, Member
from campaigns.policies import members_only
from rolls.access.rolls import see_all
from rolls.access.rosters import Roster
from rolls.access.visibility import onlooker
from rolls.actions.requests import request_open
from rolls.actions.rolling import roll_make
from rolls.live.delivery import standing
from rolls.live.patches import patch
from rolls.log.selections import Part, Selection
from rolls.log.stretches import Stretch
from rolls.table.boards import board_after
from rolls.table.forms.base import TabForm
from rolls.table.forms.dice import FreeDiceForm
from rolls.table.forms.leaving_out import tick_boxes
from rolls.table.forms.setup import SetupForm
from rolls.table.forms.single import SheetForm
from rolls.table.forms.tabs import TABS, ContestForm, PartyForm
from rolls.table.panels import PANELS
from rolls.table.party import party_of
from rolls.table.previews import odds_grid, preview, rationed

LOG_LENGTH, LONGEST_LOG = 20, 60
RULES_CHANGED = "The rules have changed."


@members_only
@require_safe
@vary_on_headers("HX-Request")
@cache_control(private=True, no_store=True)  # Going Back must not bring a spent key back.
def table(request: PageRequest, viewer: Member) -> HttpResponse:
    return draw_table(request, viewer, _new_form(viewer, request.GET) if viewer.can_play else None)


@members_only
@require_safe
def table_display(request: PageRequest, viewer: Member) -> HttpResponse:
    """For a shared screen: whoever opens it, it shows what a spectator may see."""
    context = _live_context(Roster(onlooker(viewer.campaign)), QueryDict())
    context |= {"standing": standing(viewer), "is_display": True}
    return TemplateResponse(request, "rolls/table/display.html", context)


@members_only
@require_POST
def table_submit(request: PageRequest, viewer: Member, panel: str) -> HttpResponse:
    if _has_gone(viewer, panel):
        return _back_to_the_first_tab(request, viewer, TABS[panel])
    tab = _tab(viewer, panel)
    if "from_sheet" in request.POST and SheetForm.is_part_of(viewer.campaign.rules):
        tab = SheetForm
    form = tab(viewer, request.POST)
    intent = request.POST.get("intent", "roll")
    if intent not in ("roll", "ask"):  # Only drawn again, with another opponent, say.
        context = _odds(viewer, form) if intent == "odds" else {}
        form.errors.clear()
        return draw_table(request, viewer, form, 200, **context)
    if form.is_valid():
        with form.showing_errors():
            pieces = {"fresh_key": "panel-key", **_act(viewer, form, ask=intent == "ask")}
            if request.htmx:
                return patch(request, 200, **pieces)
            return redirect(form.address_of(panel))
    if request.htmx and "from_sheet" in request.POST:
        failure = " ".join(form.messages)
        return patch(request, form.status, fresh_key="panel-key", failure=failure)
    return draw_table(request, viewer, form, status=form.status)


@members_only
@require_safe
def table_odds(request: PageRequest, viewer: Member, panel: str) -> HttpResponse:
    if _has_gone(viewer, panel):
        return TemplateResponse(request, "rolls/table/odds.html", {"hint": RULES_CHANGED})
    form = _tab(viewer, panel)(viewer, request.GET)
    return TemplateResponse(request, "rolls/table/odds.html", {"form": form, **_odds(viewer, form)})


def _has_gone(viewer: Member, name: str) -> bool:
    """Whether an edit of the rulebook has taken this tab away from a page that is still open."""
    return name in TABS and not TABS[name].is_part_of(viewer.campaign.rules)


def _back_to_the_first_tab(
    request: PageRequest, viewer: Member, gone: type[TabForm]
) -> HttpResponse:
    messages.warning(request, f"{RULES_CHANGED} This game has no test for the {gone.title} tab.")
    form = _tabs(viewer)[0](viewer, initial={"audience": request.POST.get("audience")})
    address = form.address_of(form.name)
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)


def _tab(viewer: Member, name: str) -> type[TabForm]:
    """Addresses call it `panel`."""
    if name not in TABS:
        raise Http404
    if TABS[name].for_gms:
        require_gm(viewer)
    return TABS[name]


def _tabs(viewer: Member) -> list[type[TabForm]]:
    in_the_game = (tab for tab in TABS.values() if tab.is_part_of(viewer.campaign.rules))
    return [tab for tab in in_the_game if viewer.is_gm or not tab.for_gms]


def _new_form(viewer: Member, query: QueryDict) -> TabForm:
    """Other pages link here with `?character=` and `?test=`, a skill or a saved test."""
    test, name = query.get("test", ""), query.get("panel", _tabs(viewer)[0].name)
    initial = {"test": test, "saved_test": test}
    initial |= {key: query.get(key, "") for key in ("audience", "dice") if key in query}
    if "character" in query:
        initial["sides.0.character"] = query.get("character", "")
    opposed_tests = viewer.campaign.saved_tests.filter(opposed=True).values_list("id", flat=True)
    if test and test in map(str, opposed_tests):
        name = ContestForm.name
    if _has_gone(viewer, name):
        name = _tabs(viewer)[0].name
    return _tab(viewer, name)(viewer, initial=initial)


def _act(viewer: Member, form: TabForm, *, ask: bool) -> dict[str, object]:
    if isinstance(form, FreeDiceForm):
        return {"rolls": see_all(form.roll(), viewer)}
    assert isinstance(form, SetupForm)
    form.check_it_was_seen()
    if not (ask or form.must_ask):
        return {"rolls": see_all(roll_make(actor=viewer, spec=form.spec(), key=form.key), viewer)}
    asked = request_open(actor=viewer, spec=form.spec(), key=form.key)
    return {"boards": board_after(viewer, asked)}


def _odds(viewer: Member, form: TabForm) -> dict[str, object]:
    if isinstance(form, SetupForm) and form.is_valid():
        with form.showing_errors():
            if isinstance(form, PartyForm):
                grid = odds_grid(viewer, form.spec())
                return {"grid": grid, "brought": grid.brought}
            forecasts = preview(viewer, form.spec())
            veiled = forecasts[0].audience if forecasts[0].audience != form.audience else ""
            brought = tick_boxes(each for forecast in forecasts for each in forecast.brought)
            return {"forecasts": rationed(forecasts), "veiled_as": veiled, "brought": brought}
    return {"hint": _first_mistake(form)}


def _first_mistake(form: TabForm) -> str:
    """It stands in place of the odds, away from its field, so it names a game's own choice."""
    for name, errors in form.errors.items():
        return f"{form[name].label}: {errors[0]}" if "pick." in name else str(errors[0])
    return ""


def draw_table(
    request: PageRequest, viewer: Member, form: TabForm | None, status: int = 200, **more: object
) -> TemplateResponse:
    context, is_panel = {"form": form, **more}, form and request.htmx
    roster = Roster(viewer)  # A new one, to be read after the cursor.
    if not is_panel:
        context |= _live_context(roster, request.GET)
    if form:
        form.roster = roster
        form.load_choices()
        context["tabs"] = [(t.name, t.title, form.address_of(t.name)) for t in _tabs(viewer)]
    template = "rolls/table/page.html#panel" if is_panel else "rolls/table/page.html"
    return TemplateResponse(request, template, context, status=status)


def _live_context(roster: Roster, query: QueryDict) -> dict[str, object]:
    viewer = roster.viewer
    cursor = latest_cursor(viewer)
    # The session or the scene may have changed between loading the campaign and the cursor.
    viewer.campaign.refresh_from_db(
        fields=["live_session", "scene", "luck_refilled_at", "tools_used"],
        from_queryset=Campaign.objects.select_related("live_session"),
    )
    log = Stretch.read(Selection(viewer, Part.named(query.get("only"))), _log_length(query))
    return {
        "viewer": viewer,
        "cursor": cursor,
        "standing": standing(viewer),
        "event_kinds": list(EVENT_KINDS),
        "log": log,
        "longest_log": LONGEST_LOG,
        "panels": [(p.template, p.state_for(roster.batch, viewer)) for p in PANELS.values()],
        "panel_media": sum((panel.media for panel in PANELS.values()), Media()),
        "party": party_of(roster),
    }


def _log_length(query: QueryDict) -> int:
    """A link to an entry asks for enough of them to reach it."""
    lengths = {str(each): each for each in range(LOG_LENGTH, LONGEST_LOG + 1)}
    return lengths.get(query.get("entries", ""), LOG_LENGTH)
