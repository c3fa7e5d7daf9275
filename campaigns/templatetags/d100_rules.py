"""The tables of the d100 rules page, found by asking the engine."""

from collections import defaultdict
from functools import cache
from itertools import product

from django import template

from campaigns.systems.d100 import D100
from campaigns.systems.values import Outcome, written_range
from engine import d100

EXAMPLES = ((65, 34), (65, 61), (65, 66), (45, 3), (125, 75), (150, 97), (65, 100))

register = template.Library()


@register.simple_tag
def d100_bounds() -> dict[str, int]:
    return {
        "lowest": d100.LOWEST_TARGET,
        "highest": d100.HIGHEST_TARGET,
        "always_fails": d100.ALWAYS_FAILS_FROM,
    }


@register.simple_tag
@cache
def d100_grades() -> list[tuple[Outcome, str]]:
    """Each outcome with the Hits that lead to it."""
    hits = defaultdict(set)
    for target, roll in product(range(d100.LOWEST_TARGET, d100.HIGHEST_TARGET + 1), d100.ROLLS):
        result = d100.resolve(target, roll)
        hits[result.outcome].add(result.hits)
    best, *_, worst = d100.Outcome
    return [
        (
            D100.outcomes[outcome],
            written_range(
                None if outcome is worst else min(hits[outcome]),
                None if outcome is best else max(hits[outcome]),
            ),
        )
        for outcome in d100.Outcome
    ]


@register.simple_tag
def d100_examples() -> list[tuple[str, d100.Result, Outcome]]:
    results = ((roll, d100.resolve(target, roll)) for target, roll in EXAMPLES)
    return [(f"{roll % 100:02}", result, D100.outcomes[result.outcome]) for roll, result in results]
