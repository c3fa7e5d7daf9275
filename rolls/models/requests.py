from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils.functional import cached_property

from campaigns import limits
from campaigns.models import Campaign, Character, Member, SavedTest
from campaigns.models.base import PublicModel
from rolls.models.audiences import Audience
from rolls.models.verdicts import VerdictRule


class Request(PublicModel):
    """A test that is set up and not yet rolled.

    Each side makes a roll of its own, unless it is `opposed`: then the first side faces each of
    the others. Every roll starts as one of these, but a lone roll made on the spot never saves it.
    """

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="requests", db_index=False)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()
    label = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    audience = models.CharField(max_length=16, choices=Audience)
    opposed = models.BooleanField(default=False)
    saved_test = models.ForeignKey(SavedTest, models.PROTECT, null=True, related_name="+")
    against = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    target = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    options = models.JSONField(default=dict)
    price = models.PositiveIntegerField(null=True)
    selling = models.BooleanField(default=False, db_default=False)
    verdict = models.CharField(max_length=8, choices=VerdictRule, blank=True, db_default="")
    closed_at = models.DateTimeField(null=True)
    cancelled = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "created_at"], name="request_order"),
            models.Index(fields=["campaign", "closed_at"], name="request_closing"),
        ]

    def __str__(self) -> str:
        return f"Request {self.id}"

    @cached_property
    def side_list(self) -> list["RequestSide"]:
        return list(self.sides.select_related("character").order_by("position"))


class RequestSide(PublicModel):
    request = models.ForeignKey(Request, models.PROTECT, related_name="sides", db_index=False)
    position = models.PositiveSmallIntegerField()
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    # For a side without a sheet: its name, and the player who entered it, if it is not the GM's.
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    entered_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    picks = models.JSONField(default=dict)
    modifiers = models.JSONField(default=list)
    leave_out = ArrayField(models.UUIDField(), default=list)  # See `rolls.pipeline.standing`.
    # Typed dice. Nobody sees them before the roll is made.
    dice = ArrayField(models.SmallIntegerField(), null=True)
    amount_dice = ArrayField(models.SmallIntegerField(), null=True)
    confirmed_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    # Its character's player when it was confirmed or called off. It is no secret of the next one's.
    played_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["request", "position"], name="request_position_unique")
        ]

    def __str__(self) -> str:
        return self.character.name if self.character else self.name

    def confirm(self, member: Member) -> None:
        self.stay_with_player()
        self.confirmed_by = member

    def stay_with_player(self) -> None:
        self.played_by_id = self.character.player_id if self.character else None

    @property
    def player_id(self) -> UUID | None:
        """A side goes with its character only while it waits for an answer."""
        if self.character and not (self.confirmed_by_id or self.request.cancelled):
            return self.character.player_id
        return self.played_by_id or self.entered_by_id

    @property
    def is_npc(self) -> bool:
        """As it was when asked, so that a request stays secret once its NPC joins the party."""
        if self.player_id:
            return False
        return not self.character or self.character.was_npc_at(self.request.created_at)

    @property
    def name_known(self) -> bool:
        return self.character.is_known if self.character else not self.is_npc
