"""What each modifier does to a pool, as `engine.language.pools` does it to dice on the table."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, reduce

from engine.chances.budget import spend
from engine.chances.hands import Hand, Kind, Pool, read_pool
from engine.chances.readings import TOTAL, WHOLE
from engine.chances.weights import Weights, combined, mapped, mixed, repeated
from engine.language import DiceError
from engine.language.limits import MAX_AGAIN
from engine.language.tree import Bound, Explode, Keep, Reroll

_COUNT_BITS = 12  # Enough for 100 dice, each with all of its explosions.


def kept(pool: Pool, keep: Keep, counts: Weights[int]) -> Pool:
    if min(counts) < 0:
        raise DiceError("This could keep or drop fewer than no dice.")

    def keeping(hand: Hand, count: int) -> Hand:
        if keep.drops:
            return hand.keeping(max(hand.size - count, 0), highest=not keep.highest)
        return hand.keeping(count, highest=keep.highest)

    return combined(pool, counts, keeping, 25)


def modified(pool: Pool, modifier: Explode | Reroll | Bound, fresh: Kind) -> Pool:
    """`fresh` is a die as it is thrown, before any modifier."""
    if isinstance(modifier, Bound):  # It leaves the dice in order, so the same ones are dropped.
        return _each_kind(pool, lambda kind: Kind.of(mapped(kind.weights, modifier.held)))
    pool = without_dropped(pool)
    if isinstance(modifier, Reroll):
        return _each_kind(pool, lambda kind: _rerolled(kind, modifier, fresh))
    chains = cache(lambda kind: _chains(kind, modifier, fresh))
    if modifier.style == "!!":
        return _each_kind(pool, lambda kind: Kind.of(read_pool(chains(kind), TOTAL)))
    return mixed(
        (joined([_many(chains(kind), count) for kind, count in hand.dice]), weight)
        for hand, weight in pool.items()
    )


def joined(pools: Sequence[Pool]) -> Pool:
    def both(one: Pool, other: Pool) -> Pool:
        return combined(one, other, lambda a, b: Hand.of([*a.dice, *b.dice]))

    return reduce(both, map(without_dropped, pools)) if pools else {Hand.of([]): 1}


def without_dropped(pool: Pool) -> Pool:
    """Dice that were kept depend on one another, so each way that they fall becomes a hand."""
    if not any(hand.low or hand.high for hand in pool):
        return pool
    certain = cache(lambda worth: Kind.of({worth: 1}))

    def as_hand(worths: tuple[int, ...]) -> Hand:
        return Hand.of((certain(worth), count) for worth, count in Counter(worths).items())

    return mapped(read_pool(pool, WHOLE), as_hand, 40)


def _each_kind(pool: Pool, change: Callable[[Kind], Kind]) -> Pool:
    changed = cache(change)

    def in_hand(hand: Hand) -> Hand:
        dice = Hand.of((changed(kind), count) for kind, count in hand.dice).dice
        return Hand(dice, hand.low, hand.high)

    return mapped(pool, in_hand, 15)


def _parted(kind: Kind, matches: Callable[[int], bool]) -> tuple[Weights[int], Weights[int]]:
    """The worths that match, and those that stand."""
    spend(10 * len(kind))
    matching = {worth: weight for worth, weight in kind.weights.items() if matches(worth)}
    standing = {worth: weight for worth, weight in kind.weights.items() if worth not in matching}
    return matching, standing


def _rerolled(kind: Kind, reroll: Reroll, fresh: Kind) -> Kind:
    again, standing = _parted(fresh, reroll.matches)
    throws = 1 if reroll.once else MAX_AGAIN
    ways_to_stand = sum(len(again) ** n * len(fresh) ** (throws - 1 - n) for n in range(throws))
    last = dict.fromkeys(standing, ways_to_stand)
    if again:
        last |= dict.fromkeys(again, len(again) ** (throws - 1))
    matching, standing = _parted(kind, reroll.matches)
    cases = [(last, sum(matching.values())), (standing, sum(standing.values()))]
    return Kind.of(mixed(case for case in cases if case[1]))


def _chains(kind: Kind, explode: Explode, fresh: Kind) -> Pool:
    """What one die becomes. Once it is known which dice exploded, all are independent again."""

    def explodes(worth: int) -> bool:
        return explode.matches(worth, fresh.span[1])

    def added(worths: Weights[int]) -> Kind:
        penalty = 1 if explode.style == "!p" else 0
        return Kind.of({worth - penalty: weight for worth, weight in worths.items()})

    exploding, standing = _parted(kind, explodes)
    cases = []
    if standing:
        cases.append(({Hand.of([(Kind.of(standing), 1)]): 1}, sum(standing.values())))
    if exploding:
        again, ending = _parted(fresh, explodes)
        start = [(Kind.of(exploding), 1), (added(ending), 1)]
        chains = {Hand.of(start): len(ending) * len(fresh) ** (MAX_AGAIN - 1)}
        if again:
            more = added(again)
            for count in range(1, MAX_AGAIN):
                weight = len(again) ** count * len(ending) * len(fresh) ** (MAX_AGAIN - 1 - count)
                chains[Hand.of([*start, (more, count)])] = weight
            capped = Hand.of([start[0], (more, MAX_AGAIN)])
            chains[capped] = chains.get(capped, 0) + len(again) ** MAX_AGAIN
        cases.append((chains, sum(exploding.values())))
    return mixed(cases)


def _many(pool: Pool, count: int) -> Pool:
    """`joined` for pools that are alike. A hand's counts go into one number, which adds quickly."""
    if count == 1:
        return pool
    kinds = dict.fromkeys(kind for hand in pool for kind, _ in hand.dice)
    shifts = {kind: _COUNT_BITS * place for place, kind in enumerate(kinds)}

    def packed(hand: Hand) -> int:
        return sum(count << shifts[kind] for kind, count in hand.dice)

    def unpacked(counts: int) -> Hand:
        return Hand.of((kind, (counts >> shift) % 2**_COUNT_BITS) for kind, shift in shifts.items())

    return mapped(repeated(mapped(pool, packed), count, operator.add), unpacked, 10)
