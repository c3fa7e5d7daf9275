"""Writing notes.

`revision` is the one that the writer started from, as `Note.revision_for` gave it to them. None
overwrites any.
"""

from collections.abc import Callable
from uuid import UUID, uuid4

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils.text import normalize_newlines

from accounts.registries import Registry
from campaigns import limits
from campaigns.access.notes import get_note, get_note_to_edit, get_page, get_version, require_editor
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.actions.note_versions import version_keep
from campaigns.models import Member, Note, Rendering

# Each takes the writer and the note as it was saved, under the lock.
AFTER_WRITING: Registry[Callable[[Member, Note], None]] = Registry()


class EditConflictError(ValidationError):
    """Someone else saved the note first. `current` is their version."""

    def __init__(self, current: Note) -> None:
        problem = f"{current.updated_by} saved this note while you were editing it."
        super().__init__({"revision": ValidationError(problem, code="conflict")})
        self.current = current


def note_write(
    *,
    actor: Member,
    body: str,
    session_id: UUID | None = None,
    character_id: UUID | None = None,
    for_gms: bool = False,
    revision: int | None = None,
) -> Note:
    """Write a session's recap or preparation, or a character's background or GM's notes."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        note = get_note_to_edit(
            actor, session_id=session_id, character_id=character_id, for_gms=for_gms
        )
        return _revise(actor, note, revision, title="", body=body, for_gms=for_gms)


def page_create(
    *, actor: Member, title: str, body: str = "", for_gms: bool = False, new_id: UUID | None = None
) -> Note:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if new_id and (made := actor.campaign.notes.filter(id=new_id).first()):
            return made
        if actor.campaign.notes.filter(session=None, character=None).count() >= limits.PAGES:
            raise ValidationError(f"A campaign has at most {limits.PAGES:,} pages.")
        page = Note(id=new_id or uuid4(), campaign=actor.campaign, revision=0)
        return _revise(actor, page, None, title=title, body=body, for_gms=for_gms)


def page_update(
    *,
    actor: Member,
    note_id: UUID,
    title: str | None = None,
    body: str | None = None,
    for_gms: bool | None = None,
    revision: int | None = None,
) -> Note:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        page = get_page(actor, note_id)
        return _revise(
            actor,
            page,
            revision,
            title=page.title if title is None else title,
            body=page.body if body is None else body,
            for_gms=page.for_gms if for_gms is None else for_gms,
        )


def page_delete(*, actor: Member, note_id: UUID) -> None:
    with locked(actor, GMS) as actor:
        get_page(actor, note_id).delete()


def note_restore(
    *, actor: Member, note_id: UUID, version_id: UUID, revision: int | None = None
) -> Note:
    """Save an earlier title and text again. A secret version is never published by this."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        note = get_note(actor, note_id)
        require_editor(actor, note)
        version, for_gms = get_version(actor, note, version_id), note.for_gms
        if version.is_for_gms and not note.is_secret:
            if note.slug != "page":
                problem = "Only GMs may read that version. Copy what players may know from it."
                raise ValidationError({"version": problem})
            for_gms = True
        return _revise(
            actor, note, revision, title=version.title, body=version.body, for_gms=for_gms
        )


def _revise(
    actor: Member, note: Note, revision: int | None, *, title: str, body: str, for_gms: bool
) -> Note:
    """The caller holds the lock, and has checked that the actor may edit this note."""
    if for_gms and not actor.is_gm:
        raise PermissionDenied("Only a GM can keep a page for GMs.")
    # Browsers send a line break as two characters, and count it as one.
    title, body = title.strip(), normalize_newlines(body)
    if note.slug == "page" and not title:
        raise ValidationError({"title": "Give the page a title."})
    if len(body) > limits.NOTE_LENGTH:
        problem = f"A note holds {limits.NOTE_LENGTH:,} characters, and this has {len(body):,}."
        raise ValidationError({"body": problem})
    if note.revision and (title, body, for_gms) == (note.title, note.body, note.for_gms):
        return note  # Such as a second click on Save, which is no conflict.
    if revision is not None and note.revision and revision != note.revision_for(actor):
        raise EditConflictError(note)
    if note.revision:
        version_keep(note)
        note.secret_revisions += note.is_secret
        if body != note.body:
            Rendering.objects.filter(note=note).delete()
    note.title, note.body, note.for_gms = title, body, for_gms
    note.revision += 1
    note.updated_by, note.updated_at = actor, actor.campaign.clock
    note.clean_fields()
    note.update_search_text()
    note.save()
    for follow in AFTER_WRITING.values():
        follow(actor, note)
    return note
