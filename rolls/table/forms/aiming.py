"""A saved test's target and the dice of its amount. Each is in sight only while it counts."""

from functools import cached_property

from campaigns.forms.widgets import QuickChips, QuickSelect
from campaigns.sheets.amounts import has_dice
from rolls.access.rosters import ListedCharacter, ListedTest
from rolls.forms.fields import AmountDiceField, id_field
from rolls.table.forms.counting import counted
from rolls.table.forms.prices import PricedForm

MOST_TARGET_CHIPS = 24  # Outside a fight. More are a select.


class AimedForm(PricedForm):
    @property
    def roller_id(self) -> str:
        return str(self["sides.0.character"].value())

    @property
    def lacks_weapons(self) -> bool:
        """In a GM's fight."""
        if not (self.viewer.is_gm and self.system.has_amounts and self.roster.lineup.order):
            return False
        return not any(test.amount for test in self.roster.tests)

    # The target.

    def add_target(self) -> None:
        self.fields["target"] = id_field("Target")

    def takes_target(self, test: ListedTest) -> bool:
        """A haggle has its price in that place, and its NPC in the fold."""
        reads_npc = self.system.reads_npc(test.options) and not test.price_label
        return test.does_something or test.opposed or reads_npc

    def is_attack(self, test: ListedTest) -> bool:
        """Whether the Roll tab always offers it, though it be opposed or one of many."""
        return bool(test.amount or (self.takes_target(test) and self.roster.lineup.order))

    @property
    def is_aiming(self) -> bool:
        return bool(self.saved_test_in_hand and self.takes_target(self.saved_test_in_hand))

    @cached_property
    def offers_targets(self) -> bool:
        return any(map(self.takes_target, self.roster.tests))

    def offer_targets(self) -> None:
        if not self.offers_targets:
            return
        names, targets = self.roster.names, self._targets()
        at_a_glance = self.roster.lineup.order or len(targets) <= MOST_TARGET_CHIPS
        self.fields["target"].widget = QuickChips() if at_a_glance else QuickSelect()
        down = self.roster.lineup.down
        choices = [(str(c.id), names[c.id] + (" (down)" if c.id in down else "")) for c in targets]
        self.offer("target", [*choices, ("", "No target")])

    def _targets(self) -> list[ListedCharacter]:
        """Those in the fight, or else everyone. The other side comes first, and the fallen last."""
        lineup, by_id = self.roster.lineup, {c.id: c for c in self.roster.characters}
        listed = [by_id[each] for each in lineup.order or by_id if each in by_id]
        roller = next((c for c in by_id.values() if str(c.id) == self.roller_id), None)
        is_npc = roller.is_npc if roller else self.viewer.is_gm
        return sorted(listed, key=lambda c: (c.id in lineup.down, c.is_npc == is_npc, c == roller))

    # The amount's dice.

    def add_amount_dice(self, name: str, label: str = "") -> None:
        self.fields[name] = counted(AmountDiceField(label))

    def throws_amount(self, test: ListedTest | None) -> bool:
        return bool(test and test.amount and has_dice(test.amount))

    @cached_property
    def has_amount_dice(self) -> bool:
        return any(map(self.throws_amount, self.roster.tests))

    def mark_amount_dice(self, tests: list[ListedTest]) -> None:
        """For the select that offers them."""
        widget = self.fields[self.saved_test_field].widget
        marks = dict(widget.option_attrs)
        for key in (str(test.id) for test in tests if self.throws_amount(test)):
            marks[key] = {**marks.get(key, {}), "data-amount-dice": ""}
        widget.option_attrs = marks

    def is_in_sight(self, name: str) -> bool:
        if isinstance(self.fields[name], AmountDiceField):
            return self.throws_amount(self.saved_test_in_hand)
        return self.is_aiming if name == "target" else super().is_in_sight(name)
