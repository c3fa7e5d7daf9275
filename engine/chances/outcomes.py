"""The chance of each outcome of a rulebook's test."""

from collections.abc import Container, Iterator, Mapping
from fractions import Fraction
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, ref

from engine.chances.budget import BUDGET, Answer, spend, spent, within_budget
from engine.chances.cache import ENTRY_BYTES, OUTCOMES
from engine.chances.formulas import Needs
from engine.chances.planning import may_divide_by_zero, planned
from engine.chances.reach import check_reach
from engine.chances.settling import Settled
from engine.chances.tables import Table
from engine.language import Node, walk
from engine.language.tree import Dice, Group, If, Keep, Name, Number, Product
from engine.rulebooks.tests import OTHER, Inputs, Test

Chances = Mapping[str, Fraction]


class _Plan(NamedTuple):
    outcomes: tuple[str, ...]
    decision: Table  # Of the outcome's place among those.
    checks: list[Table]  # Of formulas that decide nothing, but could refuse the roll.
    steps: int


_plans: WeakKeyDictionary[Test, dict[bool, _Plan]] = WeakKeyDictionary()


def outcome_chances(test: Test, inputs: Inputs, other: Inputs | None = None) -> Chances | None:
    """Every outcome that the results name, best first. With `other`, those of a contest."""
    return _answer(test, inputs, other).odds


def cost_of(test: Test, inputs: Inputs, other: Inputs | None = None) -> float:
    """The share of the budget that `outcome_chances` takes when nothing is cached."""
    return _answer(test, inputs, other).steps / BUDGET


def _answer(test: Test, inputs: Inputs, other: Inputs | None) -> Answer[Chances]:
    key = ref(test), tuple(inputs.items()), None if other is None else tuple(other.items())
    answer: Answer[Chances] | None = OUTCOMES.get(key)
    if answer is None:
        answer = within_budget(partial(_chances, test, inputs, other))
        sizes = (150 + each.denominator.bit_length() // 3 for each in (answer.odds or {}).values())
        OUTCOMES.put(key, answer, ENTRY_BYTES + sum(sizes) + 60 * (len(inputs) + len(other or ())))
    return answer


def _chances(test: Test, inputs: Inputs, other: Inputs | None) -> Chances:
    early = test.known(inputs)
    plan = _plan(test, early, opposed=other is not None)
    known = _with_dice(test, early)
    if other is not None:
        known |= {OTHER + name: each for name, each in _with_dice(test, test.known(other)).items()}
    for check in plan.checks:
        check.rows(known)
    rows = plan.decision.rows(known)
    total = sum(rows.values())
    return MappingProxyType(
        {key: Fraction(rows.get((place,), 0), total) for place, key in enumerate(plan.outcomes)}
    )


def _with_dice(test: Test, known: Mapping[str, Any]) -> dict[str, Any]:
    dice = {name: Settled(node, known) for name, node in test.dice.items()}
    check_reach(dice.values())
    return {**known, **dice}


def _plan(test: Test, known: Container[str], *, opposed: bool) -> _Plan:
    plans = _plans.setdefault(test, {})
    if plan := plans.get(opposed):
        spend(plan.steps)
        return plan
    before = spent()
    judging = test.contest if opposed else test
    outcomes = test.outcomes(opposed)
    decision: Node = Number(outcomes.index(judging.results[-1].outcome))
    for result in reversed(judging.results):
        if result.when:
            decision = If(result.when, Number(outcomes.index(result.outcome)), decision)
    needs = Needs(decision, test, known)
    checks = [planned(Needs(each, test, known)) for each in _risks(test, needs.used, opposed)]
    plans[opposed] = plan = _Plan(outcomes, planned(needs), checks, spent() - before)
    return plan


def _risks(test: Test, used: Container[str], opposed: bool) -> Iterator[Node]:
    """A roll works these out although its outcome does not need them."""
    for side in ("", OTHER) if opposed else ("",):
        for name, formula in {**test.dice, **test.values}.items():
            if side + name not in used and _is_risky(formula):
                yield Name(side + name)
    contest = test.opposed if opposed else None
    for shown in (contest.amount, contest.margin) if contest else (test.amount,):
        if shown and _is_risky(shown):
            yield shown


def _is_risky(formula: Node) -> bool:
    """Whether it could divide by zero, grow too large, or keep fewer than no dice."""
    spend(len(nodes := list(walk(formula))) * 10)
    return any(
        may_divide_by_zero(node) or isinstance(node, Product) or _computes_a_keep(node)
        for node in nodes
    )


def _computes_a_keep(node: Node) -> bool:
    modifiers = node.modifiers if isinstance(node, Dice | Group) else ()
    return any(isinstance(each, Keep) and not isinstance(each.count, Number) for each in modifiers)
