from django.db import models
from django.urls import reverse

from accounts.sorting import ALPHABETICAL
from campaigns import limits
from campaigns.models import Campaign
from campaigns.models.base import PublicModel
from engine import notation
from engine.tables import Row, Table
from engine.tables.nesting import needs_of
from engine.tables.rows import Span
from rolls.models import Roll

MOST_TABLES = 500


class RandomTable(PublicModel):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="random_tables")
    created_at = models.DateTimeField()
    name = models.CharField(max_length=limits.NAME_LENGTH, db_collation=ALPHABETICAL)
    # Whether every member sees it, and players roll on it.
    is_shared = models.BooleanField(default=False)

    die = models.CharField(max_length=notation.MAX_LENGTH)
    # Each has a `low`, a `high` and a `text`, in which another table is `[[its id]]`.
    rows = models.JSONField()
    numbered = models.BooleanField()
    # What the rows roll in turn, so that a circle is found without reading them.
    needs = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("random_table", args=[self.campaign_id, self.id])

    @property
    def content(self) -> Table:
        spans = (Span(row["low"], row["high"]) for row in self.rows)
        texts = (row["text"] for row in self.rows)
        return Table(self.die, tuple(map(Row, spans, texts)), self.numbered)

    @content.setter
    def content(self, table: Table) -> None:
        self.die, self.numbered, self.needs = table.die, table.numbered, needs_of(table)
        self.rows = [{**row.span._asdict(), "text": row.text} for row in table.rows]


class TableResult(PublicModel):
    """Which table a roll came from, for rolling it again. The roll outlives this."""

    table = models.ForeignKey(RandomTable, models.CASCADE, related_name="results")
    roll = models.OneToOneField(Roll, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"A result from {self.table}"
