"""What the API says of a post that came from another tool."""

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.api.base.serializers import Shape
from scenes.posts.told import ToldRoll


class ToldDieSerializer(Shape):
    sides = serializers.IntegerField(
        min_value=0, help_text="0 if its faces are not 1 to some number, as on a Fate die."
    )
    face = serializers.IntegerField()
    is_dropped = serializers.BooleanField()


class ToldRollSerializer(Shape):
    label = serializers.CharField(help_text="Its comment or its template’s name, if it had one.")
    formula = serializers.CharField(help_text="In that tool’s notation.")
    total = serializers.SerializerMethodField(help_text="It may be a fraction, or missing.")
    dice = ToldDieSerializer(many=True)

    @extend_schema_field(serializers.FloatField(allow_null=True))
    def get_total(self, roll: ToldRoll) -> float | None:
        """A `FloatField` would write 17 as 17.0."""
        return roll.total


class ImportedSerializer(Shape):
    batch = serializers.UUIDField(source="batch_id", help_text="The log that brought it.")
    tool = serializers.CharField(help_text="Such as `Roll20` or `Foundry VTT`.")
    name = serializers.CharField(help_text="The speaker’s name in that tool. Narration has none.")
    rolls = ToldRollSerializer(many=True, help_text="As they were told, and never checked.")
