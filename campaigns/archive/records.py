"""What the archive's records have in common. One declaration both writes a row and checks it."""

from collections.abc import Iterable, Iterator, Mapping, Sized
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, ClassVar, Generic, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Model, Prefetch, QuerySet
from rest_framework import serializers

from accounts.registries import Registry
from campaigns.models import Campaign
from campaigns.models.lookups import campaign_lookups

M = TypeVar("M", bound=Model)
Json = dict[str, Any]
Parts = Mapping[str, Any]

BATCH = 50  # Rows that an export reads at a time. One can be a megabyte.


class Shape(serializers.Serializer[Any]):
    """A JSON object with the declared fields and no others."""

    label: Any  # A field of that name does not clash: DRF takes declared ones off the class.
    # The fields that earlier archives lack, each with the value that it then has.
    added_later: ClassVar[Mapping[str, object]] = {}

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            if unknown := data.keys() - self.fields.keys():
                raise serializers.ValidationError({min(unknown): ["There is no such field."]})
            data = {**self.added_later, **data}
        return super().to_internal_value(data)


class Unlimited(serializers.ListSerializer[Any]):
    """Parts of which a row can have any number. They are written and read one at a time.

    Declare them after the other fields. `Record.complete` can only count them.
    """

    def __init__(self, *, child: "Record[Any]") -> None:
        super().__init__(child=child, write_only=True)

    def to_internal_value(self, data: Any) -> Any:
        require(isinstance(data, Sized) and not isinstance(data, str | dict), "Expected a list.")
        return data


class Record(Shape, Generic[M]):
    """One row, with the rows that are parts of it. Fields are named as the model names them."""

    label: Any
    model: type[M]
    order: ClassVar[tuple[str, ...]] = ("pk",)
    tool: ClassVar[str] = ""  # What such a row adds to `Campaign.tools_used`.
    is_a_file: ClassVar[bool] = False  # Whether a row can be megabytes, and is always read alone.

    def complete(self, row: M, campaign: Campaign, parts: Parts) -> None:
        """Check what no one field can, and set what the archive leaves out."""

    def check_stored(self, row: M) -> None:
        """Check what takes a query, once the row and its parts are stored."""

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
        return {
            name: field.child
            for name, field in self.fields.items()
            if isinstance(field, serializers.ListSerializer) and isinstance(field.child, Record)
        }

    @cached_property
    def unlimited_parts(self) -> list[str]:
        return [name for name in self.parts if isinstance(self.fields[name], Unlimited)]

    def stored(self, campaign_id: UUID) -> QuerySet[M]:
        rows = self.model._base_manager.filter(**{campaign_lookups()[self.model]: campaign_id})
        parts = (
            Prefetch(name, part.model._base_manager.order_by(*part.order))
            for name, part in self.parts.items()
            if name not in self.unlimited_parts
        )
        return rows.order_by(*self.order).prefetch_related(*parts)

    def written(self, campaign_id: UUID) -> Iterator[tuple[Json, dict[str, Iterator[Json]]]]:
        """Each row's values, and its unlimited parts, which must be read before the next row."""
        queues = {name: _Queue(self, name, campaign_id) for name in self.unlimited_parts}
        for row in self.stored(campaign_id).iterator(1 if self.is_a_file else BATCH):
            lists = {name: queue.parts_of(row) for name, queue in queues.items()}
            yield self.to_representation(row), lists

    def unsaved(self, values: Json, campaign: Campaign) -> Iterator[Model]:
        """The row that checked values describe, and then its parts."""
        parts = {name: values.pop(name) for name in self.parts}
        if hasattr(self.model, "campaign_id"):
            values["campaign"] = campaign
        row = self.model(**values)
        held = {
            name: [new for each in entries for new in self._part(name, each, row, campaign)]
            for name, entries in parts.items()
            if name not in self.unlimited_parts
        }
        self.complete(row, campaign, parts | held)
        yield row
        for rows in held.values():
            yield from rows
        for name in self.unlimited_parts:
            for number, entry in enumerate(parts[name]):
                try:
                    yield from self._part(
                        name, self.parts[name].run_validation(entry), row, campaign
                    )
                except (serializers.ValidationError, ValidationError) as error:
                    errors: Json = {name: {number: serializers.as_serializer_error(error)}}
                    raise serializers.ValidationError(errors) from None

    def _part(self, name: str, values: Json, row: M, campaign: Campaign) -> Iterator[Model]:
        parent = {getattr(self.model, name).field.name: row}
        return self.parts[name].unsaved(values | parent, campaign)


class _Queue:
    """A campaign's parts of one kind, read in step with the rows that they belong to."""

    def __init__(self, record: Record[Any], name: str, campaign_id: UUID) -> None:
        self.part, link = record.parts[name], getattr(record.model, name).field
        lookup = f"{link.name}__{campaign_lookups()[record.model]}"
        order = [*(f"{link.name}__{key}" for key in record.order), *self.part.order]
        rows = self.part.model._base_manager.filter(**{lookup: campaign_id}).order_by(*order)
        self.groups = groupby(rows.iterator(BATCH), attrgetter(link.attname))
        self.waiting = next(self.groups, None)

    def parts_of(self, row: Model) -> Iterator[Json]:
        if self.waiting and self.waiting[0] == row.pk:
            yield from map(self.part.to_representation, self.waiting[1])
            self.waiting = next(self.groups, None)


# By `type`, in the order that they are written: each after those that it refers to.
RECORDS: Registry[type[Record[Any]]] = Registry()


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ValidationError(problem)
