"""What a program needs to know of a campaign's system, and the lists that its GM edits."""

from rest_framework import serializers

from campaigns import limits
from campaigns.actions.lists import (
    counter_create,
    counter_remove,
    counter_update,
    trait_create,
    trait_remove,
    trait_update,
)
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from campaigns.api.characters import SheetValueField
from campaigns.models import Member
from campaigns.sheets.counters import Counter
from campaigns.systems import System
from campaigns.systems.picks import TEST, Pick
from campaigns.systems.sheets import Column, Trait, Traits

IS_HEALTH = "At 0 a character is down. Only one counter is so: at first, one called Health or HP."
TELLS_WORD = "Whether players get a word for the health of an NPC in a fight, or nothing."


class OutcomeSerializer(Shape):
    key = serializers.CharField()
    label = serializers.CharField()
    success = serializers.BooleanField()
    text = serializers.CharField()
    thread = serializers.CharField(help_text="`complication` or `benefit`, if a GM is to note one.")
    retired = serializers.BooleanField(help_text="Only old rolls have it.")


class ChoiceSerializer(Shape):
    key = serializers.CharField()
    label = serializers.CharField()
    choices = serializers.DictField(
        child=serializers.CharField(),
        allow_null=True,
        help_text="Names by key. Null is a number from `lowest` to `highest`, or else any text.",
    )
    lowest = serializers.SerializerMethodField()
    highest = serializers.SerializerMethodField()
    starts_as = serializers.CharField(
        source="initial", help_text="What a form starts with. In a rulebook, the default."
    )
    when_opposed = serializers.BooleanField(help_text="Whether it counts in an opposed roll.")
    needs_sheet = serializers.BooleanField(
        help_text="Of a side’s choice: whether only a character can make it."
    )

    def get_lowest(self, pick: Pick) -> int | None:
        return pick.numbers[0] if pick.numbers else None

    def get_highest(self, pick: Pick) -> int | None:
        return pick.numbers[-1] if pick.numbers else None


class ColumnSerializer(Shape):
    key = serializers.CharField()
    label = serializers.CharField()
    default_value = SheetValueField(source="default", allow_null=True)
    lowest = serializers.SerializerMethodField()
    highest = serializers.SerializerMethodField()
    choices = serializers.DictField(child=serializers.CharField())

    def get_lowest(self, column: Column) -> int | None:
        return min(column.numbers, default=None)

    def get_highest(self, column: Column) -> int | None:
        return max(column.numbers, default=None)


class TraitKindSerializer(Shape):
    key = serializers.CharField()
    label = serializers.CharField()
    columns = ColumnSerializer(many=True, help_text="What a sheet keeps for such a trait.")
    uses = serializers.ListField(
        child=serializers.CharField(), help_text="The kinds that it is usually rolled with."
    )
    for_players = serializers.BooleanField()
    for_npcs = serializers.BooleanField()
    editable = serializers.BooleanField()


class KindOfTestSerializer(Shape):
    key = serializers.CharField(help_text="A roll’s `test`.")
    label = serializers.CharField()
    can_be_opposed = serializers.BooleanField()
    side_choices = ChoiceSerializer(many=True)
    test_choices = ChoiceSerializer(many=True)


class RulesSerializer(Shape):
    system = serializers.CharField()
    outcomes = OutcomeSerializer(many=True, help_text="The best first.")
    side_choices = ChoiceSerializer(many=True, help_text="What goes in a side’s `traits`.")
    test_choices = ChoiceSerializer(many=True, help_text="What goes in a roll’s `options`.")
    trait_kinds = TraitKindSerializer(many=True)
    tests = KindOfTestSerializer(
        many=True, help_text="A rulebook’s. The choices above are those of the first."
    )
    version = serializers.IntegerField(help_text="Of the rules that new rolls follow.")
    luck_name = serializers.CharField(help_text="What this game calls Luck.")


class TraitSerializer(Shape):
    key = serializers.CharField(help_text="It stays when the trait is renamed.")
    kind = serializers.CharField()
    name = serializers.CharField()
    uses = serializers.ListField(child=serializers.CharField())


class TraitEditSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    uses = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="The keys of the traits that it is usually rolled with.",
    )


class NewTraitSerializer(TraitEditSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)
    kind = serializers.CharField(help_text="The key of one of the rules’ `trait_kinds`.")


class CounterSerializer(Shape):
    key = serializers.CharField()
    name = serializers.CharField()
    stops_at_zero = serializers.BooleanField()
    is_health = serializers.BooleanField(help_text=IS_HEALTH)
    tells_word = serializers.BooleanField(help_text=TELLS_WORD)


class CounterEditSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    stops_at_zero = serializers.BooleanField(required=False)
    is_health = serializers.BooleanField(required=False, help_text=IS_HEALTH)
    tells_word = serializers.BooleanField(required=False, help_text=TELLS_WORD)


class CounterNameSerializer(CounterEditSerializer):
    name = serializers.CharField(max_length=limits.NAME_LENGTH)


class CampaignRules(MemberView):
    @operation("rules_read", answer=RulesSerializer)
    def get(self) -> Data:
        """Read what rolls and sheets can hold in this campaign."""
        rules, traits = self.viewer.campaign.rules, self.viewer.campaign.traits
        return {
            "system": rules.key,
            "outcomes": rules.outcomes.values(),
            **_choices(rules, traits),
            "trait_kinds": rules.kinds.values(),
            "tests": [
                {"key": key, "label": label, **_choices(rules.for_test({TEST: key}), traits)}
                for key, label in rules.tests.items()
            ],
            "version": rules.version,
            "luck_name": rules.luck_name,
        }


class TraitList(MemberView):
    @operation("traits_list", answer=list_of(TraitSerializer))
    def get(self) -> Page:
        """List the attributes, abilities, skills and NPC traits."""
        return Page.of_all(self.viewer.campaign.traits)

    @operation("traits_create", body=NewTraitSerializer, answer=TraitSerializer, status=201)
    def post(self) -> Trait:
        """Add a trait to every sheet (GM)."""
        return trait_create(actor=self.viewer, **self.body)


class TraitDetail(MemberView):
    @operation("traits_update", body=TraitEditSerializer, answer=TraitSerializer)
    def patch(self, trait_key: str) -> Trait:
        """Change a trait, keeping every sheet’s value (GM)."""
        return trait_update(actor=self.viewer, key=trait_key, **self.body)

    @operation("traits_remove")
    def delete(self, trait_key: str) -> None:
        """Take a trait off every sheet (GM)."""
        trait_remove(actor=self.viewer, key=trait_key)


class CounterList(MemberView):
    @operation("counters_list", answer=list_of(CounterSerializer))
    def get(self) -> Page:
        """List what every character counts, such as health."""
        return Page.of_all(self.viewer.campaign.counters_by_key.values())

    @operation("counters_create", body=CounterNameSerializer, answer=CounterSerializer, status=201)
    def post(self) -> Counter:
        """Add a counter to every sheet (GM)."""
        return _as_stored(self.viewer, counter_create(actor=self.viewer, **self.body)["key"])


class CounterDetail(MemberView):
    @operation("counters_update", body=CounterEditSerializer, answer=CounterSerializer)
    def patch(self, counter_key: str) -> Counter:
        """Rename a counter, or change how it works (GM)."""
        counter_update(actor=self.viewer, key=counter_key, **self.body)
        return _as_stored(self.viewer, counter_key)

    @operation("counters_remove")
    def delete(self, counter_key: str) -> None:
        """Take a counter off every sheet (GM)."""
        counter_remove(actor=self.viewer, key=counter_key)


def _as_stored(viewer: Member, key: str) -> Counter:
    """Whether it is health depends on the others."""
    viewer.campaign.refresh_from_db(fields=["counters"])
    return viewer.campaign.counters_by_key[key]


def _choices(rules: System, traits: Traits) -> Data:
    return {
        "side_choices": rules.side_picks(traits),
        "test_choices": rules.test_picks(traits),
        "can_be_opposed": rules.can_be_opposed,
    }
