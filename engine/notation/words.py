"""Tells a player how their text was read."""

from engine.dice import FATE
from engine.language import tree
from engine.language.tree import Node, Number

COMPARISONS = {
    "==": "{}",
    "!=": "anything but {}",
    "<": "less than {}",
    "<=": "{} or less",
    ">": "more than {}",
    ">=": "{} or more",
}
EXPLOSIONS = {
    "!": "adding a die for each {}",
    "!!": "rolling again and adding to the same die on each {}",
    "!p": "adding a die, less 1, for each {}",
}
ROUNDINGS = {"ceil": "up", "round": "to the nearest"}


def target_in_words(comparison: tree.Comparison, number: Node) -> str:
    return f"It succeeds on {COMPARISONS[comparison].format(_enclosed(number))}."


def in_words(node: Node) -> str:
    match node:
        case Number(value):
            return _number(value)
        case tree.Name(name):
            return name
        case tree.Dice() | tree.Group():
            return _dice(node)
        case tree.Labelled(operand, label):
            return f"{_enclosed(operand)} as “{label}”"
        case tree.Negative(Number(value)):
            return _number(-value)
        case tree.Negative(operand):
            return f"minus {_enclosed(operand)}"
        case tree.Sum((first, *rest)):
            terms = [in_words(first), *map(_term, rest)]
            return (", " if any("," in term for term in terms) else " ").join(terms)
        case tree.Product(left, right):
            return f"{_enclosed(left)} times {_enclosed(right)}"
        case tree.Quotient(left, right, rounding):
            way = ROUNDINGS.get(rounding, "down")
            return f"{_enclosed(left)} divided by {_enclosed(right)}, rounded {way}"
        case tree.Call("abs", (operand,)):
            return f"{_enclosed(operand)} without its sign"
        case tree.Call("mod", (left, right)):
            return f"the remainder of {_enclosed(left)} divided by {_enclosed(right)}"
        case tree.Call(function, arguments):
            end = ("high" if function == "max" else "low") + ("est" if arguments[2:] else "er")
            return f"the {end} of {_listed(arguments)}"
    raise TypeError(f"{node} is not typed notation.")


def _term(node: Node) -> str:
    sign, node = ("minus", node.operand) if isinstance(node, tree.Negative) else ("plus", node)
    return f"{sign} {_enclosed(node) if isinstance(node, tree.Sum) else in_words(node)}"


def _enclosed(node: Node) -> str:
    """In brackets, unless it is plain where it ends."""
    words = in_words(node)
    is_plain = isinstance(node, Number | tree.Name | tree.Dice | tree.Negative) and "," not in words
    return words if is_plain else f"({words})"


def _amount(node: Node) -> str:
    return in_words(node) if isinstance(node, Number | tree.Name) else f"({in_words(node)})"


def _listed(nodes: tuple[Node, ...]) -> str:
    *others, last = map(_enclosed, nodes)
    return f"{', '.join(others)} and {last}" if others else last


def _dice(node: tree.Dice | tree.Group) -> str:
    if isinstance(node, tree.Group):
        clauses = [_listed(node.items), *(_keep(keep) for keep in node.modifiers)]
    else:
        clauses = [_run(node), *(_modifier(modifier, node) for modifier in node.modifiers)]
    if counting := node.counting:
        clauses.append(f"counting each {_matches(counting.success)}")
        if counting.failure:
            clauses.append(f"less one for each {_matches(counting.failure)}")
    return ", ".join(clauses)


def _run(dice: tree.Dice) -> str:
    is_one = dice.count == Number(1)
    count, noun = ("one", "die") if is_one else (_amount(dice.count), "dice")
    if dice.digits:
        return f"{'two' if is_one else f'{count} pairs of'} d6s as tens and units"
    if dice.faces == Number(FATE):
        return f"{count} Fate {noun}"
    if isinstance(dice.faces, Number):
        return f"{count} d{dice.faces.value}{'' if is_one else 's'}"
    return f"{count} {noun} of {_amount(dice.faces)} faces"


def _modifier(modifier: tree.Modifier, dice: tree.Dice) -> str:
    match modifier:
        case tree.Keep():
            return _keep(modifier)
        case tree.Explode(on, style):
            return EXPLOSIONS[style].format(_matches(*on) or _highest(dice))
        case tree.Reroll(on, once):
            return f"rerolling each {_matches(*on)} {'once' if once else 'until none is left'}"
        case tree.Bound(number, is_minimum):
            return f"taking anything {'under' if is_minimum else 'over'} {number} as {number}"


def _keep(keep: tree.Keep) -> str:
    count = "" if keep.count == Number(1) else f" {_amount(keep.count)}"
    verb = "dropping" if keep.drops else "keeping"
    return f"{verb} the {'highest' if keep.highest else 'lowest'}{count}"


def _highest(dice: tree.Dice) -> str:
    if not isinstance(dice.faces, Number):
        return "highest face"
    return "66" if dice.digits else "plus" if dice.faces.value == FATE else str(dice.faces.value)


def _matches(*matches: tree.Match) -> str:
    return " and ".join(COMPARISONS[m.comparison].format(_number(m.number)) for m in matches)


def _number(value: int) -> str:
    return str(value).replace("-", "−")
