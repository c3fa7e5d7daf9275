from rest_framework import serializers

from campaigns.api.base.keys import KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Input, label_field
from rolls.access.roll_view import SeenRoll
from rolls.actions.free_dice import roll_free
from rolls.api.base import RollsView
from rolls.api.inputs import audience_field, dice_field
from rolls.api.outputs import RollSerializer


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
