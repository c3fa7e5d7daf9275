from uuid import UUID

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.notifications import notify_access_changed
from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign


class Token(PublicModel):
    """A personal API token. Only its SHA-256 digest is kept; revoking deletes the row."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="tokens")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    # Revoking a token that has leaked must end whatever its holder made with it.
    made_by = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="made_tokens"
    )

    class Meta:
        triggers = [notify_access_changed("user_id")]

    def __str__(self) -> str:
        return self.name

    def reaches(self, campaign_id: UUID | None) -> bool:
        """None stands for all campaigns."""
        return self.campaign_id in (None, campaign_id)
