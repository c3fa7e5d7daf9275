"""The record of a request, with its sides."""

from collections.abc import Mapping
from typing import ClassVar

from django.db.models import OuterRef, Subquery

from campaigns import limits
from campaigns.actions.tools import tool_use
from campaigns.archive.chart_shapes import ModifierShape
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    Dice,
    Id,
    ListField,
    Number,
    Picks,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, Character, Member, SavedTest
from campaigns.systems.prices import HIGHEST_PRICE
from rolls.archive.checks import (
    require_in_order,
)
from rolls.models import (
    Audience,
    Request,
    RequestSide,
    Side,
)
from rolls.models.verdicts import VERDICTS_TOOL, VerdictRule


class RequestSideRecord(Record[RequestSide]):
    model, order = RequestSide, ("position",)
    added_later: ClassVar[Mapping[str, object]] = {"leave_out": [], "amount_dice": None}

    position = Number(0)
    character = Reference(Character, null=True)
    name = Text(limits.NAME_LENGTH)
    entered_by = Reference(Member, null=True)
    picks = Picks()
    modifiers = ListField(child=ModifierShape(), max_length=limits.MODIFIERS)
    leave_out = ListField(child=Id(), max_length=limits.STANDING_TERMS)
    dice = Dice(null=True)
    amount_dice = Dice(null=True)
    confirmed_by = Reference(Member, null=True)


class RequestRecord(Record[Request]):
    model, order = Request, ("created_at", "id")
    added_later: ClassVar[Mapping[str, object]] = {
        "price": None,
        "selling": False,
        "target": None,
        "verdict": "",
    }

    id = Id()
    author = Reference(Member)
    created_at = Time()
    label = Text(limits.LABEL_LENGTH)
    audience = ChoiceField(Audience.values)
    opposed = BooleanField()
    saved_test = Reference(SavedTest, null=True)
    against = Reference(Character, null=True)
    target = Reference(Character, null=True)
    options = Picks()
    price = Number(0, HIGHEST_PRICE, null=True)
    selling = BooleanField()
    verdict = ChoiceField(VerdictRule.values, allow_blank=True)
    closed_at = Time(null=True)
    cancelled = BooleanField()
    sides = RequestSideRecord(many=True)

    def complete(self, row: Request, campaign: Campaign, parts: Parts) -> None:
        sides, least = parts["sides"], 2 if row.opposed else 1
        require(least <= len(sides) <= limits.SIDES, f"It takes {least} to {limits.SIDES} sides.")
        require_in_order(sides)
        require(not (row.opposed and row.verdict), "A contest has no verdict.")
        if row.verdict:
            tool_use(campaign, VERDICTS_TOOL)
        waits = not row.cancelled and not all(side.confirmed_by_id for side in sides)
        require(waits == (row.closed_at is None), "A request is open just while it waits.")

    def derive(self, campaign: Campaign) -> None:
        """A side is its roll's player's. One that was called off is nobody's any more."""
        confirmed = RequestSide.objects.filter(request__campaign=campaign).exclude(
            confirmed_by=None
        )
        rolled = Side.objects.filter(
            roll__request=OuterRef("request"), character=OuterRef("character")
        )
        confirmed.update(played_by=Subquery(rolled.values("player")[:1]))
        character = Character.objects.filter(id=OuterRef("character"))
        yet_to_roll = confirmed.filter(request__opposed=True, request__closed_at=None)
        yet_to_roll.update(played_by=Subquery(character.values("player")))
