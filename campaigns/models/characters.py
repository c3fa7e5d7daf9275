import re
from datetime import datetime

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.members import Member
from campaigns.systems.sheets import Sheet
from engine import two_d10

INITIAL = re.compile(r"(?:\b(?:the|an?) \W*)?([^\W_])", re.IGNORECASE)


def initial_of(name: str) -> str:
    """The letter that stands in for a portrait: W for `The Widow`, D for `"Doc" Holliday`."""
    found = INITIAL.search(name)
    return (found[1] if found else name[:1]).upper()


class Character(PublicModel):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="characters")
    name = models.CharField(max_length=limits.NAME_LENGTH, db_collation=ALPHABETICAL)
    is_npc = models.BooleanField(default=False)
    player = models.ForeignKey(
        Member, models.PROTECT, null=True, blank=True, related_name="characters"
    )
    # Whether players know this NPC's name.
    introduced = models.BooleanField(default=False)
    # An NPC who exists for one fight, and is in no list. Afterwards it is retired or deleted.
    is_extra = models.BooleanField(default=False)
    # When a former NPC became a player's character. What came before stays with the GMs.
    published_at = models.DateTimeField(null=True, blank=True)
    # {trait key: {column key: value}}, validated by `Sheet.cleaned`. Read it through `sheet`.
    values = models.JSONField(default=dict, blank=True)
    # {skill key: the picks last used with it}.
    habits = models.JSONField(default=dict, blank=True)
    # {counter key: number}.
    counters = models.JSONField(default=dict, blank=True)
    # The same, for the counters that have a maximum.
    maximums = models.JSONField(default=dict, blank=True)
    # The same, for the highest that each has fallen from. It tells an emptied one from a blank one.
    peaks = models.JSONField(default=dict, blank=True)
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
        return self.sheet_as(is_npc=self.is_npc)

    def sheet_as(self, *, is_npc: bool) -> Sheet:
        """Values that only the other kind of character has are kept for a turn back, unseen."""
        kinds, traits = self.campaign.rules.kinds, self.campaign.traits
        lacks = {key for key, k in kinds.items() if not (k.for_npcs if is_npc else k.for_players)}
        unseen = {trait.key for trait in traits if trait.kind in lacks}
        values = {key: row for key, row in self.values.items() if key not in unseen}
        return Sheet(kinds, traits, values, is_npc, self.habits)

    def was_npc_at(self, moment: datetime) -> bool:
        """Or may have been, since only the latest turn is dated."""
        return self.is_npc or (self.published_at is not None and moment < self.published_at)

    @property
    def initial(self) -> str:
        return initial_of(self.name)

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
    # When a GM last chose it. Undoing a roll from before then leaves it alone.
    set_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["npc", "character"], name="one_attitude_for_a_pair")
        ]

    def __str__(self) -> str:
        return f"{self.npc} is {self.value} to {self.character}"


class CharacterChange(PublicModel):
    """One line of a sheet's journal. Its session is the one that was live at its time."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="changes", db_index=False)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    label = models.CharField(max_length=limits.LABEL_LENGTH)
    before = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    after = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    # The key of the counter whose value moved, if one did.
    counter = models.TextField(blank=True, default="", db_default="")
    # The parts of a `Cause`. Its subject may be a row of a higher app, and may have gone since.
    cause_words = models.CharField(
        max_length=limits.LABEL_LENGTH, blank=True, default="", db_default=""
    )
    cause_kind = models.CharField(max_length=32, blank=True, default="", db_default="")
    cause_subject = models.UUIDField(null=True, blank=True)
    # Luck is for the character's player and the GMs alone.
    is_luck = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["character", "created_at"], name="change_order"),
            models.Index(fields=["character", "counter", "created_at"], name="change_of_counter"),
            # Ids are random, so the first few by id are a fair sample for a chart.
            models.Index(fields=["character", "counter", "id"], name="change_sample"),
        ]

    def __str__(self) -> str:
        return f"{self.label}: {self.before} → {self.after}"
