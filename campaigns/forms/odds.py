from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from django import forms

from campaigns import limits
from campaigns.forms.fields import SignedIntegerField, choice_field
from campaigns.models import Campaign
from campaigns.systems.picks import TEST, Pick
from campaigns.systems.values import MODIFIER, Outcome, Term, Throw


class OddsForm(forms.Form):
    """The rules page's calculator. It knows a system only through the interface."""

    use_required_attribute = False

    def __init__(self, data: Mapping[str, str], campaign: Campaign) -> None:
        self._typed = {name: text for name, text in data.items() if text}
        super().__init__(self._typed)
        self._choose_test(campaign)
        rules, traits = self.rules, campaign.traits
        choices = [pick for pick in rules.side_picks(traits) if not pick.needs_sheet]
        self.fields["number"] = _number_field(rules.number_name)
        self._names = {"number": self._add("number.", choices)}
        if rules.can_be_opposed:
            self.fields["opponent"] = _number_field(_theirs(rules.number_name))
            theirs = [replace(pick, label=_theirs(pick.label)) for pick in choices]
            self._names["opponent"] = self._add("opponent.", theirs)
        # The options that every test has are the ones that start with a value.
        options = [pick for pick in rules.test_picks(traits) if pick.initial and pick.key != TEST]
        # A GM writes a rulebook's keys, which may be the names of other fields.
        self._names[TEST] = self._add("pick." if rules.tests else "", options)

    @property
    def which_test(self) -> forms.BoundField | None:
        return self[TEST] if TEST in self.fields else None

    @property
    def of_the_test(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != TEST]

    @property
    def is_complete(self) -> bool:
        return self.is_valid() and self.cleaned_data["number"] is not None

    @property
    def is_opposed(self) -> bool:
        return self.cleaned_data.get("opponent") is not None

    def odds(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome; empty until there is a valid number to go on."""
        if not self.is_complete:
            return {}
        rules, opposed = self.rules, self.is_opposed
        sides = [self._side("number"), *([self._side("opponent")] if opposed else [])]
        setup = rules.set_up(self._picked(TEST), opposed=opposed, against=None, attitude=None)
        odds = rules.odds(rules.odds_key(setup, sides))
        return {rules.outcomes[key]: chance for key, chance in odds.items()}

    def _choose_test(self, campaign: Campaign) -> None:
        tests, traits = campaign.rules.tests, campaign.traits
        if self._typed.get(TEST) not in tests:
            self._typed[TEST] = next(iter(tests), "")
        self.test_key = self._typed[TEST]
        self.rules = campaign.rules.for_test({TEST: self.test_key})
        if len(tests) > 1:
            self.fields[TEST] = forms.ChoiceField(label="Test", choices=tests)
        drawn = self._typed.get("drawn", self.test_key)
        self.has_switched, before = drawn != self.test_key, campaign.rules.for_test({TEST: drawn})
        picks = *before.side_picks(traits), *before.test_picks(traits)
        self._drawn_defaults = {pick.key: pick.initial for pick in picks}

    def _add(self, prefix: str, picks: list[Pick]) -> dict[str, str]:
        """Gives their fields' names by key."""
        names = {pick.key: prefix + pick.key for pick in picks}
        for pick in picks:
            self.fields[name := names[pick.key]] = choice_field(pick)
            typed = self._typed.setdefault(name, pick.initial)
            if self.has_switched:
                self._typed[name] = pick.carried_over(typed, self._drawn_defaults)
        return names

    def _picked(self, owner: str) -> dict[str, str]:
        return {key: self.cleaned_data[name] for key, name in self._names[owner].items()}

    def _side(self, name: str) -> Throw:
        rating = Term(label="", value=self.cleaned_data[name], kind=MODIFIER)
        return Throw([*self.rules.sheetless_terms(self._picked(name)), rating])


def _theirs(label: str) -> str:
    return f"Opponent’s {label.lower()}"


def _number_field(label: str) -> SignedIntegerField:
    size = limits.MODIFIER_SIZE
    return SignedIntegerField(label=label, required=False, min_value=-size, max_value=size)
