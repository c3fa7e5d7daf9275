"""One cache for all odds, and for the tables on the way to them, bounded by its size in bytes."""

from collections.abc import Callable, Hashable, Mapping
from threading import Lock
from typing import Any, TypeVar

from engine.chances.budget import spend, spent

MAX_BYTES = 6_000_000
ENTRY_BYTES = 1_500  # A key, and what any value takes.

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


CACHE = Cache(MAX_BYTES)


def remembered(key: Hashable, work: Callable[[], dict[T, int]], key_bytes: int = 0) -> dict[T, int]:
    """Weights that are found cost what they did at first, so the cache never decides an answer."""
    weights: dict[T, int]
    if found := CACHE.get(key):
        weights, steps = found
        spend(steps)
        return weights
    before = spent()
    weights = work()
    CACHE.put(key, (weights, spent() - before), key_bytes + bytes_of(weights))
    return weights


def bytes_of(weights: Mapping[Any, int]) -> int:
    each = 80 + max(weights.values(), default=0).bit_length() // 7
    return ENTRY_BYTES + each * len(weights) + sum(map(_bytes_of_result, weights))


def _bytes_of_result(result: object) -> int:
    if type(result) is not tuple:
        return 32
    return 48 + sum([48 + 8 * len(each) if type(each) is tuple else 24 for each in result])
