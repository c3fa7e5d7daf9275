from datetime import UTC, date, datetime, time

from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.members import Member
from campaigns.models.sessions import GameSession
from campaigns.whole_days import over_everywhere


class Poll(PublicModel):
    """Dates on offer for one session."""

    TOOL = "polls"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="polls")
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # The session gets it.
    created_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True, blank=True)
    # Kept when the poll is reopened, so that the next choice moves it along with its notes.
    session = models.OneToOneField(
        GameSession, models.PROTECT, null=True, blank=True, related_name="poll"
    )

    def __str__(self) -> str:
        return f"A date for “{self.title}”" if self.title else "A date for the next session"

    def get_absolute_url(self) -> str:
        return reverse("poll", args=[self.campaign_id, self.id])


class PollOption(PublicModel):
    """A moment or a whole day. It never changes, so an answer cannot come to mean another."""

    poll = models.ForeignKey(Poll, models.CASCADE, related_name="options")
    starts_at = models.DateTimeField(null=True, blank=True)
    day = models.DateField(null=True, blank=True)
    # Rises with each edit that adds dates. Members are asked again about the latest.
    batch = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(starts_at=None) ^ models.Q(day=None), name="moment_or_day"
            ),
            models.UniqueConstraint(fields=["poll", "starts_at"], name="moment_offered_once"),
            models.UniqueConstraint(fields=["poll", "day"], name="day_offered_once"),
        ]

    def __str__(self) -> str:
        return self.when.isoformat()

    @property
    def when(self) -> date:
        """A `datetime`, unless it is a whole day."""
        when = self.starts_at or self.day
        assert when
        return when

    @property
    def sorts_at(self) -> datetime:
        return self.starts_at or datetime.combine(self.when, time.min, UTC)

    @property
    def passes_at(self) -> datetime:
        return self.starts_at or over_everywhere(self.when)


class PollAnswer(models.Model):
    class Answer(models.TextChoices):
        YES = "yes"
        IF_NEED_BE = "if_need_be", "If need be"
        NO = "no"

    option = models.ForeignKey(PollOption, models.CASCADE, related_name="answers", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")
    answer = models.CharField(max_length=16, choices=Answer)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["option", "member"], name="one_answer_each")]

    def __str__(self) -> str:
        return f"{self.member}: {self.answer}"
