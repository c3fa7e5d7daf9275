"""Works a tree out, drawing its dice from left to right."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from engine.dice import FATE, Draw
from engine.language import tree
from engine.language.errors import DiceError, PlacedError
from engine.language.functions import OF_DICE, OF_NUMBERS, divide
from engine.language.limits import MAX_DICE, MAX_FACES, MAX_THROWN, TOO_LARGE, USUAL, Limits
from engine.language.pools import Marks, Member, Pool, counted, kept
from engine.language.thrown import Die

# A number, a condition's bool, or what each of some dice is worth, without the dropped ones.
Value = int | tuple[int, ...]


# Most dice are like one that was thrown before, and finding it is quicker than making another.
_die = lru_cache(maxsize=1024)(Die)


def total_of(value: Value) -> int:
    return sum(value) if isinstance(value, tuple) else value


def evaluate(node: tree.Node, names: Mapping[str, Value]) -> Value:
    """The value of a tree without dice."""
    return Thrower(_nothing_to_draw, names).value(node)


class Thrower:
    """One roll. It may work out several trees, whose dice count together towards the limits.

    It looks a name up when it meets one, so `names` may grow between trees.
    """

    def __init__(self, draw: Draw, names: Mapping[str, Value], limits: Limits = USUAL) -> None:
        self.names = names
        self.label = ""  # The dice that are thrown next carry these two.
        self.repeat = 0
        self._draw = draw
        self._limits = limits
        self._table: list[Marks] = []
        self._parts = self._own_dice = 0

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple([_die(**marks) for marks in self._table])

    def value(self, node: tree.Node) -> Value:
        return _METHODS[type(node)](self, node)

    def number(self, node: tree.Node) -> int:
        if type(node) is tree.Number:
            return node.value
        value = _METHODS[type(node)](self, node)
        return sum(value) if isinstance(value, tuple) else value

    def _members(self, node: tree.Node) -> tuple[int, ...]:
        value = self.value(node)
        return value if isinstance(value, tuple) else (value,)

    def _literal(self, node: tree.Number) -> Value:
        return node.value

    def _name(self, node: tree.Name) -> Value:
        try:
            return self.names[node.name]
        except KeyError:
            raise PlacedError(f"there is no number called “{node.name}”", node.at) from None

    def _sum(self, node: tree.Sum) -> Value:
        total, dice = 0, []
        for term in node.terms:
            value = self.value(term)
            if isinstance(value, tuple):
                dice.append(value)
                value = sum(value)
            total += value
        self._limited(total, node)
        if len(dice) < len(node.terms):
            return total
        # Names can be added to themselves, so each of a rulebook's values might double the last.
        if sum(map(len, dice)) > self._limits.thrown:
            raise DiceError(f"A group is limited to {MAX_THROWN} dice.")
        return tuple(chain.from_iterable(dice))

    def _negative(self, node: tree.Negative) -> Value:
        return -self.number(node.operand)

    def _product(self, node: tree.Product) -> Value:
        return self._limited(self.number(node.left) * self.number(node.right), node)

    def _quotient(self, node: tree.Quotient) -> Value:
        return divide(self.number(node.left), self.number(node.right), node.rounding)

    def _call(self, node: tree.Call) -> Value:
        if node.function in OF_DICE:
            return OF_DICE[node.function](self._members(node.arguments[0]))
        return OF_NUMBERS[node.function](*map(self.number, node.arguments))

    def _tally(self, node: tree.Tally) -> Value:
        dice, number = self._members(node.left), self.number(node.right)
        return sum(tree.COMPARISONS[node.comparison](die, number) for die in dice)

    def _compare(self, node: tree.Compare) -> Value:
        return tree.COMPARISONS[node.comparison](self.number(node.left), self.number(node.right))

    def _logic(self, node: tree.Logic) -> Value:
        left = bool(self.value(node.left))
        return left if left == (node.word == "or") else bool(self.value(node.right))

    def _not(self, node: tree.Not) -> Value:
        return not self.value(node.operand)

    def _if(self, node: tree.If) -> Value:
        return self.value(node.then if self.value(node.condition) else node.otherwise)

    def _label(self, node: tree.Labelled) -> Value:
        outer, self.label = self.label, node.label
        value = self.value(node.operand)
        self.label = outer
        return value

    def _group(self, node: tree.Group) -> Value:
        members = []
        for item in node.items:
            first = len(self._table)
            members.append(Member(self.number(item), self._table[first:], first))
        for keep in node.modifiers:
            members = kept(members, keep, self.number(keep.count))
        if node.counting:
            return counted(members, node.counting)
        totals = tuple(member.worth for member in members)
        self._limited(sum(totals), node)
        return totals

    def _dice(self, node: tree.Dice) -> Value:
        count, faces = self.number(node.count), self.number(node.faces)
        self._own_dice += 2 * count if node.digits else count
        if count < 0 or self._own_dice > self._limits.dice:
            wanted = count if count < 0 else self._own_dice
            raise DiceError(f"This would roll {wanted:,} dice, and a roll has 0 to {MAX_DICE}.")
        if not 1 <= faces <= self._limits.faces and node.faces != tree.Number(FATE):
            raise DiceError(f"A die has 1 to {MAX_FACES:,} faces, and this would have {faces:,}.")
        marks = {"faces": faces, "label": self.label, "part": self._parts, "repeat": self.repeat}
        self._parts += 1
        pool = Pool(node, faces, self._draw, self._table, marks, self._limits.thrown)
        if not isinstance(node.faces, tree.Number):  # Others were checked as they were read.
            pool.check_it_ends()
        members = [pool.throw() for _ in range(count)]
        for modifier in node.modifiers:
            if isinstance(modifier, tree.Keep):
                members = kept(members, modifier, self.number(modifier.count))
            else:
                members = pool.apply(modifier, members)
        if node.counting:
            return counted(members, node.counting)
        return tuple([member.worth for member in members])

    def _limited(self, number: int, node: tree.Node) -> int:
        if abs(number) > self._limits.total:
            raise PlacedError(TOO_LARGE, node.at)
        return number


_METHODS: Mapping[type[tree.Node], Callable[[Thrower, Any], Value]] = {
    tree.Number: Thrower._literal,
    tree.Name: Thrower._name,
    tree.Sum: Thrower._sum,
    tree.Negative: Thrower._negative,
    tree.Product: Thrower._product,
    tree.Quotient: Thrower._quotient,
    tree.Call: Thrower._call,
    tree.Tally: Thrower._tally,
    tree.Compare: Thrower._compare,
    tree.Logic: Thrower._logic,
    tree.Not: Thrower._not,
    tree.If: Thrower._if,
    tree.Labelled: Thrower._label,
    tree.Group: Thrower._group,
    tree.Dice: Thrower._dice,
}


def _nothing_to_draw(faces: int) -> int:
    raise DiceError("No dice can be thrown here.")
