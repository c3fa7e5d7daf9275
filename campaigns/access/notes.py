from datetime import timedelta
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.access.characters import controls, get_character
from campaigns.access.sessions import get_session, played_sessions
from campaigns.models import Character, GameSession, Member, Note, NoteVersion
from campaigns.searching import search_words
from campaigns.text import fold

FRESH_IN_MIND = timedelta(hours=12)


def readable_notes(viewer: Member) -> QuerySet[Note]:
    notes = viewer.campaign.notes.select_related("session", "character", "updated_by")
    return notes if viewer.is_gm else notes.filter(for_gms=False).exclude(character__is_npc=True)


def pages(viewer: Member) -> QuerySet[Note]:
    return readable_notes(viewer).filter(session=None, character=None).order_by("title", "id")


def get_page(viewer: Member, note_id: UUID) -> Note:
    return get_object_or_404(pages(viewer), id=note_id)


def get_note(viewer: Member, note_id: UUID) -> Note:
    return get_object_or_404(readable_notes(viewer), id=note_id)


def earlier_versions(viewer: Member, note: Note) -> QuerySet[NoteVersion]:
    """Of a note that the viewer may read, the latest first."""
    versions = note.versions.select_related("updated_by").order_by("-revision")
    return versions if viewer.is_gm else versions.filter(is_secret=False)


def get_version(viewer: Member, note: Note, version_id: UUID) -> NoteVersion:
    return get_object_or_404(earlier_versions(viewer, note), id=version_id)


def awaiting_recap(viewer: Member) -> GameSession | None:
    """The session that a GM has just ended, until someone writes its recap or another starts."""
    if viewer.campaign.live_session_id or not viewer.can_run:
        return None
    fresh = played_sessions(viewer).filter(ended_at__gt=timezone.now() - FRESH_IN_MIND)
    written = Exists(recaps(viewer).filter(session=OuterRef("id")))
    last = fresh.annotate(has_recap=written).first()
    return None if last is None or last.has_recap else last


def recaps(viewer: Member) -> QuerySet[Note]:
    """Those written for sessions that have started, the latest first."""
    notes = readable_notes(viewer).filter(session__number__isnull=False, for_gms=False)
    return notes.exclude(body="").order_by("-session__number")


def matching_notes(viewer: Member, query: str) -> QuerySet[Note]:
    """Those with every word of the query in their heading or text, the last changed first."""
    notes = readable_notes(viewer).order_by("-updated_at", "id")
    words = search_words(query)
    headings = _borrowed_headings(notes) if words else {}
    for word in words:
        named = [note_id for note_id, heading in headings.items() if word in heading]
        notes = notes.filter(Q(search_text__contains=word) | Q(id__in=named))
    return notes


def note_on(
    viewer: Member,
    *,
    session: GameSession | None = None,
    character: Character | None = None,
    for_gms: bool = False,
) -> Note | None:
    """A session's or a character's note, or None if it is not for this viewer.

    One that nobody has written yet comes unsaved, at revision 0.
    """
    place = {"session": session, "character": character, "for_gms": for_gms}
    blank = Note(campaign=viewer.campaign, revision=0, **place)
    if blank.is_secret and not viewer.is_gm:
        return None
    return readable_notes(viewer).filter(**place).first() or blank


def get_note_to_edit(
    viewer: Member,
    *,
    session_id: UUID | None = None,
    character_id: UUID | None = None,
    for_gms: bool = False,
) -> Note:
    if (session_id is None) == (character_id is None):
        raise TypeError("Give either a session or a character.")
    session = get_session(viewer, session_id) if session_id else None
    character = get_character(viewer, character_id) if character_id else None
    note = note_on(viewer, session=session, character=character, for_gms=for_gms)
    if note is None:
        raise PermissionDenied("Only a GM can do that.")
    require_editor(viewer, note)
    return note


def may_edit(viewer: Member, note: Note) -> bool:
    """Players share the recaps and the open pages. A background is its own player's."""
    if not viewer.can_play:
        return False
    if note.is_secret:
        return viewer.is_gm
    return note.character is None or controls(viewer, note.character)


def require_editor(viewer: Member, note: Note) -> None:
    if not may_edit(viewer, note):
        raise PermissionDenied("You can read this note, but not change it.")


def _borrowed_headings(notes: QuerySet[Note]) -> dict[UUID, str]:
    """Of notes that are named after a session or a character, and so change name with them."""
    owned = notes.exclude(session=None, character=None)
    return {n.id: fold(str(n)) for n in owned.defer("body", "search_text", "character__gear")}
