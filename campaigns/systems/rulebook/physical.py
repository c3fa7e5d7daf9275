"""Physical dice for a rulebook's test: which to pick up, and how they are typed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from engine.dice import FATE, Draw, name_of, numbers_on
from engine.language import DiceError, Die, Node, Thrower, rewritten, tree, walk
from engine.notation import read_dice
from engine.rulebooks import Inputs, Rulebook, Test

NO_DICE = "none"
EXAMPLE_LENGTH = 4


def read(test: Test, text: str) -> list[int]:
    """A d10 and a d100 show their highest number as 0. Where a test has both, the d100 leads."""
    if text.strip().casefold() == NO_DICE:
        return []
    dice, kinds = read_dice(text), {part.faces for part in _parts(test)}
    ten, hundred, fate = (tree.Number(faces) in kinds for faces in (10, 100, FATE))
    if fate or not (ten or hundred):
        return dice
    first, later = 100 if hundred else 10, 10 if ten else 100
    return [die or (later if place else first) for place, die in enumerate(dice)]


def hint(test: Test, inputs: Inputs) -> str:
    """Such as `d6, then 2d10`."""
    parts = [list(part) for _, part in groupby(_first_dice(test, inputs), lambda die: die.part)]
    names = ", then ".join(f"{len(p) if len(p) > 1 else ''}{name_of(p[0].faces)}" for p in parts)
    modifiers = (modifier for part in _parts(test) for modifier in part.modifiers)
    if names and any(isinstance(each, tree.Explode | tree.Reroll) for each in modifiers):
        if len(parts) == 1:
            return f"{names}, then any extra dice"
        return f"{names}, with any extra dice after their own group"
    return names or NO_DICE


def example(book: Rulebook, test: Test) -> str:
    with suppress(DiceError):
        dice = _first_dice(test, book.usual_inputs(test))[:EXAMPLE_LENGTH]
        if dice:
            return " ".join(str(die.value) for die in dice)
    return "4 2"


def faces_asked(test: Test, inputs: Inputs, dice: Sequence[int]) -> list[int]:
    """For dice that do not fit: all that the test takes, if those that are missing add none."""
    asked: list[int] = []

    def draw(faces: int) -> int:
        place = len(asked)
        asked.append(faces)
        fits = place < len(dice) and dice[place] in numbers_on(faces)
        return dice[place] if fits else _middle(faces)

    _throw(list(test.dice.values()), test, inputs, draw)
    return asked


def _first_dice(test: Test, inputs: Inputs) -> tuple[Die, ...]:
    """Before any explodes or is rerolled."""

    def plain(node: Node) -> Node | None:
        return replace(node, modifiers=()) if isinstance(node, tree.Dice) else None

    return _throw([rewritten(group, plain) for group in test.dice.values()], test, inputs, _middle)


def _throw(groups: list[Node], test: Test, inputs: Inputs, draw: Draw) -> tuple[Die, ...]:
    """Without the values, which made-up dice could make impossible."""
    thrower = Thrower(draw, test.known(inputs))
    for group in groups:
        thrower.value(group)
    return thrower.dice


def _middle(faces: int) -> int:
    numbers = numbers_on(faces)
    return numbers[(len(numbers) - 1) // 2]


def _parts(test: Test) -> Iterator[tree.Dice]:
    nodes = (node for group in test.dice.values() for node in walk(group))
    return (node for node in nodes if isinstance(node, tree.Dice))
