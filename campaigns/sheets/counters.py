"""A campaign's counters, and how they stand for one character. It needs no database."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol
from uuid import UUID

from campaigns.text import fold, free_key

COUNTER_SIZE = 999_999_999
HEALTH = "Health"
# Until a GM chooses, the first counter that has or had such a name says who is down.
NAMES_OF_HEALTH = frozenset({"health", "hit points", "hit-points", "hp"})
NAMES_OF_MONEY = frozenset(
    {"money", "cash", "coin", "coins", "copper", "credits", "gold", "gp", "silver", "wealth"}
)

UNHURT, HURT, BADLY_HURT, DOWN = WORDS = ("Unhurt", "Hurt", "Badly hurt", "Down")


class Counted(Protocol):
    """A `Character`, or a lighter row of one."""

    @property
    def is_npc(self) -> bool: ...
    @property
    def player_id(self) -> UUID | None: ...
    @property
    def counters(self) -> Mapping[str, int]: ...
    @property
    def maximums(self) -> Mapping[str, int]: ...
    @property
    def peaks(self) -> Mapping[str, int]: ...


class Counts(NamedTuple):
    """The least that is `Counted`."""

    is_npc: bool
    player_id: UUID | None
    counters: Mapping[str, int]
    maximums: Mapping[str, int]
    peaks: Mapping[str, int]


@dataclass(frozen=True)
class Counter:
    key: str
    name: str
    stops_at_zero: bool = False
    is_health: bool = False  # At 0 a character is down. A campaign has at most one such counter.
    tells_word: bool = False  # Whether players get a word for the health of an NPC in a fight.

    def is_named_with(self, words: frozenset[str]) -> bool:
        """Whether its name has one of these folded words, as `Gold pieces` has `gold`."""
        return not words.isdisjoint(re.findall(r"\w+", fold(self.name)))

    def value(self, character: Counted) -> int:
        return character.counters.get(self.key, 0)

    def full(self, character: Counted) -> int:
        """Its maximum, or else the most that it has been. 0 if it was never filled in."""
        peak = character.peaks.get(self.key, 0)
        return character.maximums.get(self.key) or max(peak, self.value(character))

    def is_filled_in(self, character: Counted) -> bool:
        return bool(self.value(character) or self.full(character))

    def bounded(self, character: Counted, total: int) -> int:
        """One that was below 0 before it stopped there goes no lower, and does not jump."""
        if self.stops_at_zero:
            total = max(total, min(self.value(character), 0))
        return min(total, character.maximums.get(self.key, total))

    def word(self, character: Counted) -> str:
        """Nothing for one who has never had any: an empty box on a sheet fells nobody."""
        value, full = self.value(character), self.full(character)
        if not full:
            return ""
        if value <= 0:
            return DOWN
        if value >= full:
            return UNHURT
        return HURT if 2 * value > full else BADLY_HURT


def read_counters(entries: list[dict[str, Any]]) -> dict[str, Counter]:
    """By key. An entry has a setting only once a GM has chosen it."""
    chosen = (each for each in entries if each.get("is_health"))
    guessed = (
        each
        for each in entries
        if "is_health" not in each and NAMES_OF_HEALTH & {each["key"], fold(each["name"])}
    )
    health = next(chosen, None) or next(guessed, None)
    return {each["key"]: replace(Counter(**each), is_health=each is health) for each in entries}


def counter_labelled(
    label: str, counters: list[dict[str, Any]], traits: list[dict[str, Any]]
) -> str:
    """The key of the counter that a change from 0.1.0 moved, if its label leaves no doubt.

    A key is made from a counter's first name, and so finds one that was renamed since.
    """
    key = free_key(label, "", ())
    meant = [each["key"] for each in counters if each["name"] == label or each["key"] == key]
    return meant[0] if len(meant) == 1 and all(each["name"] != label for each in traits) else ""
