from django.db import models

from campaigns import limits
from campaigns.models import Campaign, GameSession, Member, Note
from campaigns.models.base import PublicModel
from wiki.models.pictures import Picture

SHOWINGS_TOOL = "showings"
MOST_SHOWINGS = 10_000


class Showing(PublicModel):
    """A page or a picture that a GM has put in the log. It keeps no copy of either."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="showings", db_index=False)
    session = models.ForeignKey(
        GameSession, models.PROTECT, null=True, related_name="showings", db_index=False
    )
    scene = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    created_at = models.DateTimeField()
    shown_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    to = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")  # Or everyone.
    page = models.ForeignKey(Note, models.CASCADE, null=True, related_name="showings")
    picture = models.ForeignKey(Picture, models.CASCADE, null=True, related_name="showings")
    caption = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    is_on_display = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "created_at", "id"], name="showing_order"),
            models.Index(fields=["session", "created_at", "id"], name="showing_session_order"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(page=None) ^ models.Q(picture=None), name="one_thing_shown"
            ),
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(is_on_display=True), name="one_on_display"
            ),
        ]

    def __str__(self) -> str:
        return f"Showing {self.id}"
