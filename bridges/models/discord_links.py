from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.models import Campaign

ID_LENGTH = 20  # Discord's ids are numbers of up to 64 bits.


class DiscordUser(models.Model):
    """The Discord user whom an account has let act for it."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    number = models.CharField(max_length=ID_LENGTH, unique=True)
    name = models.TextField()
    linked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class DiscordCode(models.Model):
    """The one-time code with which an account's owner can link a Discord user."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    # As a session has, so that whatever ends the account's sign-ins ends the code too.
    auth_hash = models.CharField(max_length=64)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Discord code of {self.user}"


class DiscordChannel(models.Model):
    """A channel whose commands are for a campaign."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    number = models.CharField(max_length=ID_LENGTH, unique=True)
    name = models.TextField(blank=True)
    tied_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or self.number
