"""Checks a test's formulas: that they parse, use names they may, and make the right kind."""

import re
from collections.abc import Callable, Container, Iterable, Mapping

from engine.language import (
    Kind,
    Node,
    NotationError,
    PlacedError,
    expect,
    has_dice,
    is_name,
    kind_of,
    names_in,
    parse_dice,
    parse_formula,
)
from engine.rulebooks.mistakes import advice, quoted
from engine.rulebooks.sections import Field
from engine.rulebooks.source import CONTROL, control_character
from engine.rulebooks.tests import OTHER

DIE = re.compile(r"[dwкд](?:[0-9]|f$)")
IN_BRACKETS = " A count or a size that is worked out goes in brackets: (rating)d8, 1d(rating)."


class Formulas:
    """Those of one test. One that is wrong is left out, and is not held against those using it."""

    def __init__(
        self, inputs: Iterable[str], dice: Mapping[str, Field], values: Mapping[str, Field]
    ) -> None:
        self.kinds = dict.fromkeys(inputs, Kind.NUMBER)
        self.inputs = tuple(self.kinds)
        self.names = (*self.inputs, *dice, *values)
        self.in_circles: set[str] = set()  # Each circle is told of once.
        self.dice = _parsed_each(dice, parse_dice)
        self.values = _parsed_each(values, parse_formula)
        self._uses = {name: names_in(each) for name, each in (self.dice | self.values).items()}

        # The dice may use the values that use no dice, so those are checked first.
        early: dict[str, Field] = {}
        for name, field in values.items():
            if name not in self.values or {*self.inputs, *early} >= {*self._uses[name]}:
                early[name] = field
        for name, field in early.items():
            self._check_value(name, field, later=())
        for name, field in dice.items():
            self._check_dice(name, field, usable=(*self.inputs, *early))
        for position, (name, field) in enumerate(values.items()):
            if name not in early:
                self._check_value(name, field, later=list(values)[position:])

    def read(self, field: Field, wanted: Kind, *, opposed: bool = False) -> Node | None:
        """A condition, an amount or a margin."""
        formula = _parsed(field, parse_formula)
        if formula and self._knows(used := names_in(formula), field, opposed=opposed):
            self._kind(formula, used, field, wanted)
        return formula

    def _check_dice(self, name: str, field: Field, usable: tuple[str, ...]) -> None:
        formula = self.dice.get(name)
        if formula is None or not self._knows(used := self._uses[name], field):
            return
        if late := [each for each in used if each not in usable]:
            field.refuse(
                f"These dice cannot use {quoted(late[0])}, which is known only after the throw."
            )
        elif not has_dice(formula):
            field.refuse("This throws no dice. Write some, such as 2d6, or move it to “values”.")
        elif kind := self._kind(formula, used, field, Kind.NUMBER):
            self.kinds[name] = kind

    def _check_value(self, name: str, field: Field, later: Container[str]) -> None:
        formula = self.values.get(name)
        if formula is None or not self._knows(used := self._uses[name], field):
            return
        if too_soon := [each for each in used if each in later and each not in self.inputs]:
            ways = self._ways_to(name)
            for each in too_soon:
                self._refuse_order(name, each, ways.get(each), field)
        elif kind := self._kind(formula, used, field):
            self.kinds[name] = kind

    def _refuse_order(self, name: str, used: str, circle: list[str] | None, field: Field) -> None:
        if used == name:
            field.refuse(
                f"{quoted(name)} uses itself, in a circle. It may use only values above it."
            )
        elif not circle:
            field.refuse(
                f"{quoted(name)} uses {quoted(used)}, which comes after it. Put that first."
            )
        elif name not in self.in_circles:
            self.in_circles.update(circle[:-1])
            field.refuse(
                f"These values use each other in a circle: {' → '.join([name, *circle])}. "
                "Work one of them out another way."
            )

    def _ways_to(self, end: str) -> dict[str, list[str]]:
        """From each value that leads there, the shortest run in which each uses the next."""
        ways = {end: [end]}
        for step in (waiting := [end]):
            for name in self.values:
                if name not in ways and step in self._uses[name]:
                    ways[name] = [name, *ways[step]]
                    waiting.append(name)
        return ways

    def _knows(self, used: Iterable[str], field: Field, *, opposed: bool = False) -> bool:
        known = (*self.names, *(OTHER + name for name in self.names if opposed))
        unknown = [name for name in used if name not in known]
        for name in unknown:
            if name.startswith(OTHER) and not opposed:
                field.refuse(f"{quoted(name)} is the other side’s, which only “opposed” can use.")
            elif DIE.match(name):
                field.refuse(f"Dice such as {quoted(name)} go in “dice”. Here, use their name.")
            else:
                offered = known if "." in name else filter(is_name, self.names)
                field.refuse(
                    f"This test has nothing called {quoted(name)}. {advice(name, offered)}"
                )
        return not unknown

    def _kind(
        self, formula: Node, used: Iterable[str], field: Field, wanted: Kind | None = None
    ) -> Kind | None:
        try:
            kinds = {name: self.kinds[name.removeprefix(OTHER)] for name in used}
        except KeyError:  # It uses something that has been refused already.
            return None
        try:
            return expect(wanted, formula, kinds) if wanted else kind_of(formula, kinds)
        except PlacedError as error:
            field.refuse(_placed(error, str(field.value)))
            return None


def _parsed_each(fields: Mapping[str, Field], parse: Callable[[str], Node]) -> dict[str, Node]:
    return {name: tree for name, field in fields.items() if (tree := _parsed(field, parse))}


def _parsed(field: Field, parse: Callable[[str], Node]) -> Node | None:
    text = str(field.number() or 0) if type(field.value) is int else field.of_type(str)
    if text is None:
        return None
    if found := CONTROL.search(text):
        field.refuse(control_character(found[0]))
        return None
    if not text.strip():
        field.refuse(f"{field.name} is empty. Write a formula, or remove it.")
        return None
    try:
        return parse(text)
    except NotationError as error:
        is_at_a_die = parse is parse_dice and text[error.position :].startswith(("d", "D"))
        field.refuse(_placed(error, text) + (IN_BRACKETS if is_at_a_die else ""))
        return None


def _placed(error: PlacedError, text: str) -> str:
    rest = " ".join(text[error.position :].split())
    place = "" if not error.position else f", at {quoted(rest)}" if rest else ", at its end"
    return f"In {quoted(' '.join(text.split()))}{place}: {error.problem}."
