"""A table is the GMs' secret, its name too, until they share it."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Member
from campaigns.text import fold
from engine import tables
from engine.tables.contents import is_link, relinked
from scenes.models import RandomTable

UNNAMED = "a secret table"


def visible_tables(viewer: Member) -> QuerySet[RandomTable]:
    found = RandomTable.objects.filter(campaign=viewer.campaign_id).order_by("name", "created_at")
    return found if viewer.is_gm else found.filter(is_shared=True)


def listed_tables(viewer: Member) -> QuerySet[RandomTable]:
    return visible_tables(viewer).defer("rows", "needs")


def get_table(viewer: Member, table_id: UUID) -> RandomTable:
    return get_object_or_404(visible_tables(viewer), id=table_id)


def tables_using(viewer: Member, table: RandomTable) -> QuerySet[RandomTable]:
    return listed_tables(viewer).filter(needs__contains=[[str(table.id)]])


@dataclass
class TableNames:
    """Rows link to tables by id, and people read and type their names."""

    viewer: Member

    @cached_property
    def by_id(self) -> dict[str, str]:
        rows = visible_tables(self.viewer).values_list("id", "name")
        return {str(table_id): name for table_id, name in rows}

    def ids_called(self, typed: str) -> list[str]:
        if typed in self.by_id:
            return [typed]
        return self._by_name.get(fold(typed), [])

    def as_typed(self, table: RandomTable) -> tables.Table:
        return self.with_names(table.content)

    def with_names(self, content: tables.Table) -> tables.Table:
        """With each link as its author would type it today: by name, where that is enough."""

        def typed(table_id: str) -> str:
            if (name := self.by_id.get(table_id)) is None:
                return UNNAMED
            return name if is_link(name) and self.ids_called(name) == [table_id] else table_id

        return relinked(content, typed)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for table_id, name in self.by_id.items():
            ids.setdefault(fold(name), []).append(table_id)
        return ids
