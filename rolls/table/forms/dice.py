"""The Dice tab."""

from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.core.exceptions import PermissionDenied, ValidationError
from django.forms import BoundField
from django.http import QueryDict

from accounts.queues import BusyError
from campaigns import limits
from campaigns.models import Member
from engine import notation
from rolls.access.formulas import formulas_of, recent_formulas
from rolls.actions.formulas import formula_save
from rolls.actions.free_dice import roll_free
from rolls.forms.fields import id_field, text_field
from rolls.forms.free_dice import PhysicalFreeDiceField
from rolls.models import Formula, Roll
from rolls.table.dice.chart import Chart, chart_of
from rolls.table.dice.odds import DiceForecast, forecast_dice
from rolls.table.forms.base import TabForm
from rolls.table.forms.counting import counted

USE = "use "  # Begins the intent of a button that, without script, puts a text into the field.
TYPED_AS_IS = {
    "placeholder": "2d6+3",
    "autocomplete": "off",
    "autocapitalize": "none",
    "autocorrect": "off",
    "spellcheck": "false",
}


class Reading(NamedTuple):
    """What the tab says of the text in its field."""

    forecast: DiceForecast | None = None
    chart: Chart | None = None
    problem: str = ""
    offers: tuple[str, ...] = ()


class FreeDiceForm(TabForm):
    name, title = "dice", "Dice"
    usual_dice = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "dF")

    def __init__(self, viewer: Member, data: QueryDict | None = None, **kwargs: Any) -> None:
        self.intent = str(data.get("intent", "")) if data else ""
        if data and self.intent.startswith(USE):
            data = data.copy()
            data["dice"] = self.intent.removeprefix(USE)
        super().__init__(viewer, data, **kwargs)
        # While a formula is being named, the form saves and does not roll.
        was_naming = "formula_name" in self.data
        self.is_naming = self.intent == "name" or (was_naming and self.intent != "back")
        self.fields["dice"] = forms.CharField(
            label="Dice",
            error_messages={"required": "Choose or type some dice, such as 2d6+3."},
            widget=forms.TextInput(TYPED_AS_IS),
        )
        self.fields["character"] = id_field("Who")
        self.fields["physical"] = counted(PhysicalFreeDiceField(self.text))
        self.fields["formula_name"] = text_field("Save it as", limits.NAME_LENGTH, "Longsword")
        self.fields["formula_name"].help_text = "A name that is in use replaces that formula."
        self.fields["formula_name"].widget.attrs["autofocus"] = self.intent == "name"

    def load_choices(self) -> None:
        own = self.roster.own_characters
        self.offer_characters("character", own, self.viewer.name)
        usual = str(own[0].id) if own and not self.viewer.is_gm else ""
        if self.follows_the_turn:
            self.start_with_the_turn()
        linked = self.initial.get("sides.0.character")
        self.initial["character"] = linked if linked in [str(each.id) for each in own] else usual
        counted(self.fields["character"], plain=usual)

    @property
    def follows_the_turn(self) -> bool:
        """Where a game has tests, a GM's free dice are seldom those of whoever is acting."""
        return self.viewer.is_gm and not self.campaign.rules.has_tests

    def field_for(self, name: str) -> str | None:
        return "formula_name" if name == "name" else super().field_for(name)

    @property
    def folded(self) -> list[BoundField]:
        return [*super().folded, self["character"], self["physical"]]

    @property
    def text(self) -> str:
        return str((self.data if self.is_bound else self.initial).get("dice", "")).strip()

    @property
    def character_id(self) -> UUID | None:
        """Whoever is chosen, however the rest of the form stands."""
        try:
            return UUID(self["character"].value() or "")
        except ValueError:
            return None

    @cached_property
    def reading(self) -> Reading:
        """Its words never wait for slow odds, which take a request of their own."""
        if not self.text:
            return Reading()
        try:
            patient = self.intent == "odds"
            forecast = forecast_dice(self.viewer, self.text, self.character_id, patient=patient)
        except ValidationError as error:
            return Reading(problem=" ".join(error.messages), offers=getattr(error, "offers", ()))
        except PermissionDenied as error:
            return Reading(problem=str(error))
        except BusyError:
            return Reading(problem="Rollbook is too busy for these odds. You can still roll.")
        chart = chart_of(forecast.spread, forecast.goal) if forecast.spread else None
        return Reading(forecast, chart)

    @cached_property
    def saved(self) -> list[tuple[Formula, str]]:
        """Each with the text that rolls it."""
        return [(each, _named(each)) for each in formulas_of(self.viewer, self.character_id)]

    @property
    def recent(self) -> list[str]:
        saved = {text for formula, named in self.saved for text in (formula.dice, named)}
        texts = recent_formulas(self.viewer, self.character_id)
        return [text for text in texts if text not in saved]

    def roll(self) -> list[Roll]:
        data = self.cleaned_data
        return roll_free(
            actor=self.viewer,
            dice=data["dice"],
            character_id=data["character"],
            label=data["label"],
            audience=self.audience,
            physical=data["physical"],
            key=self.key,
        )

    def save(self) -> Formula:
        data = self.cleaned_data
        return formula_save(
            actor=self.viewer,
            name=data["formula_name"],
            dice=data["dice"],
            character_id=data["character"],
        )


def _named(formula: Formula) -> str:
    """Its name becomes the roll's label, unless it has a label or there is no room."""
    named = f"{formula.dice} # {formula.name}"
    try:
        return named if notation.parse(named).label == formula.name else formula.dice
    except notation.NotationError:
        return formula.dice
