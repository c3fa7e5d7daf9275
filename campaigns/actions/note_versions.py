"""Keeping what a note said before, within limits."""

from itertools import pairwise
from uuid import UUID

from django.db.models import Count

from campaigns.models import Note, NoteVersion

MOST_VERSIONS = 100
MOST_VERSIONS_IN_ALL = 5_000  # Of a campaign, so that they fit in its archive.


def version_keep(note: Note) -> None:
    """Keep the note as it stands. The caller holds the lock, and is about to change it."""
    note.as_version().save()
    if note.is_secret:
        # It may have been closed because of what an open version gave away.
        note.versions.filter(is_secret=False).update(is_secret=True)
    of_campaign = NoteVersion.objects.filter(note__campaign=note.campaign_id)
    if note.versions.count() > MOST_VERSIONS:
        _drop_one(note.id)
    elif of_campaign.count() > MOST_VERSIONS_IN_ALL:
        fullest = of_campaign.values_list("note").annotate(kept=Count("id"))
        _drop_one(fullest.order_by("-kept", "note__updated_at")[0][0])


def _drop_one(note_id: UUID) -> None:
    """The oldest that its own writer saved over, so nobody can push another's text out."""
    versions = NoteVersion.objects.filter(note=note_id).order_by("revision").only("updated_by")
    drafts = (a for a, b in pairwise(versions) if a.updated_by_id == b.updated_by_id)
    next(drafts, versions[0]).delete()
