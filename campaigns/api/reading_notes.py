"""Notes as the pages show them: drawn for one reader, and shelved by kind and tag."""

from copy import copy
from uuid import UUID

from rest_framework import serializers

from campaigns import limits
from campaigns.access import browsing
from campaigns.access.notes import get_note, pages, require_editor
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from campaigns.models import Note, Role
from campaigns.notes.checking import checked_body
from campaigns.rendering import html_for, preview_html


class DrawnNoteSerializer(Shape):
    html = serializers.CharField(
        help_text="Safe to show. Its links and pictures have the paths of the site’s pages."
    )


class NoteDraftSerializer(Input):
    body = serializers.CharField(
        max_length=limits.NOTE_LENGTH, allow_blank=True, trim_whitespace=False
    )
    as_a_player = serializers.BooleanField(
        default=False, help_text="For a GM: without secret blocks, or links to secret things."
    )


class ShelfSerializer(Shape):
    name = serializers.CharField(source="*", help_text="In its commonest spelling.")
    pages = serializers.IntegerField(source="count")


class ShelvesSerializer(Shape):
    categories = ShelfSerializer(many=True)
    tags = ShelfSerializer(many=True)


class DrawnNote(MemberView):
    @operation("notes_read_html", answer=DrawnNoteSerializer)
    def get(self, note_id: UUID) -> Data:
        """Read a page or another note as HTML, with its links leading where they do for you."""
        return {"html": html_for(self.viewer, get_note(self.viewer, note_id))}


class NotePreview(MemberView):
    only_reads = True

    @operation("notes_preview", body=NoteDraftSerializer, answer=DrawnNoteSerializer)
    def post(self) -> Data:
        """See how a text would read. Nothing is stored."""
        require_editor(self.viewer, blank := Note(campaign=self.viewer.campaign, revision=0))
        checked_body(self.viewer, blank, self.body["body"])
        reader = copy(self.viewer)
        if self.body["as_a_player"]:
            reader.role = Role.PLAYER
        return {"html": preview_html(reader, self.body["body"])}


class Shelves(MemberView):
    @operation("pages_shelves", answer=ShelvesSerializer)
    def get(self) -> Data:
        """List the categories and the tags of the pages that you may read, with their counts."""
        readable = pages(self.viewer)
        return {"categories": browsing.kinds_of(readable), "tags": browsing.tags_of(readable)}
