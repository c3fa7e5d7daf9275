"""One search of a whole campaign. Each kind gives its best few, so that none crowds out another."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Case, QuerySet, When
from django.urls import reverse

from campaigns.access.notes import has_words, readable_notes
from campaigns.excerpts import best_passage, excerpt_of
from campaigns.models import Member, Note
from campaigns.models.notes import SEARCH_FIELDS
from campaigns.searching import search_words
from campaigns.text_index import holds_words
from rolls.history.log import EntryKind, kinds_in_use, merged
from wiki.access.links import visible_names
from wiki.links.suggestions import NAMES_OF_A_SESSION
from wiki.links.syntax import key_of
from wiki.models import Name

LATEST_NOTES = 200


@dataclass(frozen=True)
class Hit:
    kind: str
    id: UUID
    title: str
    url: str
    excerpt: str = ""
    is_secret: bool = False
    at: datetime | None = None


@dataclass(frozen=True)
class Found:
    heading: str
    hits: Sequence[Hit]
    more_url: str  # Empty when these are all.


def search_campaign(viewer: Member, query: str, most: int) -> list[Found]:
    """What has every word of the query: by its name first, then by its text, the latest first."""
    if not search_words(query):
        return []
    groups = [
        ("Characters", _named(viewer, "character", query, most + 1), "characters"),
        ("Sessions", _named(viewer, "session", query, most + 1), "sessions"),
        ("Pages", _notes(viewer, query, most + 1), "notes"),
        *(
            (kind.plural, _logged(viewer, kind, query, most + 1), "log")
            for kind in sorted(kinds_in_use(viewer), key=lambda each: each.plural)
            if kind.plural
        ),
    ]

    def more(route: str) -> str:
        return reverse(route, args=[viewer.campaign_id], query={"q": query})

    return [
        Found(heading, hits[:most], more(route) if hits[most:] else "")
        for heading, hits, route in groups
        if hits
    ]


def _names(viewer: Member, kind: str, query: str) -> QuerySet[Name]:
    names = visible_names(viewer).filter(holds_words("key", query), until=None)
    beginning_first = Case(When(key__startswith=key_of(query), then=0), default=1)
    return names.exclude(**{kind: None}).order_by(beginning_first, "key", "since")


def _named(viewer: Member, kind: str, query: str, most: int) -> list[Hit]:
    names = _names(viewer, kind, query).select_related(kind)[: most * NAMES_OF_A_SESSION]
    things = dict.fromkeys(getattr(name, kind) for name in names)
    return [Hit(kind, each.id, str(each), each.get_absolute_url()) for each in things][:most]


def _notes(viewer: Member, query: str, most: int) -> list[Hit]:
    ids = list(_names(viewer, "page", query).values_list("page", flat=True)[:most])
    if len(ids) < most:
        ids = list(dict.fromkeys([*ids, *_latest_with(viewer, query, most)]))[:most]
    notes = readable_notes(viewer).defer(*SEARCH_FIELDS).in_bulk(ids)
    return [_note_hit(viewer, note, query) for note in filter(None, map(notes.get, ids))]


def _note_hit(viewer: Member, note: Note, query: str) -> Hit:
    passage, is_a_block = best_passage(note.text_for(viewer), query)
    excerpt, is_secret = excerpt_of(passage, query), note.is_restricted or is_a_block
    return Hit(note.slug, note.id, str(note), note.get_absolute_url(), excerpt, is_secret)


def _latest_with(viewer: Member, query: str, most: int) -> list[UUID]:
    """PostgreSQL cannot tell how common a word of a long text is, so each case has its own query.

    A common one is among the latest notes, and the index finds a rare one in the rest.
    """
    notes = readable_notes(viewer).order_by("-updated_at", "id").values_list("id", flat=True)
    matching = notes.filter(has_words(viewer, query))
    latest = list(notes[:LATEST_NOTES])
    found = list(matching.filter(id__in=latest)[:most])
    is_done = len(found) == most or len(latest) < LATEST_NOTES
    return found if is_done else list(matching[:most])


def _logged(viewer: Member, kind: EntryKind[Any], query: str, most: int) -> list[Hit]:
    rows = {kind: kind.matching(viewer, query)}
    return [
        Hit(entry.key, entry.row.id, *kind.summary(viewer, entry.row, query), at=entry.place[0])
        for entry in merged(viewer, rows, size=most, after=None, oldest_first=False)
    ]
