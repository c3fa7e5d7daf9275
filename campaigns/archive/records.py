"""What the archive's records have in common."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import ForeignKey, Model, QuerySet
from pydantic_core import CoreSchema, core_schema

from accounts.registries import Registry
from campaigns.archive.shapes import Field, Json, Shape, first_fault, require
from campaigns.archive.spooled_lists import SpooledList
from campaigns.inserting import new_row
from campaigns.models import Campaign
from campaigns.models.lookups import campaign_lookups

__all__ = ["RECORDS", "Json", "Parts", "Record", "Shape", "Unlimited", "require"]

M = TypeVar("M", bound=Model)
Parts = Mapping[str, Any]


class Unlimited(Field):
    """Parts of which a row can have any number. They are written and read one at a time.

    Declare them after the other fields. A record's methods can count them and go through them.
    """

    def __init__(self, *, child: "Record[Any]") -> None:
        super().__init__()
        self.child = child

    def bare_schema(self) -> CoreSchema:
        return core_schema.custom_error_schema(
            core_schema.is_instance_schema((list, SpooledList)),
            "not_a_list",
            custom_error_message="Expected a list",
        )


class Record(Shape, Generic[M]):
    """One row, with the rows that are parts of it. Fields are named as the model names them."""

    model: type[M]
    order: ClassVar[tuple[str, ...]] = ("pk",)
    tool = ""  # What such a row adds to `Campaign.tools_used`.
    is_a_file: ClassVar[bool] = False  # Whether a row can be megabytes, and is always read alone.

    def __init__(self, *, many: bool = False, context: Json | None = None) -> None:
        """In an import, `context` has its `ids` and the archive's `version`."""
        super().__init__(many=many)
        self.context = context or {}

    def complete(self, row: M, campaign: Campaign, parts: Parts) -> None:
        """Check what no one field can, and set what the archive leaves out.

        A query here waits for the last batch to be stored, so make none for each row.
        """

    def check_whole(self, row: M, parts: Parts) -> None:
        """Check what holds between the row and its unlimited parts, once each has been checked."""

    def derive(self, campaign: Campaign) -> None:
        """At the end: set what the archive leaves out, and only later records tell."""

    def counts(self, campaign: Campaign) -> Iterable[tuple[str, int, int]]:
        """At the end: what a campaign may have only so many of, with its count and its limit."""
        return ()

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        """At the end: each way in which rows can contradict each other, with those that do."""
        return {}

    @cached_property
    def parts(self) -> dict[str, "Record[Any]"]:
        inner = {
            name: field.child if isinstance(field, Unlimited) else field
            for name, field in self.fields.items()
        }
        return {name: each for name, each in inner.items() if isinstance(each, Record)}

    @cached_property
    def unlimited_parts(self) -> list[str]:
        return [name for name in self.parts if isinstance(self.fields[name], Unlimited)]

    @cached_property
    def links(self) -> "dict[str, ForeignKey[Any, Any]]":
        """For each kind of part, its foreign key to the row."""
        return {name: getattr(self.model, name).field for name in self.parts}

    @cached_property
    def campaign_lookup(self) -> str:
        return campaign_lookups()[self.model]

    def stored(self, campaign_id: UUID) -> QuerySet[M]:
        rows = self.model._base_manager.filter(**{self.campaign_lookup: campaign_id})
        return rows.order_by(*self.order)

    def unsaved(self, data: Json, campaign: Campaign) -> Iterator[Model]:
        """Check a line, giving the row that it describes and then its parts."""
        values = self.checked(data, self.context["ids"])
        parts = {name: values.pop(name) for name in self.parts}
        row = self.row_of(values, campaign)
        held: list[Model] = []
        for name, entries in parts.items():
            if name not in self.unlimited_parts:
                parts[name] = [self.part_of(row, name, each, campaign) for each in entries]
                held += parts[name]
            elif entries:
                parts[name] = _Unheld(self, row, name, entries, campaign)
        self.complete(row, campaign, parts)
        yield row
        yield from held
        for name in self.unlimited_parts:
            yield from parts[name]
        self.check_whole(row, parts)

    def row_of(self, values: Json, campaign: Campaign) -> M:
        row = new_row(self.model, values)
        if self._campaign_link:
            _tie(row, self._campaign_link, campaign)
        return row

    def part_of(self, row: M, name: str, values: Json, campaign: Campaign) -> Model:
        record = self.parts[name]
        part: Model = record.row_of(values, campaign)
        _tie(part, self.links[name], row)
        record.complete(part, campaign, {})
        return part

    @cached_property
    def _campaign_link(self) -> "ForeignKey[Any, Any] | None":
        return getattr(getattr(self.model, "campaign_id", None), "field", None)


@dataclass
class _Unheld:
    """A row's unlimited parts of one kind, checked and made anew each time that they are read."""

    record: Record[Any]
    row: Model
    name: str
    entries: list[object] | SpooledList
    campaign: Campaign

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Model]:
        for number, entry in enumerate(self.entries):
            try:
                values = self.record.parts[self.name].checked(entry, self.record.context["ids"])
                part = self.record.part_of(self.row, self.name, values, self.campaign)
            except ValidationError as error:
                path, message = first_fault(error, f"{self.name}.{number}")
                raise ValidationError({path: message}) from None
            yield part


def _tie(row: Model, link: "ForeignKey[Any, Any]", parent: Model) -> None:
    """As assigning to the key would, without asking the database routers."""
    vars(row)[link.attname] = parent.pk
    link.set_cached_value(row, parent)


# By `type`, in the order that they are written: each after those that it refers to.
RECORDS: Registry[type[Record[Any]]] = Registry()
