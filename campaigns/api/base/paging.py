"""Lists. A cursor is the id of the last row received, so it tells nothing of hidden rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from django.db.models import Model, Q, QuerySet
from rest_framework import serializers

from campaigns.api.base.serializers import Input, Shape

USUAL_SIZE, LARGEST_SIZE = 50, 200
UNKNOWN_CURSOR = "This list has no such row. Start again without a cursor."

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class Page:
    results: Sequence[object]
    next: str | None = None

    @classmethod
    def of_all(cls, results: Iterable[object]) -> "Page":
        return cls(list(results))


class PageQuery(Input):
    cursor = serializers.UUIDField(required=False, help_text="The `id` of the last row received.")
    limit = serializers.IntegerField(min_value=1, max_value=LARGEST_SIZE, default=USUAL_SIZE)


@cache
def list_of(item: type[Shape]) -> type[Shape]:
    fields = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    return type(item.__name__.replace("Serializer", "ListSerializer"), (Shape,), fields)


def rows_after(rows: QuerySet[Row], last: Row) -> QuerySet[Row]:
    """Those that follow `last` in the rows' own order, which ends with the id and has no nulls."""
    later, level = Q(), Q()
    for ordering in map(str, rows.query.order_by):
        name, comparison = ordering.lstrip("-"), "lt" if ordering.startswith("-") else "gt"
        value = getattr(last, name)
        later |= level & Q(**{f"{name}__{comparison}": value})
        level &= Q(**{name: value})
    return rows.filter(later)
