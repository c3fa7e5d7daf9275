"""A short cut for what most rolls are: a sum such as `4d6kh3+2` or `8d6e6`.

It is several times quicker than the grammar, which a process then need not even build. It gives
what the grammar would, and leaves to it every text that is anything more, or is wrong.
"""

import re

from lark import Token

from engine.language import PlacedError
from engine.language.checks import check_dice
from engine.language.limits import MAX_DICE, MAX_FACES, MAX_NUMBER
from engine.language.modifiers import read_modifiers
from engine.language.tree import Dice, Negative, Number
from engine.notation.parts import Part, Pool, part_of

SIGNS = re.compile(r"\s*((?:[-+−]\s*){0,2})")
PART = re.compile(
    r"(?:(?P<count>[0-9]*)d(?P<faces>%|[0-9]*)(?:k(?P<end>[hl])(?P<keep>[0-9]+))?"
    r"|(?P<number>[0-9]+))\s*",
    re.IGNORECASE,
)
_MODIFIER = re.compile(r"(?<!\s)[a-z!]+[0-9]*")


def plain_sum(text: str) -> tuple[Part, ...] | None:
    parts: list[Part] = []
    position = dice = 0
    while position < len(text):
        signs = SIGNS.match(text, position)
        if not signs or (parts and not signs[1]) or not (found := PART.match(text, signs.end())):
            return None
        part: Part | None = _part(found, (-1) ** (signs[1].count("-") + signs[1].count("−")))
        position = found.end()
        if isinstance(part, Pool):
            dice += part.count
            if not found["keep"] and (modifier := _MODIFIER.match(text, position)):
                part, position = _modified(part, modifier[0]), modifier.end()
        if part is None:
            return None
        parts.append(part)
    return tuple(parts) if 1 <= dice <= MAX_DICE else None


def _part(found: re.Match[str], sign: int) -> Pool | int | None:
    if found["number"]:
        return sign * number if (number := int(found["number"])) <= MAX_NUMBER else None
    count = int(found["count"] or 1)
    faces = 100 if found["faces"] == "%" else int(found["faces"] or 0)
    keep = int(found["keep"] or count)
    if 1 <= keep <= count and 1 <= faces <= MAX_FACES and faces != 66:
        return Pool(count, faces, keep, found["end"] in ("l", "L"), sign)
    return None


def _modified(pool: Pool, spelling: str) -> Part | None:
    try:
        modifiers, counting = read_modifiers([Token("MODIFIER", spelling)])
        check_dice(dice := Dice(Number(pool.count), Number(pool.faces), modifiers))
    except PlacedError:
        return None
    return None if counting else part_of(Negative(dice) if pool.sign < 0 else dice)
