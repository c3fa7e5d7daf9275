from django.db import models

from campaigns.models import Campaign
from campaigns.models.base import PublicModel
from engine.rulebooks.parts import THREADS
from rolls.models import Roll

THREADS_TOOL = "threads"
THREAD_LENGTH = 500
OPEN_THREADS = 500


class Thread(PublicModel):
    """A complication or a benefit that a roll brought, which the story has yet to take up."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="threads")
    roll = models.ForeignKey(Roll, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=16, choices=[(kind, kind.title()) for kind in THREADS])
    # The roll's, when this was noted.
    outcome = models.CharField(max_length=32)
    text = models.CharField(max_length=THREAD_LENGTH)
    # With those who see the roll's outcome. Otherwise it is for GMs.
    shared = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    settled_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["roll", "kind"], name="thread_noted_once")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.text}"
