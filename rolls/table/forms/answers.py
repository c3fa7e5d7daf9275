from dataclasses import replace

from django.forms import BoundField
from django.http import QueryDict

from campaigns.forms.fields import modifier_field, pick_fields
from campaigns.models import Member
from campaigns.systems.sheets import SKILL
from rolls.access.request_view import SeenRequest, SeenRequestSide
from rolls.forms.base import ActionForm
from rolls.forms.fields import ModifiersField, PhysicalDiceField, audience_field
from rolls.models import Audience
from rolls.specs import Answer, Modifier
from rolls.table.forms.counting import counted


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
        self.pick_keys: list[str] = []
        if side.character_id:
            picks = self.system.side_picks(self.campaign.traits)
            picks = [pick for pick in picks if pick.key != SKILL or request.opposed]
            fields = pick_fields(replace(pick, blank="As asked") for pick in picks)
            self.fields |= {key: counted(field) for key, field in fields.items()}
            self.pick_keys = [pick.key for pick in picks]
        else:
            self.fields["number"] = modifier_field(self.system.number_name)
        self.fields["modifiers"] = ModifiersField()
        if viewer.is_gm or request.audience != Audience.BLIND:
            self.fields["dice"] = counted(PhysicalDiceField(self.system))
        if viewer.is_gm and request.opposed:
            self.fields["audience"] = counted(audience_field(viewer), plain=request.audience)
            self.initial["audience"] = request.audience

    @property
    def picks(self) -> list[BoundField]:
        return [self[key] for key in self.pick_keys]

    def field_for(self, name: str) -> str | None:
        return super().field_for(name.rpartition(".")[2])

    def answer(self) -> Answer:
        data = self.cleaned_data
        modifiers = data["modifiers"]
        if data.get("number") is not None:
            modifiers = [Modifier(self.system.number_name, data["number"]), *modifiers]
        picks = {key: data[key] for key in self.pick_keys if data[key]}
        return Answer(picks, modifiers, data.get("dice"), data.get("audience", ""))
