from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.characters import Character
from campaigns.models.members import Member
from campaigns.models.sessions import GameSession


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
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    body = models.TextField(max_length=limits.NOTE_LENGTH, blank=True)
    search_text = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=1)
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
        return self.title
