"""The log: entries of every kind in one list."""

from functools import cache
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import UNKNOWN_CURSOR, Page, PageQuery
from campaigns.api.base.serializers import Data, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView
from campaigns.models import Member
from rolls.history.log import ENTRY_KINDS, Entry, place_in_log
from rolls.history.paging import Place
from rolls.log.selections import Part, Selection


class LogQuery(PageQuery):
    q = optional_text(
        limits.LABEL_LENGTH,
        "Words in posts, rolls and lines, in any case and with or without accents.",
    )
    only = serializers.ChoiceField(
        Part.choices,
        required=False,
        help_text="`story` is posts and lines, and `rolls` the rest. "
        "An imported post is in `rolls` if it has any, and in `story` unless they are all it has.",
    )


@cache
def _shapes() -> dict[str, Any]:
    """Each kind's own shape, with what all entries have. Known once every app has registered."""
    return {
        key: type(
            f"{key.title()}LogEntrySerializer",
            (kind.shape,),
            {
                "kind": serializers.CharField(help_text=f"`{key}`"),
                "id": serializers.UUIDField(),
                "created_at": Moment(),
            },
        )
        for key, kind in ENTRY_KINDS.items()
    }


@extend_schema_field(
    PolymorphicProxySerializer("LogEntry", _shapes, resource_type_field_name="kind")
)
class EntryField(serializers.Field[Entry, Any, Data, Any]):
    def to_representation(self, value: Entry) -> Data:
        seen = value.kind.seen(self.context["view"].viewer, value.row)
        moment, entry_id = value.place
        return {
            "kind": value.key,
            **value.kind.shape(seen, context=self.context).data,
            "id": str(entry_id),
            "created_at": Moment().to_representation(moment),
        }


class LogSerializer(Shape):
    results = serializers.ListField(child=EntryField())
    next = serializers.URLField(allow_null=True)


def place_of_cursor(viewer: Member, cursor: UUID | None) -> Place | None:
    place = place_in_log(viewer, cursor) if cursor else None
    if cursor and not place:
        raise ValidationError({"cursor": UNKNOWN_CURSOR})
    return place


class Log(MemberView):
    @operation("log_list", query=LogQuery, answer=LogSerializer)
    def get(self) -> Page:
        """List or search the log, the newest first.

        Each entry has a `kind`, and the fields of that kind.
        """
        after, limit = place_of_cursor(self.viewer, self.query.get("cursor")), self.query["limit"]
        only, search = Part.named(self.query.get("only")), self.query.get("q", "")
        found = Selection(self.viewer, only, search, unfolded=True).read(limit + 1, after)
        last = found[limit - 1].row.id if len(found) > limit else None
        return Page(found[:limit], self.address_after(last))
