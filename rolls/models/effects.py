from django.db import models

from campaigns.models import Character, Member
from rolls.models.rolls import Roll


class Effect(models.Model):
    """What a GM applied from a card, kept so that it happens once and voiding can undo it."""

    roll = models.ForeignKey(Roll, models.PROTECT, related_name="effects")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()
    undone_at = models.DateTimeField(null=True)
    description = models.TextField()
    # Either this character's counter moved, or this NPC's attitude toward another did.
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    counter = models.TextField(blank=True)
    toward = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    amount = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["roll", "character", "counter"],
                condition=models.Q(undone_at=None),
                name="effect_applied_once",
            )
        ]

    def __str__(self) -> str:
        return self.description

    def note_attitude_moved(self, steps: int) -> None:
        result = "improved" if steps > 0 else "dropped" if steps else "could move no further"
        self.amount = steps
        self.description = f"{self.character}’s attitude to {self.toward} {result}"
