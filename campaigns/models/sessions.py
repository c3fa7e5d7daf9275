from datetime import date

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.members import Member


class GameSession(PublicModel):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="sessions")
    # Given when the session starts, so that cancelled plans leave no gaps.
    number = models.PositiveIntegerField(null=True, blank=True)
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    planned_for = models.DateTimeField(null=True, blank=True)
    # Of a plan with no hour. `planned_for` is then its noon for the GM, and only keeps the order.
    planned_day = models.DateField(null=True, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    cancelled_at = models.DateTimeField(null=True, blank=True)
    # Counts changes to the plan. A calendar takes an update only when this has risen.
    revision = models.PositiveIntegerField(default=0)
    # Members' ids, once a GM has recorded who was there.
    attended = ArrayField(models.UUIDField(), default=list, db_default=[], blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="session_number_unique"),
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(started_at__isnull=False, ended_at=None),
                name="one_live_session",
            ),
        ]

    def __str__(self) -> str:
        if self.number is None:
            return self.title or "Planned session"
        return f"Session {self.number}: {self.title}" if self.title else f"Session {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("session", args=[self.campaign_id, self.id])

    @property
    def planned(self) -> date | None:
        """What to show of the plan: a whole day, or else a `datetime`."""
        return self.planned_day or self.planned_for

    @property
    def is_planned(self) -> bool:
        return self.started_at is None and self.cancelled_at is None

    @property
    def is_live(self) -> bool:
        return self.started_at is not None and self.ended_at is None


class Reply(models.Model):
    """Whether a member will come to a planned session."""

    class Answer(models.TextChoices):
        YES = "yes"
        MAYBE = "maybe"
        NO = "no"

    session = models.ForeignKey(GameSession, models.PROTECT, related_name="replies")
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")
    answer = models.CharField(max_length=8, choices=Answer)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "member"], name="one_reply_each")]

    def __str__(self) -> str:
        return f"{self.member}: {self.answer}"


class CalendarFeed(models.Model):
    """The secret in the address of someone's calendar feed. Revoking deletes the row."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, primary_key=True)
    secret = models.CharField(max_length=64, unique=True)
    # The address must not outlast a token that has learnt it.
    made_by = models.ForeignKey("campaigns.Token", models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Calendar of {self.user}"
