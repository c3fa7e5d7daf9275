"""From what a roll stores to the numbers that a rulebook's test reads.

The setup has the test's key and its choices, each a number or an option's name. All that belongs
to one side is among its terms, which are copied and amended with it.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from campaigns.systems.picks import TEST, Picked
from campaigns.systems.values import Setup, Term
from engine.rulebooks import Choice, Side, Test
from engine.rulebooks.parts import MODIFIER, RATING

# With the choice's key, the kind of a term that is no part of the rating. No list has such a key.
CHOICE = "choice-"
OPPOSED = "is-opposed"  # In the setup of a contest. No choice has such a key.


def setup_of(test: Test, options: Picked, *, opposed: bool) -> Setup:
    shared = (choice for choice in test.choices.values() if not choice.per_side)
    setup = {TEST: test.key, **{choice.key: _chosen(choice, options) for choice in shared}}
    return {**setup, OPPOSED: True} if opposed else setup


def choice_terms(test: Test, picks: Picked) -> Iterator[Term]:
    """A side's choices, but for those that it left as they were."""
    for choice in (each for each in test.choices.values() if each.per_side):
        if (chosen := _chosen(choice, picks)) != _chosen(choice, {}):
            label = chosen if isinstance(chosen, str) else choice.label
            yield Term(label=label, value=_number(choice, chosen), kind=CHOICE + choice.key)


def rating_terms(terms: Iterable[Term]) -> list[Term]:
    return [term for term in terms if not term["kind"].startswith(CHOICE)]


def inputs_of(test: Test, setup: Setup, terms: Iterable[Term], bonus: int = 0) -> dict[str, int]:
    """`bonus` is what spent points add to the rating."""
    inputs = {**test.defaults, RATING: bonus}
    for choice in (each for each in test.choices.values() if not each.per_side):
        inputs[choice.key] = _number(choice, setup[choice.key])
    for term in terms:
        kind, value = term["kind"], term["value"]
        if kind.startswith(CHOICE):
            inputs[kind.removeprefix(CHOICE)] = value
        else:
            inputs[RATING] += value
            inputs[kind if kind in test.picks else MODIFIER] += value
    return inputs


def resolved(test: Test, inputs: Mapping[str, int], dice: Iterable[int]) -> Side:
    return _resolved(test, tuple(inputs.items()), tuple(dice))


@lru_cache(maxsize=32)
def _resolved(test: Test, inputs: tuple[tuple[str, int], ...], dice: tuple[int, ...]) -> Side:
    """Checking, storing and showing one side all ask for it, one after the other."""
    return test.resolve(dict(inputs), dice)


def _chosen(choice: Choice, picks: Picked) -> int | str:
    if choice.options:
        return picks.get(choice.key) or choice.default_option
    return int(picks.get(choice.key) or choice.default)


def _number(choice: Choice, chosen: int | str) -> int:
    if choice.options:
        return choice.options[str(chosen)]
    if type(chosen) is not int:  # An archive can hold anything.
        raise TypeError(f"{choice.label} is not a whole number.")
    return chosen
