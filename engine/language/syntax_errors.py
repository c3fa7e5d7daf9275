"""Says in a player's words why the grammar stopped."""

import re

from lark import UnexpectedInput, UnexpectedToken

from engine.language.errors import Fix, PlacedError
from engine.language.limits import FACES_ALLOWED

MORE_DICE = re.compile(r"(?<!\w)[0-9]*[dwкд](?:[0-9]+|%|f\b)", re.IGNORECASE)
AFTER_VERSUS = re.compile(r"(vs\.?|versus)(\s*[ad]c)?\s*\Z", re.IGNORECASE)
NO_SIGN = "expected + or − before more dice"

_AFTER_AN_OPERAND = re.compile(r"[\w%!)\]}\"“”]\Z")
_OPERATOR_WORD = re.compile(r"(?:\b(?:and|or|not|vs|versus)|\A\W(?:r|roll)|\A[0-9\s]+x)\Z", re.I)
_AFTER_AN_EDGE = re.compile(r"(?<![\w@])(adv(?:antage)?|dis(?:adv(?:antage)?)?)\s*\Z", re.I)
_WORD = re.compile(r"[^\W\d]\w*")


def explained(error: UnexpectedInput, text: str, start: str) -> PlacedError:
    is_at_the_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    at = len(text) if is_at_the_end else error.pos_in_stream or 0
    before = text[:at].strip()
    if text[at - 1 : at + 1] in ("=>", "=<"):
        meant = f"{text[at]}="
        return PlacedError("the = comes second", at - 1, Fix(at - 1, at + 1, meant))
    if _AFTER_AN_OPERAND.search(before) and not _OPERATOR_WORD.search(before):
        return _after_an_operand(text, at, start)
    return _for_want_of_an_operand(text, at, start)


def _for_want_of_an_operand(text: str, at: int, start: str) -> PlacedError:
    rest = text[at:]
    if start != "notation" and rest.startswith("@"):
        return PlacedError("a rulebook’s names are written without @", at)
    if start != "notation":
        return PlacedError("expected a number or a name", at)
    if rest.startswith("@"):
        return PlacedError('expected a name, such as @Agility or @"First aid"', at)
    if not rest and AFTER_VERSUS.search(text):
        return PlacedError("expected the number to reach, as in 1d20 vs 15", at)
    if not text[:at].strip():
        if inline := re.fullmatch(r"\[\[(.+)\]\]\s*", rest):
            return PlacedError("type only the dice", at, Fix(at, len(text), inline[1]))
        if command := re.match(r"[/!]\w+", rest):
            return PlacedError(f"“{command[0]}” is not known here; type only the dice", at)
        if rest.startswith(("d", "D")):
            return PlacedError(FACES_ALLOWED, at + 1)
    elif (word := _WORD.match(rest)) and len(word[0]) > 1:
        problem = "expected dice, a number, or a name from the sheet"
        return PlacedError(problem, at, Fix(at, at, "@"))
    return PlacedError("expected dice such as 2d6, or a number", at)


def _after_an_operand(text: str, at: int, start: str) -> PlacedError:
    before, rest = text[:at], text[at:]
    unclosed = _unclosed(before)
    if start == "formula" and MORE_DICE.match(rest) and not before[-1].isspace():
        return PlacedError("dice are thrown under “dice”; here, use their name", at)
    if re.match(r"[dwкд](?!\w)", rest, re.IGNORECASE):
        return PlacedError(FACES_ALLOWED, at + 1)
    if start == "notation" and re.match("[-+−]", rest) and (edge := _AFTER_AN_EDGE.search(before)):
        return PlacedError(f"“{edge[1]}” follows the whole sum, as in 1d20+5 {edge[1]}", at)
    if re.match(r"[.,][0-9]", rest) and before[-1].isdigit():
        return PlacedError("numbers are whole, with no point or comma; to halve, use /2", at)
    if re.match(r"x\s*[0-9(]", rest, re.IGNORECASE):
        return PlacedError("the sign for times is *", at, Fix(at, at + 1, "*"))
    if rest.startswith("["):
        return PlacedError("a part takes one label, in square brackets, as in 2d6[fire]", at)
    if start != "notation" and re.match("[<>=≤≥≠]|!=", rest):
        return PlacedError("compare two things at a time, and join those with “and”", at)
    if start != "notation" and rest.startswith(("&", "|")):
        return PlacedError("conditions are joined with the words “and” and “or”", at)
    if rest.startswith((")", "}")) and not unclosed:
        return PlacedError("this closes a bracket that was not opened", at)
    if unclosed and (not rest or rest[0] in ")}#" or _WORD.match(rest)):
        return PlacedError(f"expected “{unclosed}”", at)
    if start == "notation" and (word := _WORD.match(rest)) and not MORE_DICE.match(rest):
        return PlacedError(f"“{word[0]}” is not understood here; a modifier follows dice", at)
    if start == "notation" and MORE_DICE.match(rest):
        return PlacedError(NO_SIGN, at, Fix(at, at, "+ " if before[-1].isspace() else "+"))
    other = "# before a label" if start == "notation" else "another sign"
    return PlacedError(f"expected + or −, or {other}", at)


def _unclosed(text: str) -> str:
    """The bracket that would close the last one left open."""
    wanted = []
    for character in text:
        if character in "({":
            wanted.append(")" if character == "(" else "}")
        elif character in ")}" and wanted:
            wanted.pop()
    return wanted[-1] if wanted else ""
