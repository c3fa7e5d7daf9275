from django.db import models

from campaigns import limits
from campaigns.models import Campaign, GameSession
from campaigns.models.base import PublicModel

LINES_TOOL = "lines"
LINE_LENGTH = 20_000  # The order of a full fight, with the longest names.


class Line(PublicModel):
    """A few words in the log, such as `Round 3`. Names in it are copies, as a roll's are."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="lines", db_index=False)
    session = models.ForeignKey(
        GameSession, models.PROTECT, null=True, related_name="lines", db_index=False
    )
    scene = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    created_at = models.DateTimeField()
    text = models.TextField()
    is_secret = models.BooleanField(default=False)  # For GMs only.
    is_heading = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "created_at", "id"], name="line_order"),
            models.Index(fields=["session", "created_at", "id"], name="line_session_order"),
        ]

    def __str__(self) -> str:
        return self.text
