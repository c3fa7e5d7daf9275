from django import forms

from campaigns import limits
from campaigns.forms.widgets import QuickSelect, QuickTextInput
from campaigns.numbers import read_whole_number
from campaigns.systems.picks import Pick
from campaigns.systems.values import written_range


class SignedIntegerField(forms.IntegerField):
    """Every whole number that a person types into a form."""

    # A phone's number pad has no minus sign.
    widget = QuickTextInput(attrs={"autocomplete": "off", "class": "number"})

    def to_python(self, value: object) -> int | None:
        if isinstance(value, str):
            return read_whole_number(value) if value.strip() else None
        return super().to_python(value)


class NumberPickField(SignedIntegerField):
    """Cleans to text, as every pick is kept."""

    def __init__(self, pick: Pick) -> None:
        super().__init__(label=pick.label, required=False)
        self.pick = pick
        lowest, highest = pick.numbers[0], pick.numbers[-1]
        self.widget.attrs["placeholder"] = pick.blank or written_range(lowest, highest)
        if lowest >= 0:
            self.widget.attrs["inputmode"] = "numeric"

    def clean(self, value: object) -> str:
        typed = super().clean(value)
        return "" if typed is None else self.pick.clean(str(typed))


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


def keep_choice(field: forms.Field, stored: object, label: str) -> None:
    """A select without the stored value would send another, and so change it unasked."""
    if isinstance(field, forms.ChoiceField) and not field.valid_value(str(stored)):
        field.choices = [(stored, label), *field.widget.choices]


def choice_field(pick: Pick) -> forms.Field:
    """For a pick that always has a value, so that its select has no blank."""
    field = pick_field(pick)
    if isinstance(field, forms.ChoiceField):
        field.choices = list((pick.choices or {}).items())
    return field


def pick_field(pick: Pick) -> forms.Field:
    """An optional field for one of a rule system's choices."""
    if pick.numbers:
        return NumberPickField(pick)
    if pick.choices is None:
        return forms.CharField(
            label=pick.label, required=False, max_length=limits.NAME_LENGTH, widget=QuickTextInput
        )
    choices = {"": pick.blank or "Not set", **pick.choices}
    # Django leaves a callable unread until it is needed, and most rolls leave most picks blank.
    return forms.ChoiceField(
        label=pick.label, required=False, choices=choices.items, widget=QuickSelect
    )
