"""Sheets and saved tests as their pages write them out."""

from dataclasses import dataclass

from campaigns.actions.saved_tests import ATTITUDE_STEPS, saved_options, saved_picks
from campaigns.actions.sheets import value_text
from campaigns.models import Character, SavedTest
from campaigns.systems import System
from campaigns.systems.sheets import SKILL, Sheet, Trait, TraitKind
from campaigns.systems.values import Outcome, number, signed, written_sum


@dataclass(frozen=True)
class Line:
    trait: Trait
    value: str
    working: str = ""
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    kind: TraitKind
    lines: list[Line]

    @property
    def rollable(self) -> bool:
        return self.kind.key == SKILL


@dataclass(frozen=True)
class Count:
    key: str
    name: str
    value: str


@dataclass(frozen=True)
class ChartLine:
    outcome: Outcome
    text: str
    attitude: str


def sheet_sections(character: Character) -> list[Section]:
    rules, sheet = character.campaign.rules, character.sheet
    return [
        Section(kind, [_line(rules, sheet, trait) for trait in traits])
        for kind, traits in sheet.sections
        if traits
    ]


def sheet_counts(character: Character) -> list[Count]:
    return [
        Count(counter["key"], counter["name"], number(character.counters.get(counter["key"], 0)))
        for counter in character.campaign.counters
    ]


def sheet_summary(character: Character, most: int = 4) -> list[str]:
    """What sets a character apart: their highest values that are not the default, skills first."""
    sheet = character.sheet
    notable = [
        (trait, kind.columns[0])
        for kind, traits in sheet.sections
        for trait in traits
        if sheet.value(trait) != kind.columns[0].default
    ]
    notable.sort(key=lambda p: (p[0].kind != SKILL, -sheet.number(p[0]) if p[1].numbers else 0))
    return [f"{t.name} {value_text(column, sheet.value(t))}" for t, column in notable[:most]]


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


def _line(rules: System, sheet: Sheet, trait: Trait) -> Line:
    columns = sheet.kinds[trait.kind].columns
    flags = tuple(c.label for c in columns if c.is_flag and sheet.value(trait, c.key))
    if trait.kind != SKILL:
        return Line(trait, value_text(columns[0], sheet.value(trait)), flags=flags)
    terms = rules.basis(sheet, {SKILL: trait.key}).terms
    return Line(trait, number(sum(term["value"] for term in terms)), written_sum(terms), flags)
