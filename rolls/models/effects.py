from django.db import models

from campaigns.models import Character, Member
from rolls.models.rolls import Roll


class Effect(models.Model):
    """What was applied from a card, kept so that it happens once and can be undone.

    Its kind, in `rolls.effects.kinds`, says what the fields after `description` mean.
    """

    COUNTER, ATTITUDE = "counter", "attitude"

    roll = models.ForeignKey(Roll, models.PROTECT, related_name="effects")
    kind = models.CharField(max_length=32, default=COUNTER)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()
    undone_at = models.DateTimeField(null=True)
    description = models.TextField()
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    counter = models.TextField(blank=True)
    toward = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    # A row of a higher app, such as a clock. It may have gone since.
    subject = models.UUIDField(null=True, db_index=True)
    # How far something really moved, and the number on the card that this came from.
    amount = models.IntegerField(default=0)
    basis = models.IntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["roll", "kind", "subject", "character", "counter"],
                condition=models.Q(undone_at=None),
                nulls_distinct=False,
                name="effect_applied_once",
            )
        ]

    def __str__(self) -> str:
        return self.description

    def note_attitude_moved(self, steps: int) -> None:
        result = "improved" if steps > 0 else "dropped" if steps else "could move no further"
        self.kind, self.amount = self.ATTITUDE, steps
        self.description = f"{self.character}’s attitude to {self.toward} {result}"
