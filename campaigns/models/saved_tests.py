from django.db import models

from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.characters import Character
from campaigns.models.members import Member


class SavedTest(PublicModel):
    """A test that the GM set up once, with its own chart. 2d10 calls it a trick."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="saved_tests")
    name = models.CharField(max_length=limits.NAME_LENGTH, db_collation=ALPHABETICAL)
    # Choices from the system's `side_picks` and `test_picks`.
    picks = models.JSONField(default=dict, blank=True)
    options = models.JSONField(default=dict, blank=True)
    modifier = models.SmallIntegerField(default=0)
    opposed = models.BooleanField(default=False)
    # A `Chart`.
    chart = models.JSONField(default=dict, blank=True)
    # Rolls point at it, so it is retired and never deleted.
    retired_at = models.DateTimeField(null=True, blank=True)

    pinned: bool  # By the viewer. `access.saved_tests` sets it.

    def __str__(self) -> str:
        return self.campaign.rules.title(self.name, self.picks, self.campaign.traits)


class Pin(models.Model):
    """A member's favourite, which their table offers first."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="pins")
    saved_test = models.ForeignKey(SavedTest, models.PROTECT, related_name="pins")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "saved_test"], name="pinned_once")]

    def __str__(self) -> str:
        return f"{self.member} pinned {self.saved_test}"


class Signature(models.Model):
    """One that a character is known for. Their sheet lists it, and their roll form has it first."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="signatures")
    saved_test = models.ForeignKey(SavedTest, models.PROTECT, related_name="signatures")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "saved_test"], name="signature_once")
        ]

    def __str__(self) -> str:
        return f"{self.character}’s {self.saved_test}"
