"""The plain parts of a rulebook, as `read` gives them once it has checked them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

Tone = Literal["great", "good", "mixed", "bad", "awful"]
TONES: tuple[Tone, ...] = get_args(Tone)
THREADS = ("complication", "benefit")

SKILL = "skill"  # The list that every rulebook has.
RATING, MODIFIER = "rating", "modifier"


@dataclass(frozen=True)
class TraitList:
    """What a sheet holds, such as its skills."""

    key: str
    label: str
    plural: str
    numbers: range
    default: int
    start: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    key: str
    label: str
    tone: Tone
    success: bool
    text: str = ""
    retired: bool = False  # Old rolls show it, and no test gives it any more.
    thread: str = ""  # One of `THREADS`, which the GM is invited to note.


@dataclass(frozen=True)
class Choice:
    """A number within `numbers`, or else one of the named `options`."""

    key: str
    label: str
    default: int
    per_side: bool = False
    numbers: range = range(0)
    options: Mapping[str, int] = field(default_factory=dict)
    default_option: str = ""  # Two options may have the same number.


@dataclass(frozen=True)
class PointUse:
    """It does one thing: adds to the rating, rerolls, or turns one outcome into another."""

    label: str
    add: int = 0
    reroll: bool = False
    from_outcome: str = ""
    to_outcome: str = ""


@dataclass(frozen=True)
class Points:
    label: str
    uses: tuple[PointUse, ...]
