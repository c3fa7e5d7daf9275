"""The Roll tab: one character, and with an attack its target."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms import BoundField

from campaigns.access.characters import readable_characters
from campaigns.models import Member
from campaigns.systems import System
from rolls.access.rosters import ListedCharacter, ListedTest
from rolls.specs import RollSpec
from rolls.table.forms.chips import Chip, saved_chip, trait_chips
from rolls.table.forms.counting import Overrides
from rolls.table.forms.picks import UNPICKED
from rolls.table.forms.setup import SetupForm, SideFields

SAVED_TESTS_AT_A_GLANCE = 6
ATTACKS_AT_A_GLANCE = 24


class SingleForm(SetupForm):
    name, title = "roll", "Roll"

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.add_side(0, "Who")
        self.fields["test"] = forms.CharField(required=False)
        self.add_target()

    def load_choices(self) -> None:
        super().load_choices()
        characters = self.roster.own_characters
        self.offer_characters("sides.0.character", characters, "A name and a number")
        self.start_with_the_turn()
        if characters and not self.is_bound:
            self.initial.setdefault("sides.0.character", str(characters[0].id))
        self.offer_targets()

    def field_for(self, name: str) -> str | None:
        lacks_npc = name == "against" and not self.data.get("against") and self.is_aiming
        lacks_opponent = name == "saved_test" and not self.data.get("target") and self._is_contest
        if lacks_npc or lacks_opponent:
            return "target"
        return "test" if self.is_about_what_to_test(name) else super().field_for(name)

    def spec(self) -> RollSpec:
        data = self.cleaned_data
        traits = (data[self.pick_name(pick.key, 0)] for pick in self.side_picks.traits)
        is_chosen = data["test"] or any(trait not in ("", UNPICKED) for trait in traits)
        # A rulebook rolls without a trait, so nothing else would catch a slip.
        if self.test_key and self.leads and data["sides.0.character"] and not is_chosen:
            raise ValidationError({"saved_test": "Choose what to test."})
        skill, saved_test = self.read_test(data["test"])
        spec = self.spec_of([self.side_spec(0, self.picked(0, skill))], saved_test)
        return self._as_contest(spec) if spec.target and self._is_contest else spec

    @property
    def _is_contest(self) -> bool:
        return bool(self.saved_test_in_hand and self.saved_test_in_hand.opposed)

    def _as_contest(self, spec: RollSpec) -> RollSpec:
        idle = {pick.key for pick in self.options.all if not pick.when_opposed}
        options = {key: value for key, value in spec.options.items() if key not in idle}
        return replace(spec, against=None, options=options)

    @property
    def must_ask(self) -> bool:
        target = self.cleaned_data["target"]
        if self.viewer.is_gm or not (target and self._is_contest):
            return False
        return all(each.id != target for each in self.roster.own_characters)

    def overrides_of(self, test: ListedTest) -> Overrides:
        idle = (pick for pick in self.options.all if test.opposed and not pick.when_opposed)
        words = f"The target rolls against {test.name}"
        return super().overrides_of(test) | {self.pick_name(pick.key): words for pick in idle}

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
    def roller_id(self) -> str:
        return str(self.only_character.id) if self.only_character else super().roller_id

    @property
    def can_help(self) -> bool:
        party = [each for each in self.roster.characters if not each.is_npc]
        return len(party) > 1 and bool(self.roster.own_characters)

    @property
    def chips(self) -> list[Chip]:
        """Signatures, pins, a fight's attacks, then skills from the best down.

        A phone shows only the first few.
        """
        chosen, who = self["test"].value(), str(self["sides.0.character"].value())
        listed_tests = [test for test in self.roster.tests if self._lists(test)]
        signatures = [
            saved_chip(self, t, signature=True) for t in self.signatures if self._lists(t)
        ]
        attacks = [test for test in listed_tests if self.is_attack(test)][:ATTACKS_AT_A_GLANCE]
        rest = (test for test in listed_tests if test not in self.signatures)
        saved = [
            saved_chip(self, test)
            for index, test in enumerate(rest)
            if test.pinned
            or test in attacks
            or index < SAVED_TESTS_AT_A_GLANCE
            or str(test.id) == chosen
        ]
        own = self.roster.own_characters
        listed = next((each for each in own if str(each.id) == who), self.only_character)
        # It may have been deleted since it was listed.
        found = readable_characters(self.viewer).filter(id=listed.id).order_by() if listed else ()
        skills = [chip for character in found for chip in trait_chips(self, character.sheet)]
        plain = Chip(UNPICKED, self.plain_name if skills or not self.leads else "Plain roll")
        early = [c for c in saved if c.pinned or (c.aims and self.roster.lineup.order)]
        return [*signatures, *early, *skills, *(c for c in saved if c not in early), plain]

    def _lists(self, test: ListedTest) -> bool:
        return not test.opposed or self.is_attack(test) or test == self.saved_test_in_hand

    @property
    def opposed_signatures(self) -> list[tuple[str, str]]:
        """Each with the address of the Opposed tab, set up for it."""
        tab = self.address_of("opposed")
        return [
            (f"{tab}&character={self.roller_id}&test={test.id}", self.roster.title_of(test))
            for test in self.signatures
            if not self._lists(test)
        ]

    @property
    def chosen_chip(self) -> str:
        return str(self["test"].value() or ("" if self.leads else UNPICKED))


class SheetForm(SingleForm):
    """On a character's sheet, whose skills are its buttons. It is sent to the Roll tab."""

    @classmethod
    def tests_of(cls, system: System) -> dict[str, str]:
        return system.skill_tests

    @property
    def other_options(self) -> list[BoundField]:
        """It has no list of NPCs."""
        return [field for field in super().other_options if field.name != "against"]
