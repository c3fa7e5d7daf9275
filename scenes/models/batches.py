from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.models import Campaign, Character, Member
from campaigns.models.base import PublicModel

BATCHES_TOOL = "batches"
BATCH_POSTS = 500_000
BATCH_SPEAKERS = 2_000
BATCHES = 100
UNREADABLE_NAMED = 100


class Batch(PublicModel):
    """The posts that one file brought from another tool. They go together, if it is deleted."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="batches")
    tool = models.CharField(max_length=limits.NAME_LENGTH)
    imported_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()
    sessions = ArrayField(models.UUIDField(), default=list)  # The past ones that it made.

    # These are for GMs.
    file_name = models.CharField(max_length=limits.LABEL_LENGTH)
    unreadable_count = models.PositiveIntegerField(default=0)
    unreadable = ArrayField(models.TextField(), default=list)  # The first few: where, and why.

    class Meta:
        verbose_name_plural = "batches"

    def __str__(self) -> str:
        return f"{self.tool} log"

    def get_absolute_url(self) -> str:
        return reverse("imported_log", args=[self.campaign_id, self.id])


class BatchSpeaker(PublicModel):
    """A name that spoke in a batch, and who a GM says that was."""

    batch = models.ForeignKey(Batch, models.PROTECT, related_name="speakers")
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # Narration has none.
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return self.name
