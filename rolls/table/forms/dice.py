"""The Dice tab."""

from typing import Any

from django import forms
from django.forms import BoundField

from campaigns.models import Member
from rolls.actions.free_dice import roll_free
from rolls.forms.fields import id_field
from rolls.models import Roll
from rolls.table.forms.base import TabForm
from rolls.table.forms.counting import counted


class FreeDiceForm(TabForm):
    name, title = "dice", "Dice"
    examples = ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        attrs = {"placeholder": "2d6+3", "autocomplete": "off", "autocapitalize": "none"}
        self.fields["dice"] = forms.CharField(
            label="Dice",
            help_text="Such as 2d6+3, d%, or 4d6kh3 to keep the highest three.",
            widget=forms.TextInput(attrs),
        )
        self.fields["character"] = id_field("Who")

    def load_choices(self) -> None:
        own = self.roster.own_characters
        self.offer_characters("character", own, self.viewer.name)
        usual = str(own[0].id) if own and not self.viewer.is_gm else ""
        self.initial["character"] = usual
        counted(self.fields["character"], plain=usual)

    @property
    def folded(self) -> list[BoundField]:
        return [*super().folded, self["character"]]

    def roll(self) -> list[Roll]:
        data = self.cleaned_data
        return roll_free(
            actor=self.viewer,
            dice=data["dice"],
            character_id=data["character"],
            label=data["label"],
            audience=self.audience,
            key=self.key,
        )
