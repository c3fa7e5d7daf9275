"""Reads what follows dice, in the spellings of the tools that people come from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from lark import Token

from engine.language.errors import Fix, PlacedError
from engine.language.limits import MAX_MODIFIERS
from engine.language.tokens import comparison_in, number_in, start_of
from engine.language.tree import (
    Bound,
    Counting,
    Explode,
    Keep,
    Match,
    Modifier,
    Node,
    Number,
    Reroll,
)

# Whether it takes the highest, and whether it drops them.
KEEPS = {
    "k": (True, False),
    "kh": (True, False),
    "kl": (False, False),
    "d": (False, True),
    "dl": (False, True),
    "pl": (False, True),
    "dh": (True, True),
    "ph": (True, True),
}
EXPLOSIONS: dict[str, Literal["!", "!!", "!p"]] = {
    "!": "!",
    "x": "!",
    "e": "!",
    "!!": "!!",
    "!p": "!p",
}
REROLLS = ("ro", "rr", "r")
MINIMUMS = ("mi", "min")
SUCCESSES = ("", "cs")
FAILURES = "f"

# The longest spelling first. `!pl1` is an explosion and then `pl1`.
_WORD = re.compile(r"!p(?![hl])|!!?|[kdp][hl]|r[or]?|min?|max?|cs|[kdxef]")
_TOKEN = re.compile(r"(?P<letters>(?:[^\W0-9]|!)*)\s*(?P<comparison>[<>=≤≥]*)\s*(?P<number>.*)")


@dataclass(slots=True)
class _Spelling:
    word: str
    start: int
    end: int
    comparison: str = ""
    number: Number | None = None
    bracket: Node | None = None


def read_modifiers(
    written: Sequence[Token | Node],
) -> tuple[tuple[Modifier, ...], Counting | None]:
    """`written` holds each modifier's token, followed by its number if that is in brackets."""
    modifiers: list[Modifier] = []
    counting = None
    for place, each in enumerate(_spellings(written)):
        if place == MAX_MODIFIERS:
            raise PlacedError(f"dice take at most {MAX_MODIFIERS} modifiers", each.start)
        if each.word in SUCCESSES or each.word == FAILURES:
            counting = _counting(each, counting)
        elif counting:
            problem = f"the dice are counted last, so put “{each.word}” first, as in 8d10!cs>=7"
            raise PlacedError(problem, each.start)
        elif modifiers:
            _append(modifiers, _modifier(each))
        else:
            modifiers.append(_modifier(each))
    return tuple(modifiers), counting


def _spellings(written: Sequence[Token | Node]) -> Iterator[_Spelling]:
    for token, following in pairwise([*written, None]):
        if not isinstance(token, Token):
            continue
        start, found = start_of(token), _TOKEN.fullmatch(token)
        assert found
        letters = found["letters"].lower()
        *bare, last = _WORD.findall(letters) or [""]
        if "".join([*bare, last]) != letters:
            raise PlacedError(f"“{found['letters']}” is not a modifier that is known here", start)
        if last in KEEPS and found["comparison"]:  # `2d20kh>=15` keeps one, and counts it.
            bare, last = [*bare, last], ""
        at = start
        for word in bare:
            yield _Spelling(word, at, at := at + len(word))
        digits = found["number"]
        number = number_in(digits, start + found.start("number")) if digits else None
        bracket = following if isinstance(following, Node) else None
        if bracket and (number or last not in KEEPS):
            problem = "only keeping and dropping take a number in brackets, as in 4d6kh(1+2)"
            raise PlacedError(problem, bracket.at)
        yield _Spelling(last, at, start + len(token), found["comparison"], number, bracket)


def _modifier(spelling: _Spelling) -> Modifier:
    word, start, end, number = spelling.word, spelling.start, spelling.end, spelling.number
    if word in EXPLOSIONS:
        if word == "x" and number and not spelling.comparison:
            problem = f"“x{number.value}” multiplies in some tools and explodes in others"
            fixes = (Fix(start, end, f"{sign}{number.value}") for sign in "*!")
            raise PlacedError(problem, start, *fixes)
        return Explode((_match(spelling),) if number else (), EXPLOSIONS[word], start)
    if word in REROLLS:
        if word == "r":
            problem = "“r” rerolls once in some tools and for ever in others"
            rest = "" if number else "1"
            fixes = (Fix(start, start + 1, each + rest) for each in ("ro", "rr"))
            raise PlacedError(problem, start, *fixes)
        return Reroll((_match(spelling),), word == "ro", start)
    if word in KEEPS:
        return Keep(spelling.bracket or number or Number(1, at=start), *KEEPS[word])
    if spelling.comparison or not number:
        raise PlacedError(f"“{word}” takes a number, as in {word}2", start)
    return Bound(number.value, is_minimum=word in MINIMUMS)


def _match(spelling: _Spelling) -> Match:
    word, start, end = spelling.word, spelling.start, spelling.end
    if not spelling.number:
        raise PlacedError(f"“{word}” takes a number, as in {word}1 or {word}<=2", start)
    comparison, number = comparison_in(spelling.comparison or "="), spelling.number.value
    if comparison in ("<", ">"):
        raise unclear_comparison(comparison, number, start + len(word), end)
    return Match(comparison, number, (start + len(word), end))


def unclear_comparison(sign: str, number: int, start: int, end: int) -> PlacedError:
    beyond = number + 1 if sign == ">" else number - 1
    fixes = (Fix(start, end, f"{sign}={each}") for each in (number, beyond))
    problem = f"“{sign}{number}” includes {number} in some tools and not in others"
    return PlacedError(problem, start, *fixes)


def _counting(spelling: _Spelling, so_far: Counting | None) -> Counting:
    match = _match(spelling)
    if spelling.word in SUCCESSES:
        if so_far:
            problem = "these dice are already counted; to set a target, use “vs”"
            raise PlacedError(problem, spelling.start)
        whole = replace(match, span=(spelling.start, spelling.end))
        return Counting(whole, is_bare=not spelling.word)
    if not so_far or so_far.failure:
        raise PlacedError("“f” comes once, after what to count, as in 8d10>=7f1", spelling.start)
    return replace(so_far, failure=match)


def _append(modifiers: list[Modifier], new: Modifier) -> None:
    """`rr1rr2` and `e5e6` are each one modifier. A second chain would get round the first's cap."""
    match modifiers[-1], new:
        case Reroll(once=False) as last, Reroll(once=False):
            modifiers[-1] = replace(last, on=last.on + new.on)
        case Explode() as last, Explode() if last.on and new.on and last.style == new.style:
            modifiers[-1] = replace(last, on=last.on + new.on)
        case _, Explode() if any(isinstance(each, Explode) for each in modifiers):
            raise PlacedError("dice explode in one way only, such as !, !! or !>=5", new.at)
        case _, Reroll(once=False) if any(
            isinstance(each, Reroll) and not each.once for each in modifiers
        ):
            raise PlacedError("put each “rr” next to the other, as in rr1rr2", new.at)
        case _:
            modifiers.append(new)
