"""The part of a saved test's form that gives a condition."""

from collections.abc import Mapping

from django import forms

from campaigns.forms.fields import SignedIntegerField, modifier_field
from campaigns.sheets.charted_conditions import LASTS, ON, TO

CONDITION = "chart.condition"


def condition_fields() -> dict[str, forms.Field]:
    fields = {
        "name": forms.CharField(label="Condition", required=False),
        "modifier": modifier_field("Its modifier to every test"),
        "on": _choice("Comes with", ON),
        "to": _choice("Goes to", TO),
        "lasts": _choice("Lasts", LASTS),
        "rounds": SignedIntegerField(label="Or for this many rounds", required=False),
    }
    return {f"{CONDITION}.{name}": field for name, field in fields.items()}


def _choice(label: str, choices: Mapping[str, str]) -> forms.Field:
    usual = next(iter(choices))
    return forms.ChoiceField(label=label, choices=choices, initial=usual, required=False)
