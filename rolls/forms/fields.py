from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.utils.datastructures import MultiValueDict

from campaigns import limits
from campaigns.forms.fields import modifier_field
from campaigns.forms.widgets import QuickSelect, QuickTextInput
from campaigns.models import Member
from campaigns.systems import System
from engine import notation
from rolls.models import Audience
from rolls.specs import Modifier

Rows = Sequence[tuple[str, str]]

AUDIENCES = Audience.choices
OUTCOME_HINT = "With the GM’s numbers hidden, the outcome can still hint at them."


class ModifiersWidget(forms.Widget):
    """Rows of a label and a number. There is always a blank one, and script can add more."""

    template_name = "rolls/widgets/modifiers.html"
    use_fieldset = True

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> Rows:
        assert isinstance(data, MultiValueDict)
        rows = zip_longest(data.getlist(f"{name}.label"), data.getlist(name), fillvalue="")
        return [(label, value) for label, value in rows if label.strip() or value.strip()]

    def get_context(self, name: str, value: Rows | None, attrs: Any) -> dict[str, Any]:
        context = super().get_context(name, None, attrs)
        return context | {"rows": [*(value or ()), ("", "")], "most": limits.MODIFIERS}


class ModifiersField(forms.Field):
    widget = ModifiersWidget
    number = modifier_field()

    def __init__(self, label: str = "Modifiers") -> None:
        super().__init__(label=label, required=False)

    def to_python(self, value: Rows | None) -> list[Modifier]:
        rows = value or ()
        if len(rows) > limits.MODIFIERS:
            raise ValidationError(f"A side has at most {limits.MODIFIERS} modifiers.")
        return [self._modifier(label.strip(), number) for label, number in rows]

    def _modifier(self, label: str, typed: str) -> Modifier:
        if (number := self.number.clean(typed)) is None:
            raise ValidationError(f"Give “{label[:40]}” a number, such as +2 or −1, or remove it.")
        return Modifier(label, number)


class PhysicalDiceField(forms.CharField):
    """Cleans to the dice, or to None when the server is to draw them."""

    def __init__(self, system: System, label: str = "Physical dice") -> None:
        self.system = system
        attrs = {"placeholder": system.dice_example, "autocomplete": "off", "data-dice": True}
        super().__init__(label=label, required=False, widget=QuickTextInput(attrs))

    def clean(self, value: object) -> list[int] | None:
        text = super().clean(value)
        try:
            return self.system.read_dice(text) if text else None
        except ValueError as error:
            raise ValidationError(str(error)) from None


class AmountDiceField(forms.CharField):
    """Likewise, for the dice of a saved test's amount."""

    def __init__(self, label: str = "") -> None:
        attrs = {"placeholder": "5 3", "autocomplete": "off", "data-dice": True}
        label = label or "Amount’s dice"
        super().__init__(label=label, required=False, widget=QuickTextInput(attrs))

    def clean(self, value: object) -> list[int] | None:
        try:
            return notation.read_dice(super().clean(value)) or None
        except notation.DiceError as error:
            raise ValidationError(str(error)) from None


def audience_field(
    viewer: Member, label: str = "Who sees it", *, whispered: bool = False
) -> forms.ChoiceField:
    choices = dict(AUDIENCES)
    if viewer.is_gm:
        choices[Audience.PRIVATE] = (
            "The whisper’s readers" if whispered else "Its player and the GM"
        )
    else:
        del choices[Audience.GM]
    return forms.ChoiceField(
        label=label,
        choices=choices.items,
        required=False,
        initial=Audience.EVERYONE,
        help_text=OUTCOME_HINT,
        widget=QuickSelect,
    )


def text_field(label: str, length: int, placeholder: str = "") -> forms.CharField:
    """Too long a text is refused with its limit named, where `maxlength` would cut it silently."""
    attrs = {"autocomplete": "off", "placeholder": placeholder or False}
    field = forms.CharField(label=label, required=False, widget=QuickTextInput(attrs))
    field.validators.append(MaxLengthValidator(length))
    return field


def id_field(label: str) -> forms.UUIDField:
    """A select whose choices are loaded only to draw it. The action checks the id."""
    return forms.UUIDField(label=label, required=False, widget=QuickSelect)
