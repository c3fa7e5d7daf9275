from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from urllib.parse import urlencode

from django.core.exceptions import ValidationError
from django.http import HttpResponseBase, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django_htmx.http import push_url

from accounts.policies import SignedInRequest, signed_in
from campaigns.access.members import memberships
from campaigns.models import Campaign, GameSession, Member
from campaigns.policies import members_only
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import see_all
from rolls.history.exports import Format, own_rolls_download, rolls_download
from rolls.history.filters import RollFilter
from rolls.history.own_rolls import COMMON_FILTERS, in_each_campaign, own_rolls
from rolls.history.paging import CURSOR, Page, page_across, page_of
from rolls.history.players_version import reader_of
from rolls.models import Roll
from rolls.statistics.skills import lacks_only_its_skill


@dataclass(frozen=True)
class Group:
    """A run of rolls from one session, or from between sessions."""

    campaign: Campaign
    session: GameSession | None
    rolls: list[SeenRoll]


@members_only
def history(request: SignedInRequest, viewer: Member) -> TemplateResponse:
    found = RollFilter(request.GET, viewer=viewer)
    return _history_page(
        request,
        "rolls/history/campaign.html",
        found,
        found.offered,
        [viewer],
        lambda cursor: page_of(viewer, found.qs, cursor),
    )


@members_only
def history_download(
    request: SignedInRequest, viewer: Member, file_format: Format
) -> HttpResponseBase:
    found = RollFilter(request.GET, viewer=reader_of(request, viewer))
    if not found.is_valid():
        return redirect(reverse("history", args=[viewer.campaign_id], query=request.GET))
    return rolls_download(file_format, found.viewer, found.qs, found.chosen.get("session", ""))


@signed_in
def my_history(request: SignedInRequest) -> TemplateResponse:
    filters = in_each_campaign(memberships(request.user), request.GET)
    if not filters:
        return TemplateResponse(request, "rolls/history/mine.html")
    selections = own_rolls(filters)
    return _history_page(
        request,
        "rolls/history/mine.html",
        filters[0],
        COMMON_FILTERS,
        selections,
        lambda cursor: page_across(selections, cursor),
    )


@signed_in
def my_history_download(request: SignedInRequest, file_format: Format) -> HttpResponseBase:
    filters = in_each_campaign(memberships(request.user), request.GET)
    if not (filters and filters[0].is_valid()):
        return redirect(reverse("my_history", query=request.GET))
    return own_rolls_download(file_format, own_rolls(filters))


def _history_page(
    request: SignedInRequest,
    template: str,
    found: RollFilter,
    names: Iterable[str],
    viewers: Iterable[Member],
    read_page: Callable[[str | None], Page],
) -> TemplateResponse:
    in_use = _in_use(request.GET, names)
    cursor, page, problem = request.GET.get(CURSOR), Page([], None), ""
    try:
        if found.is_valid():
            page = read_page(cursor)
    except ValidationError as error:
        problem = error.messages[0]
    lost_skill = lacks_only_its_skill(found.viewer, found.form)
    context = {
        "form": found.form,
        "fields": [found.form[name] for name in names if name != "q"],
        "filter_count": len(in_use.keys() - {"q"}),
        "query": urlencode(in_use),
        "groups": _groups(page.rolls, viewers),
        "shown": len(page.rolls),
        "is_first_page": not cursor,
        "next_query": page.next_cursor and urlencode({**in_use, CURSOR: page.next_cursor}),
        "problem": problem,
        "lost_skill": lost_skill,
        "remarks": found.remarks,
    }
    status = 400 if problem or not (found.is_valid() or lost_skill) else 200
    response = TemplateResponse(request, template, context, status=status)
    if request.htmx:
        response.template_name = "rolls/history/finder.html"
        # Unlike the form's own address, this one leaves the blank filters out.
        push_url(response, f"{request.path}?{context['query']}".removesuffix("?"))
    patch_vary_headers(response, ["HX-Request"])
    return response


def _groups(rolls: Iterable[Roll], viewers: Iterable[Member]) -> list[Group]:
    viewer_in = {viewer.campaign_id: viewer for viewer in viewers}
    runs = groupby(rolls, key=lambda roll: (viewer_in[roll.campaign_id], roll.session))
    return [
        Group(viewer.campaign, session, see_all(run, viewer)) for (viewer, session), run in runs
    ]


def _in_use(data: QueryDict, names: Iterable[str]) -> dict[str, str]:
    return {name: value for name in names if (value := data.get(name))}
