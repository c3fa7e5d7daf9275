from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.members import Member
from campaigns.systems.sheets import Sheet
from engine import two_d10


class Character(PublicModel):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="characters")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    is_npc = models.BooleanField(default=False)
    player = models.ForeignKey(
        Member, models.PROTECT, null=True, blank=True, related_name="characters"
    )
    # Whether players know this NPC's name.
    introduced = models.BooleanField(default=False)
    # {trait key: {column key: value}}, validated by `Sheet.cleaned`.
    values = models.JSONField(default=dict, blank=True)
    # {skill key: the picks last used with it}.
    habits = models.JSONField(default=dict, blank=True)
    # {counter key: number}.
    counters = models.JSONField(default=dict, blank=True)
    gear = models.TextField(max_length=limits.NOTE_LENGTH, blank=True)
    luck = models.PositiveSmallIntegerField(default=1)
    luck_max = models.PositiveSmallIntegerField(
        default=1, validators=[MinValueValidator(1), MaxValueValidator(3)]
    )
    # When the portrait last changed; without one, none.
    portrait_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    retired_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(is_npc=False) | models.Q(player=None), name="npc_has_no_player"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.campaign_id, self.id])

    @property
    def sheet(self) -> Sheet:
        campaign = self.campaign
        return Sheet(campaign.rules.kinds, campaign.traits, self.values, self.is_npc, self.habits)

    @property
    def is_known(self) -> bool:
        """Whether every member may know this character's name."""
        return self.introduced or not self.is_npc


class Portrait(models.Model):
    """Apart from its character, so that no list of characters loads pictures."""

    character = models.OneToOneField(Character, models.PROTECT, primary_key=True)
    image = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.character}"


class Attitude(models.Model):
    """How an NPC regards a character. Without a row, they are neutral."""

    npc = models.ForeignKey(Character, models.PROTECT, related_name="attitudes")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    value = models.CharField(
        max_length=16, choices=[(level.value, level.title()) for level in two_d10.Attitude]
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["npc", "character"], name="one_attitude_for_a_pair")
        ]

    def __str__(self) -> str:
        return f"{self.npc} is {self.value} to {self.character}"


class CharacterChange(PublicModel):
    """One change to a number on a sheet."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="changes")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    label = models.CharField(max_length=limits.LABEL_LENGTH)
    before = models.CharField(max_length=32, blank=True)
    after = models.CharField(max_length=32, blank=True)
    # Luck is for the character's player and the GMs alone.
    is_luck = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.label}: {self.before} → {self.after}"
