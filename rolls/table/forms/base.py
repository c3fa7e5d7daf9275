"""What the table's tabs share. Fields are named as `rolls.specs` names errors."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.forms import BoundField
from django.urls import reverse

from campaigns import limits
from campaigns.models import Member
from campaigns.systems import System
from rolls.access.rosters import ListedCharacter, Roster
from rolls.forms.base import ActionForm
from rolls.forms.fields import audience_field, text_field
from rolls.models import Audience
from rolls.table.forms.counting import counted, needs_unfolding

Choices = list[tuple[str, Any]]

GONE = "Gone: choose again"


class TabForm(ActionForm):
    """One of the table's tabs."""

    name: str
    title: str
    for_gms = False

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.roster = Roster(viewer)
        label = text_field("What for", limits.LABEL_LENGTH)
        self.fields["label"] = counted(label, for_one_roll=True)
        self.fields["audience"] = counted(audience_field(viewer), plain=Audience.EVERYONE)

    @classmethod
    def is_part_of(cls, system: System) -> bool:
        """Whether this game has the tab at all."""
        return True

    def load_choices(self) -> None:
        """Fill the selects. A roll that works never draws its form, and so makes no such query."""

    @property
    def audience(self) -> str:
        return str(self.cleaned_data["audience"] or Audience.EVERYONE)

    @property
    def folded(self) -> list[BoundField]:
        return [self["label"], self["audience"]]

    @property
    def needs_unfolding(self) -> bool:
        return needs_unfolding(self.folded)

    def address_of(self, tab: str) -> str:
        """Of a tab's empty form, which is as secret as this one."""
        query, audience = {"panel": tab}, self["audience"].value()
        if audience in Audience.values and audience != Audience.EVERYONE:
            query["audience"] = audience
        return f"{reverse('table', args=[self.campaign.id])}?{urlencode(query)}"

    def start_with_the_turn(self) -> None:
        """For a GM's empty form. A hidden entry's roll must not give it away."""
        if self.is_bound or not self.viewer.is_gm or "sides.0.character" in self.initial:
            return
        lineup = self.roster.lineup
        if lineup.turn in self.roster.names:
            self.initial["sides.0.character"] = str(lineup.turn)
            if lineup.turn_is_hidden and self.initial.get("audience") != Audience.GM:
                marks = self.fields["audience"].widget.attrs
                marks["data-before-turn"] = self.initial.get("audience") or Audience.EVERYONE
                self.initial["audience"] = Audience.GM

    def offer(self, name: str, choices: Choices) -> None:
        """A select without what was chosen would show its first choice, and roll that unasked."""
        chosen = self.data.get(name)
        is_gone = chosen and not forms.ChoiceField(choices=choices).valid_value(chosen)
        self.fields[name].widget.choices = [(chosen, GONE), *choices] if is_gone else choices

    def offer_characters(self, name: str, characters: list[ListedCharacter], blank: str) -> None:
        groups, names = {"The party": False, "NPCs": True}, self.roster.names
        grouped: Choices = [
            (title, [(str(c.id), names[c.id]) for c in characters if c.is_npc == is_npc])
            for title, is_npc in groups.items()
        ]
        self.offer(name, [*(group for group in grouped if group[1]), ("", blank)])
