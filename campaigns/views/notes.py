"""The wiki's index, and a page."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from campaigns.access import browsing
from campaigns.access import notes as access
from campaigns.actions.notes import page_delete
from campaigns.forms.notes import NoteSearchForm
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.views.shelves import shelves

NOTES_A_PAGE = 48


@members_only
def index(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = NoteSearchForm(request.GET)
    status = 400 if form.errors else 200
    chosen = {name: form.cleaned_data.get(name, "") for name in form.fields}
    query, kind, tag = chosen["q"], chosen["kind"], chosen["tag"]
    found = access.matching_notes(viewer, query) if query else access.pages(viewer)
    of_kind = browsing.of_kind(found, kind) if kind else found
    tagged = browsing.tagged(found, tag) if tag else found
    notes = (of_kind & tagged).defer("search_text", "open_search_text", "character__gear")
    context = {
        "form": form,
        "query": query,
        "kind": kind,
        "tag": tag,
        # Each count is of what its link would lead to.
        "kinds": shelves(browsing.kinds_of(tagged), "kind", chosen),
        "tags": shelves(browsing.tags_of(of_kind), "tag", chosen),
        "notes": Paginator(notes, NOTES_A_PAGE).get_page(request.GET.get("page")),
    }
    return TemplateResponse(request, "campaigns/notes/index.html", context, status=status)


@members_only
def page(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    note = access.get_page(viewer, note_id)
    readers = viewer.campaign.members.filter(id__in=note.readers).order_by("name", "id")
    context = {"note": note, "may_edit": access.may_edit(viewer, note), "readers": readers}
    return TemplateResponse(request, "campaigns/notes/page.html", context)


@gms_only
@require_POST
def page_remove(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    page_delete(actor=viewer, note_id=note_id)
    messages.success(request, "The page is deleted.")
    return redirect("notes", viewer.campaign_id)
