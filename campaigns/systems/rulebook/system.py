from collections.abc import Callable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Self, cast

from django.core.exceptions import ValidationError

from campaigns.systems.picks import TEST, Pick, Picked
from campaigns.systems.rulebook import odds, physical, sheets
from campaigns.systems.rulebook.inputs import (
    OPPOSED,
    choice_terms,
    inputs_of,
    rating_terms,
    setup_of,
)
from campaigns.systems.rulebook.rules import RulebookRules
from campaigns.systems.sheets import SKILL, Reading, Sheet, Trait, Traits
from campaigns.systems.system import System
from campaigns.systems.values import Basis, Outcome, Rung, Setup, Term, Throw
from engine.notation.amounts import HITS, MARGIN
from engine.rulebooks import Rulebook

PLAIN = "plain"  # The kind of a side that picked no trait.


class RulebookSystem(RulebookRules, System):
    """One version of a rulebook. It sets up its first test, and `for_test` gives the others.

    `earlier` loads another version by its number.
    """

    difficulty_name = ""
    number_name = "Rating"
    numbers_are_fields = False  # A GM names them, so they could take the place of other fields.
    has_amounts = True
    luck_may_reroll = True

    def __init__(
        self,
        key: str,
        book: Rulebook,
        version: int = 1,
        earlier: Callable[[int], "RulebookSystem | None"] | None = None,
    ) -> None:
        super().__init__(key, book, version)
        self.name, self.summary = book.name, book.summary
        self.kinds = sheets.trait_kinds(book)
        self.starting_traits = sheets.starting_traits(book)
        self.starting_counters = book.counters
        self.chart_outcomes = tuple(self.outcomes)
        self.has_tests, self.has_luck = bool(book.tests), book.points is not None
        self._load_version = earlier
        first = self._test_pick.initial
        self._by_test: dict[str, RulebookSystem] = {first: self._narrow(first)}

    def _narrow(self, key: str) -> Self:
        self.test = test = self.book.tests.get(key)
        self.can_be_opposed = bool(test and test.opposed)
        has_amount = test and (test.amount or (test.opposed and test.opposed.amount))
        self.hit_name = "point of its amount" if has_amount else ""
        if test:
            self.ladder = odds.ladder(self.book, test)
            self.dice_example = physical.example(self.book, test)
        choices = test.choices.values() if test else ()
        self._own_choices = [sheets.choice_pick(c) for c in choices if c.per_side]
        self._options = [sheets.option_pick(test, c) for c in choices if test and not c.per_side]
        return self

    def for_test(self, options: Picked) -> Self:
        try:
            key = self._test_pick.clean(options.get(TEST, "").strip() or self._test_pick.initial)
        except ValidationError:
            key = self._test_pick.initial
        if key not in self._by_test:
            self._by_test.setdefault(key, copy(self)._narrow(key))
        return cast(Self, self._by_test[key])

    def at_version(self, version: int) -> Self:
        if version == self.version or not self._load_version:
            return self
        return cast(Self, self._load_version(version) or self)

    @property
    def kept_versions(self) -> list[Self]:
        loaded = map(self.at_version, range(self.version - 1, 0, -1))
        return [each for each in loaded if each is not self]

    @property
    def every_outcome(self) -> dict[str, Outcome]:
        """One that has been rolled is never removed, so no earlier version has to be read."""
        return dict(self.outcomes)

    @cached_property
    def _test_pick(self) -> Pick:
        first = next(iter(self.tests), "")
        return Pick(TEST, "Test", self.tests, blank=self.tests.get(first, ""), initial=first)

    @property
    def test_outcomes(self) -> Sequence[str]:
        test = self.test
        reached = {*test.outcomes(), *test.outcomes(bool(test.opposed))} if test else ()
        return [key for key in self.outcomes if key in reached]

    def amount_names(self, *, opposed: bool) -> Sequence[str]:
        if not (test := self.test):
            return ()
        contest = test.opposed if opposed else None
        hits = [HITS] if (contest or test).amount else []
        margin = [MARGIN] if contest and contest.margin else []
        return list(dict.fromkeys([*hits, *margin, *test.values, *test.choices]))

    def best_outcome(self, *, opposed: bool) -> Outcome | None:
        keys = self.test.outcomes(opposed and self.can_be_opposed) if self.test else ()
        successes = [self.outcomes[key] for key in keys if self.outcomes[key].success]
        return successes[0] if len(successes) > 1 else None

    def side_picks(self, traits: Traits) -> list[Pick]:
        of_traits = sheets.trait_picks(self.book, self.test, traits) if self.test else []
        return [*of_traits, *self._own_choices]

    def test_picks(self, traits: Traits) -> list[Pick]:
        return [self._test_pick, *self._options] if self.test else []

    def basis(self, sheet: Sheet, picks: Picked) -> Basis:
        picks = sheets.with_usual_traits(self.book, sheet, picks)
        terms = sheets.picked_terms(self.book, sheet, picks)
        kind = SKILL if picks.get(SKILL) else terms[0]["kind"] if terms else PLAIN
        return Basis(kind, [*terms, *self.sheetless_terms(picks)], dict(picks))

    def usual_picks(self, sheet: Sheet, skill: Trait) -> dict[str, str]:
        return sheets.usual_traits(self.book, sheet, skill.key)

    def habit(self, picks: Picked) -> dict[str, str]:
        return sheets.beside_the_skill(self.book, picks)

    def sheetless_terms(self, picks: Picked) -> list[Term]:
        return list(choice_terms(self.test, picks)) if self.test else []

    def read_back(self, traits: Traits, picks: Picked, terms: Sequence[Term]) -> list[Reading]:
        return list(sheets.readings(self.book, picks, terms))

    def rating(self, terms: Sequence[Term]) -> int:
        return super().rating(rating_terms(terms))

    def improvised_name(self, options: Picked) -> str:
        return ""

    def set_up(
        self, options: Picked, *, opposed: bool, against: Sheet | None, attitude: str | None
    ) -> Setup:
        test = self.for_test(options).test if options.get(TEST) else self.test
        if not test:
            raise ValidationError("This game has no tests.")
        if opposed and not test.opposed:
            raise ValidationError({"sides": "This test cannot be opposed."})
        return setup_of(test, options, opposed=opposed)

    def stated_options(self, setup: Setup) -> dict[str, str]:
        return {key: str(value) for key, value in setup.items() if key != OPPOSED}

    def settled_options(self, options: Picked, setup: Setup) -> dict[str, str]:
        return self.stated_options(setup)

    def at_rung(self, setup: Setup, rung: Rung) -> Setup:
        options = {**self.stated_options(setup), **rung.options}
        return setup_of(self._test(setup), options, opposed=False)

    def read_dice(self, text: str) -> list[int]:
        return physical.read(self.test, text) if self.test else []

    def dice_hint(self, setup: Setup, side: Throw) -> str:
        test = self._test(setup)
        return physical.hint(test, inputs_of(test, setup, side.terms))

    def possible_outcomes(self, key: str) -> list[str]:
        test, sides = odds.read_key(self.book, key)
        return list(test.outcomes(opposed=len(sides) > 1))

    def test_of(self, odds_key: str) -> str:
        return odds.test_in(odds_key)

    def opposite_outcomes(self, test: str) -> list[Outcome]:
        found = self.book.tests.get(test)
        keys = found.outcomes(opposed=bool(found.opposed)) if found else self.outcomes
        return [self.outcomes[key] for key in keys]

    def odds(self, key: str) -> Mapping[str, Fraction]:
        return odds.chances(self.book, key)

    def odds_cost(self, key: str) -> float:
        return odds.cost(self.book, key)
