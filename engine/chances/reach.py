"""Whether dice stay within a roll's limits, however they fall."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from engine.chances.budget import spend
from engine.chances.hands import Hand, Kind, Pool
from engine.chances.modifiers import modified
from engine.chances.settling import Settled
from engine.chances.throws import runs_of
from engine.chances.weights import Weights
from engine.language import DiceError, Node
from engine.language.limits import MAX_AGAIN, MAX_DICE, MAX_THROWN
from engine.language.tree import Dice, Explode, If, Keep, Reroll


class Reach(NamedTuple):
    own: int = 0
    thrown: int = 0  # With explosions and rerolls.


def check_reach(groups: Iterable[Settled]) -> None:
    """Of dice that are thrown as one roll."""
    own, thrown = _together([_reach(each.tree) for each in groups])
    if own > MAX_DICE or thrown > MAX_THROWN:
        raise DiceError("This could roll too many dice.")


def _together(parts: Iterable[Reach]) -> Reach:
    return Reach(*map(sum, zip(*parts, strict=True)))


def _reach(node: Node) -> Reach:
    if isinstance(node, If):
        either = Reach(*map(max, _reach(node.then), _reach(node.otherwise)))
        return _together([_reach(node.condition), either])
    parts = [_reach(child) for child in node.children if child.children]
    if isinstance(node, Dice):
        size = 2 if node.digits else 1
        runs = [(count, count * _most_throws(node, fresh)) for fresh, count, _ in runs_of(node)]
        parts.append(Reach(*(size * max(each) for each in zip(*runs, strict=True))))
    return _together(parts)


def _most_throws(dice: Dice, worths: Weights[int]) -> int:
    """For one of these dice, supposing that it is never dropped."""
    if not any(isinstance(each, Explode | Reroll) for each in dice.modifiers):
        return 1
    fresh = Kind.of(worths)
    modifiers = [each for each in dice.modifiers if not isinstance(each, Keep)]
    pool, throws = {Hand.of([(fresh, 1)]): 1}, 1
    for place, modifier in enumerate(modifiers, 1):
        if isinstance(modifier, Explode):
            matches = partial(modifier.matches, highest=fresh.span[1])
            throws += MAX_AGAIN * _most_that_match(pool, matches)
        elif isinstance(modifier, Reroll):
            times = 1 if modifier.once else MAX_AGAIN
            throws += times * _most_that_match(pool, modifier.matches)
        if place < len(modifiers):
            pool = modified(pool, modifier, fresh)
    return throws


def _most_that_match(pool: Pool, matches: Callable[[int], bool]) -> int:
    kinds = {kind for hand in pool for kind, _ in hand.dice}
    spend(10 * sum(map(len, kinds)))
    matching = {kind for kind in kinds if any(map(matches, kind.weights))}
    return max(sum(count for kind, count in hand.dice if kind in matching) for hand in pool)
