"""A Foundry `Roll`, as its `toJSON` wrote it."""

import json
from collections.abc import Iterator
from typing import Any

from scenes.posts.told import ToldDie, ToldRoll

# Where a roll or a term keeps others: brackets, functions, pools, and the count in `(1d4)d6`.
NESTED = ("_number", "_faces", "roll", "rolls", "terms", "dice")
UNNUMBERED = ("FateDie", "Coin")  # Their faces run from −1 and from 0.


def told_roll(source: object) -> ToldRoll | None:
    """None if it was never thrown. A `ValueError` if it is no roll."""
    roll = json.loads(source, strict=False) if isinstance(source, str) else source
    if not isinstance(roll, dict) or not isinstance(roll.get("formula"), str):
        raise ValueError("A roll has a formula.")
    total = roll.get("total")
    if total is None and roll.get("evaluated") is False:
        return None
    if isinstance(total, bool) or not isinstance(total, int | float):
        total = None
    return ToldRoll(roll["formula"], total, tuple(_dice_in(roll)), _label_of(roll))


def _label_of(roll: dict[str, Any]) -> str:
    """What tells it from its message's other rolls: its own flavour, or its kind of damage."""
    options = roll.get("options")
    if not isinstance(options, dict):
        return ""
    label = options.get("type") if roll.get("class") == "DamageRoll" else None
    label = label or options.get("flavor")
    return label if isinstance(label, str) else ""


def _dice_in(part: object) -> Iterator[ToldDie]:
    """Systems rename the classes, so a die is whatever has faces and results."""
    if isinstance(part, list):
        for each in part:
            yield from _dice_in(each)
    elif isinstance(part, dict):
        is_thrown = isinstance(part.get("results"), list)
        if is_thrown and "faces" not in part and isinstance(part.get("rolls"), list):
            yield from _pooled(part["rolls"], part["results"])
            return
        for name in NESTED:
            if inner := part.get(name):
                yield from _dice_in(inner)
        if is_thrown and "faces" in part:
            yield from _thrown(part)


def _pooled(rolls: list[Any], results: list[Any]) -> Iterator[ToldDie]:
    """A pool such as `{1d8, 1d6}kh` drops whole rolls, and says so in its own results."""
    for position, roll in enumerate(rolls):
        is_dropped = position < len(results) and _is_dropped(results[position])
        for die in _dice_in(json.loads(roll) if isinstance(roll, str) else roll):
            yield die._replace(is_dropped=True) if is_dropped else die


def _thrown(term: dict[str, Any]) -> Iterator[ToldDie]:
    faces = term["faces"]
    sides = faces if type(faces) is int and term.get("class") not in UNNUMBERED else 0
    for result in term["results"]:
        if isinstance(result, dict) and type(result.get("result")) is int:
            yield ToldDie(sides, result["result"], _is_dropped(result))


def _is_dropped(result: object) -> bool:
    return isinstance(result, dict) and (
        result.get("active") is False or result.get("discarded") is True
    )
