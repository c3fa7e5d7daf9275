from collections.abc import Mapping
from fractions import Fraction

from django import forms

from campaigns import limits
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Campaign
from campaigns.systems.values import MODIFIER, Outcome, Term, Throw


class OddsForm(forms.Form):
    """The rules page's calculator. It knows a system only through the interface."""

    use_required_attribute = False

    def __init__(self, data: Mapping[str, object], campaign: Campaign) -> None:
        self.rules = rules = campaign.rules
        # The options that every test has are the ones that start with a value.
        self.picks = [pick for pick in rules.test_picks(campaign.traits) if pick.initial]
        super().__init__({pick.key: pick.initial for pick in self.picks} | dict(data))
        self.fields["number"] = _number_field(rules.number_name)
        self.fields["opponent"] = _number_field(f"Opponent’s {rules.number_name.lower()}")
        for pick in self.picks:
            self.fields[pick.key] = forms.ChoiceField(label=pick.label, choices=pick.choices or {})

    def odds(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome; empty until there is a valid number to go on."""
        if not self.is_valid() or self.cleaned_data["number"] is None:
            return {}
        sides = [
            Throw([Term(label="", value=number, kind=MODIFIER)])
            for number in (self.cleaned_data["number"], self.cleaned_data["opponent"])
            if number is not None
        ]
        options = {pick.key: self.cleaned_data[pick.key] for pick in self.picks}
        setup = self.rules.set_up(options, opposed=len(sides) == 2, against=None, attitude=None)
        odds = self.rules.odds(self.rules.odds_key(setup, sides))
        return {self.rules.outcomes[key]: chance for key, chance in odds.items()}


def _number_field(label: str) -> SignedIntegerField:
    size = limits.MODIFIER_SIZE
    return SignedIntegerField(label=label, required=False, min_value=-size, max_value=size)
