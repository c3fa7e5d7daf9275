"""Importing, with a preview, and downloading."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from campaigns.access.roles import require_player_or_gm
from campaigns.downloads import attachment
from campaigns.forms.import_preview import PreviewForm
from campaigns.forms.spreadsheets import SpreadsheetForm, signed_grid
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.sheets.pairing import Stored
from campaigns.spreadsheets.characters import CharacterImporter, character_layout, character_rows
from campaigns.spreadsheets.csv_files import write_csv
from campaigns.spreadsheets.grids import Cell
from campaigns.spreadsheets.importing import Importer, Plan
from campaigns.spreadsheets.saved_tests import SavedTestImporter, saved_test_layout, saved_test_rows
from campaigns.spreadsheets.xlsx_files import write_xlsx

WRITERS = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@members_only
def characters_import(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player_or_gm(viewer)
    return _import(request, CharacterImporter(viewer), "characters")


@gms_only
def saved_tests_import(request: HttpRequest, viewer: Member) -> HttpResponse:
    return _import(request, SavedTestImporter(viewer), "saved_tests")


@members_only
def characters_export(
    request: HttpRequest, viewer: Member, extension: str, empty: bool = False
) -> HttpResponse:
    rows = character_layout(viewer.campaign).write([] if empty else character_rows(viewer))
    with errors_flashed(request):
        return _download("characters", extension, rows)
    return redirect("characters", viewer.campaign_id)


@members_only
def saved_tests_export(
    request: HttpRequest, viewer: Member, extension: str, empty: bool = False
) -> HttpResponse:
    rows = saved_test_layout(viewer.campaign).write([] if empty else saved_test_rows(viewer))
    return _download(f"{viewer.campaign.rules.saved_test_name}s", extension, rows)


def _import(request: HttpRequest, importer: Importer[Stored], subject: str) -> HttpResponse:
    """`subject` names both the template and the page that lists what was imported."""
    form, layout = SpreadsheetForm(posted(request), request.FILES or None), importer.layout
    if form.is_valid():
        with errors_shown_on(form):
            plan = Plan(importer, form.grid(layout.fit))
            if form.was_previewed:
                return _confirm(request, PreviewForm(request.POST, plan), subject)
            plan.check()
            return _preview(request, PreviewForm(None, plan))
    context = {"form": form, "headings": layout.headings}
    return form_page(request, f"campaigns/spreadsheets/{subject}.html", context)


def _confirm(request: HttpRequest, form: PreviewForm[Stored], subject: str) -> HttpResponse:
    importer = form.plan.importer
    if form.is_valid() and not form.cleaned_data["again"]:
        with errors_shown_on(form):
            saved = form.plan.carry_out(form.new_columns)
            messages.success(request, f"Imported {saved:,} {importer.noun}{pluralize(saved)}.")
            return redirect(subject, importer.viewer.campaign_id)
    return _preview(request, form)


def _preview(request: HttpRequest, form: PreviewForm[Stored]) -> HttpResponse:
    context = {"form": form, "rows": list(form.rows()), "previewed": signed_grid(form.plan.grid)}
    status = 400 if form.errors else 200
    return TemplateResponse(request, "campaigns/spreadsheets/preview.html", context, status=status)


def _download(name: str, extension: str, rows: list[list[Cell]]) -> HttpResponse:
    if extension not in WRITERS:
        raise Http404
    write, content_type = WRITERS[extension]
    return HttpResponse(write(rows), content_type, headers=attachment(name, f".{extension}"))
