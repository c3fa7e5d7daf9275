from contextlib import nullcontext

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.response import Response

from accounts.turns import slow_work
from campaigns.api.base.keys import KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape, label_field
from campaigns.api.base.views import MemberView
from engine.chances import Distribution
from rolls.access.roll_view import SeenRoll
from rolls.actions.free_dice import roll_free
from rolls.api.base import RollsView
from rolls.api.inputs import audience_field, dice_field
from rolls.api.outputs import RollSerializer, TermSerializer
from rolls.table.dice.odds import forecast_dice

MANY_TOTALS = 1_000  # Writing out the fractions of more is slow work.


class NotationInput(Input):
    renamed = {"dice": "notation", "physical": "dice"}

    notation = serializers.CharField(
        source="dice", help_text="Such as `2d6+3`, `4d6kh3` or `1d20+@Agility vs 15`."
    )
    character = serializers.UUIDField(source="character_id", required=False, allow_null=True)


class NewFreeRollSerializer(NotationInput):
    label = label_field()
    audience = audience_field()
    dice = dice_field(source="physical")


class TotalChanceSerializer(Shape):
    total = serializers.IntegerField()
    probability = serializers.FloatField()
    fraction = serializers.CharField(help_text="The same, exactly: `1/6`.")


class DiceDistributionSerializer(Shape):
    lowest = serializers.IntegerField()
    highest = serializers.IntegerField()
    mean = serializers.FloatField()
    success = serializers.FloatField(allow_null=True, help_text="The chance of meeting the target.")
    success_fraction = serializers.CharField(
        source="success", allow_null=True, help_text="The same, exactly."
    )
    totals = serializers.SerializerMethodField(help_text="Each that can come up, from the lowest.")

    @extend_schema_field(TotalChanceSerializer(many=True))
    def get_totals(self, spread: Distribution) -> list[Data]:
        return [
            {"total": total, "probability": float(chance), "fraction": str(chance)}
            for total, chance in spread.chances.items()
        ]


class FreeOddsSerializer(Shape):
    notation = serializers.CharField(source="expression", help_text="In its standard spelling.")
    words = serializers.CharField(source="expression.words", help_text="How it was read.")
    label = serializers.CharField(source="expression.label")
    repeats = serializers.IntegerField(source="expression.repeats")
    terms = TermSerializer(many=True, help_text="What each `@` name reads.")
    target = serializers.IntegerField(source="goal.number", allow_null=True)
    distribution = DiceDistributionSerializer(
        source="spread", allow_null=True, help_text="Of one total. Null if it is too much work."
    )


class FreeOdds(MemberView):
    only_reads = True

    @operation("odds_free", body=NotationInput, answer=FreeOddsSerializer)
    def post(self) -> Response:
        """Say how notation is read, and give the exact chance of each total.

        Nothing is rolled or stored, so a read-only token will do.
        """
        forecast = forecast_dice(self.viewer, **self.body)
        is_long = forecast.spread and len(forecast.spread.weights) > MANY_TOTALS
        with slow_work() if is_long else nullcontext():
            return Response(FreeOddsSerializer(forecast).data)


class FreeRoll(RollsView):
    @operation(
        "rolls_create_free",
        body=NewFreeRollSerializer,
        headers=KEYED,
        answer=RollSerializer,
        status=201,
    )
    def post(self) -> SeenRoll:
        """Roll dice notation.

        It has a total and, with a target, an outcome. `@` names are read from the character.
        """
        return self.seen(*roll_free(actor=self.viewer, key=self.key, **self.body))
