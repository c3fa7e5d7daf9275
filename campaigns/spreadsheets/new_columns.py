"""Making skills and counters of a file's unknown columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.lists import counter_create, trait_create
from campaigns.models import Member
from campaigns.spreadsheets.cells import read_number
from campaigns.spreadsheets.layouts import without_unit
from campaigns.spreadsheets.tables import Table, UnknownColumn
from campaigns.systems.sheets import SKILL

COUNTER = "counter"
MOST_OFFERED = 100


@dataclass(frozen=True)
class NewColumn:
    name: str
    kind: str
    uses: Sequence[str] = ()

    def create(self, actor: Member) -> None:
        if self.kind == COUNTER:
            counter_create(actor=actor, name=self.name)
        else:
            trait_create(actor=actor, kind=SKILL, name=self.name, uses=self.uses)


def offered_columns(table: Table) -> list[UnknownColumn]:
    """Those with a heading that can be a name, and only numbers under it."""
    named = (c for c in table.unknown if 0 < len(without_unit(c.title)) <= limits.NAME_LENGTH)
    return list(islice(filter(_holds_numbers, named), MOST_OFFERED))


def _holds_numbers(column: UnknownColumn) -> bool:
    try:
        return set(map(read_number, set(column.cells))) != {None}
    except ValidationError:
        return False
