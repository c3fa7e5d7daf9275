"""The records of notes and their earlier versions."""

from collections.abc import Iterator, Mapping

from django.db.models import F, QuerySet

from campaigns import limits
from campaigns.actions.note_versions import MOST_VERSIONS_IN_ALL
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    DictField,
    Id,
    ListField,
    Markdown,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.ids import NewIds
from campaigns.archive.records import Json, Parts, Record, require
from campaigns.models import (
    Campaign,
    Character,
    Editors,
    GameSession,
    Member,
    Note,
    NoteVersion,
)

QUIET_SAVES = {"quiet_revisions": 0, "quietly_updated_by": None, "quietly_updated_at": None}


def _readers() -> ListField:
    return ListField(child=Reference(Member), max_length=limits.MEMBERS)


class CountsByMember(DictField):
    def __init__(self) -> None:
        super().__init__(child=Number(0))

    def clean(self, counts: Json, ids: NewIds) -> Json:
        return {str(ids.of(member)): count for member, count in counts.items()}


class NoteRecord(Record[Note]):
    model, order = Note, ("updated_at", "character__name", "title", "id")
    added_later = QUIET_SAVES | {
        "secret_revisions": 0,
        "readers": [],
        "readers_revisions": {},
        "author": None,
        "editors": Editors.READERS.value,
        "category": "",
        "tags": [],
    }

    id = Id()
    session = Reference(GameSession, null=True)
    character = Reference(Character, null=True)
    for_gms = BooleanField()
    readers = _readers()
    author = Reference(Member, null=True)
    editors = ChoiceField(Editors.values)
    title = Text(limits.NAME_LENGTH)
    category = Text(limits.TAG_LENGTH)
    tags = ListField(child=Text(limits.TAG_LENGTH, blank=False), max_length=limits.TAGS)
    body = Markdown(limits.STORED_NOTE_LENGTH)
    revision = Number(1)
    secret_revisions = Number(0)
    readers_revisions = CountsByMember()
    quiet_revisions = Number(0)
    updated_by = Reference(Member)
    updated_at = Time()
    quietly_updated_by = Reference(Member, null=True)
    quietly_updated_at = Time(null=True)

    def complete(self, row: Note, campaign: Campaign, parts: Parts) -> None:
        subjects = sum(map(bool, (row.session_id, row.character_id, row.title)))
        require(subjects == 1, "A note has a session, a character or a title, and only one.")
        require(
            row.secret_revisions < row.revision, "It has more secret revisions than earlier ones."
        )
        require(
            row.secret_revisions + row.quiet_revisions <= row.revision
            and max(row.readers_revisions.values(), default=0) <= row.secret_revisions,
            "Its counts of revisions do not add up.",
        )
        require(
            not row.readers or (row.title and not row.for_gms),
            "Only a page that is not for GMs alone has readers.",
        )
        if row.title and row.revision == 1:
            row.author_id = row.author_id or row.updated_by_id
        row.update_search_text()


class NoteVersionRecord(Record[NoteVersion]):
    model, order = NoteVersion, ("updated_at", "revision", "id")
    added_later = QUIET_SAVES | {"readers": [], "saved_over_quietly": False}

    note = Reference(Note)
    revision = Number(1)
    quiet_revisions = Number(0)
    is_secret = BooleanField()
    readers = _readers()
    saved_over_quietly = BooleanField()
    title = Text(limits.NAME_LENGTH)
    body = Markdown(limits.STORED_NOTE_LENGTH)
    updated_by = Reference(Member)
    updated_at = Time()
    quietly_updated_by = Reference(Member, null=True)
    quietly_updated_at = Time(null=True)

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        kept = self.stored(campaign.id)
        yield "earlier versions of notes", kept.count(), MOST_VERSIONS_IN_ALL

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[NoteVersion]]:
        too_new = self.stored(campaign.id).filter(revision__gte=F("note__revision"))
        return {"An earlier version of a note is not earlier than the note.": too_new}
