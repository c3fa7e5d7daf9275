"""Saving over a note, so that each reader learns only of the changes that they can see."""

import re
from copy import copy
from typing import Any

from campaigns.actions.note_versions import version_keep
from campaigns.models import Member, Note, Rendering
from campaigns.secret_blocks import has_secrets, split_secrets

WORD = re.compile(r"\w+")


def revise(actor: Member, note: Note, changes: dict[str, Any]) -> None:
    """Store checked values that differ from the note's. The caller holds the lock."""
    before = copy(note)
    for name, value in changes.items():
        setattr(note, name, value)
    is_quiet = (
        changes.keys() == {"body"}
        and actor.is_gm
        and not note.is_secret
        and (has_secrets(note.body) or has_secrets(before.body))
        and note.open_text.strip() == before.open_text.strip()
    )
    stamp(actor, note, before, quietly=is_quiet)
    note.clean_fields(exclude=["campaign", "author", "updated_by", "quietly_updated_by"])
    if before.revision:
        version_keep(before, quietly=is_quiet)
        if "body" in changes:
            Rendering.objects.filter(note=note).delete()
            if actor.is_gm and not is_quiet and _hides_words(before.body, note.body):
                note.versions.update(is_secret=True)
    note.update_search_text()
    note.save()


def stamp(actor: Member, note: Note, before: Note, *, quietly: bool = False) -> None:
    """Count a save, and say whose it is."""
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
