"""The table's four tabs."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms import BoundField

from campaigns.access.characters import readable_characters
from campaigns.models import Member
from campaigns.systems.sheets import SKILL, Sheet
from rolls.access.rosters import ListedCharacter, ListedTest
from rolls.forms.fields import PhysicalDiceField, id_field
from rolls.specs import RollSpec, SideSpec
from rolls.table.forms.base import NO_SKILL, SetupForm, SideFields, TabForm
from rolls.table.forms.counting import Overrides, counted, overrides_of_test, overriding
from rolls.table.forms.dice import FreeDiceForm

SAVED_TESTS_AT_A_GLANCE = 6
MOST_OPPONENTS = 12


@dataclass(frozen=True)
class Chip:
    value: str
    label: str
    rating: int | None = None
    usual_picks: str = "{}"
    pinned: bool = False
    fixed: str = ""  # What a saved test makes of the main options, such as its DL.
    overrides: str = "{}"


class SingleForm(SetupForm):
    name, title = "roll", "Roll"

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.add_side(0, "Who")
        self.fields["test"] = forms.CharField(required=False)

    def load_choices(self) -> None:
        super().load_choices()
        characters = self.roster.own_characters
        self.offer_characters("sides.0.character", characters, "A name and a number")
        if characters and not self.is_bound:
            self.initial.setdefault("sides.0.character", str(characters[0].id))

    def field_for(self, name: str) -> str | None:
        return "test" if name in ("saved_test", f"sides.0.{SKILL}") else super().field_for(name)

    def spec(self) -> RollSpec:
        skill, saved_test = self.read_test(self.cleaned_data["test"])
        return self.spec_of([self.side_spec(0, {SKILL: skill})], saved_test)

    @property
    def side(self) -> SideFields:
        return self.side_fields(0)

    @property
    def folded(self) -> list[BoundField]:
        return [*super().folded, *self.side.folded]

    @property
    def only_character(self) -> ListedCharacter | None:
        """A player with one character is not asked who rolls."""
        own = self.roster.own_characters
        return own[0] if len(own) == 1 and not self.viewer.is_gm else None

    @property
    def chips(self) -> list[Chip]:
        """Pinned tests, then skills from the best down: a phone shows only the first rows."""
        chosen, who = self["test"].value(), str(self["sides.0.character"].value())
        saved = [
            self._saved_chip(test)
            for index, test in enumerate(each for each in self.roster.tests if not each.opposed)
            if test.pinned or index < SAVED_TESTS_AT_A_GLANCE or str(test.id) == chosen
        ]
        own = self.roster.own_characters
        listed = next((each for each in own if str(each.id) == who), self.only_character)
        # It may have been deleted since it was listed.
        found = readable_characters(self.viewer).filter(id=listed.id).order_by() if listed else ()
        skills = [chip for character in found for chip in self._skill_chips(character.sheet)]
        plain = Chip(NO_SKILL, self.system.plain_test_name if skills else "Plain roll")
        pinned, others = ([chip for chip in saved if chip.pinned == flag] for flag in (True, False))
        return [*pinned, *skills, *others, plain]

    def _saved_chip(self, test: ListedTest) -> Chip:
        overrides = overrides_of_test(test, self.test_picks)
        fixed = (overrides[field.name] for field in self.main_options if field.name in overrides)
        return Chip(
            str(test.id),
            self.roster.title_of(test),
            pinned=test.pinned,
            fixed="; ".join(fixed),
            overrides=json.dumps({str(test.id): overrides}),
        )

    def _skill_chips(self, sheet: Sheet) -> list[Chip]:
        chips = []
        if not any(kind.key == SKILL for kind, _ in sheet.sections):
            return []
        for skill in self.traits.of(SKILL):
            chip = Chip(
                skill.key, skill.name, None, json.dumps(self.system.usual_picks(sheet, skill))
            )
            with suppress(ValidationError):  # Until it is paired with something, it has no rating.
                terms = self.system.basis(sheet, {SKILL: skill.key}).terms
                chip = replace(chip, rating=self.system.rating(terms))
            chips.append(chip)
        return sorted(chips, key=lambda chip: -(chip.rating or 0))


class ContestForm(SetupForm):
    name, title = "opposed", "Opposed"
    opposed = True

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        count = 2
        while count <= MOST_OPPONENTS and f"sides.{count}.character" in self.data:
            count += 1
        count += {"more": 1, "fewer": -1}.get(self.data.get("intent", ""), 0)
        self.count = max(2, min(count, MOST_OPPONENTS + 1))
        self.add_side(0, "Who")
        for position in range(1, self.count):
            self.add_side(position, "Against" if position == 1 else "And against")
            self.fields[f"sides.{position}.{SKILL}"].choices = [  # type: ignore[attr-defined]
                ("", "The same"),
                *self.traits.choices(SKILL).items(),
                (NO_SKILL, self.system.plain_test_name),
            ]
        self.fields["saved_test"] = counted(id_field(self.system.saved_test_name.capitalize()))

    def load_choices(self) -> None:
        own, is_gm = self.roster.own_characters, self.viewer.is_gm
        self.offer_characters("sides.0.character", own, "A name and a number")
        opponents = [c for c in self.roster.characters if is_gm or own != [c]]
        for position in range(1, self.count):
            blank = "A name and a number" if is_gm else "Someone the GM plays"
            self.offer_characters(f"sides.{position}.character", opponents, blank)
        tests = sorted(self.roster.tests, key=lambda test: not test.opposed)
        titles = ((str(test.id), self.roster.title_of(test)) for test in tests)
        self.offer("saved_test", [("", "None"), *titles])
        overriding(self.fields["saved_test"], {str(t.id): self._overrides(t) for t in tests})
        if not self.is_bound:
            self.initial.setdefault("sides.0.character", str(own[0].id) if own else "")
            self.initial.setdefault("sides.1.character", "")

    def spec(self) -> RollSpec:
        saved_test = self.cleaned_data["saved_test"]
        first = self.side_spec(0, {SKILL: ""} if saved_test else {})  # It brings its own.
        meant = {"": first.picks.get(SKILL, ""), NO_SKILL: ""}
        sides = [first]
        for position in range(1, self.count):
            skill = self.cleaned_data[f"sides.{position}.{SKILL}"]
            sides.append(self.side_spec(position, {SKILL: meant.get(skill, skill)}))
        return self.spec_of(sides, saved_test)

    @property
    def sides(self) -> list[SideFields]:
        return [self.side_fields(position) for position in range(self.count)]

    @property
    def folded(self) -> list[BoundField]:
        return [*super().folded, self["saved_test"]]

    @property
    def can_grow(self) -> bool:
        return self.count <= MOST_OPPONENTS

    def _overrides(self, test: ListedTest) -> Overrides:
        skills = self.traits.choices(SKILL)
        skill = skills.get(test.picks.get(SKILL, ""), self.system.plain_test_name)
        first_skill = {f"sides.0.{SKILL}": f"{skill}, set by {test.name}"}
        return overrides_of_test(test, self.test_picks) | first_skill


class PartyForm(SetupForm):
    """Side 0 holds what all share: the picks and the GM's modifiers."""

    name, title = "party", "Party"
    for_gms = True

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.add_side(0, "")
        self.fields["test"] = forms.CharField(label="Test", required=False, widget=forms.Select)
        self.fields["test"].widget.attrs["data-skill"] = True
        self.party = [character for character in self.roster.characters if not character.is_npc]
        for character in self.party:
            name = self.roster.names[character.id]
            ticked = forms.BooleanField(label=name, required=False, initial=True)
            dice = counted(PhysicalDiceField(self.system, f"{name}’s dice"))
            self.fields |= {f"in.{character.id}": ticked, f"dice.{character.id}": dice}

    def load_choices(self) -> None:
        super().load_choices()
        tests = {str(test.id): test for test in self.roster.tests if not test.opposed}
        titles = {value: self.roster.title_of(test) for value, test in tests.items()}
        choices = {**self.traits.choices(SKILL), **titles, NO_SKILL: self.system.plain_test_name}
        self.offer("test", list(choices.items()))
        overrides = {value: overrides_of_test(t, self.test_picks) for value, t in tests.items()}
        overriding(self.fields["test"], overrides)

    @property
    def chosen(self) -> list[ListedCharacter]:
        return [character for character in self.party if self[f"in.{character.id}"].value()]

    def field_for(self, name: str) -> str | None:
        match name.split("."):
            case ["saved_test"] | ["sides", _, "skill"]:
                return "test"
            case ["sides", position, "dice"]:
                return f"dice.{self.chosen[int(position)].id}"
            case ["sides", _, part] if part != "character":
                return super().field_for(f"sides.0.{part}")
        return super().field_for(name)

    def spec(self) -> RollSpec:
        if not self.chosen:
            raise ValidationError("Tick at least one character.")
        data = self.cleaned_data
        skill, saved_test = self.read_test(data["test"])
        picks = {pick.key: data[f"sides.0.{pick.key}"] for pick in self.side_picks} | {SKILL: skill}
        shared = SideSpec(picks=picks, modifiers=data["sides.0.modifiers"])
        sides = [replace(shared, character=c.id, dice=data[f"dice.{c.id}"]) for c in self.chosen]
        return self.spec_of(sides, saved_test)

    @property
    def side(self) -> SideFields:
        return self.side_fields(0)

    @property
    def folded(self) -> list[BoundField]:
        return [self["label"], *self.other_options, *self.side.folded]

    @property
    def rows(self) -> list[tuple[BoundField, BoundField]]:
        return [(self[f"in.{c.id}"], self[f"dice.{c.id}"]) for c in self.party]


TABS: dict[str, type[TabForm]] = {
    tab.name: tab for tab in (SingleForm, ContestForm, PartyForm, FreeDiceForm)
}
