from datetime import timedelta
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.access.characters import controls, get_character
from campaigns.access.sessions import get_session, played_sessions
from campaigns.models import Character, Editors, GameSession, Member, Note, NoteVersion
from campaigns.models.notes import SEARCH_FIELDS
from campaigns.searching import search_words
from campaigns.text import fold
from campaigns.text_index import has_pieces

FRESH_IN_MIND = timedelta(hours=12)


def readable_notes(viewer: Member) -> QuerySet[Note]:
    notes = viewer.campaign.notes.select_related("session", "character", "updated_by")
    return notes.filter(may_read(viewer)).defer("search_pieces")


def may_read(viewer: Member, path: str = "") -> Q:
    """The condition on a note of the viewer's campaign, or on rows with a `path` like `note__`."""
    if viewer.is_gm:
        return Q()
    return (
        Q(**{f"{path}for_gms": False})
        & among_readers(viewer, path)
        & (Q(**{f"{path}character": None}) | Q(**{f"{path}character__is_npc": False}))
        # One that has only ever held secret blocks is as good as unwritten.
        & Q(**{f"{path}revision__gt": F(f"{path}quiet_revisions")})
    )


def reads(member: Member, note: Note) -> bool:
    """As `may_read`, for a note at hand."""
    if member.is_gm:
        return True
    is_for_them = not note.is_secret and (not note.readers or member.id in note.readers)
    return is_for_them and note.revision > note.quiet_revisions


def pages(viewer: Member) -> QuerySet[Note]:
    return readable_notes(viewer).filter(session=None, character=None).order_by("title", "id")


def get_page(viewer: Member, note_id: UUID) -> Note:
    return get_object_or_404(pages(viewer), id=note_id)


def get_note(viewer: Member, note_id: UUID) -> Note:
    return get_object_or_404(readable_notes(viewer), id=note_id)


def earlier_versions(viewer: Member, note: Note) -> QuerySet[NoteVersion]:
    """Of a note that the viewer may read, the latest first."""
    versions = note.versions.select_related("updated_by", "quietly_updated_by").order_by(
        "-revision"
    )
    if viewer.is_gm:
        return versions
    return versions.filter(among_readers(viewer), is_secret=False, saved_over_quietly=False)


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
    blank = Q(body="") if viewer.is_gm else Q(open_search_text="")
    return notes.exclude(blank).order_by("-session__number")


def matching_notes(viewer: Member, query: str) -> QuerySet[Note]:
    """Those with every word of the query in their heading or text, the last changed first."""
    saved_at = Coalesce("quietly_updated_at", "updated_at") if viewer.is_gm else F("updated_at")
    notes = readable_notes(viewer).annotate(saved_at=saved_at).order_by("-saved_at", "id")
    words = search_words(query)
    headings = _borrowed_headings(notes) if words else {}
    for word in words:
        named = [note_id for note_id, heading in headings.items() if word in heading]
        notes = notes.filter(has_words(viewer, word) | Q(id__in=named))
    return notes


def has_words(viewer: Member, query: str) -> Q:
    """In what the viewer may read of a note. The index is of the whole text, and serves both."""
    words = search_words(query)
    column = "search_text" if viewer.is_gm else "open_search_text"
    return has_pieces("search_pieces", words) & Q(*((f"{column}__contains", w) for w in words))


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
    """Of a note that they read. Players share the recaps, and a background is its own player's."""
    if not viewer.can_play:
        return False
    if note.is_secret or note.editors == Editors.GMS:
        return viewer.is_gm
    if note.editors == Editors.AUTHOR:
        return viewer.is_gm or note.author_id == viewer.id
    return note.character is None or controls(viewer, note.character)


def may_choose_editors(viewer: Member, page: Note) -> bool:
    is_author = not page.revision or page.author_id == viewer.id
    return may_edit(viewer, page) and (viewer.is_gm or is_author)


def may_reveal(viewer: Member, note: Note) -> bool:
    """Whether to offer that. A preparation and the GM's notes are never opened to anyone."""
    return viewer.can_run and (note.slug == "page" or not note.for_gms)


def require_editor(viewer: Member, note: Note) -> None:
    if not may_edit(viewer, note):
        raise PermissionDenied("You can read this note, but not change it.")


def among_readers(viewer: Member, path: str = "") -> Q:
    return Q(**{f"{path}readers": []}) | Q(**{f"{path}readers__contains": [viewer.id]})


def _borrowed_headings(notes: QuerySet[Note]) -> dict[UUID, str]:
    """Of notes that are named after a session or a character, and so change name with them."""
    owned = notes.exclude(session=None, character=None)
    owned = owned.defer("body", *SEARCH_FIELDS, "character__gear")
    return {note.id: fold(str(note)) for note in owned}
