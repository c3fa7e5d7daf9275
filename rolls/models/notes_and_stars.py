"""What people add to a roll, leaving its result as it is."""

from django.db import models

from campaigns import limits
from campaigns.models import Member
from campaigns.models.base import PublicModel
from rolls.models import triggers
from rolls.models.rolls import Roll


class RollNote(PublicModel):
    roll = models.ForeignKey(Roll, models.PROTECT, related_name="notes")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()
    text = models.TextField(max_length=limits.ROLL_NOTE_LENGTH)

    class Meta:
        triggers = [triggers.APPEND_ONLY]

    def __str__(self) -> str:
        return self.text


class Star(models.Model):
    roll = models.ForeignKey(Roll, models.PROTECT, related_name="stars", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["roll", "member"], name="starred_once")]

    def __str__(self) -> str:
        return f"{self.member} starred {self.roll}"
