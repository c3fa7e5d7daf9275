"""The interface of a rule system. Errors are `ValidationError`s keyed by the pick at fault."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Self

from django.core.exceptions import ValidationError

from campaigns.systems.picks import TEST, USUAL, Pick, Picked
from campaigns.systems.ranges import Ranges, widened
from campaigns.systems.sheets import SKILL, Reading, Sheet, Trait, TraitKind, Traits
from campaigns.systems.values import (
    Basis,
    Chart,
    Die,
    LuckUse,
    Outcome,
    Resolution,
    Rung,
    Setup,
    StartingTest,
    Term,
    Throw,
)
from engine.dice import numbers_on

MOST_DICE = 500  # On one side, however they explode.
TOO_MANY_DICE = f"A side throws at most {MOST_DICE} dice."


class Rules(ABC):
    """What it takes to draw dice and to read a stored roll."""

    key: str
    # When the same dice would give another result, raise it and keep the old rules below.
    version = 1
    earlier_versions: Sequence[Self] = ()
    outcomes: Mapping[str, Outcome] = {}  # Best first.
    # Labels by key, where there are kinds of test with picks of their own. See `for_test`.
    tests: Mapping[str, str] = {}
    hides_gm_modifiers = False  # Whether they count among the GM's numbers.
    shared_luck_uses: Sequence[str] = ()  # Those that count in every record of the same dice.
    failures_have_amounts = False
    luck_name = "Luck"  # What the game calls its points.
    difficulty_name = ""  # What goes before `describe`, unless that says what it is by itself.
    working_shows_dice = False  # Whether it tells every die, so that a line of text needs no more.
    hidden_dice: Sequence[int] = ()  # The faces drawn for a hidden side, if they never vary.
    odds_are_quick = False  # Whether every test has odds, at next to no cost.

    @abstractmethod
    def faces(self, setup: Setup) -> Sequence[int]:
        """The number of faces on each die that every side starts with. See also `more_dice`."""

    @abstractmethod
    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        """Read one side, or two when opposed. Impossible dice raise `ValueError`."""

    @abstractmethod
    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        """A side's sum on one line. Empty `numbers` mean that they are hidden, or not yet known."""

    def describe(self, setup: Setup) -> str:
        """What the test is rolled against, such as `Hard`."""
        return ""

    def show(self, setup: Setup, dice: Sequence[int]) -> tuple[Die, ...]:
        return tuple(map(Die, self.faces(setup), map(str, dice)))

    def totals(self, setup: Setup, side: Throw) -> Sequence[int]:
        """For a side that threw the same dice several times over, the total of each throw."""
        return ()

    def odds_key(self, setup: Setup, sides: Sequence[Throw]) -> str:
        """A short text that is equal for tests with equal odds, so that SQL can group by it."""
        return ""

    def possible_outcomes(self, key: str) -> list[str]:
        """The outcomes that a test with this `odds_key` has, best first."""
        return list(self.outcomes)

    def stated_options(self, setup: Setup) -> dict[str, str]:
        """A test's options as they were settled."""
        return {}

    def odds(self, key: str) -> Mapping[str, Fraction]:
        """See `System.odds`."""
        return {}

    def test_of(self, odds_key: str) -> str:
        """Which of `tests` an `odds_key` is for. The key may be from an earlier version."""
        return ""

    def opposite_outcomes(self, test: str) -> Sequence[Outcome]:
        """What the second side of such a test can be said to get, best first."""
        return list(self.outcomes.values())

    def luck_uses(self, sides: Sequence[Throw], position: int, outcome: str) -> list[LuckUse]:
        """What a Luck point could still do for the side at `position`."""
        return []

    def luck_uses_in(
        self, setup: Setup, sides: Sequence[Throw], position: int, outcome: str, *, veiled: bool
    ) -> list[LuckUse]:
        """`luck_uses` with the setup. If `veiled`, the list must not tell of the GM's numbers."""
        return self.luck_uses(sides, position, outcome)

    def spent_luck(self, side: Throw) -> dict[str, int]:
        """What the Luck spent on a side is worth with the terms that it has now."""
        return dict(side.luck)

    def ruled_amount(self, chart: Chart, sides: Sequence[Throw]) -> int | None:
        """What the chart yields when the dice gave no amount and a GM rules a success."""
        return None

    def story(self, chart: Chart, outcome: str) -> str:
        """What an outcome means: the chart's text for it, or else the general one."""
        return chart.get("texts", {}).get(outcome) or self.outcomes[outcome].text

    def more_dice(self, setup: Setup, side: Throw) -> Sequence[int]:
        """The faces of the dice that a side throws next, given its terms and its dice so far.

        It is asked until it answers with none, and must always give the same side the same answer.
        """
        return ()

    def dice_tell(self, setup: Setup, side: Throw) -> bool:
        """Whether a side's dice give the setup or a GM's modifier away, and hide when those do."""
        return False

    @property
    def dice_vary(self) -> bool:
        return type(self).more_dice is not Rules.more_dice

    def draw(self, setup: Setup) -> list[int]:
        return _drawn(self.faces(setup))

    def draw_side(self, setup: Setup, terms: Sequence[Term]) -> list[int]:
        dice = list(self.draw(setup))
        while faces := self.more_dice(setup, Throw(terms, tuple(dice))):
            if len(dice) + len(faces) > MOST_DICE:
                raise ValidationError(TOO_MANY_DICE)
            dice += _drawn(faces)
        return dice

    def added_faces(self, setup: Setup, side: Throw) -> list[int]:
        """All that `more_dice` asked of a side, or asks of it as far as its dice go."""
        added: list[int] = []
        count = len(self.faces(setup))
        while count <= len(side.dice) and (
            faces := self.more_dice(setup, Throw(side.terms, tuple(side.dice[:count])))
        ):
            added += faces
            count += len(faces)
        return added

    def side_faces(self, setup: Setup, side: Throw) -> list[int]:
        return [*self.faces(setup), *self.added_faces(setup, side)]

    def show_side(self, setup: Setup, side: Throw) -> tuple[Die, ...]:
        """`show` for the dice that the side started with, and then the added ones."""
        added = self.added_faces(setup, side)
        count = len(side.dice) - len(added)
        return *self.show(setup, side.dice[:count]), *map(Die, added, map(str, side.dice[count:]))

    @property
    def kept_versions(self) -> list[Self]:
        """The `earlier_versions`, and those that they keep in turn."""
        return [each for kept in self.earlier_versions for each in (kept, *kept.kept_versions)]

    def at_version(self, version: int) -> Self:
        """The rules that a stored roll names. These stand in for a version that was not kept."""
        for earlier in self.kept_versions:
            if earlier.version == version:
                return earlier
        return self

    @property
    def every_outcome(self) -> dict[str, Outcome]:
        """Today's, and then any that only an earlier version has."""
        outcomes = dict(self.outcomes)
        for earlier in self.kept_versions:
            outcomes = {**outcomes, **earlier.outcomes, **outcomes}
        return outcomes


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
    number_name = "Bonus"  # What the one number of a side without a sheet is.
    plain_test_name = "No skill"
    dice_example = ""
    hit_name = "Hit"  # What a saved test's amount grows with, if anything.
    chart_outcomes: Sequence[str] = ()  # Those that a saved test can have a text for.

    has_tests = True  # Without any, the game is only free dice.
    can_be_opposed = True
    has_luck = False
    luck_may_reroll = False  # In any version.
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

    @property
    def skill_tests(self) -> dict[str, str]:
        """Those of `tests` that pick a skill, which a sheet can therefore roll."""
        picks = {key: self.for_test({TEST: key}).side_picks(Traits([])) for key in self.tests}
        return {key: self.tests[key] for key in picks if SKILL in (p.key for p in picks[key])}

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


def draw_die(faces: int) -> int:
    numbers = numbers_on(faces)
    return numbers[secrets.randbelow(len(numbers))]


def _drawn(faces: Sequence[int]) -> list[int]:
    return list(map(draw_die, faces))
