"""A formula as a sentence whose numbers can be changed, each in its place in the text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from campaigns.rules_page.telling import Teller, case_by_case
from engine.language import parse_dice, parse_formula, tree
from engine.language.tree import Match, Node, Number, rewritten
from engine.rulebooks import Rulebook, Test

DIGITS = re.compile(r"[^0-9]*[0-9]+")
LAST_NUMBER = re.compile(r"[^\w\s<>=≤≥!]?[0-9]+$")  # Of `cs>=6` or `ro-1`, with its minus.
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


def sentence(formula: str, book: Rulebook, test: Test, *, of_dice: bool = False) -> Sentence:
    teller = Teller(book, test)
    finder = _GapFinder(formula, teller)
    marked = finder.marked((parse_dice if of_dice else parse_formula)(formula))
    pieces = enumerate(GAP.split(case_by_case(teller.as_written(marked))))
    return Sentence(formula, [finder.gaps[int(piece)] if n % 2 else piece for n, piece in pieces])


class _Mark(int):
    """A gap's index. The words are made as for any number, and show where this one went."""

    def __str__(self) -> str:
        return f"\0{int(self)}\0"


class _GapFinder:
    def __init__(self, formula: str, teller: Teller) -> None:
        self.formula, self.teller = formula, teller
        self.gaps: list[Gap] = []

    def marked(self, node: Node) -> Node:
        return rewritten(node, self._part)

    def _part(self, node: Node) -> Node | None:
        match node:
            case Number(value):
                return self._number(node, value)
            case tree.Negative(Number(value) as number) if self._is_signed(node, number):
                return self._number(node, -value)
            case tree.Compare(right=Number(0)):  # As in `edge > 0`, which only asks which option.
                return self.teller.by_option(node)
            case tree.Dice():
                return self._dice(node)
            case tree.Group(items):  # How many it keeps is no threshold, and need not be written.
                items = tuple(map(self.marked, items))
                return replace(node, items=items, counting=self._counting(node.counting))
        return node if _takes_digits_apart(node) else None

    def _dice(self, dice: tree.Dice) -> Node:
        """The 2 and the 6 of `2d6` are what the dice are, and no thresholds."""
        count, faces = (n if isinstance(n, Number) else self.marked(n) for n in dice.children[:2])
        modifiers = tuple(
            replace(each, on=tuple(map(self._match, each.on)))
            if isinstance(each, tree.Explode | tree.Reroll)
            else each
            for each in dice.modifiers
        )
        counting = self._counting(dice.counting)
        return replace(dice, count=count, faces=faces, modifiers=modifiers, counting=counting)

    def _counting(self, counting: tree.Counting | None) -> tree.Counting | None:
        if counting is None:
            return None
        failure = counting.failure and self._match(counting.failure)
        return replace(counting, success=self._match(counting.success), failure=failure)

    def _match(self, match: Match) -> Match:
        found = LAST_NUMBER.search(self.formula, *match.span)
        return replace(match, number=self._mark(*found.span(), match.number)) if found else match

    def _number(self, node: Node, value: int) -> Number:
        digits = DIGITS.match(self.formula, node.at)
        assert digits
        return Number(self._mark(node.at, digits.end(), value))

    def _mark(self, start: int, end: int, value: int) -> _Mark:
        self.gaps.append(Gap(start, end, value))
        return _Mark(len(self.gaps) - 1)

    def _is_signed(self, minus: Node, number: Node) -> bool:
        touches = not self.formula[minus.at + 1 : number.at].strip()
        return touches and not OPERAND.search(self.formula[: minus.at])


def _takes_digits_apart(node: Node) -> bool:
    """The numbers of `mod(roll - 1, 100) + 1` make it work, and a GM could only break them."""
    terms = node.terms if isinstance(node, tree.Sum) else (node,)
    return any(isinstance(term, tree.Call) and term.function == "mod" for term in terms)
