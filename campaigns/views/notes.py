from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_shown_on, form_page, posted
from accounts.once.pages import keyed_by_its_token
from campaigns.access import notes as access
from campaigns.actions.notes import note_write, page_create, page_delete, page_update
from campaigns.forms.notes import GMPageForm, NoteForm, NoteSearchForm, PageForm
from campaigns.models import Member, Note
from campaigns.policies import View, gms_only, members_only
from campaigns.views.editing import saves_in_turn

NOTES_A_PAGE = 48
EDITOR = "campaigns/notes/edit.html"
UNSAVED = "campaigns/notes/unsaved.html"
SECRET_AGAIN = (
    "Someone opened this page to the players while you were editing it. You wrote for GMs only, "
    "so it is for GMs only again."
)


def keeps_typed_text(view: View) -> View:
    """A note can be deleted or closed while someone types. Their text can become a new page."""

    @wraps(view)
    def kept(request: HttpRequest, viewer: Member, **kwargs: object) -> HttpResponseBase:
        try:
            return view(request, viewer, **kwargs)
        except (Http404, PermissionDenied) as refusal:
            if not request.POST.get("body"):
                raise
            is_gone = isinstance(refusal, Http404)
            form = _page_form(None, _blank_page(viewer), viewer)
            form.initial.update({n: request.POST.get(n) for n in ("title", "body", "for_gms")})
            # None of it is stored, so all of it counts as typed.
            form.initial["shown"] = {}
            # Any other note had no box to say that it was secret, as one on an NPC is.
            if "title" not in request.POST:
                form.initial["for_gms"] = True
            context = {"form": form, "is_gone": is_gone, "reason": "" if is_gone else str(refusal)}
            return TemplateResponse(request, UNSAVED, context, status=404 if is_gone else 403)

    return kept


@members_only
def index(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = NoteSearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    notes = access.matching_notes(viewer, query) if query else access.pages(viewer)
    page = Paginator(notes, NOTES_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "query": query, "notes": page}
    status = 400 if form.errors else 200
    return TemplateResponse(request, "campaigns/notes/index.html", context, status=status)


@members_only
def page(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    note = access.get_page(viewer, note_id)
    context = {"note": note, "may_edit": access.may_edit(viewer, note)}
    return TemplateResponse(request, "campaigns/notes/page.html", context)


@members_only
@keyed_by_its_token
@keeps_typed_text
def page_new(request: HttpRequest, viewer: Member) -> HttpResponse:
    access.require_editor(viewer, page := _blank_page(viewer))
    form = _page_form(posted(request), page, viewer)
    if form.is_valid():
        with errors_shown_on(form):
            del form.cleaned_data["revision"]
            return redirect(page_create(actor=viewer, **form.cleaned_data))
    return form_page(request, EDITOR, {"form": form})


@members_only
@keeps_typed_text
@saves_in_turn
def page_edit(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    note = access.get_page(viewer, note_id)
    access.require_editor(viewer, note)
    form = _page_form(posted(request), note, viewer)
    if form.is_valid():
        with errors_shown_on(form):
            page_update(actor=viewer, note_id=note_id, **form.changes)
            if form.kept_secret:
                messages.warning(request, SECRET_AGAIN)
            return redirect(note)
    return _editor(request, form, note)


@gms_only
@require_POST
def page_remove(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    page_delete(actor=viewer, note_id=note_id)
    messages.success(request, "The page is deleted.")
    return redirect("notes", viewer.campaign_id)


@members_only
@keeps_typed_text
@saves_in_turn
def note_edit(request: HttpRequest, viewer: Member, for_gms: bool, **subject: UUID) -> HttpResponse:
    """Edit the note of the session or the character that the address names."""
    note = access.get_note_to_edit(viewer, for_gms=for_gms, **subject)
    form = NoteForm(posted(request), note, viewer)
    if form.is_valid():
        with errors_shown_on(form):
            if form.changes:
                note_write(
                    actor=viewer,
                    session_id=note.session_id,
                    character_id=note.character_id,
                    for_gms=for_gms,
                    **form.changes,
                )
            return redirect(note)
    return _editor(request, form, note)


def _blank_page(viewer: Member) -> Note:
    return Note(campaign=viewer.campaign, revision=0)


def _page_form(data: QueryDict | None, page: Note, viewer: Member) -> PageForm:
    return (GMPageForm if viewer.is_gm else PageForm)(data, page, viewer)


def _editor(request: HttpRequest, form: NoteForm, note: Note) -> HttpResponse:
    response = form_page(request, EDITOR, {"form": form, "note": note})
    if form.clashes:
        response.status_code = 409
    return response
