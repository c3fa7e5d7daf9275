"""The records of notes and their earlier versions."""

from collections.abc import Iterator, Mapping

from django.db.models import F, QuerySet
from rest_framework.serializers import BooleanField

from campaigns import limits
from campaigns.actions.note_versions import MOST_VERSIONS_IN_ALL
from campaigns.archive.fields import (
    Id,
    Markdown,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, require
from campaigns.models import (
    Campaign,
    Character,
    GameSession,
    Member,
    Note,
    NoteVersion,
)


class NoteRecord(Record[Note]):
    model, order = Note, ("updated_at", "character__name", "id")
    added_later = {"secret_revisions": 0}

    id = Id()
    session = Reference(GameSession, null=True)
    character = Reference(Character, null=True)
    for_gms = BooleanField()
    title = Text(limits.NAME_LENGTH)
    body = Markdown()
    revision = Number(1)
    secret_revisions = Number(0)
    updated_by = Reference(Member)
    updated_at = Time()

    def complete(self, row: Note, campaign: Campaign, parts: Parts) -> None:
        subjects = sum(map(bool, (row.session_id, row.character_id, row.title)))
        require(subjects == 1, "A note has a session, a character or a title, and only one.")
        require(
            row.secret_revisions < row.revision, "It has more secret revisions than earlier ones."
        )
        row.update_search_text()


class NoteVersionRecord(Record[NoteVersion]):
    model, order = NoteVersion, ("updated_at", "revision", "id")

    note = Reference(Note)
    revision = Number(1)
    is_secret = BooleanField()
    title = Text(limits.NAME_LENGTH)
    body = Markdown()
    updated_by = Reference(Member)
    updated_at = Time()

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        kept = self.stored(campaign.id)
        yield "earlier versions of notes", kept.count(), MOST_VERSIONS_IN_ALL

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[NoteVersion]]:
        too_new = self.stored(campaign.id).filter(revision__gte=F("note__revision"))
        return {"An earlier version of a note is not earlier than the note.": too_new}
