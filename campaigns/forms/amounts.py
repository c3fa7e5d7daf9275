"""The fields of a saved test's amount, named by their paths."""

from django import forms

from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Campaign
from campaigns.sheets.amounts import armour_choices
from campaigns.sheets.naming import typed_name
from campaigns.systems import System
from engine.notation.amounts import HITS, MARGIN

AMOUNT = "chart.amount"
USUAL_AMOUNT = "Damage"
PLAIN_NUMBERS = (f"{AMOUNT}.base", f"{AMOUNT}.per_hit")


def amount_fields(campaign: Campaign, rules: System) -> dict[str, forms.Field]:
    if not rules.has_amounts:
        return {}
    fields = {
        "label": _text_field("Amount of what", USUAL_AMOUNT),
        "formula": _text_field("Formula", "1d8 + 2"),
    }
    if best := rules.best_outcome(opposed=False) or rules.best_outcome(opposed=True):
        fields["best"] = _text_field(f"Formula on {best.label}", "The same")
    counters = {counter["key"]: counter["name"] for counter in campaign.counters}
    usual = f"Usual: {campaign.health.name}" if campaign.health else "Usual"
    fields["counter"] = _select("Counter that it changes", {"": usual, **counters})
    fields["armour"] = _select("Less the target’s", {"": "Nothing", **armour_choices(campaign)})
    fields["heals"] = forms.BooleanField(label="It heals: add it to the counter", required=False)
    fields["base"] = SignedIntegerField(label="On a success", required=False)
    if rules.hit_name:
        fields["per_hit"] = SignedIntegerField(label=f"Plus each {rules.hit_name}", required=False)
    return {f"{AMOUNT}.{key}": field for key, field in fields.items()}


def formula_words(rules: System) -> list[str]:
    """What a formula can read of the roll, as it is typed."""
    names = dict.fromkeys([*rules.amount_names(opposed=False), *rules.amount_names(opposed=True)])
    return [name.title() if name in (HITS, MARGIN) else typed_name(name) for name in names]


def _text_field(label: str, placeholder: str) -> forms.Field:
    widget = forms.TextInput({"placeholder": placeholder, "autocomplete": "off"})
    return forms.CharField(label=label, required=False, widget=widget)


def _select(label: str, choices: dict[str, str]) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices, required=False)
