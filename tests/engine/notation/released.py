"""`engine.notation` exactly as 0.1.0 released it, to hold today's against."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from engine.dice import check

MAX_LENGTH = 200
MAX_DICE = 100
MAX_FACES = 1000
MAX_NUMBER = 1_000_000

SIGNS = re.compile(r"\s*((?:[-+−]\s*){0,2})")
PART = re.compile(
    r"(?:(?P<count>[0-9]*)d(?P<faces>%|[0-9]*)(?:k(?P<end>[hl])(?P<keep>[0-9]+))?"
    r"|(?P<number>[0-9]+))\s*",
    re.IGNORECASE,
)


class NotationError(ValueError):
    """Says what is wrong, and where. `position` counts characters from 0."""

    def __init__(self, problem: str, text: str, position: int) -> None:
        rest = text[position : position + 12].strip()
        place = f"character {position + 1} (“{rest}”)" if rest else "the end"
        super().__init__(f"At {place}: {problem}.")
        self.position = position


@dataclass(frozen=True)
class Pool:
    count: int
    faces: int
    keep: int
    keep_lowest: bool
    sign: int

    def __str__(self) -> str:
        keep = f"k{'l' if self.keep_lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{self.count}d{self.faces}{keep}"


@dataclass(frozen=True)
class Die:
    faces: int
    value: int
    dropped: bool


@dataclass(frozen=True)
class Result:
    dice: tuple[Die, ...]
    total: int


@dataclass(frozen=True)
class Expression:
    parts: tuple[Pool | int, ...]

    def __str__(self) -> str:
        signed = (
            f"{'−' if part < 0 else '+'} {abs(part)}"
            if isinstance(part, int)
            else f"{'−' if part.sign < 0 else '+'} {part}"
            for part in self.parts
        )
        return " ".join(signed).removeprefix("+ ")

    @property
    def faces(self) -> list[int]:
        """The number of faces of every die to draw, in order."""
        pools = (part for part in self.parts if isinstance(part, Pool))
        return [pool.faces for pool in pools for _ in range(pool.count)]

    def resolve(self, dice: Sequence[int]) -> Result:
        if len(dice) != len(self.faces):
            raise ValueError(f"{self} takes {len(self.faces)} dice, not {len(dice)}.")
        unread = iter(dice)
        shown: list[Die] = []
        total = 0
        for part in self.parts:
            if isinstance(part, int):
                total += part
                continue
            pool = _read_pool(part, list(islice(unread, part.count)))
            total += part.sign * sum(die.value for die in pool if not die.dropped)
            shown += pool
        return Result(tuple(shown), total)


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"dice are limited to {MAX_LENGTH} characters", text, MAX_LENGTH)
    parts: list[Pool | int] = []
    position = dice = 0
    while position < len(text) or not parts:
        signs = SIGNS.match(text, position)
        assert signs  # The pattern also matches nothing.
        if parts and not signs[1]:
            raise NotationError("expected + or −", text, signs.end())
        found = PART.match(text, signs.end())
        if not found:
            raise NotationError("expected dice such as 2d6, or a number", text, signs.end())
        part = _read_part(found, sign=(-1) ** len(re.findall("[-−]", signs[1])))
        dice += part.count if isinstance(part, Pool) else 0
        if dice > MAX_DICE:
            raise NotationError(f"a roll is limited to {MAX_DICE} dice", text, found.start())
        parts.append(part)
        position = found.end()
    if not dice:
        raise NotationError("there are no dice to roll; try 2d6+3", text, 0)
    return Expression(tuple(parts))


def _read_part(found: re.Match[str], sign: int) -> Pool | int:
    def number(group: str, value: int, highest: int, problem: str) -> int:
        if not 1 <= value <= highest:
            raise NotationError(problem, found.string, found.start(group))
        return value

    if found["number"]:
        if int(found["number"]) > MAX_NUMBER:
            raise NotationError(f"a number is at most {MAX_NUMBER:,}", found.string, found.start())
        return sign * int(found["number"])
    count = number("count", int(found["count"] or 1), MAX_DICE, f"roll 1 to {MAX_DICE} dice")
    sides = 100 if found["faces"] == "%" else int(found["faces"] or 0)
    faces = number("faces", sides, MAX_FACES, f"a die has 1 to {MAX_FACES:,} faces")
    keep = number("keep", int(found["keep"] or count), count, f"keep 1 to {count} of these dice")
    return Pool(count, faces, keep, found["end"] in ("l", "L"), sign)


def _read_pool(pool: Pool, values: list[int]) -> list[Die]:
    check(values, count=pool.count, faces=pool.faces)
    ranked = sorted(range(pool.count), key=values.__getitem__, reverse=not pool.keep_lowest)
    dropped = set(ranked[pool.keep :])
    return [Die(pool.faces, value, index in dropped) for index, value in enumerate(values)]
