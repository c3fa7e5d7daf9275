from rest_framework import serializers

from campaigns.actions.ranges import ranges_set
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from campaigns.systems.ranges import numbered_columns


class RangeEditSerializer(Input):
    lowest = serializers.IntegerField(required=False)
    highest = serializers.IntegerField(required=False)


class RangesEditSerializer(Input):
    ranges = serializers.DictField(
        child=RangeEditSerializer(), help_text="By kind of trait and column, as in `skill.gear`."
    )


class ValueRangeSerializer(Shape):
    lowest = serializers.IntegerField()
    highest = serializers.IntegerField()


class RangesSerializer(Shape):
    ranges = serializers.DictField(child=ValueRangeSerializer())


class CampaignRanges(MemberView):
    @operation("ranges_update", body=RangesEditSerializer, answer=RangesSerializer)
    def patch(self) -> Data:
        """Widen the ranges of a sheet’s values, in the 2d10 system (GM)."""
        columns = numbered_columns(ranges_set(actor=self.viewer, **self.body).rules.kinds)
        return {
            "ranges": {
                key: {"lowest": numbers[0], "highest": numbers[-1]}
                for key, (_, numbers) in columns.items()
            }
        }
