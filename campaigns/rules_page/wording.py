"""A rulebook's formulas in plain words. Arithmetic keeps its signs, which read better."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from campaigns.systems import values
from engine.language import tree
from engine.language.tree import Node, Number
from engine.notation import words as typed_notation
from engine.rulebooks.tests import OTHER

COMPARISONS = {
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
}
OF_DICE = {
    "highest": "the highest die of {}",
    "lowest": "the lowest die of {}",
    "size": "the number of dice in {}",
    "matching": "the most dice in {} that are alike",
}
# How tightly a phrase holds together. One that is too loose for its place gets brackets.
CHOICE, OR, AND, CLAUSE, PHRASE, SUM, PRODUCT, WORD = range(8)

Phrase = tuple[str, int]


def in_words(
    node: Node, names: Mapping[str, str], number: Callable[[int], str] = values.number
) -> str:
    """`names` says what to call a name. `number` writes each number outside dice, left to right."""
    return _Writer(names, number).words(node)


@dataclass(frozen=True)
class _Writer:
    names: Mapping[str, str]
    number: Callable[[int], str]

    def words(self, node: Node, tightness: int = CHOICE) -> str:
        phrase = self._condition(node) or self._arithmetic(node) or self._bounded(node)
        text, own = phrase or self._other(node)
        return text if own >= tightness else f"({text})"

    def _condition(self, node: Node) -> Phrase | None:
        match node:
            case tree.Compare(tree.Tally() as tally, Number(value), comparison):
                dice = self._dice_that_show(tally)
                count = typed_notation.COMPARISONS[comparison].format(self.number(value))
                return f"there are {count} {dice}", CLAUSE
            case tree.Compare(left, right, "==") if not isinstance(right, Number):
                return f"{self.words(left, PHRASE)} equals {self.words(right, PHRASE)}", CLAUSE
            case tree.Compare(left, right, comparison):
                parts = self.words(left, PHRASE), COMPARISONS[comparison], self.words(right, PHRASE)
                return " ".join(parts), CLAUSE
            case tree.Logic(left, right, word):
                sides = (self.words(each, _beside(each, word)) for each in (left, right))
                return f" {word} ".join(sides), AND if word == "and" else OR
            case tree.Not(operand):
                return f"not {self.words(operand, WORD)}", CLAUSE
            case tree.If(condition, then, otherwise):
                link = ", then" if isinstance(then, Number) else ","  # Or numbers run together.
                start = f"if {self.words(condition, OR)}{link} {self.words(then, OR)}"
                return f"{start}; otherwise {self.words(otherwise)}", CHOICE
        return None

    def _arithmetic(self, node: Node) -> Phrase | None:
        match node:
            case tree.Sum((first, *rest)):
                return " ".join([self.words(first, SUM), *map(self._term, rest)]), SUM
            case tree.Negative(operand):
                return f"−{self.words(operand, WORD)}", PRODUCT
            case tree.Product(left, right):
                return f"{self.words(left, PRODUCT)} × {self.words(right, WORD)}", PRODUCT
            case tree.Quotient(left, right, rounding):
                way = typed_notation.ROUNDINGS.get(rounding, "down")
                quotient = f"{self.words(left, PRODUCT)} ÷ {self.words(right, WORD)}"
                return f"{quotient} rounded {way}", PHRASE
        return None

    def _other(self, node: Node) -> Phrase:
        match node:
            case Number(value):
                return self.number(value), WORD
            case tree.Name(name):
                own = name.removeprefix(OTHER)
                called = self.names.get(own, own.replace("_", " "))
                return called if own == name else f"the opponent’s {called}", WORD
            case tree.Tally():
                return f"the number of {self._dice_that_show(node)}", PHRASE
            case tree.Call(function, arguments):
                tightness = SUM if function in ("min", "max") else WORD
                return _call(function, [self.words(each, tightness) for each in arguments]), PHRASE
            case tree.Labelled(operand):
                return self.words(operand, WORD), WORD
        text = typed_notation.in_words(tree.rewritten(node, lambda part: self._told(part, node)))
        return text, PHRASE if "," in text else WORD

    def _bounded(self, node: Node) -> Phrase | None:
        match node:
            case tree.Call("max", (Number() as low, tree.Call("min", (Number() as high, held)))):
                bounds = f"{self.words(low)} and {self.words(high)}"
                return f"{self.words(held, PHRASE)}, held between {bounds}", CHOICE
            case tree.Call("min" | "max" as function, (Number() as bound, held)):
                limit = f"{'at most' if function == 'min' else 'at least'} {self.words(bound)}"
                return f"{self.words(held, PHRASE)}, but {limit}", CHOICE
        return None

    def _dice_that_show(self, tally: tree.Tally) -> str:
        dice, face = self.words(tally.left, WORD), self.words(tally.right, SUM)
        shown = typed_notation.COMPARISONS[tally.comparison].format(face)
        return f"dice in {dice} that show {shown}"

    def _term(self, node: Node) -> str:
        if isinstance(node, tree.Negative):
            return f"− {self.words(node.operand, PRODUCT)}"
        return f"+ {self.words(node, PRODUCT)}"

    def _told(self, part: Node, dice: Node) -> Node | None:
        """Typed notation tells dice, but not a formula within them. That becomes a name."""
        if part is dice or isinstance(part, Number):
            return None
        return tree.Name(self.words(part, WORD))


def _beside(node: Node, word: str) -> int:
    """Nobody should need to know that "and" comes before "or"."""
    return OR if isinstance(node, tree.Logic) and node.word == word else CLAUSE


def _call(function: str, arguments: list[str]) -> str:
    *others, last = arguments
    if function in OF_DICE:
        return OF_DICE[function].format(last)
    if function == "mod":
        return f"the remainder of {others[0]} divided by {last}"
    if function == "abs":
        return f"{last} without its sign"
    end = ("high" if function == "max" else "low") + ("est" if others[1:] else "er")
    return f"the {end} of {', '.join(others)} and {last}" if others else last
