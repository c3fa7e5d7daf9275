"""Importing, with a preview, and downloading."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from campaigns.access.roles import require_player_or_gm
from campaigns.actions import imports
from campaigns.downloads import attachment
from campaigns.forms.spreadsheets import SpreadsheetForm, signed_lines
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.spreadsheets.characters import character_layout, character_rows, read_characters
from campaigns.spreadsheets.files import Cell, Line, write_csv, write_xlsx
from campaigns.spreadsheets.saved_tests import read_saved_tests, saved_test_layout, saved_test_rows
from campaigns.spreadsheets.tables import Entry, Table

WRITERS = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
MOST_PREVIEWED = 200


@members_only
def characters_import(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player_or_gm(viewer)
    form = SpreadsheetForm(posted(request), request.FILES or None)
    layout = character_layout(viewer.campaign)
    if form.is_valid():
        with errors_shown_on(form):
            lines = form.lines(layout.fit)
            table = read_characters(viewer.campaign, lines, with_npcs=viewer.is_gm)
            if not form.is_confirmed:
                matches = imports.matching_characters(viewer, table.entries)
                return _preview(request, lines, table, matches)
            imports.characters_import(actor=viewer, rows=table.entries, update=form.updates)
            messages.success(request, _imported(len(table.rows), "character"))
            return redirect("characters", viewer.campaign_id)
    context = {"form": form, "headings": layout.headings}
    return form_page(request, "campaigns/spreadsheets/characters.html", context)


@gms_only
def saved_tests_import(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = SpreadsheetForm(posted(request), request.FILES or None)
    layout = saved_test_layout(viewer.campaign)
    if form.is_valid():
        with errors_shown_on(form):
            lines = form.lines(layout.fit)
            table = read_saved_tests(viewer.campaign, lines)
            if not form.is_confirmed:
                matches = imports.matching_saved_tests(viewer, table.entries)
                return _preview(request, lines, table, matches)
            imports.saved_tests_import(actor=viewer, rows=table.entries, update=form.updates)
            noun = viewer.campaign.rules.saved_test_name
            messages.success(request, _imported(len(table.rows), noun))
            return redirect("saved_tests", viewer.campaign_id)
    context = {"form": form, "headings": layout.headings}
    return form_page(request, "campaigns/spreadsheets/saved_tests.html", context)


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


def _preview(
    request: HttpRequest, lines: list[Line], table: Table[Entry], matches: Sequence[object]
) -> HttpResponse:
    shown = zip(table.rows[:MOST_PREVIEWED], matches, strict=False)
    context = {
        "table": table,
        "rows": [([h.write(row[h.path]) for h in table.headings], match) for row, match in shown],
        "updated": sum(match is not None for match in matches),
        "previewed": signed_lines(lines),
    }
    return TemplateResponse(request, "campaigns/spreadsheets/preview.html", context)


def _imported(number: int, noun: str) -> str:
    return f"Imported {number:,} {noun}{'' if number == 1 else 's'}."


def _download(name: str, extension: str, rows: list[list[Cell]]) -> HttpResponse:
    if extension not in WRITERS:
        raise Http404
    write, content_type = WRITERS[extension]
    return HttpResponse(write(rows), content_type, headers=attachment(name, f".{extension}"))
