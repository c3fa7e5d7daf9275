"""Choosing among a rulebook's tests, each of which has picks of its own.

A form can come back for another test than it was drawn for, or after the rulebook was edited. It
keeps what still applies, and never rolls with a value that nobody has seen.
"""

from functools import cached_property
from typing import Any, cast
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.core.exceptions import ValidationError
from django.forms import BoundField
from django.http import QueryDict

from campaigns.models import Member
from campaigns.systems import System
from campaigns.systems.picks import TEST, Pick, lead_pick
from rolls.access.rosters import ListedTest
from rolls.table.forms.base import TabForm
from rolls.table.forms.picks import UNPICKED, at_a_glance

VERSION = "-"  # No pick has this key.


class SwitchingForm(TabForm):
    """Its `system` is narrowed to the chosen test."""

    opposed = False
    saved_test_field = "test"

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.traits = self.campaign.traits
        self.test_key, self.is_outdated, self._defaults = "", False, dict[str, str]()
        # The test, the rulebook's version and each pick's default, when the page was drawn.
        self._drawn = dict(parse_qsl(self.data.get("drawn", ""), keep_blank_values=True))
        if self.system.tests:
            self._choose_test()

    @classmethod
    def is_part_of(cls, system: System) -> bool:
        return system.has_tests and (not system.tests or bool(cls.tests_of(system)))

    @classmethod
    def tests_of(cls, system: System) -> dict[str, str]:
        return {
            key: label
            for key, label in system.tests.items()
            if not cls.opposed or system.for_test({TEST: key}).can_be_opposed
        }

    @property
    def test_option(self) -> dict[str, str]:
        return {TEST: self.test_key} if self.test_key else {}

    @property
    def test_label(self) -> str:
        return self.campaign.rules.tests.get(self.test_key, "")

    @property
    def test_field(self) -> BoundField | None:
        return self[self.pick_name(TEST)] if self.test_key else None

    @property
    def drawn(self) -> str:
        return urlencode(self._now | self._defaults)

    @cached_property
    def saved_test_in_hand(self) -> ListedTest | None:
        chosen = self._given(self.saved_test_field)
        return next((test for test in self.roster.tests if str(test.id) == chosen), None)

    @cached_property
    def chosen_saved_test(self) -> ListedTest | None:
        """The chosen one, where it decides which test is rolled."""
        chosen = self._given(self.saved_test_field)
        if not self.system.tests or chosen in ("", UNPICKED, *self.traits.by_key):
            return None
        return self.saved_test_in_hand

    def field_for(self, name: str) -> str | None:
        return self.pick_name(TEST) if self.test_key and name == TEST else super().field_for(name)

    def switches_to(self, test: ListedTest) -> bool:
        return test.options.get(TEST, self.test_key) != self.test_key

    def offered_options(self) -> list[Pick]:
        picks = self.system.test_picks(self.traits)
        named = self.test_option
        return [p for p in picks if p.key not in named and (p.when_opposed or not self.opposed)]

    def add_pick(self, pick: Pick, field: forms.Field, side: int | None = None) -> forms.Field:
        name = self.pick_name(pick.key, side)
        self.fields[name] = field
        if self.test_key and self.is_bound:
            typed = self.data.get(name) or pick.initial
            stays = not self._has_moved or (typed == UNPICKED and pick.needs_sheet)
            kept = typed if stays else pick.carried_over(typed, self._drawn)
            self.is_outdated |= kept != typed
            self._put(name, kept)
        self._defaults[pick.key] = pick.initial
        return field

    def check_it_was_seen(self) -> None:
        has_other_picks = self._drawn.keys() - self._now.keys() != self._defaults.keys()
        if self.is_outdated or (self._has_moved and has_other_picks):
            edited = self._drawn.get(VERSION) != self._now[VERSION]
            cause = "The rules have changed" if edited else f"{self.test_label} has other choices"
            raise ValidationError(f"{cause}, so nothing was rolled. Check the form and try again.")

    @property
    def _now(self) -> dict[str, str]:
        return {TEST: self.test_key, VERSION: str(self.system.version)}

    @property
    def _has_moved(self) -> bool:
        return bool(self.test_key and self._drawn) and not self._now.items() <= self._drawn.items()

    def _choose_test(self) -> None:
        """A saved test brings its own test, unless another was chosen since the form was drawn."""
        tests, name = self.tests_of(self.system), self.pick_name(TEST)
        self.test_key = self._given(name) or next(iter(tests))
        if self.chosen_saved_test and self.switches_to(self.chosen_saved_test):
            if self._drawn.get(TEST, self.test_key) != self.test_key:
                self._put(self.saved_test_field, "")
                self.chosen_saved_test, self.is_outdated = None, True
            elif self.chosen_saved_test.options[TEST] in tests:
                self.test_key = self.chosen_saved_test.options[TEST]
        if self.test_key not in tests:
            self.test_key, self.is_outdated = next(iter(tests)), True
        self.system = self.system.for_test(self.test_option)
        widget = at_a_glance(tests) if len(tests) > 1 else forms.HiddenInput()
        widget.attrs["data-switches"] = True
        self.fields[name] = forms.CharField(label="Test", required=False, widget=widget)
        self._put(name, self.test_key)
        if self._has_moved:
            self._drop_lost_lead()

    def _drop_lost_lead(self) -> None:
        lead, chosen = lead_pick(self.system.side_picks(self.traits)), self._given("test")
        if chosen in self.traits.by_key and chosen not in ((lead and lead.choices) or {}):
            self._put("test", "")
            self.is_outdated = True

    def _given(self, name: str) -> str:
        return str((self.data if self.is_bound else self.initial).get(name, ""))

    def _put(self, name: str, value: str) -> None:
        if not self.is_bound:
            self.initial[name] = value
        elif self.data.get(name, "") != value:
            self.data = data = cast(QueryDict, self.data).copy()
            data[name] = value
