from django.db import models

from campaigns import limits
from campaigns.models import Member
from campaigns.models.base import PublicModel
from rolls.models import triggers
from rolls.models.rolls import Roll


class Amendment(PublicModel):
    """One change to a roll. The first one's `before` is the roll as it was made."""

    class Kind(models.TextChoices):
        LUCK = "luck", "Luck spent"
        CORRECTION = "correction", "Corrected"
        RULING = "ruling", "GM’s ruling"
        VOID = "void", "Voided"
        RESTORE = "restore", "Restored"
        REROLL = "reroll", "Replaced by a reroll"
        LUCK_REROLL = "luck_reroll", "Luck spent on a reroll"
        AUDIENCE = "audience", "Audience changed"
        MOVE = "move", "Moved to another session"

    roll = models.ForeignKey(Roll, models.PROTECT, related_name="amendments", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=16, choices=Kind)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()
    reason = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    # Each is a `rolls.pipeline.versions.Version`.
    before = models.JSONField()
    after = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["roll", "number"], name="amendment_order")]
        triggers = [triggers.APPEND_ONLY]

    def __str__(self) -> str:
        return self.get_kind_display()
