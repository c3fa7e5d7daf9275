"""The small forms on a roll's own page. Each carries out one action."""

from itertools import takewhile
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.sheets.amounts import has_dice
from rolls.access.offers import possible_outcomes
from rolls.access.rolls import visible_rolls
from rolls.actions.audiences import roll_set_audience
from rolls.actions.moving import MOST_MOVED, rolls_move
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.overruling import roll_reroll, roll_restore, roll_rule, roll_void
from rolls.forms.base import ActionForm
from rolls.forms.fields import (
    AmountDiceField,
    PhysicalDiceField,
    audience_field,
    id_field,
    text_field,
)
from rolls.forms.free_dice import PhysicalFreeDiceField
from rolls.models import Roll
from rolls.pipeline.sources import ROLL_SOURCES


class RollPageForm(ActionForm):
    verb: str
    title: str
    button: str

    def __init__(self, viewer: Member, roll: Roll, data: QueryDict | None = None) -> None:
        super().__init__(viewer, data, auto_id=f"{self.verb}-%s")
        self._roll = roll  # Private, as templates must not reach it.
        self.fields |= self.build(roll)

    @staticmethod
    def applies_to(roll: Roll) -> bool:
        return True

    def build(self, roll: Roll) -> dict[str, forms.Field]:
        return {"reason": text_field("Why", limits.LABEL_LENGTH)}

    def save(self) -> Roll:
        """Act, and return the roll to show next."""
        raise NotImplementedError

    @property
    def _arguments(self) -> dict[str, Any]:
        return {"actor": self.viewer, "roll_id": self._roll.id, **self.cleaned_data}


class NoteForm(RollPageForm):
    verb, title, button = "note", "Add a note", "Add the note"

    def build(self, roll: Roll) -> dict[str, forms.Field]:
        help_text = "Everyone who sees this roll’s outcome sees its notes."
        widget = forms.Textarea({"rows": 2})
        return {"text": forms.CharField(label="Note", help_text=help_text, widget=widget)}

    def save(self) -> Roll:
        return roll_note_add(**self._arguments)


class RulingForm(RollPageForm):
    verb, title, button = "rule", "Rule another outcome", "Make the ruling"

    @staticmethod
    def applies_to(roll: Roll) -> bool:
        return bool(roll.outcome) and not roll.voided

    def build(self, roll: Roll) -> dict[str, forms.Field]:
        choices = [("", "As the dice say"), *((o.key, o.label) for o in possible_outcomes(roll))]
        outcome = forms.ChoiceField(choices=choices, required=False, initial=roll.ruling)
        return {"outcome": outcome, **super().build(roll)}

    def save(self) -> Roll:
        return roll_rule(**self._arguments)


class RerollForm(RollPageForm):
    verb, title, button = "reroll", "Allow a reroll", "Reroll"

    @staticmethod
    def applies_to(roll: Roll) -> bool:
        return not roll.voided

    def build(self, roll: Roll) -> dict[str, forms.Field]:
        if roll.system in ROLL_SOURCES:
            return super().build(roll)
        fields: dict[str, forms.Field] = {}
        if roll.opposed:
            fields["position"] = forms.TypedChoiceField(
                label="Whose dice",
                help_text="The other side keeps theirs.",
                choices=[(side.position, side.name) for side in roll.side_list],
                coerce=int,
            )
        if roll.is_free:
            fields["dice"] = PhysicalFreeDiceField(roll.setup["notation"])
        else:
            fields["dice"] = PhysicalDiceField(roll.test_rules)
        if (amount := roll.chart.get("amount")) and has_dice(amount):
            fields["amount_dice"] = AmountDiceField()
            fields["amount_dice"].help_text = "Physical ones. Without them, it keeps those it has."
        return fields | super().build(roll)

    def save(self) -> Roll:
        return roll_reroll(**self._arguments, key=self.key)[0]


class AudienceForm(RollPageForm):
    verb, title, button = "audience", "Change who sees it", "Change the audience"

    def build(self, roll: Roll) -> dict[str, forms.Field]:
        self.initial["audience"] = roll.audience
        audience = audience_field(self.viewer, whispered=bool(roll.listeners))
        return {"audience": audience, **super().build(roll)}

    def save(self) -> Roll:
        return roll_set_audience(**self._arguments)


class MoveForm(RollPageForm):
    verb, title, button = "move", "Move to another session", "Move"

    def build(self, roll: Roll) -> dict[str, forms.Field]:
        session = id_field("To")
        sessions = [(str(each.id), str(each)) for each in played_sessions(self.viewer)]
        session.widget.choices = [*sessions, ("", "Between sessions")]
        session.initial = next((key for key, _ in sessions if key != str(roll.session_id)), "")
        onward = forms.BooleanField(
            label="And the rolls after it, up to the first from another session", required=False
        )
        return {"session": session, "onward": onward, **super().build(roll)}

    def save(self) -> Roll:
        roll, data = self._roll, self.cleaned_data
        ids = [roll.id]
        if data["onward"]:
            later = visible_rolls(self.viewer).filter(created_at__gt=roll.created_at).reverse()
            rows = later.values_list("id", "session")[:MOST_MOVED]
            ids += [row[0] for row in takewhile(lambda row: row[1] == roll.session_id, rows)]
        rolls_move(
            actor=self.viewer, roll_ids=ids, session_id=data["session"], reason=data["reason"]
        )
        return roll


class VoidForm(RollPageForm):
    verb, title, button = "void", "Void it", "Void the roll"

    @staticmethod
    def applies_to(roll: Roll) -> bool:
        return not roll.voided

    def save(self) -> Roll:
        return roll_void(**self._arguments)


class RestoreForm(RollPageForm):
    verb, title, button = "restore", "Restore it", "Restore the roll"

    @staticmethod
    def applies_to(roll: Roll) -> bool:
        return roll.voided and not hasattr(roll, "replacement")

    def save(self) -> Roll:
        return roll_restore(**self._arguments)


GM_FORMS = (RulingForm, RerollForm, AudienceForm, MoveForm, VoidForm, RestoreForm)
