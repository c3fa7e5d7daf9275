"""What has been worked out is kept, up to a size in bytes."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import zip_longest
from threading import Lock
from typing import Any, TypeVar

from engine.chances.budget import spend, spent

ENTRY_BYTES = 1_000  # For a key, and what any value takes.

T = TypeVar("T")


class Cache:
    """Two generations, so that reading takes no lock. What is used moves to the younger one."""

    def __init__(self, max_bytes: int) -> None:
        self._room = max_bytes // 2
        self._lock = Lock()
        self.clear()

    def clear(self) -> None:
        self._young: dict[Hashable, tuple[Any, int]] = {}
        self._old: dict[Hashable, tuple[Any, int]] = {}
        self._used = 0

    def get(self, key: Hashable) -> Any:
        if entry := self._young.get(key):
            return entry[0]
        if entry := self._old.get(key):
            self.put(key, *entry)
            return entry[0]
        return None

    def put(self, key: Hashable, value: object, size: int) -> None:
        if size > self._room:
            return
        with self._lock:
            if self._used + size > self._room:
                self._old, self._young, self._used = self._young, {}, 0
            self._young[key] = value, size
            self._used += size


# Apart, so that one large distribution does not push out the odds of a whole campaign's tests.
WEIGHTS = Cache(4_000_000)
OUTCOMES = Cache(2_000_000)


def forget() -> None:
    WEIGHTS.clear()
    OUTCOMES.clear()


def remembered(key: Hashable, work: Callable[[], dict[T, int]], key_bytes: int = 0) -> dict[T, int]:
    """Weights that are found cost what they did at first, so the cache never decides an answer."""
    found: tuple[dict[T, int], int] | None = WEIGHTS.get(key)
    if found:
        spend(found[1])
        return found[0]
    before = spent()
    weights = work()
    WEIGHTS.put(key, (weights, spent() - before), key_bytes + bytes_of(weights))
    return weights


def bytes_of(weights: Mapping[Any, int]) -> int:
    """At most. The results are numbers, or rows of numbers and of groups of dice."""
    each = 110 + max(weights.values()).bit_length() // 7
    if type(next(iter(weights))) is tuple:
        columns = zip_longest(*weights)
        each += sum([24 + 16 * most_dice(column) for column in columns])
    return ENTRY_BYTES + each * len(weights)


def most_dice(column: Iterable[object]) -> int:
    return max([len(each) for each in set(column) if type(each) is tuple], default=0)
