"""Writing a page, or the note of a session or a character."""

from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_shown_on, form_page, posted
from accounts.once.pages import keyed_by_its_token, repeatable
from campaigns.access import notes as access
from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.forms.notes import NewPageForm, NoteForm, PreviewedNoteForm, PreviewForm
from campaigns.forms.pages import Audience, page_form
from campaigns.models import Member, Note
from campaigns.policies import View, members_only
from campaigns.views.editing import saves_in_turn

EDITOR = "campaigns/notes/edit.html"
PREVIEW = "campaigns/notes/preview.html"
UNSAVED = "campaigns/notes/unsaved.html"
SECRET_AGAIN = (
    "Someone opened this page to the players while you were editing it. You wrote for GMs only, "
    "so it is for GMs only again."
)
NARROWED_AGAIN = (
    "Someone opened this page to more readers while you were editing it. You did not write for "
    "them, so it is closed to them again."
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
            sent = page_form(request.POST, _blank_page(viewer), viewer)
            form = page_form(None, _blank_page(viewer), viewer)
            form.initial.update({f.name: f.data for f in sent.visible_fields() if f.data})
            # None of it is stored, so all of it counts as typed.
            form.initial["shown"] = {}
            # Any other note had no box to say that it was secret, as one on an NPC is.
            if "title" not in request.POST:
                form.initial["for_gms"] = Audience.GMS
            context = {"form": form, "is_gone": is_gone, "reason": "" if is_gone else str(refusal)}
            return TemplateResponse(request, UNSAVED, context, status=404 if is_gone else 403)

    return kept


@members_only
@keyed_by_its_token
@keeps_typed_text
def page_new(request: HttpRequest, viewer: Member) -> HttpResponse:
    access.require_editor(viewer, page := _blank_page(viewer))
    form = page_form(posted(request), page, viewer)
    if form.is_valid():
        with errors_shown_on(form):
            return redirect(page_create(actor=viewer, **form.changes))
    if form.is_bound:
        return _editor(request, form)
    begun = NewPageForm(request.GET).values()
    for name in begun.keys() & form.fields.keys():
        form.suggest(name, begun[name])
    # The link that led here may have been drawn before the page was written.
    namesakes = access.pages(viewer).filter(title__any_case=begun.get("title", ""))
    return _editor(request, form, namesake=namesakes.first() if begun else None)


@members_only
@keeps_typed_text
@saves_in_turn
def page_edit(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    note = access.get_page(viewer, note_id)
    access.require_editor(viewer, note)
    form = page_form(posted(request), note, viewer)
    if form.is_valid():
        with errors_shown_on(form):
            saved = page_update(actor=viewer, note_id=note_id, **form.changes)
            if form.kept_secret:
                was_for_gms = form["for_gms"].data == Audience.GMS
                messages.warning(request, SECRET_AGAIN if was_for_gms else NARROWED_AGAIN)
            return redirect(saved)
    return _editor(request, form, note=note)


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
    return _editor(request, form, note=note)


@members_only
@repeatable
@require_POST
def preview(request: HttpRequest, viewer: Member) -> HttpResponse:
    """For script. A note that has gone meanwhile is previewed as a new one."""
    access.require_editor(viewer, blank := _blank_page(viewer))
    named = PreviewedNoteForm(request.GET)
    ids = [named.cleaned_data["note"]] if named.is_valid() else []
    note = access.readable_notes(viewer).filter(id__in=ids).first() or blank
    form = PreviewForm(request.POST, note, viewer)
    return TemplateResponse(request, PREVIEW, {"preview": form}, status=400 if form.errors else 200)


def _blank_page(viewer: Member) -> Note:
    return Note(campaign=viewer.campaign, revision=0)


def _editor(request: HttpRequest, form: NoteForm, **context: Note | None) -> HttpResponse:
    response = form_page(request, EDITOR, {"form": form, **context})
    if form.clashes:
        response.status_code = 409
    elif form.is_previewed:
        response.status_code = 200
    return response
