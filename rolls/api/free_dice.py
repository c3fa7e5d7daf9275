from rest_framework import serializers

from campaigns.api.base.keys import KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Input, label_field
from rolls.access.roll_view import SeenRoll
from rolls.actions.free_dice import roll_free
from rolls.api.base import RollsView
from rolls.api.inputs import audience_field
from rolls.api.outputs import RollSerializer


class NewFreeRollSerializer(Input):
    renamed = {"dice": "notation"}

    notation = serializers.CharField(source="dice", help_text="Such as `2d6+3`.")
    character = serializers.UUIDField(source="character_id", required=False, allow_null=True)
    label = label_field()
    audience = audience_field()


class FreeRoll(RollsView):
    @operation(
        "rolls_create_free",
        body=NewFreeRollSerializer,
        headers=KEYED,
        answer=RollSerializer,
        status=201,
    )
    def post(self) -> SeenRoll:
        """Roll plain dice, which have a total and no outcome."""
        return self.seen(*roll_free(actor=self.viewer, key=self.key, **self.body))
