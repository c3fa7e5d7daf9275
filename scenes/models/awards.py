from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.models import Campaign, Character, GameSession, Member
from campaigns.models.base import PublicModel
from scenes.models.lines import Line

AWARDS_TOOL = "awards"


class Award(PublicModel):
    """Some of a counter, such as experience, that a GM gave to several characters at once."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="awards", db_index=False)
    session = models.ForeignKey(GameSession, models.PROTECT, null=True, related_name="awards")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()
    counter = models.TextField()
    counter_name = models.CharField(max_length=limits.NAME_LENGTH)  # A copy.
    amount = models.PositiveIntegerField()  # For each character, unless it is divided.
    divided = models.BooleanField(default=False)
    stashed = models.PositiveIntegerField(default=0)  # What dividing money left over.
    reason = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    line = models.ForeignKey(Line, models.SET_NULL, null=True, related_name="+")
    undone_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "created_at", "id"], name="award_order")]

    def __str__(self) -> str:
        return f"{self.amount:,} {self.counter_name}{', divided' if self.divided else ' each'}"

    def get_absolute_url(self) -> str:
        return reverse("award", args=[self.campaign_id, self.id])


class AwardShare(models.Model):
    """What one character got, and so what undoing takes back."""

    award = models.ForeignKey(Award, models.PROTECT, related_name="shares", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    amount = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["award", "character"], name="one_share_each")
        ]

    def __str__(self) -> str:
        return f"{self.character}: {self.amount:,}"
