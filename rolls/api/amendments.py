from uuid import UUID

from rest_framework import serializers

from campaigns import limits
from campaigns.api.base.keys import KEYED
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.serializers import Data, Input, label_field, optional_text
from campaigns.sheets.counters import COUNTER_SIZE
from rolls.access.amendments import see_amendments
from rolls.access.amounts import Scale
from rolls.access.roll_view import SeenRoll
from rolls.access.rolls import get_roll
from rolls.actions.audiences import roll_set_audience
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import amount_apply, amount_apply_to, attitude_apply
from rolls.actions.luck import luck_spend
from rolls.actions.moving import MOST_MOVED, rolls_move
from rolls.actions.overruling import roll_reroll, roll_restore, roll_rule, roll_void
from rolls.actions.undoing import effect_undo
from rolls.api.base import RollsView
from rolls.api.inputs import ChoicesInput, ThrowInput, dice_field, price_field
from rolls.api.outputs import AmendmentSerializer, RollSerializer
from rolls.models import Audience
from rolls.specs import Correction, SideCorrection


class ReasonSerializer(Input):
    reason = optional_text(limits.LABEL_LENGTH)


class SideInput(Input):
    renamed = {"position": "side"}

    side = serializers.IntegerField(
        source="position", min_value=0, max_value=1, default=0, help_text="Its place in `sides`."
    )


class LuckSerializer(SideInput):
    use = serializers.CharField(help_text="One from the roll’s `luck_offers`.")
    dice = dice_field()


class RerollSerializer(SideInput, ReasonSerializer):
    dice = dice_field()
    amount_dice = dice_field(help_text="Physical ones. Without them, an amount keeps its dice.")


class SideCorrectionSerializer(ThrowInput):
    character = serializers.UUIDField(required=False)
    name = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    without_terms = serializers.ListField(
        child=serializers.CharField(max_length=limits.LABEL_LENGTH),
        max_length=limits.STANDING_TERMS,
        required=False,
        help_text="Labels of the conditions, scene’s modifiers or help to take off (GM).",
    )


class CorrectionSerializer(ChoicesInput, ReasonSerializer):
    label = label_field()
    price = price_field()
    selling = serializers.BooleanField(required=False)
    target = serializers.UUIDField(required=False, help_text="Another character to aim it at.")
    no_npc = serializers.BooleanField(required=False, help_text="Takes the roll’s NPC away.")
    reroll = serializers.BooleanField(
        required=False,
        help_text="If a side now takes other dice, throw it again and void this roll (GM). "
        "Without it, such a correction is a 400 with the code `needs_reroll`.",
    )
    sides = serializers.ListField(
        child=SideCorrectionSerializer(),
        max_length=2,
        required=False,
        help_text="In the roll’s order, with `{}` for a side that stays as it is.",
    )
    revision = serializers.IntegerField(
        min_value=0,
        max_value=2**31 - 1,
        required=False,
        help_text="The one that you looked at. If someone has corrected it since, you get a 409.",
    )

    def validate(self, attrs: Data) -> Data:
        reason, based_on = attrs.pop("reason", ""), attrs.pop("revision", None)
        changes = enumerate(attrs.pop("sides", ()))
        sides = {position: SideCorrection(**change) for position, change in changes if change}
        options = attrs.pop("options") or None
        correction = Correction(sides=sides, options=options, **attrs)
        return {"correction": correction, "reason": reason, "based_on": based_on}


class RulingSerializer(ReasonSerializer):
    outcome = serializers.CharField(allow_null=True, help_text="Null lets the dice stand again.")

    def validate_outcome(self, outcome: str | None) -> str:
        return outcome or ""


class AudienceEditSerializer(ReasonSerializer):
    audience = serializers.ChoiceField(Audience.choices)


class MoveSerializer(ReasonSerializer):
    rolls = serializers.ListField(
        source="roll_ids",
        child=serializers.UUIDField(),
        min_length=1,
        max_length=MOST_MOVED,
    )
    session = serializers.UUIDField(
        source="session_id", allow_null=True, help_text="Null is between sessions."
    )


class AmountEffectSerializer(Input):
    character = serializers.UUIDField(source="character_id")
    counter = serializers.CharField(help_text="Its key.")
    subtract = serializers.BooleanField()


class AmountTargetsSerializer(Input):
    characters = serializers.ListField(
        child=serializers.UUIDField(),
        min_length=1,
        max_length=limits.TARGETS,
        required=False,
        help_text="In place of the roll’s target.",
    )
    counter = serializers.CharField(
        required=False, help_text="Its key, in place of the test’s counter or of health."
    )
    amount = serializers.IntegerField(
        min_value=0, max_value=COUNTER_SIZE, required=False, help_text="In place of the roll’s."
    )
    scale = serializers.ChoiceField(
        Scale.choices, required=False, help_text="Before armour. A half is rounded down."
    )
    heals = serializers.BooleanField(
        required=False, help_text="Whether it is added. Without this, the test says."
    )
    armour = serializers.BooleanField(required=False, help_text="False ignores the test’s armour.")


class UndoSerializer(Input):
    number = serializers.IntegerField(min_value=1, help_text="One from the roll’s `applied`.")


class AmendmentList(RollsView):
    @operation("amendments_list", answer=list_of(AmendmentSerializer))
    def get(self, roll_id: UUID) -> Page:
        """List a roll’s amendments, the oldest first."""
        return Page(see_amendments(get_roll(self.viewer, roll_id), self.viewer))


class SpendLuck(RollsView):
    @operation("rolls_spend_luck", body=LuckSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Spend a Luck point on a roll.

        A use that rerolls may bring `dice`. It voids this roll, and gives the new one.
        """
        return self.seen(luck_spend(actor=self.viewer, roll_id=roll_id, **self.body))


class Correct(RollsView):
    @operation("rolls_correct", body=CorrectionSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Correct how a roll was entered.

        A GM corrects anything but drawn dice, and a player their own modifiers.
        Where numbers are hidden, or once something is applied, only a GM can.
        What you leave out stays as it is.
        """
        return self.seen(roll_correct(actor=self.viewer, roll_id=roll_id, **self.body))


class Rule(RollsView):
    @operation("rolls_rule", body=RulingSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Rule another outcome (GM)."""
        return self.seen(roll_rule(actor=self.viewer, roll_id=roll_id, **self.body))


class Void(RollsView):
    @operation("rolls_void", body=ReasonSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Strike a roll out, undoing its effects and returning its Luck (GM)."""
        return self.seen(roll_void(actor=self.viewer, roll_id=roll_id, **self.body))


class Restore(RollsView):
    @operation("rolls_restore", body=ReasonSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Take a voiding back (GM)."""
        return self.seen(roll_restore(actor=self.viewer, roll_id=roll_id, **self.body))


class Reroll(RollsView):
    @operation(
        "rolls_reroll",
        body=RerollSerializer,
        headers=KEYED,
        answer=list_of(RollSerializer),
        status=201,
    )
    def post(self, roll_id: UUID) -> Page:
        """Throw one side again, and void the old roll (GM).

        Dice that faced several opponents are replaced against them all. This roll’s comes first.
        """
        return self.all_seen(
            roll_reroll(actor=self.viewer, roll_id=roll_id, key=self.key, **self.body)
        )


class SetAudience(RollsView):
    @operation("rolls_set_audience", body=AudienceEditSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Change who sees a roll.

        A player can only reveal a private roll of their own, to `everyone`.
        """
        return self.seen(roll_set_audience(actor=self.viewer, roll_id=roll_id, **self.body))


class Move(RollsView):
    @operation("rolls_move", body=MoveSerializer, answer=list_of(RollSerializer))
    def post(self) -> Page:
        """Move rolls to another session (GM)."""
        return self.all_seen(rolls_move(actor=self.viewer, **self.body))


class ApplyAmount(RollsView):
    @operation("rolls_apply_amount", body=AmountEffectSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Add a roll’s amount to a character’s counter, or take it off (GM)."""
        return self.seen(amount_apply(actor=self.viewer, roll_id=roll_id, **self.body))


class ApplyAmountTo(RollsView):
    @operation("rolls_apply_to", body=AmountTargetsSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Apply a roll’s amount to its target, less their armour (GM).

        An empty body does what the card’s button does. With several characters, all get it or none.
        """
        return self.seen(amount_apply_to(actor=self.viewer, roll_id=roll_id, **self.body))


class UndoEffect(RollsView):
    @operation("rolls_undo_effect", body=UndoSerializer, answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Take back one thing that was applied from a roll (GM)."""
        return self.seen(effect_undo(actor=self.viewer, roll_id=roll_id, **self.body))


class ApplyAttitude(RollsView):
    @operation("rolls_apply_attitude", answer=RollSerializer)
    def post(self, roll_id: UUID) -> SeenRoll:
        """Move the NPC’s attitude as the roll’s chart says (GM)."""
        return self.seen(attitude_apply(actor=self.viewer, roll_id=roll_id))
