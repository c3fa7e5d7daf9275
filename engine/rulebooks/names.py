"""What a GM may call the things that formulas refer to."""

from collections.abc import Iterable
from itertools import product

from engine.language import is_name
from engine.rulebooks import limits
from engine.rulebooks.mistakes import quoted
from engine.rulebooks.parts import MODIFIER, RATING
from engine.rulebooks.sections import KEY, Field

TAKEN_IN_FORMULAS = frozenset({RATING, MODIFIER, "other", "and", "or", "not"})
# The site keeps a test's choices beside these.
TAKEN_FROM_CHOICES = frozenset({"test", "saved"})
# And it files a side under the list that it picked from, or else under one of these.
TAKEN_FROM_LISTS = TAKEN_FROM_CHOICES | {"free", "number", "plain"}


def formula_name(field: Field) -> str:
    """The name of some dice, or of a value."""
    name = field.key()
    if name in TAKEN_IN_FORMULAS:
        field.refuse(f"{quoted(name)} already means something in a formula. Choose another name.")
    elif KEY.fullmatch(name) and not is_name(name):
        field.refuse(
            f"A formula could not use {quoted(name)}. Start it with a letter, and join its "
            "words with an underscore."
        )
    return name.lower()  # As formulas read it, so that a capital is one mistake and not many.


def input_key(field: Field, taken: frozenset[str]) -> str:
    """The key of a list or of a choice."""
    key = formula_name(field)
    if key in taken:
        field.refuse(f"The site itself uses the key {quoted(key)}. Choose another.")
    elif is_name(key) and not is_name(key, among_dice=True):
        field.refuse(f"{quoted(key)} would be read as dice. Choose a key that starts otherwise.")
    return key


def check_apart_from_picks(field: Field, lists: Iterable[str]) -> None:
    """The second pick from the list `skill` has the key `skill_2`, so nothing else may."""
    for key, nth in product(lists, range(2, limits.PICKS + 1)):
        if field.value == f"{key}_{nth}":
            field.refuse(
                f"The site uses {quoted(field.value)} for another pick from {quoted(key)}. "
                "Choose another key."
            )
