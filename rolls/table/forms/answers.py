from dataclasses import replace

from django.forms import BoundField
from django.http import QueryDict

from campaigns.forms.fields import modifier_field, pick_field
from campaigns.models import Member
from campaigns.systems.picks import TEST, lead_pick
from rolls.access.request_view import SeenRequest, SeenRequestSide
from rolls.forms.base import ActionForm
from rolls.forms.fields import AmountDiceField, ModifiersField, PhysicalDiceField, audience_field
from rolls.models import Audience
from rolls.specs import Answer, Modifier
from rolls.table.forms.counting import counted
from rolls.table.forms.leaving_out import LeaveOutField


class AnswerForm(ActionForm):
    """Everything in it is optional, so that answering is one tap."""

    def __init__(
        self,
        viewer: Member,
        request: SeenRequest,
        side: SeenRequestSide,
        data: QueryDict | None = None,
    ) -> None:
        super().__init__(viewer, data, auto_id=f"answer-{side.id}-%s")
        self.system = self.system.for_test({TEST: request.test_key})
        picks = self.system.side_picks(self.campaign.traits)
        asked_for = None if request.opposed else lead_pick(picks)
        picks = [
            p for p in picks if p is not asked_for and (side.character_id or not p.needs_sheet)
        ]
        self.pick_keys = [pick.key for pick in picks]
        self.choice_labels = [pick.label for pick in picks if not pick.needs_sheet]
        for pick in picks:
            self.fields[self.pick_name(pick.key)] = counted(
                pick_field(replace(pick, blank="As asked"))
            )
        if not side.character_id:
            self.fields["number"] = modifier_field(self.system.number_name)
        self.fields["modifiers"] = ModifiersField()
        self.fields["leave_out"] = LeaveOutField()
        if viewer.is_gm or request.audience != Audience.BLIND:
            self.fields["dice"] = counted(PhysicalDiceField(self.system))
            if side.amount_label:
                self.fields["amount_dice"] = counted(AmountDiceField(f"{side.amount_label} dice"))
        if viewer.is_gm and request.opposed:
            self.fields["audience"] = counted(audience_field(viewer), plain=request.audience)
            self.initial["audience"] = request.audience

    @property
    def picks(self) -> list[BoundField]:
        return [self[self.pick_name(key)] for key in self.pick_keys]

    @property
    def fold_title(self) -> str:
        """It names a game's first choice, such as an edge, which nobody would look for there."""
        first = f"{self.choice_labels[0]}, modifiers" if self.choice_labels else "Modifiers"
        return f"{first} and physical dice" if "dice" in self.fields else first

    def field_for(self, name: str) -> str | None:
        name = name.rpartition(".")[2]
        return None if name == "leave_out" else super().field_for(name)

    def answer(self) -> Answer:
        data = self.cleaned_data
        modifiers = data["modifiers"]
        if data.get("number") is not None:
            modifiers = [Modifier(self.system.number_name, data["number"]), *modifiers]
        picks = {key: chosen for key in self.pick_keys if (chosen := data[self.pick_name(key)])}
        leave_out = [left_out for _, left_out in data["leave_out"]]
        return Answer(
            picks,
            modifiers,
            data.get("dice"),
            data.get("audience", ""),
            leave_out,
            data.get("amount_dice"),
        )
