from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.notifications import notify_access_changed
from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Member(PublicModel):
    """Someone's place in a campaign. It stays when they leave, because the record points at it."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="members")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="members"
    )
    name = models.CharField(max_length=limits.NAME_LENGTH, db_collation=ALPHABETICAL)
    role = models.CharField(max_length=16, choices=Role)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True)
    # Whether a GM made them leave. Then only a later invitation lets them back in.
    was_removed = models.BooleanField(default=False)
    # Of a place without an account: the member who claimed it, and now has all that was its.
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="merged_places"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="member_once_in_a_campaign")
        ]
        triggers = [notify_access_changed("user_id", "role", "left_at", "user_id")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def can_play(self) -> bool:
        """Whether to offer them anything that changes the game."""
        return self.role != Role.SPECTATOR and self.campaign.archived_at is None

    @property
    def can_run(self) -> bool:
        """Whether to offer them what only a GM may change."""
        return self.is_gm and self.can_play

    @property
    def why_gone(self) -> str:
        """What became of them, or nothing while they are a member."""
        if not self.left_at:
            return ""
        if self.merged_into:
            return f"{self}’s place has already gone to {self.merged_into}."
        if self.was_removed:
            return f"{self} has already been removed from the campaign."
        return f"{self} has already left the campaign."
