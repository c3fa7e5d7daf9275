from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.characters import Character
from campaigns.models.members import Member
from campaigns.models.sessions import GameSession
from campaigns.secret_blocks import open_text
from campaigns.text import fold
from campaigns.text_index import pieces_of

# What a list of notes need not load.
SEARCH_FIELDS = "search_text", "open_search_text", "search_pieces"


class Editors(models.TextChoices):
    READERS = "readers", "Everyone who reads it"
    AUTHOR = "author", "Its author and the GMs"
    GMS = "gms", "GMs only"


class Save(NamedTuple):
    by: Member
    at: datetime


class Writing(PublicModel):
    """What a note and its earlier versions share.

    A quiet save is one that changed only secret blocks. Nobody but a GM learns of it, so it leaves
    `updated_by` and `updated_at` as they were.
    """

    body = models.TextField(max_length=limits.NOTE_LENGTH, blank=True)
    # With any, it is for these members and the GMs alone.
    readers = ArrayField(models.UUIDField(), default=list, blank=True)
    updated_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    updated_at = models.DateTimeField(default=timezone.now)
    quiet_revisions = models.PositiveIntegerField(default=0)
    # Set while the latest save is a quiet one.
    quietly_updated_by = models.ForeignKey(
        Member, models.PROTECT, null=True, blank=True, related_name="+"
    )
    quietly_updated_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def open_text(self) -> str:
        return open_text(self.body)

    def text_for(self, viewer: Member) -> str:
        return self.body if viewer.is_gm else self.open_text

    def last_save_for(self, viewer: Member) -> Save:
        if viewer.is_gm and self.quietly_updated_at and self.quietly_updated_by:
            return Save(self.quietly_updated_by, self.quietly_updated_at)
        return Save(self.updated_by, self.updated_at)


class Note(Writing):
    """Markdown. A session and a character each have one open note and one for GMs.

    For a session those are the recap and the preparation; for a character, the background and the
    GM's notes. A note that belongs to neither is a campaign page.
    """

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="notes")
    session = models.ForeignKey(
        GameSession, models.PROTECT, null=True, blank=True, related_name="notes"
    )
    character = models.ForeignKey(
        Character, models.PROTECT, null=True, blank=True, related_name="notes"
    )
    for_gms = models.BooleanField(default=False)
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True, db_collation=ALPHABETICAL)
    # Of a page. Nobody knows who began an older one that has been saved again.
    author = models.ForeignKey(Member, models.PROTECT, null=True, blank=True, related_name="+")
    editors = models.CharField(max_length=16, choices=Editors, default=Editors.READERS)
    # A page's kind, such as `Place`.
    category = models.CharField(max_length=limits.TAG_LENGTH, blank=True)
    tags = ArrayField(models.CharField(max_length=limits.TAG_LENGTH), default=list, blank=True)
    # Folded: all of it for GMs, and what is outside its secret blocks for everyone else.
    search_text = models.TextField(blank=True)
    open_search_text = models.TextField(blank=True)
    search_pieces = ArrayField(models.IntegerField(), default=list, blank=True)
    revision = models.PositiveIntegerField(default=1)
    # How many of those were saved over while it was not for everyone. GMs count them all, and a
    # chosen reader as many as stand under their id.
    secret_revisions = models.PositiveIntegerField(default=0)
    readers_revisions = models.JSONField(default=dict, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "for_gms"], name="one_such_session_note"),
            models.UniqueConstraint(
                fields=["character", "for_gms"], name="one_such_character_note"
            ),
        ]
        indexes = [
            models.Index(fields=["campaign", "-updated_at", "id"], name="note_latest"),
            GinIndex(fields=["search_pieces"], name="note_search_pieces"),
        ]

    def __str__(self) -> str:
        subject = self.session or self.character
        return f"{subject} · {self.kind}" if subject else self.title

    def get_absolute_url(self) -> str:
        if subject := self.session or self.character:
            return f"{subject.get_absolute_url()}#{self.slug}"
        return reverse("page", args=[self.campaign_id, self.id])

    def update_search_text(self) -> None:
        labels = [self.title, self.category, *self.tags]
        self.search_text, self.open_search_text = (
            fold("\n".join(filter(None, [*labels, text]))) for text in (self.body, self.open_text)
        )
        self.search_pieces = pieces_of(self.search_text)

    @property
    def edit_url(self) -> str:
        subject_id = self.session_id or self.character_id or self.id
        return reverse(f"{self.slug}_edit", args=[self.campaign_id, subject_id])

    @property
    def versions_url(self) -> str:
        return reverse("note_versions", args=[self.campaign_id, self.id])

    @property
    def slug(self) -> str:
        if self.session_id:
            return "preparation" if self.for_gms else "recap"
        if self.character_id:
            return "gm_notes" if self.for_gms else "background"
        return "page"

    @property
    def kind(self) -> str:
        return "GM’s notes" if self.slug == "gm_notes" else self.slug.capitalize()

    @property
    def is_secret(self) -> bool:
        """Whether only GMs read it, as they do everything about an NPC."""
        return self.for_gms or bool(self.character and self.character.is_npc)

    @property
    def is_restricted(self) -> bool:
        """Whether it is for GMs or for chosen readers, and so not for everyone."""
        return self.is_secret or bool(self.readers)

    def revision_for(self, viewer: Member) -> int:
        """With no gap that would tell of work done in secret."""
        if viewer.is_gm:
            return self.revision
        unseen = self.secret_revisions - int(self.readers_revisions.get(str(viewer.id), 0))
        return self.revision - self.quiet_revisions - unseen

    def as_version(self) -> "NoteVersion":
        """How it stands now, unsaved."""
        return NoteVersion(
            note=self,
            revision=self.revision,
            is_secret=self.is_secret,
            title=self.title,
            body=self.body,
            readers=self.readers,
            updated_by_id=self.updated_by_id,
            updated_at=self.updated_at,
            quiet_revisions=self.quiet_revisions,
            quietly_updated_by_id=self.quietly_updated_by_id,
            quietly_updated_at=self.quietly_updated_at,
        )


class NoteVersion(Writing):
    """How a note stood until it was saved over. Its `readers` have been the note's ever since."""

    note = models.ForeignKey(Note, models.CASCADE, related_name="versions", db_index=False)
    revision = models.PositiveIntegerField()
    # Whether the note has been secret at any time since this was written.
    is_secret = models.BooleanField()
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # Then to everyone but a GM it is the same as the next version, and is not listed.
    saved_over_quietly = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["note", "revision"], name="one_version_a_revision")
        ]

    def __str__(self) -> str:
        return f"{self.updated_by}’s version"

    @property
    def is_for_gms(self) -> bool:
        return self.is_secret or self.note.is_secret or bool(self.readers and not self.readers_now)

    @property
    def readers_now(self) -> list[UUID]:
        """Who besides the GMs can still read it, unless everyone can."""
        chosen = self.note.readers
        ever = [] if self.is_secret or self.note.is_secret else self.readers or chosen
        return [reader for reader in ever if not chosen or reader in chosen]

    @property
    def is_narrower(self) -> bool:
        """Whether someone reads the note who may not read this."""
        if self.note.is_secret or not (self.is_secret or self.readers):
            return False
        return not self.note.readers or self.readers_now != self.note.readers

    @property
    def is_current(self) -> bool:
        return self.revision == self.note.revision

    def revision_for(self, viewer: Member) -> int:
        """Whoever reads a version has seen every save since, except the quiet ones."""
        if viewer.is_gm:
            return self.revision
        quiet = self.note.quiet_revisions - self.quiet_revisions
        return self.note.revision_for(viewer) - (self.note.revision - self.revision - quiet)
