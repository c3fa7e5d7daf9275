"""A link holds no target. It finds one among those that have had its name since it was made.

So it outlasts a rename, and each reader follows it as if what they may not see had never existed.
"""

from uuid import UUID

from django.db import models
from django.urls import reverse

from campaigns.models import Campaign, Character, GameSession, Note
from campaigns.text_index import search_indexes
from wiki.models.references import Reference

LINKS_TOOL = "links"
MARK_LENGTH = 6
FORMER_NAMES = 100  # Of one page, character or session.


class Name(models.Model):
    """What a page, a character or a session is called, or was while a link to it was made."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    page = models.ForeignKey(Note, models.CASCADE, null=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    session = models.ForeignKey(GameSession, models.CASCADE, null=True, related_name="+")
    spelling = models.TextField()
    key = models.TextField()  # Folded.
    # Tells namesakes apart in a text. Unlike an id, it is the same after an import.
    mark = models.CharField(max_length=MARK_LENGTH)
    since = models.DateTimeField()
    until = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "key"], name="name_key"),
            *search_indexes("key", "name_search"),
        ]

    def __str__(self) -> str:
        return self.spelling

    def get_absolute_url(self) -> str:
        return reverse(self.kind, args=[self.campaign_id, self.target_id])

    @property
    def kind(self) -> str:
        return "page" if self.page_id else "character" if self.character_id else "session"

    @property
    def target_id(self) -> UUID:
        target_id: UUID = getattr(self, f"{self.kind}_id")
        return target_id


class Link(Reference):
    """A `[[name]]` in one text. Its row lasts through edits, for as long as the text has it."""

    spelling = models.TextField()
    key = models.TextField()  # Folded.
    mark = models.CharField(max_length=MARK_LENGTH, blank=True)
    made_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "key", "made_at"], name="link_key")]

    def __str__(self) -> str:
        return self.spelling
