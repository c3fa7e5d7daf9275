from collections.abc import Sequence
from typing import TYPE_CHECKING
from uuid import UUID

import pgtrigger
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property

from campaigns import limits
from campaigns.models import Campaign, Character, GameSession, Member, SavedTest
from campaigns.models.base import PublicModel
from campaigns.systems import GAMELESS, SYSTEMS, Rules, System, rules_named
from campaigns.systems.prices import Deal, deal_at
from campaigns.systems.values import Throw
from rolls.models import indexes, triggers
from rolls.models.audiences import Audience
from rolls.models.requests import Request

if TYPE_CHECKING:
    from rolls.models.effects import Effect
    from rolls.models.notes_and_stars import RollNote, Star
    from rolls.pipeline.standing import Brought


class Roll(PublicModel):
    """A test as it now stands. Its earlier versions are in its amendments.

    Never hand one to a template or a serializer: `access.roll_view.see` says who sees what.
    """

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="rolls", db_index=False)
    created_at = models.DateTimeField()
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    # The key of the rules that read it, and their version at the time.
    system = models.CharField(max_length=32)
    rules_version = models.PositiveSmallIntegerField()
    request = models.ForeignKey(Request, models.PROTECT, null=True, related_name="rolls")
    replaces = models.OneToOneField("self", models.PROTECT, null=True, related_name="replacement")
    imported = models.BooleanField(default=False)
    # One of many that a line sums up, as for initiative. Only the table's log leaves it out.
    folded = models.BooleanField(default=False, db_default=False)

    # What was tested. Names and texts are copies, so it reads the same when the originals change.
    label = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    scene = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    opposed = models.BooleanField(default=False)
    saved_test = models.ForeignKey(SavedTest, models.PROTECT, null=True, related_name="+")
    trick = models.TextField(blank=True)
    chart = models.JSONField(default=dict)
    against = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    against_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    against_known = models.BooleanField(default=False)
    target = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    target_name = models.CharField(
        max_length=limits.NAME_LENGTH, blank=True, default="", db_default=""
    )
    target_known = models.BooleanField(default=False, db_default=False)
    # A `pipeline.amounts.AmountThrow`, where a formula gives the amount.
    amount_throw = models.JSONField(null=True)
    attitude = models.CharField(max_length=16, blank=True)
    # What was asked before the chart scaled it, and whether the first side sells or buys.
    price = models.PositiveIntegerField(null=True)
    selling = models.BooleanField(default=False, db_default=False)
    # The choices that were made, and what the system made of them.
    options = models.JSONField(default=dict)
    setup = models.JSONField(default=dict)

    audience = models.CharField(max_length=16, choices=Audience)
    # Of a whispered roll: those who see it while it is private, in place of its players.
    listeners = ArrayField(models.UUIDField(), default=list, db_default=[])
    session = models.ForeignKey(
        GameSession, models.PROTECT, null=True, related_name="rolls", db_index=False
    )
    ruling = models.CharField(max_length=32, blank=True)
    voided = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)

    # The rest follows from the above and the sides: see `rolls.pipeline.results.settle`.
    outcome = models.CharField(max_length=32, blank=True)
    success = models.BooleanField(null=True)
    margin = models.IntegerField(null=True)
    amount = models.IntegerField(null=True)
    verdict = models.TextField(blank=True)
    # The outcome before Luck and rulings, and the key to the odds that it had.
    dice_outcome = models.CharField(max_length=32, blank=True)
    odds_key = models.CharField(max_length=512, blank=True)
    # The sides' players, so that who may see a roll takes no join.
    players = ArrayField(models.UUIDField(), default=list)
    # Folded text that anyone who sees the roll may search, and the rest, which is for GMs.
    search_open = models.TextField(blank=True)
    search_secret = models.TextField(blank=True)

    class Meta:
        indexes = indexes.OF_ROLLS
        triggers = [
            triggers.NEVER_DELETED,
            triggers.ROLL_NEEDS_AMENDMENT,
            triggers.AMOUNT_DICE_ONLY_GROW,
            pgtrigger.ReadOnly(
                name="origin_is_fixed",
                fields=["campaign", "created_at", "author", "system", "chart"],
            ),
        ]

    def __str__(self) -> str:
        return f"Roll {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("roll", args=[self.campaign_id, self.id])

    @property
    def rules(self) -> Rules:
        if self.is_free or self.system in SYSTEMS:  # These need no campaign to be loaded.
            return rules_named(self.system, self.rules_version)
        return self.campaign.rules.at_version(self.rules_version)

    @property
    def is_whispered(self) -> bool:
        return bool(self.listeners) and self.audience == Audience.PRIVATE

    @property
    def told(self) -> list[UUID]:
        """Whom a personal audience lets in, besides the GMs."""
        return self.told_under(self.audience)

    def told_under(self, audience: str) -> list[UUID]:
        return self.listeners if self.listeners and audience == Audience.PRIVATE else self.players

    @property
    def is_free(self) -> bool:
        """Free dice or a random table's, and so not a test of the game."""
        return self.system in GAMELESS

    @property
    def test_rules(self) -> System:
        """`rules`, for a roll that is not of free dice and so has picks and odds."""
        return self.campaign.rules.at_version(self.rules_version).for_test(self.options)

    @property
    def counted_amount(self) -> int | None:
        """`amount`, which the dice gave, or what the chart yields once a GM rules a success."""
        if self.amount is None and self.ruling and self.success and not self.amount_throw:
            return self.rules.ruled_amount(self.chart, [side.throw for side in self.side_list])
        return self.amount

    def effects_of(self, kind: str) -> list["Effect"]:
        """Those that stand."""
        return [effect for effect in self.effect_list if effect.kind == kind]

    @property
    def deal(self) -> Deal | None:
        if self.price is None:
            return None
        return deal_at(self.rules, self.chart, self.outcome, self.price, selling=self.selling)

    # These lists are filled by `rolls.access.rolls.with_record`, or directly for a new roll.

    @cached_property
    def side_list(self) -> list["Side"]:
        return list(self.sides.select_related("character").order_by("position"))

    @cached_property
    def note_list(self) -> list["RollNote"]:
        return list(self.notes.select_related("author").order_by("created_at"))

    @cached_property
    def star_list(self) -> list["Star"]:
        return list(self.stars.all())

    @cached_property
    def effect_list(self) -> list["Effect"]:
        return list(self.effects.filter(undone_at=None).order_by("created_at"))

    @cached_property
    def undone_list(self) -> list["Effect"]:
        return list(self.effects.exclude(undone_at=None).order_by("created_at"))


class Side(PublicModel):
    roll = models.ForeignKey(Roll, models.PROTECT, related_name="sides", db_index=False)
    # Repeats the roll's, so that a campaign's dice can be counted without reading the whole site's.
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="sides", db_index=False)
    position = models.PositiveSmallIntegerField()

    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="sides")
    # Whoever played the character then, or the player who entered a side without a sheet.
    player = models.ForeignKey(Member, models.PROTECT, null=True, related_name="sides")
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # An NPC, or a name and a number from a GM.
    is_npc = models.BooleanField()
    # Whether players knew the name then, and so see it while the GM's numbers are hidden.
    name_known = models.BooleanField()

    # The kind of test ("skill", "attribute", "number", "free"…), its skill's key, and it in words.
    kind = models.CharField(max_length=32)
    skill = models.TextField(blank=True)
    tested = models.TextField(blank=True)
    picks = models.JSONField(default=dict)
    terms = models.JSONField(default=list)

    dice = ArrayField(models.SmallIntegerField())
    typed = models.BooleanField(default=False)
    corrected_dice = ArrayField(models.SmallIntegerField(), null=True)
    # The side that first threw these dice. Statistics count only that one.
    carried_from = models.ForeignKey("self", models.PROTECT, null=True, related_name="carriers")
    # {use: value} for each Luck point spent.
    luck = models.JSONField(default=dict)
    # A total, or a target and Hits.
    numbers = models.JSONField(default=dict)
    # The faces of the dice that the rules added, if any, so that SQL can count each kind of die.
    added_faces = ArrayField(models.SmallIntegerField(), null=True)
    # Whether the dice would give the GM's numbers away, and so are hidden with them.
    dice_veiled = models.BooleanField(default=False, db_default=False)

    # The sides of earlier rolls that have the same dice. `rolls.access.loading` fills it.
    forerunners: Sequence["Side"] = ()
    # The conditions and the like that reach it, while it is a draft.
    brought: Sequence["Brought"] = ()

    class Meta:
        indexes = indexes.OF_SIDES
        constraints = [
            models.UniqueConstraint(fields=["roll", "position"], name="side_position_unique"),
            models.CheckConstraint(
                condition=models.Q(typed=True) | models.Q(corrected_dice=None),
                name="only_typed_dice_are_corrected",
            ),
        ]
        triggers = [
            triggers.NEVER_DELETED,
            triggers.SIDE_NEEDS_AMENDMENT,
            pgtrigger.ReadOnly(
                name="dice_are_fixed", fields=["roll", "position", "dice", "typed", "carried_from"]
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def counted_dice(self) -> list[int]:
        return self.dice if self.corrected_dice is None else self.corrected_dice

    @property
    def throw(self) -> Throw:
        return Throw(self.terms, self.counted_dice, self.luck)
