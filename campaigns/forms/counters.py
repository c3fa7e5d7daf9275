"""A campaign's counters, and quick changes to one character's."""

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.actions.sheets import maximum_label
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Campaign, Character
from campaigns.sheets.counters import COUNTER_SIZE, HEALTH, WORDS

NUMBER_PAD = {"inputmode": "numeric"}


class NewCounterForm(EditForm):
    name = forms.CharField(max_length=limits.NAME_LENGTH)


class CounterForm(NewCounterForm):
    stops_at_zero = forms.BooleanField(
        label="It stops at 0", required=False, help_text="Otherwise it can go below."
    )
    is_health = forms.BooleanField(
        label="At 0 a character is down",
        required=False,
        help_text="They are skipped in a fight. Only one counter can say so.",
    )
    tells_word = forms.BooleanField(
        label="Players get a word for an NPC in a fight",
        required=False,
        help_text=f"{', '.join(WORDS)}: only for the counter that says who is down. "
        "Otherwise they get nothing.",
    )


class CounterStepForm(forms.Form):
    amount = SignedIntegerField(required=False, min_value=0, max_value=COUNTER_SIZE)
    direction = forms.TypedChoiceField(choices=[(-1, "Take"), (1, "Add")], coerce=int)

    @property
    def step(self) -> int:
        return _step(self.cleaned_data["direction"], self.cleaned_data["amount"])


class StepsForm(forms.Form):
    """One amount for all of a sheet's counters. The button says which, and which way: `-health`."""

    amount = SignedIntegerField(
        label="How much", required=False, min_value=0, max_value=COUNTER_SIZE
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data, auto_id="counters-%s")
        self.fields["amount"].widget.attrs |= NUMBER_PAD | {"placeholder": "1"}
        moves = [sign + key for key in campaign.counters_by_key for sign in "-+"]
        self.fields["move"] = forms.ChoiceField(
            choices=[(move, move) for move in moves],
            error_messages={"required": "Press − or +.", "invalid_choice": "That counter is gone."},
        )

    @property
    def key(self) -> str:
        return str(self.cleaned_data["move"][1:])

    @property
    def step(self) -> int:
        direction = -1 if self.cleaned_data["move"].startswith("-") else 1
        return _step(direction, self.cleaned_data["amount"])


class HealthMaximumForm(EditForm):
    def __init__(self, data: QueryDict | None, character: Character) -> None:
        health = character.campaign.health
        most = character.maximums.get(health.key) if health else None
        super().__init__(data, {"most": most}, auto_id="health-%s")
        self.fields["most"] = field = maximum_field(health.name if health else HEALTH)
        if health is None:
            field.help_text = f"This adds a {HEALTH} counter to every sheet. They start at full."
        elif not health.is_filled_in(character):
            field.help_text = "They start at full."


def maximum_field(name: str) -> SignedIntegerField:
    field = SignedIntegerField(
        label=maximum_label(name), required=False, min_value=1, max_value=COUNTER_SIZE
    )
    field.widget.attrs |= NUMBER_PAD | {"placeholder": "None"}
    return field


def _step(direction: int, amount: int | None) -> int:
    return direction * (1 if amount is None else amount)
