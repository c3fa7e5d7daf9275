"""The party's stash. Its items are those without a character."""

from django.db import models

from campaigns import limits
from campaigns.models import Campaign, Member
from campaigns.models.base import PublicModel

STASH_TOOL = "stash"


class StashMoney(models.Model):
    """What the stash holds of one counter. A row at 0 stays, and says that the counter is money."""

    campaign = models.ForeignKey(
        Campaign, models.PROTECT, related_name="stash_money", db_index=False
    )
    counter = models.TextField()  # Its key.
    amount = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "counter"], name="one_sum_for_a_counter")
        ]

    def __str__(self) -> str:
        return f"{self.amount} {self.counter}"


class StashChange(PublicModel):
    """One line of the stash's journal, which every member reads. Names in it are copies."""

    campaign = models.ForeignKey(
        Campaign, models.PROTECT, related_name="stash_changes", db_index=False
    )
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    label = models.CharField(max_length=limits.LABEL_LENGTH)
    before = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    after = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    cause = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    created_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "created_at"], name="stash_change_order")]

    def __str__(self) -> str:
        return f"{self.label}: {self.before} → {self.after}"
