from collections.abc import Iterable

from django import forms

from campaigns import limits
from campaigns.forms.widgets import QuickSelect, QuickTextInput
from campaigns.numbers import read_whole_number
from campaigns.systems.picks import Pick


class SignedIntegerField(forms.IntegerField):
    """Every whole number that a person types into a form."""

    # A phone's number pad has no minus sign.
    widget = QuickTextInput(attrs={"autocomplete": "off", "class": "number"})

    def to_python(self, value: object) -> int | None:
        if isinstance(value, str):
            return read_whole_number(value) if value.strip() else None
        return super().to_python(value)


def modifier_field(label: str = "Modifier") -> SignedIntegerField:
    size = limits.MODIFIER_SIZE
    too_large = f"A modifier is within ±{size}."
    return SignedIntegerField(
        label=label,
        required=False,
        min_value=-size,
        max_value=size,
        error_messages={"min_value": too_large, "max_value": too_large},
    )


def pick_fields(picks: Iterable[Pick]) -> dict[str, forms.Field]:
    """An optional field for each of a rule system's choices."""
    return {pick.key: _pick_field(pick) for pick in picks}


def _pick_field(pick: Pick) -> forms.Field:
    if pick.choices is None:
        return forms.CharField(
            label=pick.label, required=False, max_length=limits.NAME_LENGTH, widget=QuickTextInput
        )
    choices = {"": pick.blank or "Not set", **pick.choices}
    # Django leaves a callable unread until it is needed, and most rolls leave most picks blank.
    return forms.ChoiceField(
        label=pick.label, required=False, choices=choices.items, widget=QuickSelect
    )
