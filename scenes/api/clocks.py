from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from rolls.api.outputs import RollSerializer
from scenes.access.clocks import get_clock, rolls_that_moved, see_moves, visible_clocks
from scenes.actions.clock_feeding import clock_feed
from scenes.actions.clocks import (
    clock_bring_back,
    clock_create,
    clock_delete,
    clock_move,
    clock_put_away,
    clock_update,
)
from scenes.models import Clock
from scenes.models.clocks import MOST_SEGMENTS, MOST_TESTS


def steps_field(*, required: bool = True) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=-MOST_SEGMENTS, max_value=MOST_SEGMENTS, required=required
    )


class ClockSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    size = serializers.IntegerField(help_text="Its segments, or its goal in Hits.")
    filled = serializers.IntegerField()
    shape = serializers.ChoiceField(Clock.Shape.values)
    fills_with = serializers.ChoiceField(Clock.FillsWith.values)
    secret = serializers.BooleanField()
    put_away = serializers.BooleanField()


class ClockFeedingSerializer(Input):
    tests = serializers.ListField(
        child=serializers.CharField(max_length=limits.NAME_LENGTH),
        max_length=MOST_TESTS,
        required=False,
        help_text="Those that move it by themselves: `any`, `skill:` and a skill’s key, `saved:` "
        "and a saved test’s id, or `kind:` and the key of a rulebook’s test.",
    )
    rolled_by = serializers.ChoiceField(Clock.RolledBy.values, required=False)
    worth = serializers.DictField(
        child=steps_field(), required=False, help_text="Segments by outcome, where not the usual."
    )


class WholeClockSerializer(ClockSerializer):
    feeding = serializers.SerializerMethodField(help_text="Null unless you are a GM.")

    @extend_schema_field(ClockFeedingSerializer(allow_null=True))
    def get_feeding(self, clock: Clock) -> Data | None:
        return ClockFeedingSerializer(clock).data if self.viewer.is_gm else None


class ClockEditSerializer(ClockFeedingSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    size = serializers.IntegerField(min_value=1, max_value=MOST_SEGMENTS, required=False)
    filled = serializers.IntegerField(min_value=0, max_value=MOST_SEGMENTS, required=False)
    shape = serializers.ChoiceField(Clock.Shape.values, required=False)
    fills_with = serializers.ChoiceField(Clock.FillsWith.values, required=False)
    secret = serializers.BooleanField(required=False)


class NewClockSerializer(ClockEditSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)


class ClockStepsSerializer(Input):
    steps = steps_field()


class ClockFeedSerializer(Input):
    roll = serializers.UUIDField(source="roll_id")
    steps = steps_field(required=False)


class ClockMoveSerializer(Shape):
    steps = serializers.IntegerField(help_text="What it is worth, even if there was no room.")
    roll = RollSerializer()


class ClockList(MemberView):
    @operation("clocks_list", query=PageQuery, answer=list_of(WholeClockSerializer))
    def get(self) -> Page:
        """List the clocks, in the order in which they came to the table."""
        return self.page(visible_clocks(self.viewer))

    @operation("clocks_create", body=NewClockSerializer, answer=WholeClockSerializer, status=201)
    def post(self) -> Clock:
        """Put a new clock on the table (GM).

        Unless you say otherwise it is an open ring of 6 that no test feeds by itself.
        """
        return clock_create(actor=self.viewer, **self.body)


class ClockDetail(MemberView):
    @operation("clocks_read", answer=WholeClockSerializer)
    def get(self, clock_id: UUID) -> Clock:
        """Read a clock."""
        return get_clock(self.viewer, clock_id)

    @operation("clocks_update", body=ClockEditSerializer, answer=WholeClockSerializer)
    def patch(self, clock_id: UUID) -> Clock:
        """Change a clock (GM).

        Each field that you give is replaced whole.
        """
        return clock_update(actor=self.viewer, clock_id=clock_id, **self.body)

    @operation("clocks_delete")
    def delete(self, clock_id: UUID) -> None:
        """Delete a clock for good, keeping its rolls (GM)."""
        clock_delete(actor=self.viewer, clock_id=clock_id)


class ClockMoveByHand(MemberView):
    @operation("clocks_move", body=ClockStepsSerializer, answer=WholeClockSerializer)
    def post(self, clock_id: UUID) -> Clock:
        """Fill some segments, or empty them with a negative number (GM)."""
        return clock_move(actor=self.viewer, clock_id=clock_id, **self.body)


class ClockRolls(MemberView):
    @operation("clocks_list_rolls", query=PageQuery, answer=list_of(ClockMoveSerializer))
    def get(self, clock_id: UUID) -> Page:
        """List the rolls that moved a clock, the newest first.

        It has those that you see in full. The cursor is a roll's id.
        """
        page = self.page(rolls_that_moved(self.viewer, get_clock(self.viewer, clock_id)))
        return Page(see_moves(page.results, self.viewer), page.next)

    @operation("clocks_feed", body=ClockFeedSerializer, answer=WholeClockSerializer)
    def post(self, clock_id: UUID) -> Clock:
        """Move a clock by what a roll is worth, or by `steps` (GM).

        It is then among the roll's effects, and is undone like any other.
        """
        return clock_feed(actor=self.viewer, clock_id=clock_id, **self.body)


class ClockPutAway(MemberView):
    @operation("clocks_put_away", answer=WholeClockSerializer)
    def post(self, clock_id: UUID) -> Clock:
        """Take a clock off the table (GM)."""
        return clock_put_away(actor=self.viewer, clock_id=clock_id)


class ClockBringBack(MemberView):
    @operation("clocks_bring_back", answer=WholeClockSerializer)
    def post(self, clock_id: UUID) -> Clock:
        """Put a clock back on the table (GM)."""
        return clock_bring_back(actor=self.viewer, clock_id=clock_id)


urlpatterns = [
    path("", ClockList.as_view(), name="clocks"),
    path("<uuid:clock_id>/", ClockDetail.as_view(), name="clock"),
    path("<uuid:clock_id>/move/", ClockMoveByHand.as_view(), name="clock_move"),
    path("<uuid:clock_id>/rolls/", ClockRolls.as_view(), name="clock_rolls"),
    path("<uuid:clock_id>/put-away/", ClockPutAway.as_view(), name="clock_put_away"),
    path("<uuid:clock_id>/bring-back/", ClockBringBack.as_view(), name="clock_bring_back"),
]
