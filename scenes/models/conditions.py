from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns import limits
from campaigns.models import Campaign, Character
from campaigns.models.base import PublicModel

CONDITIONS_TOOL = "conditions"
MOST_IN_FORCE = 3_000  # In a campaign. It is a full fight's worth.
ENDED_KEPT = 500


class Lasts(models.TextChoices):
    ROUNDS = "rounds", "For rounds"
    SCENE = "scene", "For the scene"
    REMOVED = "removed", "Until removed"
    ROLL = "roll", "For one roll"  # Which is what help is.


class Ending(models.TextChoices):
    HAND = "hand"
    TURN = "turn"  # Its rounds ran out.
    SCENE = "scene"  # With the last scene. The table offers to bring it back.
    RENEWED = "renewed"  # The same was given again.
    OVER = "over"  # In any other way.


class Condition(PublicModel):
    """A character's or, without one, a modifier of the scene.

    One that has ended is kept for a while: to be brought back, to be given again, and for
    correcting the rolls of its time.
    """

    campaign = models.ForeignKey(
        Campaign, models.PROTECT, related_name="conditions", db_index=False
    )
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="conditions")
    name = models.CharField(max_length=limits.LABEL_LENGTH)
    modifier = models.SmallIntegerField(default=0)
    skills = ArrayField(models.TextField(), default=list)  # Keys. Without any, it is every test.
    is_secret = models.BooleanField(default=False)  # Only an NPC's can be.
    lasts = models.CharField(max_length=16, choices=Lasts)
    rounds = models.PositiveSmallIntegerField(null=True)
    # The entry whose turns it counts. Without one, it waits for the next turn of a fight.
    counts_turns_of = models.UUIDField(null=True)
    # It counts on below 0, so that Back can tell which turn ended it.
    turns_left = models.IntegerField(default=0)
    created_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=16, choices=Ending, blank=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "ending"], name="condition_ending")]

    def __str__(self) -> str:
        return self.name

    @property
    def has_run_out(self) -> bool:
        return self.lasts == Lasts.ROUNDS and self.turns_left <= 0
