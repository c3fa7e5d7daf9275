"""The interface of a rule system. Errors are `ValidationError`s keyed by the pick at fault."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Self

from campaigns.systems.base import Rules
from campaigns.systems.picks import TEST, USUAL, Pick, Picked
from campaigns.systems.ranges import Ranges, widened
from campaigns.systems.sheets import SKILL, Reading, Sheet, Trait, TraitKind, Traits
from campaigns.systems.values import (
    Basis,
    Outcome,
    Rung,
    Setup,
    StartingTest,
    Term,
    Throw,
)


class System(Rules):
    """Rules that a campaign can be played by, with a sheet and ways to set a test up."""

    name: str
    summary: str
    kinds: Mapping[str, TraitKind]
    starting_traits: Sequence[Trait]
    starting_counters: Sequence[str] = ()
    starting_tests: Sequence[StartingTest] = ()
    ladder: Sequence[Rung] = ()

    saved_test_name = "saved test"
    difficulty_name = "DL"
    number_name = "Bonus"  # What the one number of a side without a sheet is.
    plain_test_name = "No skill"
    dice_example = ""
    initiative_dice = ""  # What a fight adds a trait to, if not dice that suit the trait's range.
    hit_name = "Hit"  # What a saved test's amount grows with, if anything.
    chart_outcomes: Sequence[str] = ()  # Those that a saved test can have a text for.

    has_tests = True  # Without any, the game is only free dice.
    can_be_opposed = True
    has_luck = False
    luck_may_reroll = False  # Whether a point can buy a reroll, in this version or any earlier.
    has_attitudes = False
    has_amounts = False
    ranges_widen = False  # Whether a GM can let sheets hold more than `kinds` says.
    players_act_first = False  # Against an NPC, the player's character is the first side.

    @abstractmethod
    def side_picks(self, traits: Traits) -> list[Pick]:
        """What one side chooses, starting with the skill."""

    @abstractmethod
    def test_picks(self, traits: Traits) -> list[Pick]:
        """What is chosen once for the whole test. These are called its options."""

    @abstractmethod
    def basis(self, sheet: Sheet, picks: Picked) -> Basis:
        """Read the picked traits off a sheet."""

    @abstractmethod
    def set_up(
        self, options: Picked, *, opposed: bool, against: Sheet | None, attitude: str | None
    ) -> Setup:
        """Settle the options. `against` is an NPC's sheet, and `attitude` theirs to the roller."""

    @abstractmethod
    def odds(self, key: str) -> Mapping[str, Fraction]:
        """The exact chance of every outcome, best first, for an `odds_key`.

        It is empty when they are too much work. It may take a while, so never ask under a lock.
        """

    @abstractmethod
    def read_dice(self, text: str) -> list[int]:
        """Read physical dice as people type them, or raise `ValueError`."""

    def for_test(self, options: Picked) -> Self:
        """These rules with the picks, ladder and so on of the test that the options name.

        That is the first of `tests` where they name none, or one that there is not.
        """
        return self

    def possible_outcomes(self, key: str) -> list[str]:
        """The outcomes that `odds` would list. Override it where those are slow to work out."""
        return list(self.odds(key))

    def odds_cost(self, key: str) -> float:
        """The share of their budget that these odds take, for a page that asks for many."""
        return 0

    def stated_options(self, setup: Setup) -> dict[str, str]:
        return {key: str(setup[key]) for key in self._option_keys if key in setup}

    @cached_property
    def _option_keys(self) -> list[str]:
        return [pick.key for pick in self.test_picks(Traits(self.starting_traits))]

    def dice_hint(self, setup: Setup, side: Throw) -> str:
        """Which dice a side is to throw and in what order, where that is not always the same."""
        return ""

    def improvised_name(self, options: Picked) -> str:
        """The name of a trick that was made up for one roll."""
        return options.get("trick", "")

    @property
    def test_outcomes(self) -> Sequence[str]:
        """Those of the `chart_outcomes` that this test can reach, alone or opposed."""
        return self.chart_outcomes

    def counts_hits(self, options: Picked) -> bool:
        """Whether `hits` has an answer for a test that is set up so, and is not opposed."""
        return False

    @property
    def outcomes_without_hits(self) -> Sequence[str]:
        """Those for which `hits` has no answer, so that a clock goes by the outcome."""
        return list(self.outcomes)

    @property
    def has_threads(self) -> bool:
        return any(outcome.thread for outcome in self.outcomes.values())

    @property
    def skill_tests(self) -> dict[str, str]:
        """Those of `tests` that pick a skill, which a sheet can therefore roll."""
        picks = {key: self.for_test({TEST: key}).side_picks(Traits([])) for key in self.tests}
        return {key: self.tests[key] for key in picks if SKILL in (p.key for p in picks[key])}

    def amount_names(self, *, opposed: bool) -> Sequence[str]:
        """What an amount's formula can name besides the sheet, such as `hits` and `margin`."""
        return ()

    def best_outcome(self, *, opposed: bool) -> Outcome | None:
        """The one that `is_best` is for. None where a test succeeds in only one way."""
        return next(iter(self.outcomes.values()))

    def sheetless_terms(self, picks: Picked) -> list[Term]:
        """What the picks that need no sheet bring to a side that is only a name."""
        return []

    def at_rung(self, setup: Setup, rung: Rung) -> Setup:
        """A lone test's setup, with the options of one rung of the `ladder`."""
        if not rung.options:
            return setup
        return self.set_up(rung.options, opposed=False, against=None, attitude=None)

    def reads_npc(self, options: Picked) -> bool:
        """Whether a test with these options takes numbers from the NPC that it is against."""
        return False

    def read_back(self, traits: Traits, picks: Picked, terms: Sequence[Term]) -> list[Reading]:
        """The reverse of `basis`: what a stored side's picks and terms say that its sheet held.

        A correction keeps these. Matching by name is a last resort, as a renaming defeats it.
        """
        values = {(term["kind"], term["label"]): term["value"] for term in terms}
        named = (trait for trait in traits if (trait.kind, trait.name) in values)
        return [Reading(trait, {"value": values[trait.kind, trait.name]}) for trait in named]

    def read_back_npc(self, options: Picked, setup: Setup) -> list[Reading]:
        """The reverse of `set_up`: what a stored roll took from its NPC's sheet."""
        return []

    def settled_options(self, options: Picked, setup: Setup) -> dict[str, str]:
        """With each option that another `replaces` set to what counted in its place."""
        return dict(options)

    def usual_picks(self, sheet: Sheet, skill: Trait) -> dict[str, str]:
        """What this character rolls a skill with, unless told otherwise."""
        return {}

    def usual_terms(self, sheet: Sheet, picks: Picked) -> list[Term]:
        """What these picks come to, with each of the others as this character usually has it."""
        usual = {pick.key: USUAL for pick in self.side_picks(Traits([])) if pick.remembered}
        return self.basis(sheet, {**usual, **picks}).terms

    def rating(self, terms: Sequence[Term]) -> int:
        """The bonus or target that these terms make."""
        return sum(term["value"] for term in terms)

    @property
    def usual_help(self) -> int:
        """What a helping hand adds, unless the helper says otherwise: one step of the scale."""
        return 10 if len(self.kinds[SKILL].columns[0].numbers) > 50 else 1

    def habit(self, picks: Picked) -> dict[str, str]:
        """The picks to remember as this character's usual ones for the skill."""
        return {}

    def title(self, test_name: str, picks: Picked, traits: Traits) -> str:
        """How a saved test is written."""
        return test_name

    def with_ranges(self, ranges: Ranges) -> Self:
        """These rules for a campaign whose GM has widened the ranges of its sheets."""
        system = copy(self)
        system.kinds = {key: widened(kind, ranges) for key, kind in self.kinds.items()}
        system.earlier_versions = [each.with_ranges(ranges) for each in self.earlier_versions]
        return system

    def chance_of_success(self, key: str) -> Fraction:
        chances = (p for outcome, p in self.odds(key).items() if self.outcomes[outcome].success)
        return sum(chances, Fraction())

    def skill_pick(self, traits: Traits) -> Pick:
        return Pick(SKILL, "Skill", traits.choices(SKILL), blank=self.plain_test_name)
