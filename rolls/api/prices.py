from uuid import UUID

from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Input
from campaigns.sheets.counters import COUNTER_SIZE
from rolls.access.roll_view import SeenRoll
from rolls.actions.prices import gift_give, price_apply
from rolls.api.base import RollsView
from rolls.api.outputs import RollSerializer


class PriceEffectSerializer(Input):
    counter = serializers.CharField(help_text="The key of the one that holds money.")
    amount = serializers.IntegerField(
        min_value=0, max_value=COUNTER_SIZE, required=False, help_text="In place of `deal.agreed`."
    )
    on_credit = serializers.BooleanField(
        required=False,
        help_text="Lets a buyer go below 0. Without it, that is a 400 with the code `too_little`.",
    )


class GiftSerializer(Input):
    text = serializers.CharField(max_length=limits.LABEL_LENGTH)
    to_gear = serializers.BooleanField(default=True, help_text="Adds it to the first side’s gear.")


class ApplyPrice(RollsView):
    @operation("rolls_apply_price", body=PriceEffectSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Move the money that a roll’s `deal` comes to (GM)."""
        return self.seen(price_apply(actor=self.viewer, roll_id=roll_id, **self.body))


class GiveGift(RollsView):
    @operation("rolls_give_gift", body=GiftSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Say what the gift is, where the chart has one for this outcome (GM)."""
        return self.seen(gift_give(actor=self.viewer, roll_id=roll_id, **self.body))
