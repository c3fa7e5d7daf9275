"""Saved tests as their page writes them out."""

from dataclasses import dataclass

from campaigns.actions.saved_tests import ATTITUDE_STEPS, saved_options, saved_picks
from campaigns.models import SavedTest
from campaigns.systems.values import Outcome, number, signed


@dataclass(frozen=True)
class ChartLine:
    outcome: Outcome
    text: str
    attitude: str


def saved_test_terms(test: SavedTest) -> list[str]:
    """How a saved test is rolled, as a few short phrases."""
    terms = ["Opposed"] if test.opposed else []
    options = [o for o in saved_options(test.campaign) if o.when_opposed or not test.opposed]
    for picks, picked in ((saved_picks(test.campaign), test.picks), (options, test.options)):
        terms += [
            f"{pick.label}: {pick.choices[picked[pick.key]]}"
            for pick in picks
            if pick.choices and picked.get(pick.key) in pick.choices
        ]
    if test.modifier:
        terms.append(f"Modifier {signed(test.modifier)}")
    if amount := test.chart.get("amount"):
        base, per_hit = number(amount["base"]), signed(amount["per_hit"])
        terms.append(f"{amount['label']}: {base}, {per_hit} for each Hit")
    return terms


def saved_test_chart(test: SavedTest) -> list[ChartLine]:
    rules, texts = test.campaign.rules, test.chart.get("texts", {})
    steps = test.chart.get("attitude", {})
    return [
        ChartLine(rules.outcomes[key], texts.get(key, ""), ATTITUDE_STEPS.get(steps.get(key), ""))
        for key in rules.chart_outcomes
        if key in texts or key in steps
    ]
