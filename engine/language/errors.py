from collections.abc import Sequence
from typing import NamedTuple


class DiceError(ValueError):
    """A roll that cannot be made, with a sentence for the player."""


class Fix(NamedTuple):
    """What to write in place of `text[start:end]`."""

    start: int
    end: int
    spelling: str

    def applied_to(self, text: str) -> str:
        return " ".join(f"{text[: self.start]}{self.spelling}{text[self.end :]}".split())


class PlacedError(DiceError):
    """A problem at one place in a text. `position` counts characters from 0."""

    def __init__(self, problem: str, position: int, *fixes: Fix) -> None:
        super().__init__(f"{problem[:1].upper()}{problem[1:]}.")
        self.problem = problem
        self.position = position
        self.fixes = fixes

    def within(self, text: str) -> "NotationError":
        offers = [fix.applied_to(text) for fix in self.fixes]
        return NotationError(self.problem, text, self.position, offers)


class NotationError(PlacedError):
    """Says what is wrong, and where. `offers` are whole texts that may be what was meant."""

    def __init__(self, problem: str, text: str, position: int, offers: Sequence[str] = ()) -> None:
        if offers:
            problem += "; write " + " or ".join(f"“{offer}”" for offer in offers)
        super().__init__(problem, position)
        self.offers = tuple(offers)
        rest = text[position : position + 12].strip()
        place = f"character {position + 1} (“{rest}”)" if rest else "the end"
        self.args = (f"At {place}: {problem}.",)
