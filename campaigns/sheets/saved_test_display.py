"""Saved tests as their page writes them out."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.actions.saved_tests import ATTITUDE_STEPS, saved_options, saved_picks
from campaigns.models import SavedTest
from campaigns.sheets.amounts import amount_problems, armour_choices
from campaigns.sheets.charted_conditions import written_condition
from campaigns.systems.picks import TEST, Pick, Picked
from campaigns.systems.values import Amount, Chart, Outcome, number, signed


@dataclass(frozen=True)
class ChartLine:
    outcome: Outcome
    text: str
    attitude: str
    price: str


def saved_test_terms(test: SavedTest) -> list[str]:
    """How a saved test is rolled, as a few short phrases."""
    terms = ["Opposed"] if test.opposed else []
    rules = test.campaign.rules.for_test(test.options)
    for picks, picked in _picked(test):
        terms += [
            f"{pick.label}: {pick.written(picked[pick.key])}"
            for pick in picks
            if pick.key in picked and pick.takes(picked[pick.key])
            if (pick.when_opposed or not test.opposed)
            and (pick.key != TEST or len(rules.tests) > 1)
        ]
    if test.modifier:
        terms.append(f"Modifier {signed(test.modifier)}")
    if amount := test.chart.get("amount"):
        terms += _amount_terms(test, amount)
    if condition := test.chart.get("condition"):
        terms.append(written_condition(condition))
    return terms


def _amount_terms(test: SavedTest, amount: Amount) -> Iterator[str]:
    campaign, rules = test.campaign, test.campaign.rules.for_test(test.options)
    more = f", {signed(amount['per_hit'])} for each {rules.hit_name}" if rules.hit_name else ""
    yield f"{amount['label']}: {amount.get('formula') or number(amount['base']) + more}"
    if "best" in amount and (best := rules.best_outcome(opposed=test.opposed)):
        yield f"On {best.label}: {amount['best']}"
    if armour := armour_choices(campaign).get(amount.get("armour", "")):
        yield f"Less the target’s {armour}"
    if counter := campaign.counters_by_key.get(amount.get("counter", "")):
        yield f"{'Added to' if amount.get('heals') else 'Taken off'} {counter.name}"
    elif amount.get("heals"):
        yield "Heals"


def saved_test_faults(test: SavedTest) -> list[str]:
    """What it relies on that the rulebook or the campaign's lists have since lost."""
    return [*_rulebook_faults(test), *amount_problems(test).values()]


def _rulebook_faults(test: SavedTest) -> list[str]:
    rules = test.campaign.rules
    if not rules.tests:
        return []
    if (key := test.options.get(TEST)) not in (None, *rules.tests):
        return [f"The rulebook no longer has its test, “{key}”."]
    faults = []
    for picks, picked in _picked(test):
        offered = {pick.key: pick for pick in picks}
        for key, value in picked.items():
            if key not in offered:
                faults.append(f"Its test no longer asks for “{key}”.")
            elif not offered[key].takes(value):
                faults.append(
                    f"{offered[key].label} can no longer be {offered[key].written(value)}."
                )
    if test.opposed and not rules.for_test(test.options).can_be_opposed:
        faults.append("Its test can no longer be opposed.")
    return faults


def saved_test_chart(test: SavedTest) -> list[ChartLine]:
    rules, texts = test.campaign.rules.for_test(test.options), test.chart.get("texts", {})
    steps = test.chart.get("attitude", {})
    prices = {key: _price_words(test.chart, key) for key in rules.test_outcomes}
    return [
        ChartLine(
            rules.outcomes[key], texts.get(key, ""), ATTITUDE_STEPS.get(steps.get(key), ""), price
        )
        for key, price in prices.items()
        if key in texts or key in steps or price
    ]


def _price_words(chart: Chart, outcome: str) -> str:
    if not (price := chart.get("price")):
        return ""
    words = ["Gift"] if price.get("gift") == outcome else []
    if better := price["better"].get(outcome):
        words.insert(0, f"{price['label']} {abs(better)}% {'better' if better > 0 else 'worse'}")
    return " · ".join(words)


def _picked(test: SavedTest) -> list[tuple[list[Pick], Picked]]:
    campaign, options = test.campaign, test.options
    return [
        (saved_picks(campaign, options), test.picks),
        (saved_options(campaign, options), options),
    ]
