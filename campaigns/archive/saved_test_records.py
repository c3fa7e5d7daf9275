"""The records of saved tests, and of who keeps them at hand."""

from collections.abc import Iterator

from campaigns import limits
from campaigns.actions.amounts import clean_amount
from campaigns.actions.saved_tests import SavedTestEdit, saved_test_edit
from campaigns.archive.chart_shapes import ChartShape
from campaigns.archive.fields import BooleanField, Id, Name, Number, Picks, Reference, Time
from campaigns.archive.records import Parts, Record
from campaigns.models import (
    Campaign,
    Character,
    Member,
    Pin,
    SavedTest,
    Signature,
)
from campaigns.systems.two_d10_start import HAGGLE_PRICE, HAGGLE_TEXTS


class SavedTestRecord(Record[SavedTest]):
    model, order = SavedTest, ("name", "retired_at", "picks", "id")

    id = Id()
    name = Name()
    picks = Picks()
    options = Picks()
    modifier = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    opposed = BooleanField()
    chart = ChartShape()
    retired_at = Time(null=True)

    def complete(self, row: SavedTest, campaign: Campaign, parts: Parts) -> None:
        if amount := row.chart.get("amount"):
            row.chart["amount"] = clean_amount(amount)
        if campaign.rulebook:
            return  # It may fit only an earlier version. Its pages say so, and offer to repair it.
        if self.context["version"] == 1 and row.chart.get("texts") == HAGGLE_TEXTS:
            row.chart["price"] = HAGGLE_PRICE  # Its words promise what charts could not yet do.
        saved_test_edit(row, SavedTestEdit(chart=row.chart))
        if not row.retired_at:  # A retired one may name a trait that has since gone.
            saved_test_edit(row, SavedTestEdit(picks=row.picks, options=row.options))

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        in_use = campaign.saved_tests.filter(retired_at=None)
        yield "saved tests", in_use.count(), limits.SAVED_TESTS


class PinRecord(Record[Pin]):
    model = Pin

    member = Reference(Member)
    saved_test = Reference(SavedTest)


class SignatureRecord(Record[Signature]):
    model = Signature

    character = Reference(Character)
    saved_test = Reference(SavedTest)
