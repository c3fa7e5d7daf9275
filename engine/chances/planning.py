"""Decides which tables lead to a formula. This depends on the test alone, and not on its inputs.

Independent dice stay in tables of their own until a formula uses both, and a table forgets each
name after its last use, so that rows which differ only in that name become one.
"""

from collections.abc import Container, Iterator
from itertools import count

from engine.chances.budget import spend
from engine.chances.formulas import Definition, Needs
from engine.chances.tables import Certain, Joined, Table, Thrown
from engine.language import Node, names_in
from engine.language.tree import Call, Compare, Name, Negative, Number, Quotient, Sum, rewritten

LEFT, RIGHT, NEITHER = 1, 2, 4  # Which table a part of a formula needs. They combine as bits.


def planned(needs: Needs) -> Table:
    """A table whose one column is the formula's value."""
    tables: list[Table] = [Thrown(*each) for each in needs.questions.items()]
    names = (f"#part {number}" for number in count())
    uses = [names_in(definition.formula) for definition in needs.definitions]
    last_use = {name: place for place, used in enumerate(uses) for name in used}
    for place, definition in enumerate(needs.definitions):
        spend(200 + 10 * len(last_use))
        later = {name for name, last in last_use.items() if last > place}
        needed = [table for table in tables if any(each in table.columns for each in uses[place])]
        tables = [table for table in tables if table not in needed]
        table = needed.pop() if needed else Certain()
        while needed:
            join = _Join(needed.pop(), table, needed, names)
            table, definition = join.made_for(definition, later)
        kept = [name for name in table.columns if name in later]
        tables.append(table.derived(kept, {definition.name: definition.formula}))
    return tables[-1]


def may_divide_by_zero(node: Node) -> bool:
    """This node itself, and not those beneath it."""
    if type(node) is Quotient:
        divisor = node.right
    elif type(node) is Call and node.function == "mod":
        divisor = node.arguments[1]
    else:
        return False
    return type(divisor) is not Number or divisor.value == 0


class _Join:
    """Moves as much of a formula as it can into two tables, before their rows are multiplied."""

    def __init__(self, left: Table, right: Table, rest: list[Table], names: Iterator[str]) -> None:
        self._tables, self._names = {LEFT: left, RIGHT: right}, names
        self._homes = {name: NEITHER for table in rest for name in table.columns}
        self._homes |= dict.fromkeys(left.columns, LEFT) | dict.fromkeys(right.columns, RIGHT)
        self._origins: dict[int, int] = {}
        self._moved: dict[int, dict[Node, str]] = {LEFT: {}, RIGHT: {}}
        self._meeting: tuple[str, dict[int, Node]] | None = None
        self._met = next(names)
        self._may_meet = True

    def made_for(self, definition: Definition, later: Container[str]) -> tuple[Table, Definition]:
        self._may_meet = not definition.is_dice  # A sum of dice is those dice, and not a number.
        rest = rewritten(definition.formula, self._change)
        meeting, shares = self._meeting or ("", {})
        if meeting == "sum" and isinstance(subtracted := shares[RIGHT], Negative):
            meeting, shares = "difference", {**shares, RIGHT: subtracted.operand}
        sides = []
        for side, table in self._tables.items():
            formulas = {name: node for node, name in self._moved[side].items()}
            if shares:
                formulas[self._met] = shares[side]
            sides.append(table.derived([name for name in table.columns if name in later], formulas))
        return Joined(sides[0], sides[1], meeting), definition._replace(formula=rest)

    def _origin(self, node: Node) -> int:
        if type(node) is Name:
            return self._homes.get(node.name, 0)
        if (origin := self._origins.get(id(node))) is None:
            spend(80)
            # A division stays where it is, since an `if` may be there to guard it.
            origin = NEITHER if may_divide_by_zero(node) else 0
            for child in node.children:
                origin |= self._origin(child)
            self._origins[id(node)] = origin
        return origin

    def _change(self, node: Node) -> Node | None:
        origin = self._origin(node)
        if not origin:
            return node
        if origin in self._moved:
            moved = self._moved[origin]
            return Name(moved.get(node) or moved.setdefault(node, next(self._names)))
        if not self._may_meet:
            return None
        match node:
            case Compare(left, right, comparison):
                gap = self._meet("sum", [*_terms(left), *_terms(right, negated=True)])
                return gap and Compare(gap, Number(0), comparison)
            case Sum():
                return self._meet("sum", list(_terms(node)))
            case Call("min" | "max" as function, arguments):
                return self._meet(function, list(arguments))
        return None

    def _meet(self, meeting: str, operands: list[Node]) -> Node | None:
        """The operands that belong to each table become one, unless others have met already."""
        spend(60 * len(operands))
        parts: dict[int, list[Node]] = {LEFT: [], RIGHT: []}
        others: list[Node] = []
        for operand in operands:
            origin = self._origin(operand.operand if type(operand) is Negative else operand)
            parts.get(origin, others).append(operand)
        if not all(parts.values()):
            return None
        found = meeting, {side: _gathered(meeting, each) for side, each in parts.items()}
        self._meeting = self._meeting or found
        if found != self._meeting:
            return None
        rest = (self._rewritten_operand(each) for each in others)
        return _gathered(meeting, [Name(self._met), *rest])

    def _rewritten_operand(self, operand: Node) -> Node:
        if type(operand) is Negative:
            return Negative(rewritten(operand.operand, self._change))
        return rewritten(operand, self._change)


def _terms(node: Node, *, negated: bool = False) -> Iterator[Node]:
    if type(node) is Sum:
        for term in node.terms:
            yield from _terms(term, negated=negated)
    elif type(node) is Negative:
        yield from _terms(node.operand, negated=not negated)
    else:
        yield Negative(node) if negated else node


def _gathered(meeting: str, operands: list[Node]) -> Node:
    if len(operands) == 1:
        return operands[0]
    return Sum(tuple(operands)) if meeting == "sum" else Call(meeting, tuple(operands))
