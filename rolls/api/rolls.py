from uuid import UUID

from django.http import StreamingHttpResponse
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.keys import KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Input
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import get_roll, see_all
from rolls.actions.notes_and_stars import roll_note_add, roll_note_hide, roll_star
from rolls.actions.rolling import roll_make, roll_repeat
from rolls.api.base import RollsView
from rolls.api.filters import ExportQuery, PagedFilterQuery, filtered_rolls
from rolls.api.inputs import NewGroupRollSerializer, NewRollSerializer
from rolls.api.outputs import RollSerializer
from rolls.history.exports import CSV, JSON_LINES, XLSX, Format, rolls_download
from rolls.history.paging import page_of
from rolls.history.players_version import reader_of


class NewRollNoteSerializer(Input):
    text = serializers.CharField(max_length=limits.ROLL_NOTE_LENGTH)


class RollNoteChoiceSerializer(Input):
    all_by_author = serializers.BooleanField(
        required=False, help_text="With every other note that its author wrote on this roll."
    )


class RollList(RollsView):
    @operation("rolls_list", query=PagedFilterQuery, answer=list_of(RollSerializer))
    def get(self) -> Page:
        """List or search the rolls, the newest first."""
        rolls, cursor = filtered_rolls(self.viewer, self.query), str(self.query.get("cursor", ""))
        page = page_of(self.viewer, rolls, cursor, size=self.query["limit"])
        return Page(see_all(page.rolls, self.viewer), self.address_after(page.next_cursor))

    @operation(
        "rolls_create", body=NewRollSerializer, headers=KEYED, answer=RollSerializer, status=201
    )
    def post(self) -> SeenRoll:
        """Roll a test, alone or opposed."""
        return self.seen(*roll_make(actor=self.viewer, key=self.key, **self.body))


class Export(RollsView):
    def download(self, file_format: Format) -> StreamingHttpResponse:
        reader = reader_of(self.request, self.viewer)
        rolls = filtered_rolls(reader, self.query)
        return rolls_download(file_format, reader, rolls, self.query.get("session", ""))


class XLSXExport(Export):
    @operation("rolls_export_xlsx", query=ExportQuery, media_type=XLSX.content_type)
    def get(self) -> StreamingHttpResponse:
        """Download the matching rolls for a spreadsheet, with typed cells."""
        return self.download(XLSX)


class CSVExport(Export):
    @operation("rolls_export_csv", query=ExportQuery, media_type="text/csv")
    def get(self) -> StreamingHttpResponse:
        """Download the matching rolls for a spreadsheet."""
        return self.download(CSV)


class JSONLinesExport(Export):
    @operation("rolls_export_jsonl", query=ExportQuery, media_type="application/jsonl")
    def get(self) -> StreamingHttpResponse:
        """Download the matching rolls with their amendments, one JSON object to a line."""
        return self.download(JSON_LINES)


class GroupRoll(RollsView):
    @operation(
        "rolls_create_group",
        body=NewGroupRollSerializer,
        headers=KEYED,
        answer=list_of(RollSerializer),
        status=201,
    )
    def post(self) -> Page:
        """Roll for several sides, or for one against several.

        There is a roll for each side or, when opposed, for each opponent.
        """
        return self.all_seen(roll_make(actor=self.viewer, key=self.key, **self.body))


class RollDetail(RollsView):
    @operation("rolls_read", answer=RollSerializer)
    def get(self, roll_id: UUID) -> SeenRoll:
        """Read a roll."""
        return self.seen(get_roll(self.viewer, roll_id))


class RollRepeat(RollsView):
    @operation("rolls_repeat", headers=KEYED, answer=RollSerializer, status=201)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Make a new roll with the choices of one of your own."""
        return self.seen(*roll_repeat(actor=self.viewer, roll_id=roll_id, key=self.key))


class RollNotes(RollsView):
    @operation("rolls_add_note", body=NewRollNoteSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Add a note to a roll."""
        return self.seen(roll_note_add(actor=self.viewer, roll_id=roll_id, **self.body))


class RollNoteHide(RollsView):
    @operation("rolls_hide_note", body=RollNoteChoiceSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID, roll_note_id: UUID) -> SeenRoll:
        """Hide a note from everyone but the GMs and its author (GM)."""
        which = {"roll_id": roll_id, "note_id": roll_note_id, **self.body}
        return self.seen(roll_note_hide(actor=self.viewer, **which))


class RollNoteShow(RollsView):
    @operation("rolls_show_note", body=RollNoteChoiceSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID, roll_note_id: UUID) -> SeenRoll:
        """Show a hidden note again (GM)."""
        which = {"roll_id": roll_id, "note_id": roll_note_id, **self.body}
        return self.seen(roll_note_hide(actor=self.viewer, hidden=False, **which))


class RollStar(RollsView):
    @operation("rolls_star", answer=RollSerializer)
    def put(self, roll_id: UUID) -> SeenRoll:
        """Star a roll."""
        return self.seen(roll_star(actor=self.viewer, roll_id=roll_id, starred=True))

    @operation("rolls_unstar", answer=RollSerializer)
    def delete(self, roll_id: UUID) -> SeenRoll:
        """Take your star off a roll."""
        return self.seen(roll_star(actor=self.viewer, roll_id=roll_id, starred=False))
