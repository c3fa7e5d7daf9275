"""What can be told from a formula as it was typed. A drawn page has nothing else to go by."""

import re

LABEL = re.compile(r"\[[^\[\]]*\]")
# One that comes before its term, so the space after it begins no comment.
LEADING_LABEL = re.compile(r"(^|[-+*/%({,] ?)((?:\[_*\] ?)++)")
# A space with no operator on either side of it.
COMMENT = re.compile(
    r"""
    (?<![-+*/%({,])[ ]
    (?! [\[)},] | (?:[-+*/%][ ]?){1,4} (?:[\d.({\[]|d[\dF(]|floor|ceil|round|abs) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Its modifiers are part of it, so that the `d1` of `4d6d1` is not taken for another die.
TERM = re.compile(
    r"(?<![a-z}\d])(\d*+)(?:d(\d{1,9}|f|(?=\())([a-z\d!<>=]*)|t\[)", re.IGNORECASE | re.ASCII
)
# These add to a face or take from it, so what is shown is not what a fair die would show.
ALTERING = re.compile(r"![!p]", re.IGNORECASE)


def split_comment(typed: str) -> tuple[str, str]:
    """`1d20 + 2 to hide` as its formula and its comment."""
    typed = " ".join(typed.split())
    bare = LEADING_LABEL.sub(lambda found: found[1] + "(" * len(found[2]), without_labels(typed))
    if gap := COMMENT.search(bare):
        return typed[: gap.start()], typed[gap.end() :].lstrip("\\ ")
    return typed, ""


def sides_of_terms(formula: str) -> list[int]:
    """For each handful of dice in turn, as a `ToldDie` has them."""
    return [
        int(sides) if sides.isdecimal() and not ALTERING.search(modifiers) else 0
        for count, sides, modifiers in TERM.findall(without_labels(formula))
        if count != "0"
    ]


def without_labels(typed: str) -> str:
    """With what is in square brackets blanked out, and everything else in its place."""
    return LABEL.sub(lambda label: "[".ljust(len(label[0]) - 1, "_") + "]", typed)
