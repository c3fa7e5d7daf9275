"""The dice that have been thrown, and what became of each."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Die:
    faces: int
    value: int  # The number that it shows.
    dropped: bool = False  # It does not count: it was not kept, or it was rerolled.
    rerolled: bool = False
    exploded: bool = False
    added_by: int | None = None  # The place of the die whose explosion or reroll brought it.
    success: bool = False
    failure: bool = False
    place: Literal["", "tens", "units"] = ""
    counts_as: int | None = None  # Where `min`, `max` or `!p` changed what it is worth.
    label: str = ""
    # Which run of dice it belongs to, from 0 and in the order thrown: `2d6+1d4` has two.
    part: int = field(default=0, compare=False)
    repeat: int = 0

    @property
    def added(self) -> bool:
        return self.added_by is not None
