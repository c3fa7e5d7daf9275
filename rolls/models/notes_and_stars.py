"""What people add to a roll, leaving its result as it is."""

import pgtrigger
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
    # When a GM took it off the card. Only GMs and its author know of it then.
    hidden_at = models.DateTimeField(null=True)

    class Meta:
        triggers = [
            triggers.NEVER_DELETED,
            pgtrigger.ReadOnly(name="words_are_fixed", exclude=["hidden_at"]),
        ]

    def __str__(self) -> str:
        return self.text


class Star(models.Model):
    roll = models.ForeignKey(Roll, models.PROTECT, related_name="stars", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["roll", "member"], name="starred_once")]

    def __str__(self) -> str:
        return f"{self.member} starred {self.roll}"
