"""A roll as JSON. These take only what `rolls.access` has let the viewer see."""

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.api.base.serializers import Data, Moment, Shape
from rolls.access.roll_view import SeenRoll
from rolls.access.side_view import SeenSide
from rolls.access.visibility import Level
from rolls.cards.dice import as_json
from rolls.models import Audience
from rolls.pipeline.amounts import WorkedAmount

SHOWN = {Level.ALL: "all", Level.OUTCOME: "outcome", Level.THAT_THEY_ROLLED: "attempt"}


class TermSerializer(Shape):
    label = serializers.CharField()
    value = serializers.IntegerField()
    kind = serializers.CharField(
        help_text="`modifier`, `from-condition`, `from-scene`, `from-help`, `from-item`, or "
        "where on the sheet it comes from."
    )


class ThrownDieSerializer(Shape):
    die = serializers.CharField(help_text="Such as `d6`, or `dF` for a Fate die.")
    shows = serializers.CharField(help_text="As on the card.")
    marks = serializers.ListField(
        child=serializers.CharField(),
        help_text="Any of `added` (by an explosion), `exploded`, `rerolled`, `dropped`, and where "
        "dice are counted `success` or `failure`.",
    )
    counts_as = serializers.IntegerField(
        allow_null=True, help_text="Null unless that differs from what it shows."
    )
    place = serializers.CharField(help_text="`tens` or `units` in a d66, and otherwise empty.")
    label = serializers.CharField(help_text="Of its part of the roll.")
    repeat = serializers.IntegerField(help_text="Its total’s place in `totals`, from 0.")


class SideSerializer(Shape):
    name = serializers.CharField()
    character = serializers.UUIDField(source="character_id", allow_null=True)
    player = serializers.UUIDField(source="player_id", allow_null=True)
    tested = serializers.CharField()
    terms = TermSerializer(many=True)
    dice = serializers.ListField(
        child=serializers.IntegerField(), help_text="Empty when the side is hidden from you."
    )
    thrown = serializers.SerializerMethodField(
        help_text="What became of each of `dice`, in the same order. In the d100 system, its one "
        "number is two d10s."
    )
    totals = serializers.ListField(
        child=serializers.IntegerField(), help_text="Empty unless there are several, as in `6x`."
    )
    typed = serializers.BooleanField(
        allow_null=True, help_text="Whether they are physical dice. Null when they are hidden."
    )
    carried = serializers.BooleanField(
        help_text="Whether they are those of an earlier roll that you see."
    )
    luck = serializers.DictField(child=serializers.IntegerField(), help_text="What was spent.")
    working = serializers.CharField(help_text="The sum on one line.")
    total = serializers.IntegerField(required=False, help_text="In 2d10, and for free dice.")
    target = serializers.IntegerField(required=False, help_text="In d100.")
    hits = serializers.IntegerField(
        required=False, allow_null=True, help_text="In d100. Null in a test of pass or fail."
    )
    numbers = serializers.DictField(
        child=serializers.IntegerField(allow_null=True),
        help_text="All that the rules worked out, by name, such as a rulebook’s `values`.",
    )

    @extend_schema_field(ThrownDieSerializer(many=True))
    def get_thrown(self, side: SeenSide) -> list[dict[str, object]]:
        return [as_json(die) for die in side.shown_dice]

    def to_representation(self, instance: SeenSide) -> Data:
        """A side has the numbers that its system gives it, and none while they are hidden."""
        side = super().to_representation(instance)
        del side["hits"]
        return side | dict(instance.number_fields)


class AmountRollSerializer(Shape):
    working = serializers.CharField(help_text="The formula, with each name as its number.")
    side = serializers.IntegerField(help_text="The place in `sides` of whoever deals it.")
    thrown = serializers.SerializerMethodField()
    typed = serializers.IntegerField(help_text="How many of those are physical dice.")

    @extend_schema_field(ThrownDieSerializer(many=True))
    def get_thrown(self, worked: WorkedAmount) -> list[dict[str, object]]:
        return [as_json(die) for die in worked.shown_dice]


class RollNoteSerializer(Shape):
    id = serializers.UUIDField()
    author = serializers.CharField()
    created_at = Moment()
    text = serializers.CharField()


class LuckOfferSerializer(Shape):
    side = serializers.IntegerField(source="position")
    use = serializers.CharField(source="use.key")
    label = serializers.CharField(source="use.label")
    would_give = serializers.CharField(
        source="would_give.key", allow_null=True, help_text="Null if it rests on hidden numbers."
    )


class EffectSerializer(Shape):
    kind = serializers.CharField(help_text="Such as `counter` or `attitude`.")
    description = serializers.CharField()
    number = serializers.IntegerField(allow_null=True, help_text="For a GM to undo it by.")


class DealSerializer(Shape):
    label = serializers.CharField(help_text="What the chart calls the number.")
    asked = serializers.IntegerField()
    selling = serializers.BooleanField(help_text="Whether the first side sells, or buys.")
    change = serializers.IntegerField(help_text="Per cent, for this outcome.")
    agreed = serializers.IntegerField(help_text="The nearest whole number, a half going up.")


class RollSerializer(Shape):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    session = serializers.UUIDField(source="session_id", allow_null=True)
    page = serializers.CharField(source="url", help_text="The path of its page on the site.")
    created_at = Moment()
    author = serializers.CharField()
    audience = serializers.ChoiceField(Audience.choices)
    shown = serializers.SerializerMethodField(
        help_text="How much you see: `all`, the `outcome` without the GM’s numbers, or only "
        "your own `attempt`. What is hidden is null or empty."
    )
    label = serializers.CharField()
    title = serializers.CharField(help_text="The label, or else the trick or what was tested.")
    trick = serializers.CharField(help_text="The name of the trick or saved test.")
    scene = serializers.CharField()
    against = serializers.CharField(help_text="The NPC’s name.")
    target = serializers.UUIDField(
        source="target_id", allow_null=True, help_text="The character that it was aimed at."
    )
    target_name = serializers.CharField(source="target")
    test = serializers.CharField(
        source="test_key", help_text="Its key in a rulebook, and otherwise empty."
    )
    test_label = serializers.CharField(source="test")
    options = serializers.DictField(
        child=serializers.CharField(),
        help_text="The test’s choices as they were settled, such as the `difficulty` after shifts.",
    )
    difficulty_text = serializers.CharField(source="difficulty")
    sides = SideSerializer(many=True, help_text="The outcome is the first side’s.")
    outcome = serializers.CharField(
        source="outcome.key", allow_null=True, help_text="Free dice have none without a target."
    )
    outcome_label = serializers.CharField(source="outcome.label", allow_null=True)
    success = serializers.BooleanField(source="outcome.success", allow_null=True)
    text = serializers.CharField(
        help_text="What the chart says for this outcome, or a random table’s row."
    )
    margin = serializers.IntegerField(allow_null=True)
    verdict = serializers.CharField(help_text="What decided it, where the numbers do not say.")
    amount = serializers.IntegerField(allow_null=True)
    amount_label = serializers.CharField()
    deal = DealSerializer(allow_null=True, help_text="What became of its `price`.")
    amount_roll = AmountRollSerializer(
        source="worked_amount", allow_null=True, help_text="Where a formula gave the amount."
    )
    voided = serializers.BooleanField()
    ruled = serializers.BooleanField(help_text="Whether a GM chose the outcome.")
    is_reroll = serializers.BooleanField()
    replaces = serializers.UUIDField(
        source="replaces_id",
        allow_null=True,
        help_text="The roll that this is a reroll of, unless that one is hidden from you.",
    )
    request = serializers.UUIDField(
        source="request_id",
        allow_null=True,
        help_text="For GMs: the request that it answers, or that holds a group’s rolls together.",
    )
    imported = serializers.BooleanField()
    revision = serializers.IntegerField(help_text="The number of amendments.")
    notes = RollNoteSerializer(many=True)
    hidden_notes = RollNoteSerializer(
        many=True, help_text="Those that a GM has hidden: all for a GM, and for others their own."
    )
    stars = serializers.IntegerField()
    starred = serializers.BooleanField(help_text="By you.")
    effects = serializers.ListField(
        child=serializers.CharField(), help_text="What was applied from it. Most is for GMs."
    )
    applied = EffectSerializer(many=True, help_text="The same, each with its kind and number.")
    luck_offers = LuckOfferSerializer(source="offers.luck", many=True)

    def get_shown(self, roll: SeenRoll) -> str:
        return SHOWN[roll.level]


class ChangeSerializer(Shape):
    what = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class AmendmentSerializer(Shape):
    number = serializers.IntegerField()
    kind = serializers.CharField(
        help_text="`luck`, `correction`, `ruling`, `void`, `restore`, `reroll`, `audience` "
        "or `move`."
    )
    author = serializers.CharField()
    created_at = Moment()
    reason = serializers.CharField()
    outcome_before = serializers.CharField(source="outcome_before.key", allow_null=True)
    outcome_after = serializers.CharField(source="outcome_after.key", allow_null=True)
    changes = ChangeSerializer(many=True)


class WorkingSerializer(Shape):
    name = serializers.CharField()
    working = serializers.CharField()

    def to_representation(self, instance: tuple[str, str]) -> Data:
        return dict(zip(self.fields, instance, strict=True))


class ChanceSerializer(Shape):
    outcome = serializers.CharField(source="outcome.key")
    success = serializers.BooleanField(source="outcome.success")
    probability = serializers.FloatField(source="share")
    fraction = serializers.CharField(source="share", help_text="The same, exactly: `9/25`.")


class OddsSerializer(Shape):
    sides = WorkingSerializer(source="workings", many=True)
    difficulty_text = serializers.CharField(source="difficulty")
    chances = ChanceSerializer(many=True, help_text="Empty if they rest on hidden numbers.")
    no_odds = serializers.BooleanField(
        help_text="The chances are empty because they cannot be worked out exactly, or the rolls "
        "before this one used up the work that one answer may take."
    )
