"""Every way that a tree of dice can fall, as `engine.language.Thrower` works out one.

A tree here has no names, so its branches are independent of one another.
"""

import operator
from collections.abc import Iterator
from functools import partial, reduce
from typing import Any

from engine.chances.budget import spend
from engine.chances.cache import remembered
from engine.chances.hands import Hand, Kind, Pool, many_like, merged, read_alike, read_pool
from engine.chances.modifiers import joined, kept, modified
from engine.chances.readings import (
    HIGHEST,
    LOWEST,
    OF_FUNCTION,
    TOTAL,
    Reading,
    tally,
    together,
)
from engine.chances.settling import Settled
from engine.chances.weights import Weights, added, combined, extreme, mapped, mixed
from engine.dice import FATE
from engine.language import DiceError, Node, tree
from engine.language.checks import check_it_ends, numbers_of
from engine.language.functions import OF_DICE, OF_NUMBERS, divide
from engine.language.limits import MAX_DICE, MAX_FACES, MAX_TOTAL, TOO_LARGE


def answers(dice: Settled, readings: tuple[Reading, ...]) -> Weights[Any]:
    """Of one reading, or of a tuple of several. They are cached."""
    reading = readings[0] if len(readings) == 1 else together(readings)
    key_bytes = dice.bytes + 500 * len(readings)
    return remembered((dice, readings), partial(_read, dice.tree, reading), key_bytes)


def totals(node: Node) -> Weights[int]:
    """A condition comes to 1 if it holds, and otherwise to 0."""
    match node:
        case tree.Number(value):
            return {value: 1}
        case tree.Dice() | tree.Group():
            return _limited(_read_dice(node, tally(node.counting) if node.counting else TOTAL))
        case tree.Sum(terms):
            shortest_first = sorted(map(totals, terms), key=len)
            return _limited(reduce(added, shortest_first))
        case tree.Negative(operand):
            return mapped(totals(operand), operator.neg)
        case tree.Product(left, right):
            return _limited(combined(totals(left), totals(right), operator.mul))
        case tree.Quotient(left, right, rounding):
            return combined(totals(left), totals(right), partial(divide, rounding=rounding), 5)
        case tree.Compare(left, right, comparison):
            return combined(totals(left), totals(right), tree.COMPARISONS[comparison])
        case tree.Not(operand):
            return mapped(totals(operand), operator.not_)
        case tree.Logic(left, right, word):
            return mixed(
                ({holds: 1} if holds == (word == "or") else totals(right), weight)
                for holds, weight in totals(left).items()
            )
        case tree.If():
            return mixed((totals(branch), weight) for branch, weight in _branches(node))
        case tree.Tally(left, right, comparison):
            return mixed(
                (_read(left, tally(tree.Counting(tree.Match(comparison, number)))), weight)
                for number, weight in totals(right).items()
            )
    assert isinstance(node, tree.Call)
    return _called(node)


def _called(call: tree.Call) -> Weights[int]:
    if reading := OF_FUNCTION.get(call.function):
        found = _read(call.arguments[0], reading)
        return mapped(found, OF_DICE[call.function]) if reading.empty == () else found
    arguments = list(map(totals, call.arguments))
    if call.function in ("min", "max"):
        return extreme([(each, 1) for each in arguments], highest=call.function == "max")
    if len(arguments) == 1:
        return mapped(arguments[0], OF_NUMBERS[call.function])
    return combined(arguments[0], arguments[1], OF_NUMBERS[call.function], 5)


def _read(node: Node, reading: Reading) -> Weights[Any]:
    if reading is TOTAL:
        return totals(node)
    if isinstance(node, tree.If):
        return mixed((_read(branch, reading), weight) for branch, weight in _branches(node))
    if isinstance(node, tree.Sum) and reading.splits_freely:
        return reduce(
            partial(merged, reading=reading), (_read(term, reading) for term in node.terms)
        )
    return _read_dice(node, reading)


def _read_dice(node: Node, reading: Reading) -> Weights[Any]:
    if isinstance(node, tree.Dice) and not node.modifiers and reading.splits_freely:
        return mixed(
            (read_alike(fresh, count, reading), weight) for fresh, count, weight in runs_of(node)
        )
    if isinstance(node, tree.Dice) and _is_read_die_by_die(node, reading):
        return mixed(
            (many_like(read_pool(_pool_of(node, fresh, 1), reading), count, reading), weight)
            for fresh, count, weight in runs_of(node)
        )
    return read_pool(_pool(node), reading)


def _is_read_die_by_die(dice: tree.Dice, reading: Reading) -> bool:
    """Explosions make many hands, but few answers for each die if the question is simple."""
    is_simple = reading.adds or reading is HIGHEST or reading is LOWEST
    kinds = set(map(type, dice.modifiers))
    return is_simple and tree.Explode in kinds and tree.Keep not in kinds


def _pool(node: Node) -> Pool:
    match node:
        case tree.Dice():
            runs = runs_of(node)
            return mixed((_pool_of(node, fresh, count), weight) for fresh, count, weight in runs)
        case tree.Sum(terms):
            return joined(list(map(_pool, terms)))
        case tree.If():
            return mixed((_pool(branch), weight) for branch, weight in _branches(node))
    assert isinstance(node, tree.Group)
    pool = {Hand.of((Kind.of(totals(item)), 1) for item in node.items): 1}
    for keep in node.modifiers:
        pool = kept(pool, keep, totals(keep.count))
    return pool


def _pool_of(dice: tree.Dice, worths: Weights[int], count: int) -> Pool:
    fresh = Kind.of(worths)
    pool = {Hand.of([(fresh, count)]): 1}
    for modifier in dice.modifiers:
        if isinstance(modifier, tree.Keep):
            pool = kept(pool, modifier, totals(modifier.count))
        else:
            pool = modified(pool, modifier, fresh)
    return pool


def runs_of(dice: tree.Dice) -> Iterator[tuple[Weights[int], int, int]]:
    """Each die that these may be, how many of it, and the weight of that."""
    counts, all_faces = totals(dice.count), totals(dice.faces)
    if min(counts) < 0 or max(counts) > MAX_DICE:
        raise DiceError(f"This could roll fewer than no dice, or more than {MAX_DICE}.")
    for faces, weight in all_faces.items():
        if not 1 <= faces <= MAX_FACES and dice.faces != tree.Number(FATE):
            raise DiceError(f"This could roll a die with no faces, or more than {MAX_FACES:,}.")
        numbers = numbers_of(dice, faces)
        spend(len(numbers) * (4 + 10 * len(dice.modifiers)) + 100 * len(counts))
        for modifier in dice.modifiers:
            if isinstance(modifier, tree.Explode | tree.Reroll):
                check_it_ends(modifier, numbers)
        fresh = dict.fromkeys(numbers, 1)
        for count, times in counts.items():
            yield fresh, count, weight * times


def _branches(node: tree.If) -> Iterator[tuple[Node, int]]:
    for holds, weight in totals(node.condition).items():
        yield node.then if holds else node.otherwise, weight


def _limited(found: Weights[int]) -> Weights[int]:
    if max(max(found), -min(found)) > MAX_TOTAL:
        raise DiceError(TOO_LARGE)
    return found
