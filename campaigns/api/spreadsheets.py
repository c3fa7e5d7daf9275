"""Characters and saved tests, in and out. As on the page, nothing waits on the server."""

from typing import Any

from django.core import signing
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.urls import path

from accounts.turns import slow_work
from campaigns.access.roles import require_gm, require_player_or_gm
from campaigns.access.saved_tests import require_tests
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data
from campaigns.api.base.uploads import BYTES, file_parser, uploaded
from campaigns.api.base.views import MemberView
from campaigns.api.spreadsheet_choices import form_for, preview_of, require_valid
from campaigns.api.spreadsheet_shapes import (
    CharactersImportSerializer,
    DownloadQuery,
    SpreadsheetChoicesSerializer,
    SpreadsheetImportedSerializer,
    SpreadsheetImportSerializer,
    SpreadsheetPreviewSerializer,
    SpreadsheetQuery,
)
from campaigns.forms.import_preview import PreviewForm
from campaigns.forms.spreadsheets import unsigned_grid
from campaigns.spreadsheets.characters import CharacterImporter
from campaigns.spreadsheets.files import read_grid
from campaigns.spreadsheets.importing import Importer, Plan
from campaigns.spreadsheets.saved_tests import SavedTestImporter
from campaigns.spreadsheets.tables import Table
from campaigns.spreadsheets.workbooks import CONTENT_TYPE as XLSX
from campaigns.views.spreadsheets import characters_response, saved_tests_response

FILE_PARSERS = [file_parser("a spreadsheet")]


class ImportView(MemberView):
    kind: type[Importer[Any]]

    def first_preview(self) -> Data:
        importer = self.kind(self.viewer)
        with uploaded(self, "the spreadsheet") as file, slow_work():
            grid = read_grid(file, importer.layout.fit, self.query["code_page"])
            plan = Plan(importer, Table(importer.layout, grid))
            plan.check()
            return preview_of(PreviewForm(None, plan))

    def next_preview(self) -> Data:
        require_valid(form := self.read_choices()["form"])
        with slow_work():
            return preview_of(form)

    def read_choices(self) -> Data:
        importer = self.kind(self.viewer)
        with slow_work():
            try:
                grid = unsigned_grid(self.body["previewed"])
            except signing.BadSignature:
                problem = "This is not what a preview gave. Upload the file again."
                raise ValidationError({"previewed": problem}) from None
            return {"form": form_for(Plan(importer, Table(importer.layout, grid)), self.body)}

    def save(self) -> Data:
        # Only here, under the key: a second sending finds the sheets changed by the first.
        require_valid(form := self.body["form"])
        return {"imported": form.plan.carry_out(form.new_columns)}


class CharactersView(ImportView):
    kind = CharacterImporter

    def admit(self) -> None:
        super().admit()
        require_player_or_gm(self.viewer)


class SavedTestsView(ImportView):
    kind = SavedTestImporter

    def admit(self) -> None:
        super().admit()
        require_gm(self.viewer)
        require_tests(self.viewer)


class CharactersUpload(CharactersView):
    only_reads, parser_classes = True, FILE_PARSERS

    @operation(
        "characters_upload",
        query=SpreadsheetQuery,
        upload=BYTES,
        answer=SpreadsheetPreviewSerializer,
    )
    def post(self) -> Data:
        """Read a spreadsheet of characters, and preview its import.

        The body is the file itself: CSV or XLSX, of at most 5 MB and 2,000 rows. Nothing is stored.
        """
        return self.first_preview()


class CharactersPreview(CharactersView):
    only_reads = True

    @operation(
        "characters_preview", body=SpreadsheetChoicesSerializer, answer=SpreadsheetPreviewSerializer
    )
    def post(self) -> Data:
        """Preview an import of characters again, with your choices and the sheets as they are."""
        return self.next_preview()


class CharactersImport(CharactersView):
    @operation(
        "characters_import",
        body=CharactersImportSerializer,
        prepare=ImportView.read_choices,
        answer=SpreadsheetImportedSerializer,
    )
    def post(self) -> Data:
        """Import the characters that you previewed: every row, or none."""
        return self.save()


class SavedTestsUpload(SavedTestsView):
    only_reads, parser_classes = True, FILE_PARSERS

    @operation(
        "saved_tests_upload",
        query=SpreadsheetQuery,
        upload=BYTES,
        answer=SpreadsheetPreviewSerializer,
    )
    def post(self) -> Data:
        """Read a spreadsheet of saved tests, and preview its import (GM).

        The body is the file itself: CSV or XLSX, of at most 5 MB and 2,000 rows. Nothing is stored.
        """
        return self.first_preview()


class SavedTestsPreview(SavedTestsView):
    only_reads = True

    @operation(
        "saved_tests_preview",
        body=SpreadsheetChoicesSerializer,
        answer=SpreadsheetPreviewSerializer,
    )
    def post(self) -> Data:
        """Preview an import of saved tests again, with your choices (GM)."""
        return self.next_preview()


class SavedTestsImport(SavedTestsView):
    @operation(
        "saved_tests_import",
        body=SpreadsheetImportSerializer,
        prepare=ImportView.read_choices,
        answer=SpreadsheetImportedSerializer,
    )
    def post(self) -> Data:
        """Import the saved tests that you previewed: every row, or none (GM)."""
        return self.save()


class CharactersCSV(MemberView):
    @operation("characters_export_csv", query=DownloadQuery, media_type="text/csv")
    def get(self) -> HttpResponse:
        """Download the sheets that you may read, as CSV that imports again."""
        return characters_response(self.viewer, "csv", **self.query)


class CharactersXLSX(MemberView):
    @operation("characters_export_xlsx", query=DownloadQuery, media_type=XLSX)
    def get(self) -> HttpResponse:
        """Download the sheets that you may read, as XLSX that imports again."""
        return characters_response(self.viewer, "xlsx", **self.query)


class SavedTestsCSV(MemberView):
    @operation("saved_tests_export_csv", query=DownloadQuery, media_type="text/csv")
    def get(self) -> HttpResponse:
        """Download the saved tests, as CSV that imports again."""
        return saved_tests_response(self.viewer, "csv", **self.query)


class SavedTestsXLSX(MemberView):
    @operation("saved_tests_export_xlsx", query=DownloadQuery, media_type=XLSX)
    def get(self) -> HttpResponse:
        """Download the saved tests, as XLSX that imports again."""
        return saved_tests_response(self.viewer, "xlsx", **self.query)


urlpatterns = [
    path("characters/export.csv", CharactersCSV.as_view(), name="characters_csv"),
    path("characters/export.xlsx", CharactersXLSX.as_view(), name="characters_xlsx"),
    path("characters/import/", CharactersImport.as_view(), name="characters_import"),
    path("characters/import/upload/", CharactersUpload.as_view(), name="characters_upload"),
    path("characters/import/preview/", CharactersPreview.as_view(), name="characters_preview"),
    path("saved-tests/export.csv", SavedTestsCSV.as_view(), name="saved_tests_csv"),
    path("saved-tests/export.xlsx", SavedTestsXLSX.as_view(), name="saved_tests_xlsx"),
    path("saved-tests/import/", SavedTestsImport.as_view(), name="saved_tests_import"),
    path("saved-tests/import/upload/", SavedTestsUpload.as_view(), name="saved_tests_upload"),
    path("saved-tests/import/preview/", SavedTestsPreview.as_view(), name="saved_tests_preview"),
]
