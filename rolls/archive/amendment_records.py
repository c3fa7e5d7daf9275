"""The record of an amendment, with the roll as it was before and after."""

from campaigns import limits
from campaigns.archive.chart_shapes import TermShape
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    Dice,
    DictField,
    ListField,
    Number,
    Reference,
    Setup,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, Shape, require
from campaigns.models import Campaign, Member
from campaigns.systems.prices import HIGHEST_PRICE
from engine.rulebooks.limits import ADD_SIZE
from rolls.archive.checks import (
    check_dice_as_typed,
    check_version,
    read_by_the_rules,
)
from rolls.archive.fields import MOST_TERMS, PHRASE_LENGTH, WIDEST_MARGIN, AmountThrowShape
from rolls.models import (
    Amendment,
    Audience,
)


class SideVersionShape(Shape):
    name = Text(limits.NAME_LENGTH)
    tested = Text(PHRASE_LENGTH)
    terms = ListField(child=TermShape(), max_length=MOST_TERMS)
    dice = Dice()
    luck = DictField(child=Number(-ADD_SIZE, ADD_SIZE))
    numbers = DictField(child=Number(null=True))


class VersionShape(Shape):
    label = Text(limits.LABEL_LENGTH)
    trick = Text(PHRASE_LENGTH)
    against = Text(limits.NAME_LENGTH)
    setup = Setup()
    audience = ChoiceField(Audience.values)
    session = Number(1, null=True)
    voided = BooleanField()
    ruling = Text(32)
    outcome = Text(32)
    margin = Number(-WIDEST_MARGIN, WIDEST_MARGIN, null=True)
    amount = Number(null=True)
    sides = SideVersionShape(many=True)
    price = Number(0, HIGHEST_PRICE, required=False)
    selling = BooleanField(required=False)
    target = Text(limits.NAME_LENGTH, blank=False, required=False)
    amount_throw = AmountThrowShape(required=False)


class AmendmentRecord(Record[Amendment]):
    model, order = Amendment, ("number",)

    number = Number(1)
    kind = ChoiceField(Amendment.Kind.values)
    author = Reference(Member)
    created_at = Time()
    reason = Text(limits.LABEL_LENGTH)
    before = VersionShape()
    after = VersionShape()

    def complete(self, row: Amendment, campaign: Campaign, parts: Parts) -> None:
        roll = row.roll
        require(row.number <= roll.revision, "The amendments are not numbered in order from 1.")
        with read_by_the_rules():
            for stored in (row.before, row.after):
                check_version(roll, stored)
            if row.number == 1:
                check_dice_as_typed(roll, row.before)
