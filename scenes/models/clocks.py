from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.models import Campaign
from campaigns.models.base import PublicModel
from rolls.models import Roll
from scenes.models.lines import Line

CLOCKS_TOOL = "clocks"
MOST_CLOCKS = 200
MOST_SEGMENTS = 1_000
MOST_TESTS = 100  # That one clock names.


class Clock(PublicModel):
    """Never hand one to a player's page: `access.clocks.SeenClock` is what they may know."""

    class Shape(models.TextChoices):
        RING = "ring", "A ring"
        BAR = "bar", "A bar"

    class FillsWith(models.TextChoices):
        SUCCESS = "success", "Success"
        TROUBLE = "trouble", "Trouble"

    class RolledBy(models.TextChoices):
        ANYONE = "anyone", "Anyone"
        PARTY = "party", "The party"
        NPCS = "npcs", "NPCs"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="clocks")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    shape = models.CharField(max_length=8, choices=Shape, default=Shape.RING)
    secret = models.BooleanField(default=False)
    size = models.PositiveSmallIntegerField()
    # What its moves come to. Only `clocks.ledger` sets it.
    filled = models.PositiveSmallIntegerField(default=0)
    put_away = models.BooleanField(default=False)
    # When it was made or last brought back. The table has room for the latest.
    brought_at = models.DateTimeField()

    fills_with = models.CharField(max_length=8, choices=FillsWith, default=FillsWith.SUCCESS)
    # Segments by outcome, where the GM has chosen other than the usual.
    worth = models.JSONField(default=dict)
    # What feeds it by itself, as `clocks.feeders` names tests.
    tests = ArrayField(models.TextField(), default=list)
    rolled_by = models.CharField(max_length=8, choices=RolledBy, default=RolledBy.ANYONE)
    # Amending a roll from before this does not make it feed the clock.
    fed_since = models.DateTimeField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(size__gte=1, filled__lte=models.F("size")),
                name="clock_within_its_size",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clock", args=[self.campaign_id, self.id])


class ClockMove(models.Model):
    """One entry of a clock's ledger, in the order of its id, which never leaves the server."""

    class How(models.TextChoices):
        HAND = "hand"
        FED = "fed"  # By a test that the clock names.
        PRESSED = "pressed"  # From a card, for whatever the roll is worth.
        TYPED = "typed"  # From a card, with the GM's own number.

    clock = models.ForeignKey(Clock, models.CASCADE, related_name="moves")
    created_at = models.DateTimeField()
    how = models.CharField(max_length=8, choices=How)
    roll = models.ForeignKey(Roll, models.PROTECT, null=True, related_name="clock_moves")
    # All that it is worth, even what found no room: that counts once an earlier move is undone.
    steps = models.SmallIntegerField()
    # The GM took it back, so the roll does not feed this clock by itself again.
    taken_back = models.BooleanField(default=False)
    # The clock as it then was.
    size = models.PositiveSmallIntegerField()
    secret = models.BooleanField()
    filled = models.PositiveSmallIntegerField(default=0)
    # Says in the log that this move filled it.
    line = models.ForeignKey(Line, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["roll", "clock"], name="clock_moved_once")]

    def __str__(self) -> str:
        return f"{self.steps:+} on {self.clock_id}"

    @property
    def is_full(self) -> bool:
        return self.filled == self.size
