from django.contrib.postgres.fields import ArrayField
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
from campaigns.text import fold


class Note(PublicModel):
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
    body = models.TextField(max_length=limits.NOTE_LENGTH, blank=True)
    # With any, a page is for these members and the GMs alone.
    readers = ArrayField(models.UUIDField(), default=list, blank=True)
    # A page's kind, such as `Place`.
    category = models.CharField(max_length=limits.TAG_LENGTH, blank=True)
    tags = ArrayField(models.CharField(max_length=limits.TAG_LENGTH), default=list, blank=True)
    # Folded: all of it for GMs, and what is outside its secret blocks for everyone else.
    search_text = models.TextField(blank=True)
    open_search_text = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=1)
    # How many of those were saved over while it was secret. Only GMs count them.
    secret_revisions = models.PositiveIntegerField(default=0)
    updated_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "for_gms"], name="one_such_session_note"),
            models.UniqueConstraint(
                fields=["character", "for_gms"], name="one_such_character_note"
            ),
        ]

    def __str__(self) -> str:
        subject = self.session or self.character
        return f"{subject} · {self.kind}" if subject else self.title

    def get_absolute_url(self) -> str:
        if subject := self.session or self.character:
            return f"{subject.get_absolute_url()}#{self.slug}"
        return reverse("page", args=[self.campaign_id, self.id])

    def update_search_text(self) -> None:
        self.search_text = fold(f"{self.title}\n{self.body}")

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

    def revision_for(self, viewer: Member) -> int:
        """With no gap that would tell of work done in secret."""
        return self.revision - (0 if viewer.is_gm else self.secret_revisions)

    def as_version(self) -> "NoteVersion":
        """How it stands now, unsaved."""
        return NoteVersion(
            note=self,
            revision=self.revision,
            is_secret=self.is_secret,
            title=self.title,
            body=self.body,
            updated_by=self.updated_by,
            updated_at=self.updated_at,
        )


class NoteVersion(PublicModel):
    """How a note stood until it was saved over."""

    note = models.ForeignKey(Note, models.CASCADE, related_name="versions", db_index=False)
    revision = models.PositiveIntegerField()
    # Whether the note has been secret at any time since this was written.
    is_secret = models.BooleanField()
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    body = models.TextField(max_length=limits.NOTE_LENGTH, blank=True)
    updated_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    updated_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["note", "revision"], name="one_version_a_revision")
        ]

    def __str__(self) -> str:
        return f"{self.updated_by}’s version"

    @property
    def is_for_gms(self) -> bool:
        return self.is_secret or self.note.is_secret

    @property
    def is_current(self) -> bool:
        return self.revision == self.note.revision

    def revision_for(self, viewer: Member) -> int:
        """An open version is later than every secret one, so it is as far behind for everyone."""
        return self.note.revision_for(viewer) - (self.note.revision - self.revision)
