"""What the forms that set a test up share. Fields are named as `rolls.specs` names errors."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.forms import BoundField
from django.urls import reverse

from campaigns import limits
from campaigns.forms.fields import modifier_field, pick_fields
from campaigns.forms.widgets import QuickChips
from campaigns.models import Member
from campaigns.systems.sheets import SKILL
from rolls.access.rosters import ListedCharacter, Roster
from rolls.forms.base import ActionForm
from rolls.forms.fields import (
    ModifiersField,
    PhysicalDiceField,
    audience_field,
    id_field,
    text_field,
)
from rolls.models import Audience
from rolls.specs import Modifier, RollSpec, SideSpec
from rolls.table.forms.counting import counted, needs_unfolding, overrides_of_pick, overriding

Choices = list[tuple[str, Any]]

NO_SKILL = "-"
GONE = "Gone: choose again"


@dataclass(frozen=True)
class SideFields:
    character: BoundField
    name: BoundField
    number: BoundField
    skill: BoundField
    picks: list[BoundField]
    modifiers: BoundField
    dice: BoundField

    @property
    def folded(self) -> list[BoundField]:
        return [self.modifiers, self.dice, *self.picks]

    @property
    def needs_unfolding(self) -> bool:
        return needs_unfolding(self.folded)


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


class SetupForm(TabForm):
    opposed = False

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.traits = self.campaign.traits
        self.side_picks = self.system.side_picks(self.traits)
        picks = self.system.test_picks(self.traits)
        self.test_picks = [pick for pick in picks if pick.when_opposed or not self.opposed]
        self.fields |= pick_fields(self.test_picks)
        for pick in self.test_picks:
            if pick.initial and pick.choices:
                chips = QuickChips(choices=list(pick.choices.items()))
                self.fields[pick.key].widget, self.fields[pick.key].initial = chips, pick.initial
            else:
                counted(self.fields[pick.key], for_one_roll=True)
        if not self.opposed:
            self.fields["against"] = counted(id_field("Against"))

    def spec(self) -> RollSpec:
        raise NotImplementedError

    def load_choices(self) -> None:
        for pick in self.test_picks:
            if pick.replaces:
                overriding(self.fields[pick.key], overrides_of_pick(pick))
        if not self.opposed:
            names = self.roster.names
            npcs = [(str(c.id), names[c.id]) for c in self.roster.characters if c.is_npc]
            self.offer("against", [("", "No NPC"), *npcs])

    @property
    def main_options(self) -> list[BoundField]:
        return [self[pick.key] for pick in self.test_picks if pick.initial]

    @property
    def other_options(self) -> list[BoundField]:
        against = [] if self.opposed else [self["against"]]
        return [*against, *(self[pick.key] for pick in self.test_picks if not pick.initial)]

    @property
    def folded(self) -> list[BoundField]:
        return [*super().folded, *self.other_options]

    def add_side(self, position: int, label: str) -> None:
        number = modifier_field(self.system.number_name)
        fields = {
            "character": id_field(label),
            "name": text_field("Name", limits.NAME_LENGTH),
            "number": number,
            **pick_fields(self.side_picks),
            "modifiers": ModifiersField(),
            "dice": counted(PhysicalDiceField(self.system)),
        }
        for pick in self.side_picks:
            if pick.key == SKILL:
                fields[SKILL].widget.attrs["data-skill"] = True
            else:
                counted(fields[pick.key]).widget.attrs["data-pick"] = pick.key
        self.fields |= {f"sides.{position}.{name}": field for name, field in fields.items()}

    def side_fields(self, position: int) -> SideFields:
        def field(name: str) -> BoundField:
            return self[f"sides.{position}.{name}"]

        names = ("character", "name", "number", SKILL, "modifiers", "dice")
        picks = [field(pick.key) for pick in self.side_picks if pick.key != SKILL]
        return SideFields(picks=picks, **{name: field(name) for name in names})

    def side_spec(self, position: int, picks: Mapping[str, str] | None = None) -> SideSpec:
        def value(name: str) -> Any:
            return self.cleaned_data[f"sides.{position}.{name}"]

        modifiers = value("modifiers")
        if not value("character"):
            if value("number") is not None:
                modifiers = [Modifier(self.system.number_name, value("number")), *modifiers]
            return SideSpec(name=value("name"), modifiers=modifiers, dice=value("dice"))
        chosen = {pick.key: value(pick.key) for pick in self.side_picks} | dict(picks or {})
        return SideSpec(value("character"), picks=chosen, modifiers=modifiers, dice=value("dice"))

    def spec_of(self, sides: list[SideSpec], saved_test: UUID | None) -> RollSpec:
        data = self.cleaned_data
        return RollSpec(
            sides,
            opposed=self.opposed,
            label=data["label"],
            audience=self.audience,
            saved_test=saved_test,
            against=data.get("against"),
            options={pick.key: data[pick.key] for pick in self.test_picks},
        )

    def read_test(self, test: str) -> tuple[str, UUID | None]:
        """One field offers both skills and saved tests. This tells the skill from the id."""
        if test in ("", NO_SKILL):
            return "", None
        if test in self.traits.choices(SKILL):
            return test, None
        try:
            return "", UUID(test)
        except ValueError:
            raise ValidationError({"test": "That is no longer on the campaign’s lists."}) from None
