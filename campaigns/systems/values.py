"""The plain values that pass between a rule system and the record."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal, NotRequired, TypedDict

Tone = Literal["great", "good", "mixed", "bad", "awful"]

# What a test is rolled against and how it is read, as JSON that only its own system looks into.
Setup = Mapping[str, Any]

MODIFIER = "modifier"


class Term(TypedDict):
    """One labelled part of a bonus or a target."""

    label: str
    value: int
    kind: str
    by_gm: NotRequired[bool]


class Amount(TypedDict):
    """What a success yields: `base` and `per_hit`, or a formula in their place."""

    label: str
    base: int
    per_hit: int
    formula: NotRequired[str]
    best: NotRequired[str]  # The formula for the best outcome.
    counter: NotRequired[str]  # The key of the target's counter that it comes off.
    heals: NotRequired[bool]  # It is added to that counter instead.
    armour: NotRequired[str]  # One of `sheets.amounts.armour_choices`.


class Price(TypedDict):
    """How a chart scales a number that comes with each roll."""

    label: str
    better: dict[str, int]  # Per cent in the roller's favour, by outcome.
    gift: NotRequired[str]  # The outcome that brings one as well.


class ChartedCondition(TypedDict):
    """A condition that a chart gives. `sheets.charted_conditions` has the choices."""

    name: str
    modifier: int
    on: str
    to: str
    lasts: str
    rounds: NotRequired[int]  # In the place of `lasts`.


class Chart(TypedDict, total=False):
    """What a trick or saved test makes of each outcome. A roll keeps its own copy."""

    texts: dict[str, str]
    attitude: dict[str, int]  # Steps, by outcome: 1 improves an NPC's attitude, −1 drops it.
    amount: Amount
    price: Price
    condition: ChartedCondition


@dataclass(frozen=True)
class Outcome:
    key: str
    label: str
    tone: Tone
    success: bool
    text: str = ""  # What it means in the story, where no chart says.
    retired: bool = False  # Old rolls have it, and nothing offers it any more.
    thread: str = ""  # "complication" or "benefit", if the GM is invited to note one.


@dataclass(frozen=True)
class Basis:
    """What a character brings to a test, read from the sheet."""

    kind: str
    terms: list[Term]
    picks: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Throw:
    """One side of a test, as the rules see it."""

    terms: Sequence[Term]
    dice: Sequence[int] = ()
    luck: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Resolution:
    outcome: str
    numbers: tuple[dict[str, int | None], ...]  # For each side: a total, or a target and Hits.
    margin: int | None = None
    amount: int | None = None
    verdict: str = ""  # How the numbers led to the outcome.


@dataclass(frozen=True)
class Die:
    """A die as it is shown. A side's are in the order in which they were thrown."""

    faces: int
    text: str
    dropped: bool = False
    rerolled: bool = False  # Another die took its place.
    exploded: bool = False
    added: bool = False  # By an explosion.
    counts: int = 0  # Where dice are counted: 1 for a success, −1 for a failure.
    place: str = ""  # "tens" or "units".
    worth: int | None = None  # What it counted as, where that is not what it shows.
    part: int = 0  # Dice of one part are shown together, under its label.
    label: str = ""
    repeat: int = 0  # Which of a card's several totals it belongs to.
    follows: int | None = None  # The place of the die whose explosion or reroll brought it.

    @cached_property
    def marks(self) -> list[str]:
        """What became of it, in the order that it happened."""
        marks = {
            "added": self.added,
            "exploded": self.exploded,
            "rerolled": self.rerolled,
            "dropped": self.dropped and not self.rerolled,
            "success": self.counts > 0,
            "failure": self.counts < 0,
        }
        return [mark for mark, holds in marks.items() if holds]


@lru_cache(1024)
def plain_die(faces: int, text: str) -> Die:
    """Nearly every die is one of a few, and to build one takes longer than to find it."""
    return Die(faces, text)


@dataclass(frozen=True)
class LuckUse:
    key: str
    label: str
    value: int
    rerolls: bool = False  # It throws the side's dice again.


@dataclass(frozen=True)
class Rung:
    """One column of the GM's grid of odds."""

    label: str
    options: Mapping[str, str] = field(default_factory=dict)
    modifier: int = 0


@dataclass(frozen=True)
class StartingTest:
    name: str
    picks: dict[str, str]
    options: dict[str, str] = field(default_factory=dict)
    opposed: bool = False
    chart: Chart = field(default_factory=Chart)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return number(value) if value < 0 else f"+{value}"


def written_range(lowest: int | None, highest: int | None) -> str:
    """None leaves that end open."""
    match lowest, highest:
        case int(), int():
            return number(lowest) if lowest == highest else f"{number(lowest)} to {number(highest)}"
        case int(), None:
            return f"{number(lowest)} or more"
        case None, int():
            return f"{number(highest)} or less"
    return "any"


def span(numbers: range) -> str:
    """Always with both ends, so that it can follow "from"."""
    return f"{number(numbers[0])} to {number(numbers[-1])}"


def written_sum(terms: Iterable[Term], start: str = "") -> str:
    """Terms as people write them: `Might 20 + Climb 30 − Dark 10`."""
    text = start
    for term in terms:
        part = f"{term['label']} {abs(term['value'])}".strip()
        if term["value"] < 0:
            text = f"{text} − {part}" if text else f"{term['label']} {number(term['value'])}"
        else:
            text = f"{text} + {part}" if text else part
    return text.strip()
