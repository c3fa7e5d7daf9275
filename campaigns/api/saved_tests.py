from typing import Any
from uuid import UUID

from rest_framework import serializers

from campaigns import limits
from campaigns.access.saved_tests import get_saved_test, saved_tests
from campaigns.actions.amounts import AMOUNT_SIZE
from campaigns.actions.saved_tests import (
    CHART_TEXT_LENGTH,
    saved_test_create,
    saved_test_pin,
    saved_test_retire,
    saved_test_update,
)
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, PickField, Shape, label_field
from campaigns.api.base.views import MemberView
from campaigns.models import SavedTest
from campaigns.sheets.saved_test_display import saved_test_faults
from campaigns.systems.picks import TEST
from campaigns.systems.prices import MOST_PER_CENT
from engine.notation import MAX_LENGTH

TRAITS_HELP = "As for a side of a roll."
OPTIONS_HELP = "The choices of a roll that it fixes, such as `difficulty` or a rulebook's `test`."


def _formula_field(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_LENGTH, required=False, allow_blank=True, help_text=help_text
    )


class AmountSerializer(Input):
    label = label_field(limits.NAME_LENGTH, required=True)
    base = serializers.IntegerField(min_value=-AMOUNT_SIZE, max_value=AMOUNT_SIZE, default=0)
    per_hit = serializers.IntegerField(
        min_value=-AMOUNT_SIZE,
        max_value=AMOUNT_SIZE,
        default=0,
        help_text="In a rulebook, for each point of the test's own `amount`.",
    )
    formula = _formula_field("In place of `base` and `per_hit`, such as `1d8 + @Might + Hits`.")
    best = _formula_field("The formula for the test’s best outcome.")
    counter = serializers.CharField(
        required=False, allow_blank=True, help_text="The key of the counter that it comes off."
    )
    heals = serializers.BooleanField(required=False, help_text="It adds to that counter instead.")
    armour = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="What the target takes off it: a trait’s key, or `counters.` and a counter’s.",
    )


class ChartPriceSerializer(Input):
    label = label_field(limits.NAME_LENGTH)
    better = serializers.DictField(
        child=serializers.IntegerField(min_value=-MOST_PER_CENT, max_value=MOST_PER_CENT),
        required=False,
        help_text="By outcome: per cent in the roller’s favour, or against them if negative.",
    )
    gift = serializers.CharField(required=False, help_text="The outcome that brings one as well.")


class ChartConditionSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    modifier = serializers.IntegerField(
        min_value=-limits.MODIFIER_SIZE, max_value=limits.MODIFIER_SIZE, default=0
    )
    on = serializers.CharField(required=False, help_text="`success`, or else `failure`.")
    to = serializers.CharField(
        required=False, help_text="`target`, who in a contest is the opponent, or else `roller`."
    )
    lasts = serializers.CharField(required=False, help_text="`scene`, or else `removed`.")
    rounds = serializers.IntegerField(
        min_value=1, max_value=limits.CONDITION_ROUNDS, required=False, help_text="Instead."
    )


class ChartSerializer(Input):
    texts = serializers.DictField(
        child=serializers.CharField(max_length=CHART_TEXT_LENGTH, allow_blank=True),
        required=False,
        help_text="By outcome.",
    )
    attitude = serializers.DictField(
        child=serializers.IntegerField(min_value=-1, max_value=1),
        required=False,
        help_text="By outcome: 1 improves the NPC’s attitude, and -1 drops it.",
    )
    amount = AmountSerializer(required=False, help_text="Such as damage, on a success.")
    price = ChartPriceSerializer(required=False, help_text="How it scales a roll’s `price`.")
    condition = ChartConditionSerializer(required=False, help_text="One for a GM to apply.")


class SavedTestSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    title = serializers.CharField(source="__str__", help_text="Such as `Persuade (Haggle)`.")
    traits = serializers.DictField(source="picks", child=PickField(), help_text=TRAITS_HELP)
    options = serializers.DictField(child=PickField(), help_text=OPTIONS_HELP)
    modifier = serializers.IntegerField()
    opposed = serializers.BooleanField()
    chart = ChartSerializer()
    pinned = serializers.BooleanField(help_text="By you.")
    faults = serializers.SerializerMethodField(
        help_text="What it relies on that the rulebook has since lost."
    )

    def get_faults(self, test: SavedTest) -> list[str]:
        return saved_test_faults(test)


class SavedTestEditSerializer(Input):
    test = PickField(
        required=False, help_text="In a rulebook. It is one of the `options`, so it replaces those."
    )
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    traits = serializers.DictField(
        source="picks", child=PickField(), required=False, help_text=TRAITS_HELP
    )
    options = serializers.DictField(child=PickField(), required=False, help_text=OPTIONS_HELP)
    modifier = serializers.IntegerField(
        min_value=-limits.MODIFIER_SIZE, max_value=limits.MODIFIER_SIZE, required=False
    )
    opposed = serializers.BooleanField(required=False)
    chart = ChartSerializer(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if test := attrs.pop(TEST, ""):
            attrs["options"] = {**attrs.get("options", {}), TEST: test}
        return attrs

    def path_of(self, name: str) -> str:
        return name.replace("picks", "traits", 1) if name.startswith("picks") else name


class NewSavedTestSerializer(SavedTestEditSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    traits = serializers.DictField(source="picks", child=PickField(), help_text=TRAITS_HELP)


class SavedTestList(MemberView):
    @operation("saved_tests_list", query=PageQuery, answer=list_of(SavedTestSerializer))
    def get(self) -> Page:
        """List the saved tests or tricks, your pinned ones first."""
        return self.page(saved_tests(self.viewer))

    @operation(
        "saved_tests_create", body=NewSavedTestSerializer, answer=SavedTestSerializer, status=201
    )
    def post(self) -> SavedTest:
        """Save a test or a trick (GM)."""
        return get_saved_test(self.viewer, saved_test_create(actor=self.viewer, **self.body).id)


class SavedTestDetail(MemberView):
    @operation("saved_tests_read", answer=SavedTestSerializer)
    def get(self, saved_test_id: UUID) -> SavedTest:
        """Read a saved test."""
        return get_saved_test(self.viewer, saved_test_id)

    @operation("saved_tests_update", body=SavedTestEditSerializer, answer=SavedTestSerializer)
    def patch(self, saved_test_id: UUID) -> SavedTest:
        """Change a saved test (GM).

        Each field that you give is replaced whole. Earlier rolls keep the old chart.
        """
        return saved_test_update(actor=self.viewer, saved_test_id=saved_test_id, **self.body)

    @operation("saved_tests_remove")
    def delete(self, saved_test_id: UUID) -> None:
        """Remove a saved test, keeping its rolls (GM)."""
        saved_test_retire(actor=self.viewer, saved_test_id=saved_test_id)


class SavedTestPin(MemberView):
    @operation("saved_tests_pin", answer=SavedTestSerializer)
    def put(self, saved_test_id: UUID) -> SavedTest:
        """Pin a saved test."""
        return saved_test_pin(actor=self.viewer, saved_test_id=saved_test_id)

    @operation("saved_tests_unpin", answer=SavedTestSerializer)
    def delete(self, saved_test_id: UUID) -> SavedTest:
        """Unpin a saved test."""
        return saved_test_pin(actor=self.viewer, saved_test_id=saved_test_id, pinned=False)
