from typing import Any, cast
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.access.characters import party
from campaigns.actions.lists import MOST_COUNTERS
from campaigns.forms.fields import SignedIntegerField
from campaigns.forms.widgets import QuickChips, QuickSelect
from campaigns.models import Campaign, Member
from campaigns.names import NAMING_FIELDS, distinct_names
from campaigns.sheets.counters import Counter
from campaigns.text import listed
from rolls.forms.fields import text_field
from scenes.access.stash import money_counters

NAMES_OF_EXPERIENCE = frozenset({"experience", "xp", "exp"})
NEW = "+"  # In a choice, what follows is a name. No key has one.
EXPERIENCE, MONEY = f"{NEW}Experience", f"{NEW}Money"
EACH, DIVIDED = "each", "divided"


class CounterField(forms.ChoiceField):
    def valid_value(self, value: str) -> bool:
        """A new counter may have been made since the form was drawn, and its name finds it."""
        return value in (EXPERIENCE, MONEY) or super().valid_value(value)


class AwardForm(forms.Form):
    amount = SignedIntegerField(label="How much", min_value=1)
    amount.widget.attrs["inputmode"] = "numeric"
    counter = CounterField(
        label="Of what",
        widget=QuickSelect,
        error_messages={"invalid_choice": "That counter has been removed. Choose again."},
    )
    sharing = forms.ChoiceField(
        label="Shared how",
        choices={EACH: "That much each", DIVIDED: "Divided among them"},
        initial=EACH,
        widget=QuickChips,
    )
    characters = forms.TypedMultipleChoiceField(
        label="For whom",
        coerce=UUID,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": "Tick at least one.",
            "invalid_choice": "Someone that you ticked has left the party. Check who gets it.",
        },
    )
    reason = text_field("What for", limits.LABEL_LENGTH, "Holding the ford")

    def __init__(self, viewer: Member, data: QueryDict | None) -> None:
        super().__init__(data, auto_id="award-%s")
        names = distinct_names(party(viewer).only(*NAMING_FIELDS))
        money, fields = money_counters(viewer.campaign), cast("dict[str, Any]", self.fields)
        self.has_party = bool(names)
        self.initial["characters"] = list(names)
        fields["characters"].choices = names
        fields["counter"].choices = _counter_choices(viewer.campaign, money)
        fields["sharing"].help_text = (
            f"What dividing leaves of {listed(each.name for each in money) or 'money'} goes to "
            "the stash. Of anything else, those who have least get one more."
        )

    @property
    def arguments(self) -> dict[str, Any]:
        """As the action takes them."""
        given = dict(self.cleaned_data)
        given["divided"] = given.pop("sharing") == DIVIDED
        if given["counter"].startswith(NEW):
            given["counter_name"] = given.pop("counter").removeprefix(NEW)
        return given


def _counter_choices(campaign: Campaign, money: list[Counter]) -> dict[str, str]:
    """Experience and money come first, and are offered even before they are counted."""
    counters = campaign.counters_by_key.values()
    experience = [each for each in counters if each.is_named_with(NAMES_OF_EXPERIENCE)]
    choices: dict[str, str] = {}
    for usual, new in (experience, EXPERIENCE), (money, MONEY):
        choices |= {each.key: each.name for each in usual}
        if not usual and len(counters) < MOST_COUNTERS:
            choices[new] = f"{new.removeprefix(NEW)} (a new counter)"
    return choices | {each.key: each.name for each in counters}
