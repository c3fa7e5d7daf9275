"""What stands beside the editor: each test's chart and trial roll, and what a save would change."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from accounts.turns import slow_work
from campaigns.rulebooks.changes import changes_between, changes_to_test
from campaigns.rulebooks.charts import Chart, charts_of, inputs_at, shares_of
from campaigns.rulebooks.wording import at_most
from campaigns.systems.picks import TEST, Picked
from campaigns.systems.rulebook import RulebookSystem
from campaigns.systems.values import Term
from engine.dice import numbers_on
from engine.language import DiceError
from engine.rulebooks import Rulebook, Test


@dataclass(frozen=True)
class Trial:
    """A roll that is not stored. The `sample_card` tag draws it."""

    options: Picked
    terms: Sequence[Term]
    dice: Sequence[int] | None  # None if it cannot be thrown, and the card will say why.


@dataclass(frozen=True)
class Preview:
    book: Rulebook
    saved: Rulebook
    rating: int | None  # None is one from the middle of each chart.
    seed: int  # The same one throws the same dice, so that an edit shows what it does to them.

    @cached_property
    def system(self) -> RulebookSystem:
        return RulebookSystem("rulebook", self.book)

    @cached_property
    def changes(self) -> list[str]:
        return at_most(changes_between(self.saved, self.book))

    @cached_property
    def tests(self) -> list[tuple[Chart, Trial]]:
        """The template asks for these, and so outside the transaction of a form's one-time key."""
        with slow_work():
            edited_first = sorted(self.book.tests.values(), key=self._is_as_saved)
            return [(chart, self._trial(chart)) for chart in charts_of(self.book, edited_first)]

    def _is_as_saved(self, test: Test) -> bool:
        saved = self.saved.tests.get(test.key)
        return saved is not None and not any(changes_to_test(self.book, saved, test))

    def _trial(self, chart: Chart) -> Trial:
        test, middle = chart.test, chart.columns[(len(chart.columns) - 1) // 2].rating
        rating = middle if self.rating is None else self.rating
        labels = {key: each.label for key, each in self.book.lists.items()}
        terms = [
            Term(label=labels.get(key, "Rating"), value=share, kind=key)
            for key, share in shares_of(test, rating)
        ]
        return Trial({TEST: test.key}, terms, self._dice(test, rating))

    def _dice(self, test: Test, rating: int) -> Sequence[int] | None:
        random = Random(f"{self.seed} {test.key}")
        try:
            side = test.throw(
                inputs_at(test, rating), lambda faces: random.choice(numbers_on(faces))
            )
        except DiceError:
            return None
        return side.dice
