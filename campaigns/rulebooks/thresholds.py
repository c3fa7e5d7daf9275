"""A formula as a sentence whose numbers can be changed, each in its place in the text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from campaigns.rulebooks.wording import formula_in_words
from engine.language.parsing import parse_formula
from engine.language.tree import Group, Name, Negative, Node, Number, rewritten
from engine.rulebooks import Rulebook, Test

DIGITS = re.compile(r"[^0-9]*[0-9]+")
# What stands before a minus that subtracts. Any other belongs to its number.
OPERAND = re.compile(r"(?:[)}\]]|\b(?!(?:and|or|not)\b)\w+)\s*$", re.IGNORECASE)
GAP = re.compile("\0([0-9]+)\0")  # No rulebook can hold a null.


@dataclass(frozen=True)
class Gap:
    start: int
    end: int
    value: int


@dataclass(frozen=True)
class Sentence:
    formula: str
    parts: Sequence[str | Gap]

    @property
    def gaps(self) -> list[Gap]:
        """As they come in the formula, which the words may not follow."""
        return sorted({p for p in self.parts if isinstance(p, Gap)}, key=lambda gap: gap.start)

    def filled(self, numbers: Mapping[Gap, object]) -> str:
        """The formula with other numbers, and otherwise as it was typed."""
        text = self.formula
        for gap in sorted(numbers, key=lambda gap: -gap.start):
            text = f"{text[: gap.start]}{numbers[gap]}{text[gap.end :]}"
        return text


def sentence(formula: str, book: Rulebook, test: Test) -> Sentence:
    gaps: list[Gap] = []

    def as_gap(node: Node) -> Node | None:
        match node:
            case Number(value):
                pass
            case Negative(Number(value) as number) if _is_signed(formula, node, number):
                value = -value
            case Group(items):  # How many it keeps is no threshold, and need not be written.
                return replace(node, items=tuple(rewritten(item, as_gap) for item in items))
            case _:
                return None
        digits = DIGITS.match(formula, node.at)
        assert digits
        gaps.append(Gap(node.at, digits.end(), value))
        return Name(f"\0{len(gaps) - 1}\0")

    words = formula_in_words(rewritten(parse_formula(formula), as_gap), book, test)
    pieces = enumerate(GAP.split(words))
    return Sentence(formula, [gaps[int(piece)] if n % 2 else piece for n, piece in pieces])


def _is_signed(formula: str, minus: Node, number: Node) -> bool:
    touches = not formula[minus.at + 1 : number.at].strip()
    return touches and not OPERAND.search(formula[: minus.at])
