from uuid import UUID

from rest_framework import serializers

from campaigns.access.notes import earlier_versions, get_note, get_page
from campaigns.actions.notes import note_restore
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Data, Input, Moment, Shape
from campaigns.api.base.views import MemberView
from campaigns.api.notes import NoteSerializer, as_read_by, revision_field
from campaigns.models import Member, Note, NoteVersion


class NoteVersionSerializer(Shape):
    id = serializers.UUIDField(allow_null=True, help_text="Null for the note as it now stands.")
    revision = serializers.IntegerField()
    for_gms = serializers.BooleanField(source="is_for_gms")
    readers = serializers.ListField(
        source="readers_now",
        child=serializers.UUIDField(),
        help_text="With any, only these members and the GMs read this version.",
    )
    title = serializers.CharField()
    body = serializers.CharField()
    updated_by = serializers.CharField(source="updated_by.name")
    updated_at = Moment()

    def to_representation(self, instance: NoteVersion) -> Data:
        current = {"id": None} if instance.is_current else {}
        return super().to_representation(instance) | as_read_by(self.viewer, instance) | current


class NoteRestoreSerializer(Input):
    version = serializers.UUIDField(source="version_id")
    revision = revision_field()


def _versions(viewer: Member, note: Note) -> Page:
    return Page.of_all([note.as_version(), *earlier_versions(viewer, note)])


class OfPage(MemberView):
    @operation("pages_versions", answer=list_of(NoteVersionSerializer))
    def get(self, page_id: UUID) -> Page:
        """List a page as it stands, and then the earlier versions that you may read."""
        return _versions(self.viewer, get_page(self.viewer, page_id))


class OfNote(MemberView):
    @operation("notes_versions", answer=list_of(NoteVersionSerializer))
    def get(self, note_id: UUID) -> Page:
        """List any note as it stands, and then the earlier versions that you may read."""
        return _versions(self.viewer, get_note(self.viewer, note_id))


class Restore(MemberView):
    @operation("notes_restore", body=NoteRestoreSerializer, answer=NoteSerializer)
    def post(self, note_id: UUID) -> Note:
        """Bring back an earlier version of a page or of any other note.

        A version that only GMs may read makes its page for GMs only, and one for fewer readers
        narrows it to them. A player restores the open text, and secret blocks stay as they are.
        """
        return note_restore(actor=self.viewer, note_id=note_id, **self.body)
