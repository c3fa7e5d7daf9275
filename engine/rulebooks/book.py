from collections.abc import Mapping
from dataclasses import dataclass

from engine.rulebooks.parts import RATING, Outcome, Points, TraitList
from engine.rulebooks.tests import Test


@dataclass(frozen=True, eq=False)
class Rulebook:
    """A game, as data. Each mapping is by key, in the file's order."""

    name: str
    summary: str
    lists: Mapping[str, TraitList]
    counters: tuple[str, ...]
    outcomes: Mapping[str, Outcome]  # Best first.
    tests: Mapping[str, Test]
    points: Points | None

    def usual_inputs(self, test: Test) -> dict[str, int]:
        """A new character's: a trait at its default for each pick, and every choice at its own."""
        inputs = dict(test.defaults)
        for key in test.picks:
            inputs[key] += self.lists[key].default
            inputs[RATING] += self.lists[key].default
        return inputs
