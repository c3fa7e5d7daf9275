"""The forms that close a haggle."""

from django import forms
from django.db import transaction
from django.http import QueryDict

from campaigns import limits
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Member
from campaigns.sheets.counters import COUNTER_SIZE, NAMES_OF_MONEY, Counter
from campaigns.systems.values import number
from campaigns.text import fold
from rolls.actions.prices import gift_give, price_apply
from rolls.effects.prices import PRICE, purses_of
from rolls.forms.fields import text_field
from rolls.models import Effect, Roll

NEW = "+"  # No counter has this key.
MONEY = "Money"


class PriceForm(forms.Form):
    name = forms.CharField(label="Call it", required=False, initial=MONEY)
    start = SignedIntegerField(required=False, min_value=0, max_value=COUNTER_SIZE)
    amount = SignedIntegerField(label="Another amount", required=False)
    on_credit = forms.BooleanField(label="Let them owe what they lack", required=False)
    based_on = forms.IntegerField(
        widget=forms.HiddenInput, required=False, min_value=0, max_value=2**31 - 1
    )

    def __init__(self, data: QueryDict | None, viewer: Member, roll: Roll) -> None:
        super().__init__(data, auto_id="price-%s")
        self.viewer, self.roll, self.purses = viewer, roll, purses_of(roll)
        counters = viewer.campaign.counters_by_key.values()
        choices = {counter.key: self._holdings(counter) for counter in counters}
        self.fields["counter"] = forms.ChoiceField(
            label="Money is kept in",
            choices=choices | {NEW: "A new counter"},
            initial=self._usual_counter,
        )
        # With two in the deal, it is the buyer's money that may run short.
        self.holder = min(self.purses, key=lambda purse: purse.sign)
        self.fields["start"].label = f"{self.holder.character} starts with"
        self.fields["amount"].widget.attrs["placeholder"] = roll.deal and roll.deal.agreed

    @property
    def may_owe(self) -> bool:
        """It is asked only once the money has turned out to be too little."""
        return self.has_error("amount", "too_little") or bool(self["on_credit"].value())

    def clean(self) -> None:
        """What is left in a new counter's fields is not wrong while they are out of sight."""
        if self.cleaned_data.get("counter") != NEW:
            for name in "name", "start":
                self.errors.pop(name, None)

    @transaction.atomic
    def save(self) -> Roll:
        actor, data = self.viewer, self.cleaned_data
        if (key := data["counter"]) == NEW:
            key = counter_create(actor=actor, name=data["name"])["key"]
            holder_id, start = self.holder.character.id, data["start"] or 0
            counter_adjust(actor=actor, character_id=holder_id, key=key, amount=start)
        terms = {name: data[name] for name in ("amount", "on_credit", "based_on")}
        return price_apply(actor=actor, roll_id=self.roll.id, counter=key, **terms)

    def _holdings(self, counter: Counter) -> str:
        held = (f"{who} has {number(counter.value(who))}" for who, _ in self.purses)
        return f"{counter.name} ({', '.join(held)})"

    def _usual_counter(self) -> str:
        """The one that the last price was paid in, or else one that sounds like money."""
        counters = self.viewer.campaign.counters_by_key
        paid = Effect.objects.filter(
            roll__campaign=self.viewer.campaign, kind=PRICE, counter__in=counters, undone_at=None
        )
        named = (key for key, each in counters.items() if fold(each.name) in NAMES_OF_MONEY)
        return paid.values_list("counter", flat=True).last() or next(named, NEW)


class GiftForm(forms.Form):
    text = text_field("What do they throw in?", limits.LABEL_LENGTH, "A flask of lamp oil")
    text.required, text.help_text = True, "Everyone who sees the outcome reads it on the card."

    def __init__(self, data: QueryDict | None, viewer: Member, roll: Roll) -> None:
        super().__init__(data, auto_id="gift-%s")
        self.viewer, self.roll = viewer, roll
        if character := roll.side_list[0].character:
            label = f"Add it to {character}’s gear"
            self.fields["to_gear"] = forms.BooleanField(label=label, required=False, initial=True)

    def save(self) -> Roll:
        return gift_give(actor=self.viewer, roll_id=self.roll.id, **self.cleaned_data)
