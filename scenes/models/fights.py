from typing import TypedDict

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from campaigns.models import Campaign, Character
from campaigns.models.base import PublicModel
from engine import notation
from rolls.models import Roll

FIGHTS_TOOL = "fights"
MOST_ENTRIES = 100
MOST_STEPS = 100  # How far Back goes.
INITIATIVE_SIZE = 9_999


class Step(TypedDict):
    """One passing of the turn."""

    entry: str
    round: int
    reached: list[str]  # Those whose turn came with it, even if they were down and so skipped.


class Fight(PublicModel):
    """It is deleted when it ends. What stays is its rolls, and its lines in the log."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, related_name="fight")
    started_at = models.DateTimeField()
    round = models.PositiveIntegerField(default=1)
    turn = models.UUIDField(null=True)  # An entry's id, while there is any.
    # The same as players have it, for whom time stands still while a hidden entry acts.
    shown_round = models.PositiveIntegerField(default=1)
    shown_turn = models.UUIDField(null=True)
    # The latest `Step`s, ending in this turn's.
    steps = models.JSONField(default=list, encoder=DjangoJSONEncoder)

    def __str__(self) -> str:
        return f"Round {self.round}"


class Entry(PublicModel):
    """A character's place in a fight. A copy or a bare name has an extra for its character."""

    fight = models.ForeignKey(Fight, models.PROTECT, related_name="entries")
    character = models.OneToOneField(Character, models.PROTECT, related_name="entry")
    # Both count hidden entries, so neither leaves the server.
    position = models.PositiveSmallIntegerField()
    arrival = models.PositiveIntegerField()
    initiative = models.SmallIntegerField(null=True)
    roll = models.ForeignKey(Roll, models.PROTECT, null=True, related_name="+")
    hidden = models.BooleanField(default=False)
    # A copy is numbered when players first see it, as a gap would tell them of a hidden one.
    awaits_number = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.character)


class Initiative(models.Model):
    """How a campaign rolls for the order, once a GM has chosen. Until then its game says."""

    class Method(models.TextChoices):
        FORMULA = "formula", "A formula"
        TEST = "test", "A test"
        NONE = "none", "No initiative"

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    method = models.CharField(max_length=16, choices=Method)
    formula = models.CharField(max_length=notation.MAX_LENGTH, blank=True)
    # For a game whose NPCs have other traits. If it is blank, they use `formula`.
    npc_formula = models.CharField(max_length=notation.MAX_LENGTH, blank=True)
    # The traits that are tested and, where the game has several, which test it is.
    picks = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.formula if self.method == self.Method.FORMULA else self.get_method_display()
