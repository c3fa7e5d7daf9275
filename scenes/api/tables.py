from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns import limits
from campaigns.access.roles import require_gm
from campaigns.api.base.keys import KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from engine.tables import written
from engine.tables.limits import MAX_LENGTH
from rolls.access.roll_view import SeenRoll
from rolls.api.base import RollsView
from rolls.api.inputs import audience_field
from rolls.api.outputs import RollSerializer
from scenes.access.tables import TableNames, get_table, listed_tables
from scenes.actions.table_rolls import table_roll
from scenes.actions.tables import table_create, table_delete, table_update
from scenes.models import RandomTable
from scenes.tables.drafts import drafted


class ListedTableSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    die = serializers.CharField()
    shared = serializers.BooleanField(source="is_shared", help_text="Otherwise only GMs see it.")


class TableRowSerializer(Shape):
    low = serializers.IntegerField(source="span.low", allow_null=True, help_text="Null if open.")
    high = serializers.IntegerField(source="span.high", allow_null=True, help_text="Null if open.")
    text = serializers.CharField()


class RandomTableSerializer(ListedTableSerializer):
    text = serializers.CharField(help_text="The rows, in a form that can be edited and sent back.")
    rows = TableRowSerializer(many=True)

    def to_representation(self, instance: RandomTable) -> Data:
        content = TableNames(self.viewer).as_typed(instance)
        parts = {"text": written(content), "rows": content.rows}
        return super().to_representation(vars(instance) | parts)


def _text_field(*, required: bool) -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_LENGTH,
        required=required,
        trim_whitespace=False,
        help_text="The lines as pasted. A row may hold dice, and `[[another table’s name or id]]`.",
    )


class TableEditSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    text = _text_field(required=False)
    die = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="Such as `2d6`. Blank follows the rows.",
    )
    shared = serializers.BooleanField(source="is_shared", required=False)


class NewTableSerializer(TableEditSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    text = _text_field(required=True)


class TableDraftSerializer(Input):
    text = _text_field(required=True)
    name = serializers.CharField(max_length=limits.NAME_LENGTH, default="", allow_blank=True)
    die = serializers.CharField(default="", allow_blank=True)
    table = serializers.UUIDField(required=False, help_text="The one that it would replace.")


class TablePreviewSerializer(Shape):
    die = serializers.CharField()
    rows = TableRowSerializer(many=True)
    remarks = serializers.ListField(child=serializers.CharField(), help_text="On how it was read.")


class TableRollSerializer(Input):
    modifier = serializers.IntegerField(
        default=0, min_value=-limits.MODIFIER_SIZE, max_value=limits.MODIFIER_SIZE
    )
    audience = audience_field()


class TableList(MemberView):
    @operation("tables_list", query=PageQuery, answer=list_of(ListedTableSerializer))
    def get(self) -> Page:
        """List the random tables that you see."""
        return self.page(listed_tables(self.viewer))

    @operation("tables_create", body=NewTableSerializer, answer=RandomTableSerializer, status=201)
    def post(self) -> RandomTable:
        """Make a random table (GM).

        A gap, an overlap or a circle of tables is refused and named.
        """
        return table_create(actor=self.viewer, **self.body)


class TablePreview(MemberView):
    only_reads = True

    @operation("tables_preview", body=TableDraftSerializer, answer=TablePreviewSerializer)
    def post(self) -> Data:
        """See how pasted text reads as a table (GM). Nothing is stored."""
        require_gm(self.viewer)
        draft = RandomTable(name=self.body["name"])
        if table_id := self.body.get("table"):
            draft.id = get_table(self.viewer, table_id).id
        reading = drafted(self.viewer, draft, self.body["text"], self.body["die"])
        table = TableNames(self.viewer).with_names(reading.table)
        return {"die": table.die, "rows": table.rows, "remarks": reading.remarks}


class TableDetail(MemberView):
    @operation("tables_read", answer=RandomTableSerializer)
    def get(self, table_id: UUID) -> RandomTable:
        """Read a random table."""
        return get_table(self.viewer, table_id)

    @operation("tables_update", body=TableEditSerializer, answer=RandomTableSerializer)
    def patch(self, table_id: UUID) -> RandomTable:
        """Change a random table (GM). Its earlier results read as they did."""
        return table_update(actor=self.viewer, table_id=table_id, **self.body)

    @operation("tables_delete")
    def delete(self, table_id: UUID) -> None:
        """Delete a random table that no other uses, keeping its results (GM)."""
        table_delete(actor=self.viewer, table_id=table_id)


class TableRoll(RollsView):
    @operation(
        "tables_roll", body=TableRollSerializer, headers=KEYED, answer=RollSerializer, status=201
    )
    def post(self, table_id: UUID) -> SeenRoll:
        """Roll on a random table.

        The roll's `text` is the row, with the dice and the tables in it rolled.
        """
        return self.seen(
            *table_roll(actor=self.viewer, table_id=table_id, key=self.key, **self.body)
        )


urlpatterns = [
    path("", TableList.as_view(), name="tables"),
    path("preview/", TablePreview.as_view(), name="table_preview"),
    path("<uuid:table_id>/", TableDetail.as_view(), name="table"),
    path("<uuid:table_id>/roll/", TableRoll.as_view(), name="table_roll"),
]
