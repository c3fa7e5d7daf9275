"""A roll's JSON. Its parts are R for dice, G a group, C a comment, M maths and L a label."""

import json
from collections.abc import Iterator
from typing import Any

from bridges.logs.formats.plain_text import plain_text
from bridges.logs.formats.roll20.errors import NO_TOTAL, MessageError
from bridges.logs.formats.roll20.wording import LARGEST_TOTAL, InlineRoll
from scenes.posts.told import ToldDie, ToldRoll

# These add to a face or take from it, so what is shown is not what a fair die would show.
ALTERING = ("compounding", "penetrating")

Part = dict[str, Any]


def typed_roll(source: str, typed: str) -> tuple[ToldRoll, str]:
    """The result of a `/roll`, and the rows that it drew from tables."""
    try:
        result = json.loads(source, strict=False)
    except ValueError:
        result = None
    if not isinstance(result, dict):
        raise MessageError("Its roll is damaged.")
    roll, rows = _roll(typed, result)
    if roll.total is None and not rows:
        raise MessageError(NO_TOTAL)
    return roll, "\n".join(rows)


def inline_rolls(entries: object) -> dict[int, InlineRoll]:
    """By their numbers. One that is damaged is not worth its message, and shows as `?`."""
    if not isinstance(entries, list):
        return {}
    return {
        number: _inline_roll(entry["expression"], entry["results"])
        for number, entry in enumerate(entries)
        if isinstance(entry, dict)
        and isinstance(entry.get("expression"), str)
        and isinstance(entry.get("results"), dict)
    }


def _inline_roll(typed: str, result: Part) -> InlineRoll:
    roll, rows = _roll(typed, result)
    if rows and not roll.total:  # Rows of words add up to 0, and Roll20 shows the first instead.
        return InlineRoll(ToldRoll(roll.formula, None, roll.dice, roll.label), rows[0])
    return InlineRoll(roll, "?" if roll.total is None else str(roll.total))


def _roll(typed: str, result: Part) -> tuple[ToldRoll, list[str]]:
    parts = _objects(result.get("rolls"))
    comments = (part.get("text") for part in parts if part.get("type") == "C")
    comment = "".join(text for text in comments if isinstance(text, str)).strip()
    formula = typed.strip().removesuffix(comment).rstrip("\\ ")
    dice, rows = [], []
    for part, thrown, is_dropped in _thrown(parts, is_dropped=False):
        if isinstance(row := thrown.get("tableItem"), dict):
            rows.append(plain_text(str(row.get("name", ""))).text)
        elif type(thrown.get("v")) is int:
            dice.append(ToldDie(_sides(part), thrown["v"], is_dropped))
    return ToldRoll(formula, _total(result.get("total")), tuple(dice), comment), rows


def _thrown(parts: list[Part], *, is_dropped: bool) -> Iterator[tuple[Part, Part, bool]]:
    """Each die's result, with the part that threw it and whether it was dropped."""
    for part in parts:
        results = _objects(part.get("results"))
        if part.get("type") == "R":
            for result in results:
                yield part, result, is_dropped or bool(result.get("d"))
        elif part.get("type") == "G" and isinstance(members := part.get("rolls"), list):
            # `{1d8, 1d6}kh1` drops whole members. `{3d6}kh1` has one, whose dice say so themselves.
            dropped = {place for place, result in enumerate(results) if result.get("d")}
            for place, member in enumerate(members):
                is_left_out = len(members) > 1 and place in dropped
                yield from _thrown(_objects(member), is_dropped=is_dropped or is_left_out)


def _sides(part: Part) -> int:
    sides, modifiers = part.get("sides"), part.get("mods")
    is_altered = isinstance(modifiers, dict) and any(name in modifiers for name in ALTERING)
    is_plain = not (is_altered or part.get("fate") or part.get("table"))
    return sides if type(sides) is int and is_plain else 0


def _total(total: object) -> float | None:
    if isinstance(total, bool) or not isinstance(total, int | float):
        return None
    return total if abs(total) < LARGEST_TOTAL else None


def _objects(entries: object) -> list[Part]:
    if not isinstance(entries, list):
        return []
    return [entry for entry in entries if isinstance(entry, dict)]
