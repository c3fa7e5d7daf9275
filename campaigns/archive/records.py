"""What the archive's records have in common. One declaration both writes a row and checks it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Model, Prefetch, QuerySet
from rest_framework import serializers

from campaigns.models import Campaign
from campaigns.models.lookups import campaign_lookups
from campaigns.registries import Registry

M = TypeVar("M", bound=Model)
Json = dict[str, Any]
Parts = Mapping[str, list[Any]]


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


class Record(Shape, Generic[M]):
    """One row, with the rows that are parts of it. Fields are named as the model names them."""

    label: Any
    model: type[M]
    order: ClassVar[tuple[str, ...]] = ("pk",)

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

    @property
    def parts(self) -> dict[str, "Record[Any]"]:
        return {
            name: field.child
            for name, field in self.fields.items()
            if isinstance(field, serializers.ListSerializer) and isinstance(field.child, Record)
        }

    def stored(self, campaign_id: UUID) -> QuerySet[M]:
        rows = self.model._base_manager.filter(**{campaign_lookups()[self.model]: campaign_id})
        parts = (
            Prefetch(name, part.model._base_manager.order_by(*part.order))
            for name, part in self.parts.items()
        )
        return rows.order_by(*self.order).prefetch_related(*parts)

    def unsaved(self, values: Json, campaign: Campaign) -> Iterator[Model]:
        """The row that checked values describe, and then its parts."""
        listed = {name: (part, values.pop(name)) for name, part in self.parts.items()}
        if hasattr(self.model, "campaign_id"):
            values["campaign"] = campaign
        row = self.model(**values)
        parts = {}
        for name, (part, entries) in listed.items():
            parent = {getattr(self.model, name).field.name: row}
            parts[name] = [new for each in entries for new in part.unsaved(each | parent, campaign)]
        self.complete(row, campaign, parts)
        yield row
        for rows in parts.values():
            yield from rows


# By `type`, in the order that they are written: each after those that it refers to.
RECORDS: Registry[type[Record[Any]]] = Registry()


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ValidationError(problem)
