from uuid import UUID

from django.urls import path
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape, label_field, optional_text
from campaigns.api.base.views import MemberView
from campaigns.sheets.counters import COUNTER_SIZE
from scenes.access.stash import stash_changes, stash_money
from scenes.actions.stash import money_move, stash_adjust
from scenes.api.items import announce_field, holder_field


class StashSumSerializer(Shape):
    counter = serializers.CharField(source="counter.key")
    name = serializers.CharField(source="counter.name")
    amount = serializers.IntegerField()


class StashChangeSerializer(Shape):
    id = serializers.UUIDField()
    author = serializers.UUIDField(source="author_id")
    label = label_field(required=True)
    before = serializers.CharField()
    after = serializers.CharField()
    cause = serializers.CharField()
    created_at = Moment()


class MoneyInput(Input):
    counter = serializers.CharField(max_length=limits.NAME_LENGTH, help_text="Its key.")


class StashAdjustmentSerializer(MoneyInput):
    amount = serializers.IntegerField(min_value=-COUNTER_SIZE, max_value=COUNTER_SIZE)
    reason = optional_text(limits.LABEL_LENGTH)


class MoneyMoveSerializer(MoneyInput):
    to = holder_field("to_id")
    amount = serializers.IntegerField(min_value=1, max_value=COUNTER_SIZE)
    announce = announce_field()


class StashMoney(MemberView):
    @operation("stash_list_money", answer=list_of(StashSumSerializer))
    def get(self) -> Page:
        """List the money in the party’s stash, by counter."""
        return Page(stash_money(self.viewer.campaign))

    @operation(
        "stash_adjust_money", body=StashAdjustmentSerializer, answer=list_of(StashSumSerializer)
    )
    def post(self) -> Page:
        """Add money that the party has found or, below 0, take off what it has spent."""
        stash_adjust(actor=self.viewer, **self.body)
        self.viewer.campaign.refresh_from_db()
        return Page(stash_money(self.viewer.campaign))


class TakeMoney(MemberView):
    @operation("stash_give_money", body=MoneyMoveSerializer)
    def post(self) -> None:
        """Move money from the party’s stash to a character, whole or not at all."""
        money_move(actor=self.viewer, from_id=None, **self.body)


class GiveMoney(MemberView):
    @operation("characters_give_money", body=MoneyMoveSerializer)
    def post(self, character_id: UUID) -> None:
        """Move money from a character that you roll for, whole or not at all."""
        money_move(actor=self.viewer, from_id=character_id, **self.body)


class StashChanges(MemberView):
    @operation("stash_list_changes", query=PageQuery, answer=list_of(StashChangeSerializer))
    def get(self) -> Page:
        """List the stash’s journal, the latest first."""
        return self.page(stash_changes(self.viewer))


urlpatterns = [
    path("stash/money/", StashMoney.as_view(), name="stash_money"),
    path("stash/give-money/", TakeMoney.as_view(), name="stash_money_give"),
    path("stash/changes/", StashChanges.as_view(), name="stash_changes"),
    path("characters/<uuid:character_id>/give-money/", GiveMoney.as_view(), name="money_give"),
]
