from uuid import UUID

from django.http import Http404, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.once.pages import repeatable
from accounts.policies import SignedInRequest
from campaigns.actions.notices import notices_read
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.actions.reading import log_mark_read
from rolls.history.log import Entry, find_in_log, place_in_log
from rolls.history.paging import CURSOR
from rolls.log.forms import ReadForm, SearchForm
from rolls.log.selections import Part, Selection
from rolls.log.stretches import NEWER_SIZE, PAGE_SIZE, Stretch
from rolls.log.unread import first_unread


@members_only
@require_safe
@vary_on_headers("HX-Request")
@cache_control(private=True, no_cache=True)
def log(request: SignedInRequest, viewer: Member) -> TemplateResponse:
    """A search, or entries from further back than the table goes. log.js asks for them alone."""
    form = SearchForm(request.GET)
    if not form.is_valid():
        return TemplateResponse(request, "rolls/log/page.html", {"form": form}, status=400)
    selection = Selection(viewer, Part.named(request.GET.get("only")), form.cleaned_data["q"])
    if at := request.GET.get("at"):
        stretch = Stretch.around(selection, _entry(viewer, _id(at)))
    elif cursor := request.GET.get(CURSOR):
        if not (after := place_in_log(viewer, _id(cursor))):
            raise Http404
        stretch = Stretch.read(selection, PAGE_SIZE, after)
    else:
        stretch = Stretch.read(selection, PAGE_SIZE)
    template = "rolls/log/parts.html#more" if request.htmx else "rolls/log/page.html"
    return TemplateResponse(request, template, {"form": form, "log": stretch})


@members_only
@require_safe
def log_entry(request: SignedInRequest, viewer: Member, logged_id: UUID) -> HttpResponse:
    """Lead to the table while the entry is recent, so that its reader can answer."""
    entry = _entry(viewer, logged_id)
    selection = Selection(viewer, Part.named(request.GET.get("only")))
    newer = len(selection.places_since(entry.place, NEWER_SIZE))
    is_listed = entry.kind in selection.kinds and selection.rows(entry.kind).filter(id=logged_id)
    query = {"only": selection.only.value} if selection.only else {}
    if newer < NEWER_SIZE and is_listed:
        page = "table"
        if newer >= PAGE_SIZE // 2:
            query["entries"] = str(newer + PAGE_SIZE)
    else:
        page, query["at"] = "log", str(logged_id)
    return redirect(reverse(page, args=[viewer.campaign_id], query=query, fragment=entry.html_id))


@members_only
@require_safe
@cache_control(private=True, no_store=True)
def log_unread(request: SignedInRequest, viewer: Member) -> TemplateResponse:
    """The line and the way to it, for a table that was out of sight while entries came."""
    only = Part.named(request.GET.get("only"))
    unread = first_unread(Selection(viewer, only))
    context = {"unread": unread, "only": only, "gone": ["unread-line"]}
    return TemplateResponse(request, "rolls/log/parts.html#unread_anew", context)


@members_only
@repeatable
@require_POST
def log_read(request: SignedInRequest, viewer: Member) -> HttpResponse:
    form = ReadForm(request.POST)
    if not form.is_valid():
        problems = (str(each) for errors in form.errors.values() for each in errors)
        return HttpResponseBadRequest(" ".join(problems), content_type="text/plain")
    if seen := form.cleaned_data["seen"]:
        notices_read(user=request.user, subjects=seen)
    if entry_id := form.cleaned_data["to"]:
        log_mark_read(actor=viewer, entry_id=entry_id)
    return HttpResponse(status=204) if request.htmx else redirect("table", viewer.campaign_id)


def _entry(viewer: Member, entry_id: UUID) -> Entry:
    if entry := find_in_log(viewer, entry_id):
        return entry
    raise Http404


def _id(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise Http404 from None
