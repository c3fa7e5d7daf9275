"""Editing a campaign's rulebook, in a form or as text, with its odds and a trial roll beside it."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import form_page, posted
from accounts.once.pages import repeatable
from accounts.turns import slow_work
from campaigns.access.rulebooks import get_rulebook, rulebook_versions
from campaigns.actions.rulebooks import rulebook_save
from campaigns.forms.rulebooks.editors import (
    Draft,
    Editor,
    TextEditor,
    UploadForm,
    posted_editor,
)
from campaigns.forms.rulebooks.trial import TrialForm
from campaigns.models import Member, RulebookVersion
from campaigns.policies import gms_only
from campaigns.rulebooks.history import Step
from campaigns.rulebooks.reading import book_in, checked_rulebook
from campaigns.views.rulebooks import version_asked_for

PAGE = "campaigns/rulebooks/editor.html"


@gms_only
def edit(request: HttpRequest, viewer: Member, view: type[Editor]) -> HttpResponse:
    """Either view posts to its own address to save, and to the other's to switch."""
    current = get_rulebook(viewer)
    if request.method != "POST":
        return _opened(request, viewer, view, current)
    editor = posted_editor(request.POST, current)
    with editor.refusals_shown(current):
        if editor.is_valid() and (draft := editor.draft()):
            if not isinstance(editor, view):
                editor = view.showing(draft, current)
            elif "preview" not in request.POST:
                _save(request, viewer, draft)
                return redirect(view.url_name, viewer.campaign_id)
    return _page(request, viewer, editor, current)


@gms_only
@repeatable
@require_POST
def preview(request: HttpRequest, viewer: Member) -> HttpResponse:
    current = get_rulebook(viewer)
    with slow_work():
        context = _beside(request, posted_editor(request.POST, current), current)
    return TemplateResponse(request, "campaigns/rulebooks/preview.html", context)


@gms_only
def upload(request: HttpRequest, viewer: Member) -> HttpResponse:
    current, form = get_rulebook(viewer), UploadForm(posted(request), request.FILES or None)
    if not form.is_valid():
        return form_page(request, "campaigns/rulebooks/upload.html", {"form": form})
    draft = Draft(form.cleaned_data["file"], current.number)
    editor = TextEditor.showing(draft, current)
    with editor.refusals_shown(current):
        _save(request, viewer, draft)
        return redirect("rulebook", viewer.campaign_id)
    return _page(request, viewer, editor, current)


def _opened(
    request: HttpRequest, viewer: Member, view: type[Editor], current: RulebookVersion
) -> HttpResponse:
    source = version_asked_for(request, viewer)
    draft = Draft(source.text, current.number)
    if source != current:
        messages.info(request, f"This is version {source.number}. Save to put it back in play.")
    try:
        with slow_work():
            editor = view.showing(draft, current)
    except ValidationError as error:
        messages.info(request, error.messages[0])
        editor = TextEditor.showing(draft, current)
    return _page(request, viewer, editor, current)


def _save(request: HttpRequest, viewer: Member, draft: Draft) -> None:
    saved = rulebook_save(actor=viewer, text=draft.text, version=draft.version)
    if saved.is_new:
        messages.success(
            request, f"Saved as version {saved.rulebook.number}, which is now in play."
        )
    else:
        messages.info(request, f"Nothing differs from version {saved.rulebook.number}.")
    for notice in saved.notices:
        messages.warning(request, notice)


def _page(
    request: HttpRequest, viewer: Member, editor: Editor, current: RulebookVersion
) -> HttpResponse:
    context = {"current": current, "refused": editor.problems}
    if editor.clashed:
        begun = rulebook_versions(viewer).filter(number=editor.begun_at).first()
        context["theirs"] = Step(begun, current)
    status = 409 if editor.clashed else 400 if editor.errors else 200
    return TemplateResponse(
        request, PAGE, context | _beside(request, editor, current), status=status
    )


def _beside(request: HttpRequest, editor: Editor, current: RulebookVersion) -> dict[str, object]:
    """Without a `preview`, the editor has problems to show in its place."""
    trial = TrialForm(request.POST)
    context: dict[str, object] = {"editor": editor, "trial": trial}
    with editor.refusals_shown(current):
        if not editor.problems and (draft := editor.draft()):
            _, book = checked_rulebook(draft.text)
            context["preview"] = trial.preview(book, book_in(current.text))
    return context
