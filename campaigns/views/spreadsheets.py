"""Importing, with a preview, and downloading. Only saving holds a database connection for long."""

from collections.abc import Iterable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.once.pages import happens_once, repeatable
from accounts.turns import slow_work
from campaigns.access.roles import require_player_or_gm
from campaigns.access.saved_tests import require_tests
from campaigns.downloads import attachment
from campaigns.forms.import_preview import PreviewForm
from campaigns.forms.spreadsheets import SpreadsheetForm
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.sheets.pairing import Stored
from campaigns.spreadsheets.characters import CharacterImporter, character_layout, character_rows
from campaigns.spreadsheets.downloading import WRITERS
from campaigns.spreadsheets.importing import Importer, Plan
from campaigns.spreadsheets.layouts import Layout, Paths
from campaigns.spreadsheets.saved_tests import SavedTestImporter, saved_test_layout, saved_test_rows
from campaigns.spreadsheets.tables import Table


@members_only
@repeatable  # `_save` spends the form's key, so that the reading is outside its transaction.
def characters_import(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player_or_gm(viewer)
    return _import(request, viewer, CharacterImporter, "characters")


@gms_only
@repeatable
def saved_tests_import(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_tests(viewer)
    return _import(request, viewer, SavedTestImporter, "saved_tests")


@members_only
def characters_export(
    request: HttpRequest, viewer: Member, extension: str, empty: bool = False
) -> HttpResponse:
    with errors_flashed(request):
        return characters_response(viewer, extension, empty=empty)
    return redirect("characters", viewer.campaign_id)


@members_only
def saved_tests_export(
    request: HttpRequest, viewer: Member, extension: str, empty: bool = False
) -> HttpResponse:
    return saved_tests_response(viewer, extension, empty=empty)


def characters_response(viewer: Member, extension: str, *, empty: bool) -> HttpResponse:
    rows = [] if empty else character_rows(viewer)
    return _download("characters", extension, character_layout(viewer.campaign), rows)


def saved_tests_response(viewer: Member, extension: str, *, empty: bool) -> HttpResponse:
    require_tests(viewer)
    name = f"{viewer.campaign.rules.saved_test_name}s"
    rows = [] if empty else saved_test_rows(viewer)
    return _download(name, extension, saved_test_layout(viewer.campaign), rows)


def _import(
    request: HttpRequest, viewer: Member, kind: type[Importer[Stored]], subject: str
) -> HttpResponse:
    """`subject` names both the template and the page that lists what was imported."""
    upload = SpreadsheetForm(posted(request), request.FILES or None)
    if upload.is_valid():
        preview = _read(request, upload, kind(viewer))
        if upload.was_previewed:
            # Even with faults. A second sending finds the sheets changed by the first.
            answer = _save(request, preview=preview, subject=subject)
            if not isinstance(answer, HttpResponseBadRequest):
                return answer
        if preview:
            with errors_shown_on(upload):
                return _preview(request, preview)
    context = {"form": upload, "headings": kind.layout_in(viewer.campaign).headings}
    return form_page(request, f"campaigns/spreadsheets/{subject}.html", context)


def _read(
    request: HttpRequest, upload: SpreadsheetForm, importer: Importer[Stored]
) -> PreviewForm[Stored] | None:
    """None if the file has faults, which are then on the upload's form."""
    with errors_shown_on(upload), slow_work():
        plan = Plan(importer, Table(importer.layout, upload.grid(importer.layout.fit)))
        if not upload.was_previewed:
            plan.check()
        preview = PreviewForm(request.POST if upload.was_previewed else None, plan)
        preview.full_clean()
        return preview
    return None


@happens_once
def _save(request: HttpRequest, preview: PreviewForm[Stored] | None, subject: str) -> HttpResponse:
    """A bad request stands for "nothing was saved", which leaves the key unspent."""
    if preview and preview.is_valid() and not preview.cleaned_data["again"]:
        importer = preview.plan.importer
        with errors_shown_on(preview):
            saved = preview.plan.carry_out(preview.new_columns)
            messages.success(request, f"Imported {saved:,} {importer.noun}{pluralize(saved)}.")
            return redirect(subject, importer.viewer.campaign_id)
    return HttpResponseBadRequest()


def _preview(request: HttpRequest, form: PreviewForm[Stored]) -> HttpResponse:
    with slow_work():
        context = {"form": form, **form.drawn()}
    status = 400 if form.errors else 200
    return TemplateResponse(request, "campaigns/spreadsheets/preview.html", context, status=status)


def _download(name: str, extension: str, layout: Layout, rows: Iterable[Paths]) -> HttpResponse:
    if extension not in WRITERS:
        raise Http404
    write, content_type = WRITERS[extension]
    with slow_work():
        content = write(layout.write(rows))
    return HttpResponse(content, content_type, headers=attachment(name, f".{extension}"))
