"""Saving over a note, so that each reader learns only of the changes that they can see."""

import re
from copy import copy
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from campaigns.actions.note_versions import version_keep
from campaigns.models import Member, Note, NoteVersion, Rendering
from campaigns.secret_blocks import has_secrets, split_secrets

WORD = re.compile(r"\w+")


def revise(actor: Member, note: Note, changes: dict[str, Any], restored: int = 0) -> None:
    """Store checked values that differ from the note's. The caller holds the lock.

    `restored` is the revision that they come from, if they do.
    """
    before = copy(note)
    for name, value in changes.items():
        setattr(note, name, value)
    is_quiet = (
        changes.keys() == {"body"}
        and not note.is_secret
        and (has_secrets(note.body) or has_secrets(before.body))
        and note.open_text == before.open_text
    )
    _count(actor, note, before, quietly=is_quiet)
    note.clean_fields(exclude=["campaign", "author", "updated_by", "quietly_updated_by"])
    if before.revision:
        was_unwritten = before.revision == before.quiet_revisions  # As far as players knew.
        version_keep(before, quietly=is_quiet or was_unwritten)
        if "body" in changes:
            Rendering.objects.filter(note=note).delete()
            if actor.is_gm and not is_quiet and _hides_words(before.body, note.body):
                note.versions.filter(revision__gt=restored).update(is_secret=True)
    note.update_search_text()
    note.save()


def open_together(actor: Member, closed: QuerySet[Note], readers: list[UUID]) -> int:
    """As `revise` would open each. Their texts stay as they are, so no version is kept."""
    NoteVersion.objects.filter(note__in=closed, is_secret=False).update(is_secret=True)
    return closed.update(
        for_gms=False,
        readers=readers,
        revision=F("revision") + 1,
        secret_revisions=F("secret_revisions") + 1,
        updated_by=actor,
        updated_at=actor.campaign.clock,
    )


def recount_after_merge(member: Member) -> None:
    """The member takes over the revisions that their place has seen as a chosen reader."""
    names = [str(each.id) for each in (member, *member.merged_places.all())]
    counted = member.campaign.notes.filter(readers_revisions__has_any_keys=names[1:])
    notes = list(counted.only("campaign", "readers_revisions"))
    for note in notes:
        counts = note.readers_revisions
        counts[names[0]] = max(counts.pop(name, 0) for name in names)
    Note.objects.bulk_update(notes, ["readers_revisions"], batch_size=500)


def _count(actor: Member, note: Note, before: Note, *, quietly: bool) -> None:
    """Count a save for those who may know of it, and say whose it is."""
    now = actor.campaign.clock
    note.revision += 1
    if not (quietly and before.revision):
        note.updated_by, note.updated_at = actor, now
    note.quietly_updated_by, note.quietly_updated_at = (actor, now) if quietly else (None, None)
    if quietly:
        note.quiet_revisions += 1
    elif before.revision and before.is_restricted:
        note.secret_revisions += 1
        counts = before.readers_revisions
        note.readers_revisions = counts | {
            reader: counts.get(reader, 0) + 1 for reader in map(str, before.readers)
        }


def _hides_words(old: str, new: str) -> bool:
    """Whether open words have gone into a block. Earlier versions would still give them away."""
    (old_open, old_secrets), (new_open, new_secrets) = split_secrets(old), split_secrets(new)
    hidden = _phrases(*new_secrets) - _phrases(*old_secrets)
    return bool(hidden and hidden & _phrases(old_open) - _phrases(new_open))


def _phrases(*texts: str) -> set[tuple[str, ...]]:
    """Each sentence's words in threes, or all of them where it has fewer."""
    sentences = (WORD.findall(part) for text in texts for part in re.split(r"[\n.!?]", text))
    return {
        tuple(words[start : start + 3])
        for words in filter(None, sentences)
        for start in range(max(len(words) - 2, 1))
    }
