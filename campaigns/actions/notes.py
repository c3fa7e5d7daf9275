"""Writing notes.

`revision` is the one that the writer started from, as `Note.revision_for` gave it to them. None
overwrites any.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError

from accounts.registries import Registry
from campaigns import limits
from campaigns.access import notes as access
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.models import Editors, Member, Note, NoteVersion
from campaigns.notes import checking
from campaigns.notes.revising import open_together, revise
from campaigns.secret_blocks import with_revealed

# Each takes the writer and the notes as they were saved, under the lock.
AFTER_WRITING: Registry[Callable[[Member, Sequence[Note]], None]] = Registry()

BATCH = 100  # Pages that one statement stores.


class EditConflictError(ValidationError):
    """Someone else saved the note first. `current` is their version."""

    def __init__(self, current: Note, saved_by: Member | None = None) -> None:
        problem = f"{saved_by or current.updated_by} saved this note while you were editing it."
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
        place: dict[str, Any] = {
            "session_id": session_id,
            "character_id": character_id,
            "for_gms": for_gms,
        }
        note = access.get_note_to_edit(actor, **place)
        if not note.revision and not actor.is_gm:  # It may hold secret blocks, and nothing else.
            note = actor.campaign.notes.filter(**place).first() or note
        return _save(actor, note, revision, body=checking.checked_body(actor, note, body))


def page_create(
    *,
    actor: Member,
    title: str,
    body: str = "",
    for_gms: bool = False,
    new_id: UUID | None = None,
    readers: Collection[UUID] = (),
    category: str = "",
    tags: Iterable[str] = (),
    editors: str = Editors.READERS,
) -> Note:
    """With any `readers`, the page is for them and the GMs, whatever `for_gms` says."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if new_id and (made := actor.campaign.notes.filter(id=new_id).first()):
            return made
        _check_room(actor, 1)
        page = page_check(
            actor=actor,
            title=title,
            body=body,
            for_gms=for_gms,
            readers=readers,
            category=category,
            tags=tags,
            editors=editors,
        )
        page.id = new_id or page.id
        page.save(force_insert=True)
        _follow(actor, [page])
        return page


def page_check(
    *,
    actor: Member,
    title: str,
    body: str = "",
    for_gms: bool = False,
    readers: Collection[UUID] = (),
    category: str = "",
    tags: Iterable[str] = (),
    editors: str = Editors.READERS,
) -> Note:
    """A new page, checked and unsaved, for `pages_store`. Only `readers` cost a query."""
    page = Note(id=uuid4(), campaign=actor.campaign, revision=0, author=actor, updated_by=actor)
    page.for_gms, page.readers = checking.checked_audience(actor, page, for_gms, readers)
    page.title = checking.checked_title(title)
    page.body = checking.checked_body(actor, page, body)
    page.category, page.tags = checking.checked_category(category), checking.checked_tags(tags)
    page.editors = checking.checked_editors(actor, page, editors)
    page.revision, page.updated_at = 1, actor.campaign.clock
    page.clean_fields(exclude=["campaign", "author", "updated_by"])
    page.update_search_text()
    return page


def pages_store(*, actor: Member, pages: Sequence[Note]) -> None:
    """Store pages from `page_check`, all or none."""
    with locked(actor, GMS) as actor:
        _check_room(actor, len(pages))
        for page in pages:
            page.updated_at = actor.campaign.clock
        Note.objects.bulk_create(pages, batch_size=BATCH)
        _follow(actor, pages)


def page_update(
    *,
    actor: Member,
    note_id: UUID,
    title: str | None = None,
    body: str | None = None,
    for_gms: bool | None = None,
    revision: int | None = None,
    readers: Collection[UUID] | None = None,
    category: str | None = None,
    tags: Iterable[str] | None = None,
    editors: str | None = None,
) -> Note:
    """Change what is given. Nothing opens by accident:

    - Any `readers` make it a page for them and the GMs.
    - `for_gms=True` without them clears them, and `for_gms=False` alone leaves them.
    - Emptying `readers` leaves it for GMs, unless `for_gms=False` comes with that.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        page = access.get_page(actor, note_id)
        access.require_editor(actor, page)
        new: dict[str, Any] = {}
        new["for_gms"], new["readers"] = checking.checked_audience(actor, page, for_gms, readers)
        if title is not None:
            new["title"] = checking.checked_title(title)
        if body is not None:
            new["body"] = checking.checked_body(actor, page, body)
        if category is not None:
            new["category"] = checking.checked_category(category)
        if tags is not None:
            new["tags"] = checking.checked_tags(tags)
        if editors is not None:
            new["editors"] = checking.checked_editors(actor, page, editors)
        return _save(actor, page, revision, **new)


def pages_share(
    *, actor: Member, note_ids: Collection[UUID], readers: Collection[UUID] = ()
) -> int:
    """Open those that are for GMs to everyone, or to some readers. Returns how many there were."""
    with locked(actor, GMS) as actor:
        _, chosen = checking.checked_audience(actor, Note(), False, readers)
        closed = access.pages(actor).filter(id__in=note_ids, for_gms=True)
        return open_together(actor, closed, chosen)


def page_delete(*, actor: Member, note_id: UUID) -> None:
    with locked(actor, GMS) as actor:
        access.get_page(actor, note_id).delete()


def secret_reveal(*, actor: Member, note_id: UUID, key: str) -> Note:
    """Make one secret block part of the open text. `key` is that of its `Block`."""
    with locked(actor, GMS) as actor:
        note = access.get_note(actor, note_id)
        if (body := with_revealed(note.body, key)) is None:
            problem = "That secret has been revealed or changed meanwhile. This is how it stands."
            raise ValidationError({"key": ValidationError(problem, code="conflict")})
        return _save(actor, note, None, body=body)


def note_restore(
    *, actor: Member, note_id: UUID, version_id: UUID, revision: int | None = None
) -> Note:
    """Save an earlier title and text again. Nobody gets to read a version by this.

    A player restores the open text, and the secret blocks stay as they now are.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        note = access.get_note(actor, note_id)
        access.require_editor(actor, note)
        version = access.get_version(actor, note, version_id)
        body = version.body
        if not actor.is_gm:
            body = checking.checked_body(actor, note, version.open_text)
        new = {"title": version.title, "body": body, **_audience_to_restore(actor, note, version)}
        return _save(actor, note, revision, restored=version.revision, **new)


def _audience_to_restore(actor: Member, note: Note, version: NoteVersion) -> dict[str, Any]:
    if not version.is_narrower:
        return {}
    if note.slug != "page":
        problem = "Only GMs may read that version. Copy what players may know from it."
        raise ValidationError({"version": problem})
    if not actor.is_gm:
        problem = "That version was for fewer readers. Copy what the others may know from it."
        raise ValidationError({"version": problem})
    return {"for_gms": not version.readers_now, "readers": version.readers_now}


def _check_room(actor: Member, more: int) -> None:
    if actor.campaign.notes.filter(session=None, character=None).count() + more > limits.PAGES:
        raise ValidationError(f"A campaign has at most {limits.PAGES:,} pages.")


def _save(
    actor: Member, note: Note, revision: int | None, restored: int = 0, **values: Any
) -> Note:
    """The caller holds the lock, and has checked the values and that the actor may edit."""
    changes = {name: value for name, value in values.items() if value != getattr(note, name)}
    if seen := note.revision_for(actor):
        if not changes:
            return note  # Such as a second click on Save, which is no conflict.
        if revision not in (None, seen):
            raise EditConflictError(note, note.last_save_for(actor).by)
    revise(actor, note, changes, restored)
    _follow(actor, [note])
    return note


def _follow(actor: Member, notes: Sequence[Note]) -> None:
    for follow in AFTER_WRITING.values():
        follow(actor, notes)
