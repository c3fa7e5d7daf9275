from typing import Any

from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.serializers import Data, Input, PickField, Shape
from campaigns.sheets.counters import COUNTER_SIZE
from engine import notation
from scenes.models.fights import INITIATIVE_SIZE, MOST_ENTRIES, Initiative


def _initiative_field() -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, allow_null=True, min_value=-INITIATIVE_SIZE, max_value=INITIATIVE_SIZE
    )


class EntryHealthSerializer(Shape):
    value = serializers.IntegerField(allow_null=True, help_text="Null if you get only the word.")
    maximum = serializers.IntegerField(allow_null=True)
    word = serializers.CharField(allow_blank=True)


class EntrySerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    character = serializers.UUIDField(
        source="character_id", help_text="A copy or a bare name has one for as long as it fights."
    )
    initiative = serializers.IntegerField(allow_null=True)
    roll = serializers.UUIDField(
        source="roll_id", allow_null=True, help_text="Its latest initiative roll."
    )
    hidden = serializers.BooleanField()
    down = serializers.BooleanField(help_text="As far as you are told.")
    health = EntryHealthSerializer(allow_null=True)


class FightSerializer(Shape):
    id = serializers.UUIDField()
    round = serializers.IntegerField()
    turn = serializers.UUIDField(allow_null=True, help_text="An entry’s id, if you see any.")
    entries = EntrySerializer(many=True)


class NewEntrySerializer(Input):
    character = serializers.UUIDField(required=False, allow_null=True)
    name = serializers.CharField(
        max_length=limits.NAME_LENGTH,
        required=False,
        help_text="Without a character. `3 × Guard` makes copies, of any NPC of that name.",
    )
    count = serializers.IntegerField(
        required=False, min_value=1, max_value=MOST_ENTRIES, help_text="Makes numbered copies."
    )
    initiative = _initiative_field()
    hidden = serializers.BooleanField(required=False)
    health = serializers.IntegerField(
        required=False, min_value=1, max_value=COUNTER_SIZE, help_text="Of a copy or a bare name."
    )


def _roll_field() -> serializers.BooleanField:
    return serializers.BooleanField(
        default=False, help_text="Roll initiative for those who are given none."
    )


class NewFightSerializer(Input):
    entries = serializers.ListField(child=NewEntrySerializer(), max_length=MOST_ENTRIES)
    roll = _roll_field()


class JoiningEntrySerializer(NewEntrySerializer):
    roll = _roll_field()

    def path_of(self, name: str) -> str:
        return name.removeprefix("entries.0.")


class EntryChangeSerializer(Input):
    initiative = _initiative_field()
    hidden = serializers.BooleanField(required=False)
    before = serializers.UUIDField(
        required=False, allow_null=True, help_text="Moves it ahead of this entry. Null is last."
    )


class EntryNumberSerializer(Input):
    entry = serializers.UUIDField()
    initiative = serializers.IntegerField(
        allow_null=True, min_value=-INITIATIVE_SIZE, max_value=INITIATIVE_SIZE
    )


class NumbersSerializer(Input):
    numbers = serializers.ListField(child=EntryNumberSerializer(), max_length=MOST_ENTRIES)


class TurnSerializer(Input):
    round = serializers.IntegerField(
        source="in_round", required=False, help_text="If given, the turn must be this round’s."
    )

    def get_fields(self) -> Data:
        ending = serializers.UUIDField(source="ending", help_text="The entry that has the turn.")
        fields: dict[str, Any] = {"from": ending}  # Python reserves the word.
        return fields | super().get_fields()


class NextTurnSerializer(TurnSerializer):
    to = serializers.UUIDField(
        required=False, help_text="Who goes next. A player chooses only where there are no numbers."
    )


class InitiativeSerializer(Shape):
    method = serializers.ChoiceField(Initiative.Method.values)
    formula = serializers.CharField()
    npc_formula = serializers.CharField(allow_blank=True, help_text="If NPCs have another.")
    picks = serializers.DictField(child=serializers.CharField(), help_text="What a test tests.")


class InitiativeChangeSerializer(Input):
    method = serializers.ChoiceField(Initiative.Method.values, required=False)
    formula = serializers.CharField(max_length=notation.MAX_LENGTH, required=False)
    npc_formula = serializers.CharField(
        max_length=notation.MAX_LENGTH, required=False, allow_blank=True
    )
    picks = serializers.DictField(
        child=PickField(), required=False, help_text="A side’s traits, and a rulebook’s `test`."
    )

    def path_of(self, name: str) -> str:
        return name if name in self.fields or name.startswith("_") else f"picks.{name}"
