"""The Opposed and Party tabs, and the list of all four."""

from dataclasses import replace
from typing import Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.forms import BoundField

from campaigns.forms.widgets import QuickSelect
from campaigns.models import Member
from campaigns.systems.picks import TEST, Picked
from rolls.access.rosters import ListedCharacter, ListedTest
from rolls.forms.fields import PhysicalDiceField, id_field
from rolls.models.verdicts import VerdictRule
from rolls.specs import RollSpec, SideSpec
from rolls.table.forms.base import TabForm
from rolls.table.forms.counting import Overrides, counted
from rolls.table.forms.dice import FreeDiceForm
from rolls.table.forms.picks import UNPICKED
from rolls.table.forms.setup import SetupForm, SideFields
from rolls.table.forms.single import SingleForm

MOST_OPPONENTS = 12


class ContestForm(SetupForm):
    name, title = "opposed", "Opposed"
    opposed = True
    saved_test_field = "saved_test"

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
            for pick in self.side_picks.tested:
                blank = "To match" if pick.remembered else "The same"
                choices = {"": blank, **(pick.choices or {}), UNPICKED: pick.blank}
                field = self.fields[self.pick_name(pick.key, position)]
                cast(forms.ChoiceField, field).choices = list(choices.items())
        self.fields["saved_test"] = counted(id_field(self.system.saved_test_name.capitalize()))

    def load_choices(self) -> None:
        own, is_gm = self.roster.own_characters, self.viewer.is_gm
        self.offer_characters("sides.0.character", own, "A name and a number")
        opponents = [c for c in self.roster.characters if is_gm or own != [c]]
        for position in range(1, self.count):
            blank = "A name and a number" if is_gm else "Someone the GM plays"
            self.offer_characters(f"sides.{position}.character", opponents, blank)
        offered = "", *self.tests_of(self.campaign.rules)
        tests = [test for test in self.roster.tests if test.options.get(TEST, "") in offered]
        self.start_with_the_turn()
        if not self.is_bound:
            self.initial.setdefault("sides.0.character", str(own[0].id) if own else "")
            self.initial.setdefault("sides.1.character", "")
        tests.sort(key=lambda test: (test not in self.signatures, not test.opposed))
        titles = ((str(test.id), self.roster.title_of(test)) for test in tests)
        self.offer("saved_test", [("", "None"), *titles])
        self.mark_saved_tests(tests)

    def spec(self) -> RollSpec:
        saved_test = self.cleaned_data["saved_test"]
        first = self.side_spec(0, self.picked(0, "" if saved_test else None))  # It brings its own.
        others = [self.side_spec(n, self._opposing(n, first.picks)) for n in range(1, self.count)]
        return self.spec_of([first, *others], saved_test)

    def _opposing(self, position: int, first: Picked) -> dict[str, str]:
        """What is left blank is the first side's, but another skill brings its usual traits."""
        picks, tested = self.picked(position), self.side_picks.tested
        blank = [p for p in tested if not self.cleaned_data[self.pick_name(p.key, position)]]
        is_alike = self.side_picks.lead in blank
        return picks | {p.key: first.get(p.key, "") for p in blank if is_alike or not p.remembered}

    @property
    def sides(self) -> list[SideFields]:
        return [self.side_fields(position) for position in range(self.count)]

    @property
    def folded(self) -> list[BoundField]:
        return [*super().folded, self["saved_test"], self["price"]]

    @property
    def can_grow(self) -> bool:
        return self.count <= MOST_OPPONENTS

    def overrides_of(self, test: ListedTest) -> Overrides:
        overrides = super().overrides_of(test)
        if lead := self.side_picks.lead:
            skill = self.leads.get(test.picks.get(lead.key, ""), self.plain_name)
            overrides[self.pick_name(lead.key, 0)] = f"{skill}, set by {test.name}"
        return overrides


class PartyForm(SetupForm):
    """Side 0 holds what all share: the picks and the GM's modifiers."""

    name, title = "party", "Party"
    for_gms = True

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.add_side(0, "")
        label = "What to test" if self.test_key else "Test"
        self.fields["test"] = forms.CharField(label=label, required=False, widget=QuickSelect)
        self.fields["test"].widget.attrs["data-skill"] = True
        self.fields["verdict"] = forms.ChoiceField(
            label="One verdict", choices=self._verdict_rules(), required=False
        )
        self.party = [character for character in self.roster.characters if not character.is_npc]
        for character in self.party:
            name = self.roster.names[character.id]
            ticked = forms.BooleanField(label=name, required=False, initial=True)
            dice = counted(PhysicalDiceField(self.system, f"{name}’s dice"))
            self.fields |= {f"in.{character.id}": ticked, f"dice.{character.id}": dice}
            self.add_amount_dice(f"amount_dice.{character.id}", f"{name}’s amount")

    def load_choices(self) -> None:
        super().load_choices()
        tests = [test for test in self.roster.tests if not test.opposed]
        titles = {str(test.id): self.roster.title_of(test) for test in tests}
        # A select starts at its first choice, which must not be a saved test of another kind.
        first = self.leads or {UNPICKED: self.plain_name}
        self.offer("test", list({**first, **titles, UNPICKED: self.plain_name}.items()))
        self.mark_saved_tests(tests)

    def _verdict_rules(self) -> list[tuple[str, str]]:
        has_hits = self.campaign.rules.counts_hits({})
        rules = [rule for rule in VerdictRule if has_hits or rule != VerdictRule.HITS]
        return [("", "None: each for themselves"), *((rule.value, rule.label) for rule in rules)]

    @property
    def chosen(self) -> list[ListedCharacter]:
        return [character for character in self.party if self[f"in.{character.id}"].value()]

    def field_for(self, name: str) -> str | None:
        if self.is_about_what_to_test(name):
            return "test"
        match name.split("."):
            case ["sides", position, "dice" | "amount_dice" as part]:
                return f"{part}.{self.chosen[int(position)].id}"
            case ["sides", _, part] if part != "character":
                return super().field_for(f"sides.0.{part}")
        return super().field_for(name)

    def spec(self) -> RollSpec:
        if not self.chosen:
            raise ValidationError("Tick at least one character.")
        data = self.cleaned_data
        skill, saved_test = self.read_test(data["test"])
        shared = SideSpec(picks=self.picked(0, skill), modifiers=data["sides.0.modifiers"])
        sides = [
            replace(
                shared, character=c, dice=data[f"dice.{c}"], amount_dice=data[f"amount_dice.{c}"]
            )
            for c in (each.id for each in self.chosen)
        ]
        return replace(self.spec_of(sides, saved_test), verdict=data["verdict"])

    @property
    def side(self) -> SideFields:
        return self.side_fields(0)

    @property
    def folded(self) -> list[BoundField]:
        return [self["label"], *self.other_options, *self.side.folded]

    @property
    def rows(self) -> list[list[BoundField]]:
        return [[self[f"{n}.{c.id}"] for n in ("in", "dice", "amount_dice")] for c in self.party]


TABS: dict[str, type[TabForm]] = {
    tab.name: tab for tab in (SingleForm, ContestForm, PartyForm, FreeDiceForm)
}
