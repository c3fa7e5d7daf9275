"""What the tabs that set a test up share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.forms import BoundField

from campaigns import limits
from campaigns.forms.fields import modifier_field
from campaigns.models import Member
from campaigns.systems.picks import USUAL, Pick
from rolls.access.rosters import ListedTest
from rolls.forms.fields import ModifiersField, PhysicalDiceField, id_field, text_field
from rolls.pipeline.standing import owner_key
from rolls.specs import Modifier, RollSpec, SideSpec
from rolls.table.forms.aiming import AimedForm
from rolls.table.forms.counting import (
    Overrides,
    counted,
    needs_unfolding,
    overrides_of_pick,
    overrides_of_test,
    overriding,
)
from rolls.table.forms.leaving_out import LeaveOutField
from rolls.table.forms.picks import UNPICKED, arrange_options, arrange_side

AMOUNT_DICE = "sides.0.amount_dice"


@dataclass(frozen=True)
class SideFields:
    position: int
    character: BoundField
    name: BoundField
    number: BoundField
    modifiers: BoundField
    dice: BoundField
    # Its picks, as an `Arrangement` has them.
    lead: BoundField | None
    traits: list[BoundField]
    choices: list[BoundField]
    picks: list[BoundField]
    amount_dice: BoundField | None  # Only the first side deals an amount.

    @property
    def folded(self) -> list[BoundField]:
        amount_dice = [] if self.amount_dice is None else [self.amount_dice]
        return [self.modifiers, self.dice, *amount_dice, *self.picks]

    @property
    def for_its_player(self) -> list[BoundField]:
        """The picks that a player's challenge leaves to the other side."""
        return [*self.traits, *self.choices, *self.picks]

    @property
    def needs_unfolding(self) -> bool:
        return needs_unfolding(self.folded)


class SetupForm(AimedForm):
    count = 1  # Of the sides that it has fields for.

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.side_picks = arrange_side(self.system.side_picks(self.traits))
        self.options = arrange_options(self.offered_options())
        for pick in self.options.all:
            field = self.add_pick(pick, self.options.field(pick))
            if not pick.initial:
                counted(field, for_one_roll=True)
        self.fields["leave_out"] = LeaveOutField()
        if not self.opposed:
            self.fields["against"] = counted(id_field("Against"))
        self.add_price()
        self.add_amount_dice(AMOUNT_DICE)

    def spec(self) -> RollSpec:
        raise NotImplementedError

    @property
    def must_ask(self) -> bool:
        """Whether Roll sends a challenge, as someone else has the other side."""
        return False

    def load_choices(self) -> None:
        for pick in self.options.all:
            if pick.replaces:
                overriding(self.fields[self.pick_name(pick.key)], overrides_of_pick(pick))
        if not self.opposed:
            names = self.roster.names
            npcs = [(str(c.id), names[c.id]) for c in self.roster.characters if c.is_npc]
            self.offer("against", [("", "No NPC"), *npcs])

    @property
    def main_options(self) -> list[BoundField]:
        return self._bound(self.options.choices)

    @property
    def other_options(self) -> list[BoundField]:
        against = [] if self.opposed else [self["against"]]
        return [*against, *self._bound(self.options.folded)]

    @property
    def folded(self) -> list[BoundField]:
        return [*super().folded, *self.other_options]

    @property
    def parts_by_test(self) -> list[str]:
        """The elements of any tab that another test changes."""
        parts = "which-test", "tests", "party-test", "saved-test", "choices", "other-options"
        of_a_side = "lead", "choices", "picks"
        of_sides = (f"side-{side}-{part}" for side in range(self.count) for part in of_a_side)
        return [f"#{part}" for part in (*parts, *of_sides)]

    @property
    def plain_name(self) -> str:
        """Of the test without its lead pick."""
        return self.side_picks.lead.blank if self.side_picks.lead else self.test_label

    @property
    def leads(self) -> Mapping[str, str]:
        """The skills, or whatever else this test is said to test."""
        return (self.side_picks.lead and self.side_picks.lead.choices) or {}

    @cached_property
    def signatures(self) -> list[ListedTest]:
        """The saved tests that the first side's character is known for."""
        roller = self.roller_id
        return [test for test in self.roster.tests if roller in map(str, test.signature_of)]

    def add_side(self, position: int, label: str) -> None:
        fields = {
            "character": id_field(label),
            "name": text_field("Name", limits.NAME_LENGTH),
            "number": modifier_field(self.system.number_name),
            "modifiers": ModifiersField(),
            "dice": counted(PhysicalDiceField(self.system)),
        }
        self.fields |= {f"sides.{position}.{name}": field for name, field in fields.items()}
        for pick in self.side_picks.all:
            attrs = self.add_pick(pick, self.side_picks.field(pick), position).widget.attrs
            if pick is self.side_picks.lead:
                attrs["data-skill"] = True
            elif pick.follows_skill or pick.remembered:
                attrs["data-pick"] = pick.key

    def side_fields(self, position: int) -> SideFields:
        names, picks = ("character", "name", "number", "modifiers", "dice"), self.side_picks
        return SideFields(
            position,
            **{name: self[f"sides.{position}.{name}"] for name in names},
            lead=self[self.pick_name(picks.lead.key, position)] if picks.lead else None,
            traits=self._bound(picks.traits, position),
            choices=self._bound(picks.choices, position),
            picks=self._bound(picks.folded, position),
            amount_dice=None if position else self[AMOUNT_DICE],
        )

    def picked(self, position: int, lead: str | None = None) -> dict[str, str]:
        """A side's picks. With `lead`, that stands in for the field of its lead pick."""
        names = {pick.key: self.pick_name(pick.key, position) for pick in self.side_picks.all}
        picked = {key: self.cleaned_data[name] for key, name in names.items()}
        for pick in self.side_picks.tested:
            meant = {"": USUAL if pick.remembered else "", UNPICKED: ""}
            picked[pick.key] = meant.get(picked[pick.key], picked[pick.key])
        if lead is not None and self.side_picks.lead:
            picked[self.side_picks.lead.key] = lead
        if position == 0 and self.chosen_saved_test:
            fixed = (pick.key for pick in self._fixable if pick.key in self.chosen_saved_test.picks)
            picked |= dict.fromkeys(fixed, "")
        return picked

    def side_spec(self, position: int, picks: Mapping[str, str]) -> SideSpec:
        def value(name: str) -> Any:
            return self.cleaned_data[f"sides.{position}.{name}"]

        modifiers, dice = value("modifiers"), value("dice")
        side = SideSpec(dice=dice, amount_dice=None if position else value("amount_dice"))
        if value("character"):
            return replace(side, character=value("character"), picks=picks, modifiers=modifiers)
        if value("number") is not None:
            modifiers = [Modifier(self.system.number_name, value("number")), *modifiers]
        choices = {p.key: picks[p.key] for p in self.side_picks.all if not p.needs_sheet}
        return replace(side, name=value("name"), picks=choices, modifiers=modifiers)

    def spec_of(self, sides: list[SideSpec], saved_test: UUID | None) -> RollSpec:
        data = self.cleaned_data
        options = {pick.key: data[self.pick_name(pick.key)] for pick in self.options.all}
        return RollSpec(
            [self._leaving_out(side, position) for position, side in enumerate(sides)],
            opposed=self.opposed,
            label=data["label"],
            audience=self.audience,
            saved_test=saved_test,
            against=data.get("against"),
            target=data.get("target"),
            price=data["price"],
            selling=self.is_selling,
            options=self.test_option | options,
        )

    def _leaving_out(self, side: SideSpec, position: int) -> SideSpec:
        own, ticked = owner_key(side.character, position), self.cleaned_data["leave_out"]
        return replace(side, leave_out=[left_out for owner, left_out in ticked if owner == own])

    def read_test(self, test: str) -> tuple[str, UUID | None]:
        """One field offers both skills and saved tests. This tells the skill from the id."""
        if test in ("", UNPICKED):
            return "", None
        if test in self.leads:
            return test, None
        try:
            return "", UUID(test)
        except ValueError:
            problem = "That is no longer on the campaign’s lists."
            raise ValidationError({"saved_test": problem}) from None

    def is_about_what_to_test(self, error: str) -> bool:
        lead = self.side_picks.lead
        return error == "saved_test" or bool(lead and error.endswith(f".{lead.key}"))

    def mark_saved_tests(self, tests: list[ListedTest]) -> None:
        """For the select that offers them."""
        field = self.fields[self.saved_test_field]
        overriding(field, {str(test.id): self.overrides_of(test) for test in tests})
        field.widget.attrs["data-switches"] = any(map(self.switches_to, tests))
        self.mark_priced_tests()
        self.mark_amount_dice(tests)

    def overrides_of(self, test: ListedTest) -> Overrides:
        picks = {self.pick_name(pick.key): pick for pick in self.options.all}
        picks |= {self.pick_name(pick.key, 0): pick for pick in self._fixable}
        return overrides_of_test(test, picks)

    @cached_property
    def _fixable(self) -> list[Pick]:
        """Of a side's picks. The others can be changed for one roll of a saved test."""
        return [
            p for p in self.side_picks.all if not (p.follows_skill or p is self.side_picks.lead)
        ]

    def _bound(self, picks: Iterable[Pick], side: int | None = None) -> list[forms.BoundField]:
        return [self[self.pick_name(pick.key, side)] for pick in picks]
