"""A sheet's journal, and the history of its counters."""

from dataclasses import replace
from typing import cast
from uuid import UUID

from rest_framework import serializers

from campaigns.access.characters import get_character, visible_changes
from campaigns.access.counter_history import MOST_POINTS, counter_histories
from campaigns.access.journal import see_changes
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Moment, Shape
from campaigns.api.base.views import MemberView
from campaigns.models import CharacterChange


class CauseSerializer(Shape):
    kind = serializers.CharField(help_text="`roll`, `award`, `character`, or empty for only words.")
    id = serializers.UUIDField(allow_null=True, help_text="Of the roll, award or character.")
    text = serializers.CharField()


class SheetChangeSerializer(Shape):
    id = serializers.UUIDField()
    created_at = Moment()
    author = serializers.CharField()
    label = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()
    counter = serializers.CharField(help_text="The key of the counter that moved, or empty.")
    cause = CauseSerializer(allow_null=True)
    session = serializers.UUIDField(source="session.id", allow_null=True)


class ChangeQuery(PageQuery):
    counter = serializers.CharField(required=False, help_text="Only this counter’s, by its key.")


class CounterPointSerializer(Shape):
    at = Moment()
    value = serializers.IntegerField()


class CounterHistorySerializer(Shape):
    counter = serializers.CharField(source="counter.key")
    name = serializers.CharField(source="counter.name")
    start = serializers.IntegerField(help_text="Its value before the first point.")
    points = CounterPointSerializer(many=True, help_text="Oldest first.")
    is_sample = serializers.BooleanField(
        help_text=f"Past {MOST_POINTS} changes, they are a sample, with both ends and extremes."
    )


class ChangeList(MemberView):
    @operation("characters_list_changes", query=ChangeQuery, answer=list_of(SheetChangeSerializer))
    def get(self, character_id: UUID) -> Page:
        """List the changes to a sheet with their causes, the latest first."""
        changes = visible_changes(self.viewer, get_character(self.viewer, character_id))
        key = self.query.get("counter")
        page = self.page(changes.filter(counter=key) if key else changes, unfiltered=changes)
        rows = cast("list[CharacterChange]", page.results)
        return replace(page, results=see_changes(self.viewer, rows))


class CounterHistoryList(MemberView):
    @operation("characters_list_counter_history", answer=list_of(CounterHistorySerializer))
    def get(self, character_id: UUID) -> Page:
        """List the values that each of a sheet’s counters has had, unless it has never moved."""
        character = get_character(self.viewer, character_id)
        return Page.of_all(counter_histories(self.viewer, character))
