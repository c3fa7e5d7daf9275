from uuid import UUID

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaigns.access.notes import get_note
from campaigns.actions.notes import secret_reveal
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Input, Shape
from campaigns.api.base.views import MemberView
from campaigns.api.notes import NoteSerializer
from campaigns.models import Note
from campaigns.secret_blocks import Block, parts


class SecretBlockSerializer(Shape):
    key = serializers.CharField(help_text="It holds for as long as the block is not edited.")
    text = serializers.CharField(help_text="Markdown.")


class SecretRevealSerializer(Input):
    key = serializers.CharField(max_length=32)


class OfNote(MemberView):
    @operation("notes_secrets", answer=list_of(SecretBlockSerializer))
    def get(self, note_id: UUID) -> Page:
        """List the secret blocks of a page or of any other note (GM)."""
        note = get_note(self.viewer, note_id)
        if not self.viewer.is_gm:
            raise PermissionDenied("Only a GM can read that.")
        return Page.of_all([part for part in parts(note.body) if isinstance(part, Block)])


class Reveal(MemberView):
    @operation("notes_reveal", body=SecretRevealSerializer, answer=NoteSerializer)
    def post(self, note_id: UUID) -> Note:
        """Make a secret block part of the open text (GM).

        If it has been edited or revealed since you listed it, you get a 409.
        """
        return secret_reveal(actor=self.viewer, note_id=note_id, **self.body)
