from fractions import Fraction

from django import forms
from django.http import QueryDict

from campaigns.forms.fields import modifier_field
from campaigns.models import Campaign
from campaigns.systems.values import MODIFIER, Outcome, Term, Throw


class OddsForm(forms.Form):
    """The rules page's calculator. It knows a system only through the interface."""

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data)
        self.rules = rules = campaign.rules
        # The options that every test has are the ones that start with a value.
        self.picks = [pick for pick in rules.test_picks(campaign.traits) if pick.initial]
        self.fields["number"] = modifier_field(rules.number_name)
        self.fields["opponent"] = modifier_field(f"Opponent’s {rules.number_name.lower()}")
        for pick in self.picks:
            choices = dict(pick.choices or {})
            self.fields[pick.key] = forms.ChoiceField(
                label=pick.label, choices=choices, initial=pick.initial, required=False
            )

    def odds(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome; empty until there is a valid number to go on."""
        if not self.is_valid() or self.cleaned_data["number"] is None:
            return {}
        sides = [
            Throw([Term(label="", value=number, kind=MODIFIER)])
            for number in (self.cleaned_data["number"], self.cleaned_data["opponent"])
            if number is not None
        ]
        options = {pick.key: self.cleaned_data[pick.key] or pick.initial for pick in self.picks}
        setup = self.rules.set_up(options, opposed=len(sides) == 2, against=None, attitude=None)
        odds = self.rules.odds(self.rules.odds_key(setup, sides))
        return {self.rules.outcomes[key]: chance for key, chance in odds.items()}
