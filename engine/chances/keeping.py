"""The sum of the highest or lowest few of dice that are alike, as in `4d6kh3` or `10d10!!kh5`."""

from math import comb

from engine.chances.budget import spend, to_hold, to_multiply
from engine.chances.weights import Weights


def sum_of_kept(die: Weights[int], count: int, kept: int, *, highest: bool) -> Weights[int]:
    """Takes each worth in turn, from the best, as that of the last die to be kept.

    Fewer than `kept` dice are then better than it, and the others that are kept have that worth.
    """
    worse = sum(die.values())  # The weight of the worths that are still to come.
    bits = worse.bit_length()
    found: Weights[int] = {}
    better: list[Weights[int]] = [{0: 1}, *({} for _ in range(kept - 1))]  # Sums of 0, 1… dice.
    for worth in sorted(die, reverse=highest):
        weight, held = die[worth], len(found)
        worse -= weight
        for size, sums in reversed(list(enumerate(better))):
            if not sums:
                continue
            rest, short = count - size, kept - size
            spend(short * (20 + len(sums) * to_multiply(size * bits, short * bits)))
            spend((short + 2) * to_multiply(rest * bits, rest * bits))
            too_few = sum(comb(rest, n) * weight**n * worse ** (rest - n) for n in range(short))
            enough = (weight + worse) ** rest - too_few
            _add(found, sums, short * worth, comb(count, size) * enough)
            for more in range(1, short):
                _add(
                    better[size + more], sums, more * worth, comb(size + more, more) * weight**more
                )
        spend((len(found) - held) * kept * to_hold(count * bits))
    return found


def _add(found: Weights[int], sums: Weights[int], shift: int, scale: int) -> None:
    for total, weight in sums.items():
        found[total + shift] = found.get(total + shift, 0) + weight * scale
