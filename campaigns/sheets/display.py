"""Sheets as their pages write them out."""

from dataclasses import dataclass, replace

from campaigns.actions.sheets import value_text
from campaigns.models import Character
from campaigns.systems import System
from campaigns.systems.picks import TEST
from campaigns.systems.sheets import SKILL, Column, Sheet, Trait, TraitKind, Value
from campaigns.systems.values import number, written_sum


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
    rollable: bool


@dataclass(frozen=True)
class Habit:
    """What a character rolls a skill with, where the GM's list gives something else."""

    skill: Trait
    picks: dict[str, str]
    own: str
    listed: str


def sheet_sections(character: Character) -> list[Section]:
    rules, sheet = character.campaign.rules, character.sheet
    skill_test = next(iter(rules.skill_tests), "")
    rolls_skills = bool(skill_test) if rules.tests else rules.has_tests
    rules, sections = rules.for_test({TEST: skill_test}), []
    for kind, traits in sheet.sections:
        rollable = rolls_skills and kind.key == SKILL
        lines = [_line(rules, sheet, trait, rollable=rollable) for trait in traits]
        sections += [Section(kind, lines, rollable)] if lines else []
    return sections


def sheet_habits(character: Character) -> list[Habit]:
    rules, sheet = character.campaign.rules, character.sheet
    without_habits, traits = replace(sheet, habits={}), sheet.traits.by_key

    def written(picks: dict[str, str]) -> str:
        return " + ".join(traits[key].name if key in traits else key for key in picks.values())

    habits = []
    for skill in (trait for trait in sheet.traits if trait.key in sheet.habits):
        own, listed = rules.usual_picks(sheet, skill), rules.usual_picks(without_habits, skill)
        if own != listed:
            habits.append(Habit(skill, own, written(own), written(listed)))
    return habits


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
    return [f"{t.name} {_written(column, sheet.value(t))}" for t, column in notable[:most]]


def _line(rules: System, sheet: Sheet, trait: Trait, *, rollable: bool) -> Line:
    columns = sheet.kinds[trait.kind].columns
    flags = tuple(c.label for c in columns if c.is_flag and sheet.value(trait, c.key))
    if not rollable:
        return Line(trait, _written(columns[0], sheet.value(trait)), flags=flags)
    terms = rules.usual_terms(sheet, {SKILL: trait.key})
    total, rating = sum(term["value"] for term in terms), rules.rating(terms)
    held = f" = {number(total)}, held at {number(rating)}" if rating != total else ""
    working = written_sum(terms) + held if held or len(terms) > 1 else ""
    return Line(trait, number(rating), working, flags)


def _written(column: Column, value: Value) -> str:
    return number(value) if type(value) is int else value_text(column, value)
