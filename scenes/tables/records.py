"""Random tables in a campaign's archive."""

from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from campaigns.archive.fields import (
    BooleanField,
    Id,
    ListField,
    Name,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, Shape, Unlimited, require
from campaigns.models import Campaign
from campaigns.systems.table_dice import TABLE_DICE
from engine import notation
from engine.tables import TableError, dice
from engine.tables.contents import check_inserts, relinked
from engine.tables.limits import MAX_ROLLS, MAX_ROW_LENGTH, MAX_ROWS
from engine.tables.nesting import check_nesting
from rolls.models import Roll
from scenes.models import RandomTable, TableResult
from scenes.models.tables import MOST_TABLES
from scenes.tables.drafts import refusing_mistakes

LONGEST_ROW = MAX_ROW_LENGTH + MAX_ROLLS * len(str(UUID(int=0)))  # Its links are by id.
WIDEST = 10 * dice.MOST_TOTALS


class RowShape(Shape):
    low = Number(-WIDEST, WIDEST, null=True)
    high = Number(-WIDEST, WIDEST, null=True)
    text = Text(LONGEST_ROW, blank=False)


class TableResultRecord(Record[TableResult]):
    model, order = TableResult, ("roll__created_at",)

    roll = Reference(Roll)


class RandomTableRecord(Record[RandomTable]):
    model, order = RandomTable, ("created_at", "name")

    id = Id()
    created_at = Time()
    name = Name()
    is_shared = BooleanField()
    die = Text(notation.MAX_LENGTH, blank=False)
    numbered = BooleanField()
    rows = ListField(child=RowShape(), min_length=1, max_length=MAX_ROWS)
    results = Unlimited(child=TableResultRecord())

    def complete(self, row: RandomTable, campaign: Campaign, parts: Parts) -> None:
        content = row.content
        spans = [each.span for each in content.rows]
        require(all(span.start <= span.end for span in spans), "A row’s range runs backward.")
        with refusing_mistakes():
            die = dice.die_named(content.die)
            dice.check_overlaps(content.rows)
            dice.check_gaps(content.rows, die)
            is_even = content.numbered or spans == dice.spans_for_list(len(spans), die)
            require(is_even, "The rows of a plain list share its die evenly.")
            check_inserts(content)
            row.content = relinked(content, self._new_id)

    def derive(self, campaign: Campaign) -> None:
        """Only now, as a table may use one on a later line."""
        if campaign.random_tables.count() > MOST_TABLES:
            return  # `counts` refuses it.
        tables = list(campaign.random_tables.values_list("id", "name", "needs"))
        names = {str(table_id): name for table_id, name, _ in tables}
        with refusing_mistakes():
            check_nesting({str(table_id): needs for table_id, _, needs in tables}, names)

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "random tables", campaign.random_tables.count(), MOST_TABLES

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        results = TableResult.objects.filter(table__campaign=campaign)
        return {
            "A table’s result is another kind of roll.": results.exclude(
                roll__system=TABLE_DICE.key
            )
        }

    def _new_id(self, old: str) -> str:
        try:
            return str(self.context["ids"].of(old))
        except ValidationError:
            raise TableError("A link to a table is its id.") from None
