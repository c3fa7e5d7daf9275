"""Where each of a test's picks stands on a form: at a glance, or in the fold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from django import forms

from campaigns.forms.fields import pick_field
from campaigns.forms.widgets import QuickChips, QuickSelect
from campaigns.systems.picks import Pick, lead_pick
from rolls.table.forms.counting import counted

UNPICKED = "-"  # Where a blank would mean "the usual" or "the same".
CHOICES_AT_A_GLANCE = 2  # Of the test's, and again of a side's.
# What fits on one row of a phone.
MOST_CHIPS, MOST_CHIP_LETTERS = 7, 48


@dataclass(frozen=True)
class Arrangement:
    """The picks of a side, or of the whole test. A choice is a pick that starts with a value."""

    lead: Pick | None  # What is tested: the skill, or else the first trait.
    traits: list[Pick]  # The others that are read off a sheet and have no usual value.
    choices: list[Pick]
    folded: list[Pick]

    @property
    def tested(self) -> list[Pick]:
        return [self.lead, *self.traits] if self.lead else self.traits

    @property
    def all(self) -> list[Pick]:
        return [*self.tested, *self.choices, *self.folded]

    def field(self, pick: Pick) -> forms.Field:
        field = pick_field(_with_usual(pick) if pick.remembered else pick)
        is_folded = any(pick is each for each in self.folded)
        if pick.initial:
            field.initial = pick.initial
            field.widget = _choice_widget(pick, is_folded=is_folded) or field.widget
        return counted(field, plain=pick.initial) if is_folded else field


def arrange_options(picks: Sequence[Pick]) -> Arrangement:
    return _arranged(picks, None, [])


def arrange_side(picks: Sequence[Pick]) -> Arrangement:
    lead = lead_pick(picks)
    others = [pick for pick in picks if pick is not lead]
    return _arranged(others, lead, [p for p in others if p.needs_sheet and not p.follows_skill])


def at_a_glance(choices: Mapping[str, str]) -> forms.Widget:
    fits = len(choices) <= MOST_CHIPS and sum(map(len, choices.values())) <= MOST_CHIP_LETTERS
    return (QuickChips if fits else QuickSelect)(choices=list(choices.items()))


def _arranged(picks: Sequence[Pick], lead: Pick | None, traits: list[Pick]) -> Arrangement:
    choices = [pick for pick in picks if pick.initial][:CHOICES_AT_A_GLANCE]
    in_sight = {pick.key for pick in (*traits, *choices)}
    return Arrangement(lead, traits, choices, [pick for pick in picks if pick.key not in in_sight])


def _with_usual(pick: Pick) -> Pick:
    return replace(pick, blank="Usual", choices={**(pick.choices or {}), UNPICKED: pick.blank})


def _choice_widget(pick: Pick, *, is_folded: bool) -> forms.Widget | None:
    """None for a number with too many values to list."""
    if not (listed := pick.choices or (len(pick.numbers) <= MOST_CHIPS and pick.listed_numbers)):
        return None
    return QuickSelect(choices=list(listed.items())) if is_folded else at_a_glance(listed)
