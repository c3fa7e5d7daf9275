"""Keeping what a note said before, within limits."""

from itertools import pairwise
from uuid import UUID

from django.db.models import Count, QuerySet

from campaigns.models import Note, NoteVersion

MOST_VERSIONS = 100
MOST_QUIET_VERSIONS = 50  # Counted apart, so that they push out none that a player reads.
MOST_VERSIONS_IN_ALL = 5_000  # Of a campaign, so that they fit in its archive.


def version_keep(note: Note, *, quietly: bool = False) -> None:
    """Keep the note as it stands. The caller holds the lock, and is about to change it."""
    version = note.as_version()
    version.saved_over_quietly = quietly
    version.save()
    # It may have been closed to someone because of what an earlier version gave away.
    if note.is_secret:
        note.versions.filter(is_secret=False).update(is_secret=True)
    elif note.readers:
        _narrow(note.versions.filter(is_secret=False), note.readers)
    alike = note.versions.filter(saved_over_quietly=quietly)
    of_campaign = NoteVersion.objects.filter(note__campaign=note.campaign_id)
    if alike.count() > (MOST_QUIET_VERSIONS if quietly else MOST_VERSIONS):
        _drop_one(alike)
    elif of_campaign.count() > MOST_VERSIONS_IN_ALL:
        counted = of_campaign.values_list("note").annotate(kept=Count("id"))
        fullest = of_campaign.filter(note=counted.order_by("-kept", "note__updated_at")[0][0])
        quiet = fullest.filter(saved_over_quietly=True).exclude(id=version.id)
        _drop_one(quiet if quiet.exists() else fullest)


def _narrow(versions: QuerySet[NoteVersion], readers: list[UUID]) -> None:
    """Leave each version to those of its readers who are among these."""
    for earlier in list(versions.values_list("readers", flat=True).distinct()):
        left = [reader for reader in readers if not earlier or reader in earlier]
        if left != earlier:
            versions.filter(readers=earlier).update(readers=left, is_secret=not left)


def _drop_one(versions: QuerySet[NoteVersion]) -> None:
    """The oldest that its own writer saved over, so nobody can push another's text out."""
    versions = versions.order_by("revision").only("updated_by")
    drafts = (a for a, b in pairwise(versions) if a.updated_by_id == b.updated_by_id)
    next(drafts, versions[0]).delete()
