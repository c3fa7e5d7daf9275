"""How a test is asked for. The choices come from the rule systems, and the actions check them."""

import re
from collections.abc import Collection, Mapping

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.serializers import Data, Input, PickField, label_field, optional_text
from campaigns.systems import SYSTEMS
from campaigns.systems.base import MOST_DICE
from campaigns.systems.picks import TEST, Pick, still_offered
from campaigns.systems.prices import HIGHEST_PRICE
from campaigns.systems.sheets import Traits
from engine.dice import FATE, numbers_on
from engine.notation import MAX_FACES
from rolls.models import Audience
from rolls.models.verdicts import VerdictRule
from rolls.specs import Modifier, RollSpec, SideSpec

SIDE_PATH = re.compile(r"(sides\.\d+)\.(.*)", re.DOTALL)
DICE_HELP = (
    "Physical dice, such as `[34]` or `[3, 5]`, in the order that the rules throw "
    "them. A Fate die is -1, 0 or 1. Without them, the server draws."
)
AMOUNT_DICE_HELP = "Physical dice for the saved test’s amount. The server draws any that it lacks."
GRAPPLE_TITLE = "Opposed, with dice that the server draws"
GRAPPLE = {
    "label": "Grapple the guard",
    "sides": [
        {"name": "Vex", "modifiers": [{"label": "Brawl", "value": 4}]},
        {"name": "Guard", "modifiers": [{"label": "Threat", "value": 2}]},
    ],
}


def every_test_pick() -> dict[str, list[tuple[str, Pick]]]:
    """The choices that any system has for a whole test, by key, with the system's name."""
    picks: dict[str, list[tuple[str, Pick]]] = {}
    for system in SYSTEMS.values():
        for pick in system.test_picks(Traits(system.starting_traits)):
            picks.setdefault(pick.key, []).append((system.name, pick))
    return picks


def dice_field(source: str | None = None, help_text: str = DICE_HELP) -> serializers.ListField:
    return serializers.ListField(
        source=source,
        child=serializers.IntegerField(min_value=numbers_on(FATE)[0], max_value=MAX_FACES),
        max_length=MOST_DICE,
        required=False,
        allow_null=True,
        help_text=help_text,
    )


def price_field() -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0,
        max_value=HIGHEST_PRICE,
        required=False,
        allow_null=True,
        help_text="For a saved test whose chart scales one, such as Haggle.",
    )


def audience_field() -> serializers.ChoiceField:
    return serializers.ChoiceField(Audience.choices, default=Audience.EVERYONE.value)


class ModifierSerializer(Input):
    label = label_field(limits.NAME_LENGTH)
    value = serializers.IntegerField(
        min_value=-limits.MODIFIER_SIZE, max_value=limits.MODIFIER_SIZE
    )

    def validate(self, attrs: Data) -> Modifier:
        return Modifier(attrs.get("label", ""), attrs["value"])


class ThrowInput(Input):
    """What whoever controls a side chooses for it."""

    traits = serializers.DictField(
        source="picks",
        child=PickField(),
        required=False,
        help_text='What a character tests, by key or by name, such as `{"skill": "Climb"}`, '
        "and its own choices in a rulebook’s test. See `side_choices` in the campaign’s rules.",
    )
    modifiers = serializers.ListField(
        child=ModifierSerializer(), max_length=limits.MODIFIERS, required=False
    )
    dice = dice_field()
    amount_dice = dice_field(help_text=AMOUNT_DICE_HELP)


class NewThrowInput(ThrowInput):
    leave_out = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=limits.STANDING_TERMS,
        required=False,
        help_text="Ids of the conditions, scene’s modifiers or help that do not count this time.",
    )


class NewSideSerializer(NewThrowInput):
    character = serializers.UUIDField(required=False, allow_null=True)
    name = optional_text(
        limits.NAME_LENGTH, "Without a character. Its modifiers are the whole bonus or target."
    )

    def validate(self, attrs: Data) -> SideSpec:
        if attrs.get("character") and attrs.get("name"):
            raise serializers.ValidationError({"name": "Give a character or a name, not both."})
        return SideSpec(**attrs)


class ChoicesInput(Input):
    """Has a field for each choice of a whole test, and gathers them into `options`."""

    against = serializers.UUIDField(
        required=False, allow_null=True, help_text="The NPC whose trait or attitude sets the DL."
    )

    test = PickField(
        required=False, help_text="Which of a rulebook’s `tests`. A new roll takes the first."
    )
    options = serializers.DictField(
        child=PickField(),
        required=False,
        help_text="The test’s choices, each a number or an option’s name: see `test_choices` in "
        "the campaign’s rules. A side’s choice here is for each side, or the first of a contest.",
    )

    sent_as_options: Collection[str] = ()

    def get_fields(self) -> Data:
        choices = {
            key: PickField(required=False, help_text=" ".join(_help(*each) for each in picks))
            for key, picks in every_test_pick().items()
        }
        return super().get_fields() | choices

    def to_internal_value(self, data: object) -> Data:
        values = super().to_internal_value(data)
        options = {key: values.pop(key) for key in (TEST, *every_test_pick()) if key in values}
        self.sent_as_options = nested = values.get("options", {})
        for key in nested:
            if options.setdefault(key, nested[key]) != nested[key]:
                raise serializers.ValidationError({key: "`options` says otherwise. Give it once."})
        return values | {"options": options}

    def path_of(self, name: str) -> str:
        if name in self.sent_as_options:
            return f"options.{name}"
        side = SIDE_PATH.fullmatch(name)
        return f"{side[1]}.{path_in_side(side[2])}" if side else name


@extend_schema_serializer(examples=[OpenApiExample(GRAPPLE_TITLE, GRAPPLE, request_only=True)])
class NewRollSerializer(ChoicesInput):
    label = label_field()
    audience = audience_field()
    saved_test = serializers.UUIDField(required=False, allow_null=True, help_text="Or a trick.")
    price = price_field()
    selling = serializers.BooleanField(required=False, help_text="Or else the roller is buying.")
    target = serializers.UUIDField(
        required=False,
        allow_null=True,
        help_text="Any character. It is also the opponent of a lone side whose saved test is "
        "opposed, and the NPC that a test reads if `against` names none.",
    )
    sides = serializers.ListField(
        child=NewSideSerializer(), min_length=1, max_length=2, help_text="Two are opposed."
    )

    def validate(self, attrs: Data) -> Mapping[str, RollSpec]:
        attrs.setdefault("opposed", len(attrs["sides"]) > 1)
        spec = RollSpec(**attrs)
        for position, side in enumerate(spec.sides):
            if side.picks and not side.character and self._names_traits(spec, side):
                problem = {"traits": ["Only a character has traits to test."]}
                raise serializers.ValidationError({"sides": {str(position): problem}})
        return {"spec": spec}

    def _names_traits(self, spec: RollSpec, side: SideSpec) -> bool:
        campaign = self.viewer.campaign
        offered = campaign.rules.for_test(spec.options).side_picks(campaign.traits)
        return bool(still_offered((pick for pick in offered if pick.needs_sheet), side.picks))


@extend_schema_serializer(
    examples=[OpenApiExample(GRAPPLE_TITLE, GRAPPLE | {"opposed": True}, request_only=True)]
)
class NewGroupRollSerializer(NewRollSerializer):
    sides = serializers.ListField(child=NewSideSerializer(), min_length=1, max_length=limits.SIDES)
    opposed = serializers.BooleanField(
        help_text="Whether the first side faces each of the others, or each rolls for itself."
    )
    verdict = serializers.ChoiceField(
        VerdictRule.choices,
        required=False,
        help_text="Ends a test that is not opposed in one verdict, which its request then has.",
    )


def path_in_side(name: str) -> str:
    """Actions key an error in a side's traits by the pick alone."""
    parts = "character", "name", "modifiers", "dice", "amount_dice", "leave_out", "without_terms"
    return name if name in parts else f"traits.{name}"


def _help(system_name: str, pick: Pick) -> str:
    choices = ", ".join(f"`{key}`" for key in pick.choices or ())
    return f"In {system_name}: {pick.label} ({choices or 'any text'})."
