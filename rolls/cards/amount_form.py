"""The dialog in which a GM changes a card's amount, and chooses whom it goes to."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from campaigns.access.characters import readable_characters
from campaigns.access.health import Gauge, gauges_of
from campaigns.forms.counters import maximum_field
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Character, Member
from campaigns.names import distinct_names
from campaigns.sheets.amounts import armour_choices
from campaigns.sheets.counters import HEALTH
from rolls.access.amounts import (
    Scale,
    armour_against,
    is_applied,
    is_for_health,
    lacks_health,
    usual_counter,
    usually_heals,
)
from rolls.access.offers import amount_to_apply
from rolls.access.rosters import Roster
from rolls.forms.base import ActionForm
from rolls.models import Roll

AT_A_GLANCE = 12  # Outside a fight, so many are listed before the rest are folded away.


@dataclass(frozen=True)
class Row:
    id: UUID
    name: str
    is_ticked: bool
    remark: str
    gauge: Gauge | None
    lacks_health: bool


class IdsField(forms.Field):
    """Whether each is still in play is for the action to say."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[UUID]:
        try:
            return [UUID(each) for each in value or ()]
        except ValueError:
            raise ValidationError("Choose from the list.") from None


def _chips() -> forms.RadioSelect:
    return forms.RadioSelect(attrs={"class": "chips"})


class AmountForm(ActionForm):
    """Its fields are the arguments of `amount_apply_to`."""

    based_on = forms.IntegerField(widget=forms.HiddenInput)
    amount = SignedIntegerField()
    scale = forms.ChoiceField(label="How much", choices=Scale.choices, widget=_chips())
    heals = forms.TypedChoiceField(
        label="As",
        choices=[("no", "Harm"), ("yes", "Healing")],
        coerce=lambda value: value == "yes",
        widget=_chips(),
    )
    counter = forms.TypedChoiceField(required=False, empty_value=None)
    armour = forms.BooleanField(required=False)
    characters = IdsField(label="To", required=False)

    def __init__(self, viewer: Member, roll: Roll, data: QueryDict | None = None) -> None:
        super().__init__(viewer, data, auto_id="apply-%s")
        self._roll, counters = roll, self.campaign.counters_by_key
        adds_health = not self.campaign.health and is_for_health(self.campaign, roll)
        first = None if adds_health else next(iter(counters.values()), None)
        usual = usual_counter(self.campaign, roll) or first
        self._counter = counters.get(self.data.get("counter", ""), usual)
        self.initial = {
            **dict.fromkeys(("based_on", "amount"), amount_to_apply(roll)),
            "scale": Scale.FULL,
            "heals": "yes" if usually_heals(roll) else "no",
            "counter": usual and usual.key,
            "armour": True,
        }
        chart = roll.chart.get("amount", {})
        self.fields["amount"].label = chart.get("label") or "Amount"
        self.fields["amount"].widget.attrs["inputmode"] = "numeric"
        counter = cast(forms.ChoiceField, self.fields["counter"])
        choices = [(each.key, each.name) for each in counters.values()]
        counter.choices = choices = [("", HEALTH), *choices] if adds_health else choices
        if len(choices) == 1:
            counter.widget = forms.HiddenInput()
        if armour := armour_choices(self.campaign).get(chart.get("armour", "")):
            self.fields["armour"].label = f"Less each one’s {armour}"
        else:
            del self.fields["armour"]
        if is_for_health(self.campaign, roll):
            self._add_health()

    def _add_health(self) -> None:
        name = self.campaign.health.name if self.campaign.health else HEALTH
        self.fields["health"] = field = maximum_field(name)
        field.help_text = f"For those you tick who have no {name} yet. They start at full."
        del field.widget.attrs["placeholder"]
        adds_counter = not (self.campaign.health or self.data.get("counter"))
        field.required = adds_counter or (self.is_bound and self._reaches_one_without_health)
        field.error_messages["required"] = f"Say how much {name} they have when unhurt."
        if self._roll.target and lacks_health(self.campaign, self._roll.target):
            field.widget.attrs["autofocus"] = True

    @property
    def _reaches_one_without_health(self) -> bool:
        """They would stand below 0, never be asked again, and fall when given a maximum."""
        ticked = (row for part in self.rows for row in part if row.is_ticked)
        is_health = self._counter is not None and self._counter.is_health
        return is_health and any(row.lacks_health for row in ticked)

    @property
    def asks_health(self) -> bool:
        """Whether somebody who is in sight or ticked has none."""
        if "health" not in self.fields:
            return False
        is_in_use = self["health"].value() or self["health"].errors
        return bool(is_in_use) or any(row.lacks_health for row in self.rows[0])

    def acknowledge(self) -> None:
        """Once its user has been told of the new amount, the next attempt may go through."""
        data, amount = cast(QueryDict, self.data).copy(), str(amount_to_apply(self._roll))
        if data["amount"] == data["based_on"]:
            data["amount"] = amount
        data["based_on"] = amount
        self.data = data

    @property
    def is_all_applied(self) -> bool:
        chosen = (each for each in self._in_play if each.id in self.cleaned_data["characters"])
        return all(map(self._is_applied, chosen))

    @cached_property
    def rows(self) -> tuple[list[Row], list[Row]]:
        """The target, those in the fight and those in the roll; and then everyone else."""
        roll, fight = self._roll, Roster(self.viewer).lineup.order
        involved = [roll.target_id, *fight, roll.against_id]
        involved += (side.character_id for side in roll.side_list[::-1])
        places = {each: place for place, each in enumerate(dict.fromkeys(involved))}
        characters = sorted(self._in_play, key=lambda each: places.get(each.id, len(places)))
        near = sum(each.id in places for each in characters)
        split = near if fight else max(near, AT_A_GLANCE)
        names = distinct_names(characters)
        rows = [self._row(each, names[each.id]) for each in characters]
        return rows[:split], rows[split:]

    @property
    def unfolds(self) -> bool:
        return any(row.is_ticked for row in self.rows[1])

    @cached_property
    def _in_play(self) -> list[Character]:
        return list(readable_characters(self.viewer).filter(retired_at=None).defer("gear"))

    @cached_property
    def _ticked(self) -> set[str]:
        return set(self["characters"].data or () if self.is_bound else [str(self._roll.target_id)])

    def _is_applied(self, character: Character) -> bool:
        return self._counter is not None and is_applied(self._roll, character, self._counter)

    def _row(self, character: Character, name: str) -> Row:
        is_done = self._is_applied(character)
        armour = armour_against(self.campaign, self._roll, character)
        worn = f"{armour['label']} {armour['value']}" if armour and armour["value"] else ""
        gauges = gauges_of(self.viewer, character)
        gauge = next(
            (each for each in gauges if self._counter and each.key == self._counter.key), None
        )
        is_ticked = str(character.id) in self._ticked and not is_done
        lacks = lacks_health(self.campaign, character)
        if lacks and self._counter and self._counter.is_health:
            gauge = None  # Its 0 would read as down.
        return Row(character.id, name, is_ticked, "applied" if is_done else worn, gauge, lacks)
